"""Ask for cards a line at a time and save them, for `collection --add`."""

from deckcheck.building.shoebox import Shoebox, TypedCard
from deckcheck.cards.card import Card
from deckcheck.cards.energy import type_names
from deckcheck.cards.names import fold
from deckcheck.cli.common import console
from deckcheck.cli.common.terminal import coloured, join_lines, wrapped
from deckcheck.support import counted, printable
from deckcheck.support.files import UnencodableError

_INTRODUCTION = (
    "Type a card a line, as in `128/167 x3` or `4 Ultra Ball`. Each is saved at once.\n"
    "`undo` takes back the last, and `done` ends."
)
_QUIT_WORDS = ("done", "quit", "exit", "q")


def add_typed_cards(shoebox: Shoebox) -> bool:
    """Add the cards that are typed until the input ends. Return whether none was refused."""
    if console.is_interactive():
        console.show_on_stderr(_INTRODUCTION)
    dialogue = _Dialogue(shoebox)
    while (typed := dialogue.next_line()) is not None and typed.lower() not in _QUIT_WORDS:
        dialogue.handle_line(typed)
    console.show_on_stderr(f"{counted(sum(dialogue.copies_added), 'card')} added")
    return not dialogue.has_refused


class _Dialogue:
    """One session of typing cards into a collection."""

    def __init__(self, shoebox: Shoebox) -> None:
        self._shoebox = shoebox
        # A line that was typed in place of an answer to "Which one?" waits here to be read again.
        self._pending_lines: list[str] = []
        self.copies_added: list[int] = []  # There is a count for each entry, so that undo works.
        self.has_refused = False

    def next_line(self, prompt: str = "> ") -> str | None:
        """Return the next line that the user typed, or None at the end of the input."""
        return self._pending_lines.pop() if self._pending_lines else console.read_line(prompt)

    def handle_line(self, typed: str) -> None:
        """Show the help, undo the last entry, or add the cards on the line."""
        if typed.lower() in ("help", "?"):
            console.show(_INTRODUCTION)
        elif typed.lower() == "undo":
            self._undo()
        else:
            for entry in self._shoebox.entries_in(typed):
                self._add(entry, typed)

    def _undo(self) -> None:
        """Remove the last entry from the collection, and say so."""
        if line := self._shoebox.undo():
            self.copies_added.pop()
            console.show(f"took back {line}")
        else:
            console.show("nothing to take back")

    def _add(self, entry: TypedCard, typed: str) -> None:
        """Save one entry, after asking which card it is if that is not certain."""
        card = None
        if len(entry.cards) == 1 and not entry.problem:
            card = entry.cards[0]
        elif entry.cards:
            card = self._ask_which_card(entry)
        if not card:
            self._refuse(entry, typed, entry.problem or "none was chosen")
            return
        try:
            console.show(self._shoebox.add(entry.copies, card, is_cited=entry.is_cited))
        except UnencodableError as error:
            self._refuse(entry, typed, str(error))
        else:
            self.copies_added.append(entry.copies)

    def _refuse(self, entry: TypedCard, typed: str, reason: str) -> None:
        """Tell the user why an entry was not added."""
        self.has_refused = True
        if entry.may_be_new:
            reason += ". It may be newer than the card data"
        text = wrapped(f"not added: {printable(typed)}: {reason}", later_prefix="  ")
        console.show(text.replace("not added", coloured("warning", "not added"), 1))

    def _ask_which_card(self, entry: TypedCard) -> Card | None:
        """List the cards that an entry could be, and return the one chosen by number or name."""
        choices = {str(number): card for number, card in enumerate(entry.cards, 1)}
        note = f" ({entry.problem})" if entry.problem else ""
        rows = [f"{number:>3}  {card}: {_describe_card(card)}" for number, card in choices.items()]
        console.show(join_lines([f"Which one?{note}", *rows]))
        answer = self.next_line("Its number, or Enter for none: ") or ""
        named = [card for card in entry.cards if fold(card.name) == fold(answer)]
        if len(named) == 1:
            return named[0]
        if answer and not answer.isdigit() and answer.lower() != "undo":
            self._pending_lines.append(answer)
        return choices.get(answer)


def _describe_card(card: Card) -> str:
    """Return the facts that tell a card from others: its kind, or a Pokémon's HP and attacks."""
    if not card.is_pokemon:
        return card.kind
    attacks = (attack.name for attack in card.attacks)
    return ", ".join([*type_names(card.types), f"{card.hp} HP", *card.abilities, *attacks])
