"""Warn of Pokémon that are listed without their set and number."""

from deckcheck.checks.finding import ADD_THE_PRINT, Findings, rule, warning
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed


@rule("missing-print", "warning", format="standard")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Warn of each Pokémon that needs a set and number and has none.

    Many different Pokémon cards share a name, so a list for a tournament must give the English set
    and number of every Pokémon. In any format, they are also needed when a name fits both a Basic
    Pokémon and an evolution, as Charizard EX does.

    Example: 4 Dreepy
    To mend it: Copy the set and number from the bottom of the card, as in `4 Dreepy TWM 128`.
    """
    for entry in deck.inexact:
        match = entry.match
        is_cited = match.number and rules.cards.sets.by_code_name_or_id(match.set)
        if match.card.is_pokemon and match.matched_by is not MatchedBy.NONE and not is_cited:
            yield from _check_bare_name(entry, rules)


def _check_bare_name(entry: Entry, rules: FormatOnDay) -> Findings:
    """Warn of a bare name that may or may not be a Basic, or that is on a tournament list."""
    cards_by_kind = {card.kind: card for card in reversed(entry.match.cards)}
    if len({card.is_starter for card in cards_by_kind.values()}) > 1:
        cards = listed((f"{card} ({card.kind})" for card in cards_by_kind.values()), "or")
        summary = f"this may be {cards}; the odds assume that it is {entry.card}"
        yield warning(summary, ADD_THE_PRINT, [entry])
    elif rules.format.tournament:
        summary = f"{entry.card.name} needs its set and number on an official list"
        finding = warning(summary, ADD_THE_PRINT, [entry])
        yield finding.with_heading("without the set and number that an official list needs")
