from deckcheck.cards.card import Category, Kind
from deckcheck.cards.energy import type_names
from deckcheck.cards.filters import Cards
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, copies_in, rule
from deckcheck.checks.first_decks import is_nearly_whole, unknown_copies
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead, uses_of
from deckcheck.support import counted, listed


@rule("dead-card", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """This Trainer or Special Energy works only with cards that the deck lacks, as Rare Candy does
    with a Stage 2. It is known for the cards that `simulate` plays.

    Example: 4 Dreepy TWM 128; 4 Rare Candy SVI 191; 52 Psychic Energy
    To mend it: Replace it, or add what it needs.
    """
    if not is_nearly_whole(deck, rules) or unknown_copies(deck):
        return
    cards = [card for entry in deck.entries for card in entry.match.cards]
    dead = [e for e in deck.entries if not e.match.card.is_pokemon and is_dead(e.match.card, cards)]

    def lack(entry: Entry) -> str:
        need = uses_of(entry.card)[0].lacks(entry.card, cards)
        return f"{entry.card.name} needs {_described(need)}" if need else ""

    if copies := copies_in(dead):
        yield Finding(
            Severity.ADVICE,
            f"{counted(copies, 'card')} of {deck.size} can do nothing in this deck",
            f"replace {'it' if copies == 1 else 'them'} with cards that draw or search, "
            "or add what is needed",
            [Quote(entry.line, lack(entry)) for entry in dead],
        ).weighing(copies)


def _described(cards: Cards) -> str:
    """As in "a Basic Pokémon with 70 HP or less"."""
    if cards.either or cards.name:
        return cards.name or listed(map(_described, cards.either), "or")
    kind, noun = cards.kind or "", cards.category or Category.POKEMON
    if cards.kind in (Kind.BASIC_ENERGY, Kind.SPECIAL_ENERGY):
        kind, noun = kind.removesuffix(" Energy"), Category.ENERGY
    is_a_trainer = kind in (Kind.ITEM, Kind.TOOL, Kind.SUPPORTER, Kind.STADIUM)
    words = [
        *(kind * (not is_a_trainer), "Evolution" * cards.evolution, cards.tag, cards.named.strip()),
        *(" or ".join(type_names(cards.types)), kind if is_a_trainer else noun, cards.ending),
        cards.hp_at_most and f"with {cards.hp_at_most} HP or less",
        cards.rule_box is not None and f"with {'a' if cards.rule_box else 'no'} Rule Box",
    ]
    phrase = " ".join(word for word in words if isinstance(word, str) and word)
    return (
        phrase if noun is Category.ENERGY else f"{'an' if phrase[0] in 'AEIOU' else 'a'} {phrase}"
    )
