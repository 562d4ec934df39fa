"""Check that each card line names a known card."""

from deckcheck.checks.finding import Doubt, Findings, error, rule
from deckcheck.decklist.deck import Deck, Match, MatchedBy
from deckcheck.decklist.guesses import is_in_another_script
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import format_suggestions

# Each suggestion compares a name with every card, and nobody reads a thousand of them.
MOST_SUGGESTIONS = 60
_MARK_IT_AS_A_NOTE = "if the line is a note, start it with `#`"
_WRITE_IT_IN_ENGLISH = "write the card's English name, or its English set and number"


@rule("unknown-card", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each unknown name, or a doubt if the deck is whole without it.

    deckcheck knows no card with this name, and the line has no set and number that would identify
    one. The deck needs this line to reach its size, so the line cannot be just a note. deckcheck
    may suggest a name, but it never uses a suggestion without asking you.

    Example: 4 Ultra Bal
    To mend it: Correct the spelling, or add the set and number from the bottom of the card. If the
    card is new or in another language, run `deckcheck db update`, or describe it in a file for
    `--cards`.
    """
    cards = rules.cards
    unknown = deck.unknown
    if not unknown:
        return
    unreadable = [entry for entry in unknown if is_in_another_script(entry.card.name)]
    for entry in unreadable:
        yield Doubt(
            "deckcheck cannot read names in this writing system", _WRITE_IT_IN_ENGLISH, entry
        )
    misspelt = [entry for entry in unknown if entry not in unreadable]
    is_whole_without_them = bool(misspelt) and deck.may_have_size(rules.format.size, _may_be_a_card)
    for index, entry in enumerate(misspelt):
        name = entry.card.name
        hint = format_suggestions(cards.suggestions(name)) if index < MOST_SUGGESTIONS else ""
        if is_whole_without_them:
            yield Doubt(f"no card is named '{name}'", hint or _MARK_IT_AS_A_NOTE, entry)
            continue
        other_causes = f"{cards.where_data_ends}; {cards.how_to_get_more}"
        if deck.listing.encoding.startswith("cp") and not name.isascii():
            other_causes = f"the file's accents may be misread, so save it as UTF-8; {other_causes}"
        help = (
            f"{hint} If it is a new card: {other_causes}"
            if hint
            else f"check the spelling; {other_causes}"
        )
        yield error(f"no card is named '{name}'", help, [entry]).with_heading(
            "with an unknown name"
        )


def _may_be_a_card(match: Match) -> bool:
    """Return whether a line matched a card, or is in a script that deckcheck cannot read."""
    return match.matched_by is not MatchedBy.NONE or is_in_another_script(match.card.name)
