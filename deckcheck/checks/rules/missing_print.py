from deckcheck.checks.finding import ADD_THE_PRINT, Findings, rule, warning
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import Rules
from deckcheck.support.text import listed


@rule(
    "missing-print",
    "warning",
    example=["4 Dreepy"],
    mend="Add them from the bottom of the card.",
    format="standard",
)
def check(deck: Deck, rules: Rules) -> Findings:
    """An official list gives the set and number of every Pokémon. In any format, so should a
    line whose name fits both a Basic and an evolution, such as Charizard EX.
    """
    for entry in deck.inexact:
        match = entry.match
        if (
            match.card.is_pokemon
            and match.matched_by is not MatchedBy.NONE
            and not (match.set and match.number)
        ):
            yield from _missing_print(entry, rules)


def _missing_print(entry: Entry, rules: Rules) -> Findings:
    kinds = {card.kind: card for card in reversed(entry.match.cards)}
    if len({card.is_starter for card in kinds.values()}) > 1:
        cards = listed((f"{card} ({card.kind})" for card in kinds.values()), "or")
        summary = f"this may be {cards}; the odds take it for {entry.card}"
        yield warning(summary, ADD_THE_PRINT, [entry])
    elif rules.format.tournament:
        summary = f"{entry.card.name} needs its set and number on an official list"
        finding = warning(summary, ADD_THE_PRINT, [entry])
        yield finding.under("without the set and number that an official list needs")
