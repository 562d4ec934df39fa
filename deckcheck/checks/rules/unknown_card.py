from deckcheck.checks.finding import Findings, error, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import suggested

# Each suggestion compares a name with every card, and nobody reads a thousand of them.
_MOST_SUGGESTIONS = 60


@rule("unknown-card", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """No card in the data has this name, and the line cites no print that would identify it.
    Suggestions are never applied for you.

    Example: 4 Ultra Bal
    To mend it: Correct the spelling or add the set and number. For a new card or another language,
    run `deckcheck db update` or use `--cards`.
    """
    cards = rules.cards
    for index, entry in enumerate(deck.unknown):
        name = entry.card.name
        hint = suggested(cards.suggestions(name)) if index < _MOST_SUGGESTIONS else ""
        newer = f"{cards.where_data_ends}; {cards.how_to_get_more}"
        if deck.listing.encoding.startswith("cp") and not name.isascii():
            newer = f"the file's accents may be misread, so save it as UTF-8; {newer}"
        help = f"{hint} If not: {newer}" if hint else f"check the spelling; {newer}"
        yield error(f"no card is named '{name}'", help, [entry]).under("with an unknown name")
