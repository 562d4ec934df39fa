from deckcheck.checks.finding import Finding, Findings, Quote, Severity, copies_in, rule
from deckcheck.checks.first_decks import is_nearly_whole, unknown_copies
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import is_dead, uses_of
from deckcheck.game.roles.uses import Inflicter
from deckcheck.support import counted, listed


@rule("dead-card", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """This Trainer or Special Energy works only with cards that the deck lacks, as Rare Candy does
    with a Stage 2, or nothing in the deck can meet its condition.
    It is known for the cards that `simulate` plays.

    Example: 4 Dreepy TWM 128; 4 Rare Candy SVI 191; 52 Psychic Energy
    To mend it: Replace it, or add what it needs.
    """
    if not is_nearly_whole(deck, rules) or unknown_copies(deck):
        return
    cards = [card for entry in deck.entries for card in entry.match.cards]
    dead = [e for e in deck.entries if not e.match.card.is_pokemon and is_dead(e.match.card, cards)]

    def lack(entry: Entry) -> str:
        from deckcheck.effects.naming import some_cards  # Seldom needed, and slow to import.

        need = uses_of(entry.card)[0].lacks(entry.card, cards)
        if isinstance(need, Inflicter):
            whose = "your own" if need.on_own_side else "the opponent's"
            conditions = listed(need.conditions, "or")
            return f"{entry.card.name} needs a card that makes {whose} Pokémon {conditions}"
        return f"{entry.card.name} needs {some_cards(1, need)}" if need else ""

    if copies := copies_in(dead):
        yield Finding(
            Severity.ADVICE,
            f"{counted(copies, 'card')} of {deck.size} can do nothing in this deck",
            f"replace {'it' if copies == 1 else 'them'} with cards that draw or search, "
            "or add what is needed",
            [Quote(entry.line, lack(entry)) for entry in dead],
        ).weighing(copies)
