"""Check that each card line names a known card."""

from deckcheck.checks.finding import Doubt, Findings, error, rule
from deckcheck.decklist.deck import Deck, Match, MatchedBy
from deckcheck.decklist.guesses import is_in_another_script
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import suggested

# Each suggestion compares a name with every card, and nobody reads a thousand of them.
MOST_SUGGESTIONS = 60
_WRITE_IT_IN_ENGLISH = "write the card's English name, or its English set and number"


@rule("unknown-card", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each unknown name, or a doubt if the deck is whole without it.

    No card in the data has this name, the line cites no print that would identify it, and the deck
    needs the line to reach its size. Suggestions are never applied for you.

    Example: 4 Ultra Bal
    To mend it: Correct the spelling or add the set and number. For a new card or another language,
    run `deckcheck db update` or use `--cards`.
    """
    cards = rules.cards
    unknown = deck.unknown
    if not unknown:
        return
    unreadable = [entry for entry in unknown if is_in_another_script(entry.card.name)]
    for entry in unreadable:
        yield Doubt("deckcheck does not read this script", _WRITE_IT_IN_ENGLISH, entry)
    misspelt = [entry for entry in unknown if entry not in unreadable]
    is_whole_without_them = bool(misspelt) and deck.may_have_size(rules.format.size, _may_be_a_card)
    for index, entry in enumerate(misspelt):
        name = entry.card.name
        hint = suggested(cards.suggestions(name)) if index < MOST_SUGGESTIONS else ""
        if is_whole_without_them:
            yield Doubt(f"no card is named '{name}'", hint or "start a note with `#`", entry)
            continue
        other_causes = f"{cards.where_data_ends}; {cards.how_to_get_more}"
        if deck.listing.encoding.startswith("cp") and not name.isascii():
            other_causes = f"the file's accents may be misread, so save it as UTF-8; {other_causes}"
        help = f"{hint} If not: {other_causes}" if hint else f"check the spelling; {other_causes}"
        yield error(f"no card is named '{name}'", help, [entry]).with_heading(
            "with an unknown name"
        )


def _may_be_a_card(match: Match) -> bool:
    """Return whether a line matched a card, or is in a script that deckcheck cannot read."""
    return match.matched_by is not MatchedBy.NONE or is_in_another_script(match.card.name)
