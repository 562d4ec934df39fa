"""The dialogue of `collection --add`."""

from collections.abc import Sequence

from deckcheck.building.shoebox import Shoebox, TypedCard
from deckcheck.cards.card import Card
from deckcheck.cards.energy import type_names
from deckcheck.cards.names import fold
from deckcheck.cli.common import console
from deckcheck.cli.common.terminal import coloured, lines, wrapped
from deckcheck.support import counted, printable
from deckcheck.support.files import UnencodableError

_INTRODUCTION = (
    "Type a card a line, as in `128/167 x3` or `4 Ultra Ball`. Each is saved at once.\n"
    "`undo` takes back the last, and `done` ends."
)
_ENDS = ("done", "quit", "exit", "q")


def add_entries(shoebox: Shoebox) -> bool:
    """Adds what is typed until the input ends. Returns whether every entry was understood."""
    if console.is_interactive():
        console.hint(_INTRODUCTION)
    dialogue = _Dialogue(shoebox)
    while (typed := dialogue.next_line()) is not None and typed.lower() not in _ENDS:
        dialogue.answer(typed)
    console.hint(f"{counted(sum(dialogue.added), 'card')} added")
    return not dialogue.refused


class _Dialogue:
    def __init__(self, shoebox: Shoebox) -> None:
        self._shoebox = shoebox
        self._held_back: list[str] = []  # A line that came where a choice was asked for.
        self.added: list[int] = []
        self.refused = 0

    def next_line(self, prompt: str = "> ") -> str | None:
        return self._held_back.pop() if self._held_back else console.read_line(prompt)

    def answer(self, typed: str) -> None:
        if typed.lower() in ("help", "?"):
            console.show(_INTRODUCTION)
        elif typed.lower() != "undo":
            for entry in self._shoebox.entries_in(typed):
                self._add(entry, typed)
        elif line := self._shoebox.undo():
            self.added.pop()
            console.show(f"took back {line}")
        else:
            console.show("nothing to take back")

    def _add(self, entry: TypedCard, typed: str) -> None:
        is_certain = len(entry.cards) == 1 and not entry.problem
        card = entry.cards[0] if is_certain else self._choose(entry) if entry.cards else None
        reason = entry.problem or "none was chosen"
        try:
            if card:
                console.show(self._shoebox.add(entry.copies, card, is_cited=entry.is_cited))
                self.added.append(entry.copies)
                return
        except UnencodableError as error:
            reason = str(error)
        self.refused += 1
        more = ". It may be newer than the card data" if entry.may_be_new else ""
        text = wrapped(f"not added: {printable(typed)}: {reason}{more}", rest="  ")
        console.show(text.replace("not added", coloured("warning", "not added"), 1))

    def _choose(self, entry: TypedCard) -> Card | None:
        note = f" ({entry.problem})" if entry.problem else ""
        console.show(lines([f"Which one?{note}", *_options(entry.cards)]))
        answer = self.next_line("Its number, or Enter for none: ")
        choices = {str(number): card for number, card in enumerate(entry.cards, 1)}
        named = [card for card in entry.cards if fold(card.name) == fold(answer or "")]
        if len(named) == 1:
            return named[0]
        if answer and not answer.isdigit() and answer.lower() != "undo":
            self._held_back.append(answer)
        return choices.get(answer or "")


def _options(cards: Sequence[Card]) -> list[str]:
    def facts(card: Card) -> str:
        if not card.is_pokemon:
            return card.kind
        attacks = (attack.name for attack in card.attacks)
        return ", ".join([*type_names(card.types), f"{card.hp} HP", *card.abilities, *attacks])

    return [f"{number:>3}  {card}: {facts(card)}" for number, card in enumerate(cards, 1)]
