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
    """No card in the data has this name, the line cites no print that would identify it, and the
    deck needs the line to reach its size. Suggestions are never applied for you.

    Example: 4 Ultra Bal
    To mend it: Correct the spelling or add the set and number. For a new card or another language,
    run `deckcheck db update` or use `--cards`.
    """
    cards, unknown = rules.cards, deck.unknown
    if not unknown:
        return
    unreadable = [entry for entry in unknown if is_in_another_script(entry.card.name)]
    for entry in unreadable:
        yield Doubt("deckcheck does not read this script", _WRITE_IT_IN_ENGLISH, entry)
    misspelt = [entry for entry in unknown if entry not in unreadable]
    are_spare = bool(misspelt) and deck.may_have_size(rules.format.size, _may_be_a_card)
    for index, entry in enumerate(misspelt):
        name = entry.card.name
        hint = suggested(cards.suggestions(name)) if index < MOST_SUGGESTIONS else ""
        if are_spare:
            yield Doubt(f"no card is named '{name}'", hint or "start a note with `#`", entry)
            continue
        newer = f"{cards.where_data_ends}; {cards.how_to_get_more}"
        if deck.listing.encoding.startswith("cp") and not name.isascii():
            newer = f"the file's accents may be misread, so save it as UTF-8; {newer}"
        help = f"{hint} If not: {newer}" if hint else f"check the spelling; {newer}"
        yield error(f"no card is named '{name}'", help, [entry]).under("with an unknown name")


def _may_be_a_card(match: Match) -> bool:
    return match.matched_by is not MatchedBy.NONE or is_in_another_script(match.card.name)
