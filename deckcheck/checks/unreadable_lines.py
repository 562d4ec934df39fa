"""Every line is a card, a header, a total, a title or a comment."""

import re

from deckcheck.checks.finding import Finding, Findings, Quote, Severity
from deckcheck.decklist.deck import Deck
from deckcheck.decklist.lines import Line, Role
from deckcheck.formats.rules import Rules


def check(deck: Deck, rules: Rules) -> Findings:
    severity = Severity.WARNING if deck.size == rules.format.size else Severity.ERROR
    for line in deck.listing.lines:
        if not line.meaning.copies and _is_unreadable(line, deck, rules):
            quote = Quote(line)
            help = "start a card's line with its count, as in `4 Ultra Ball`, and a note with `#`"
            if re.match(r"0+x?\b(?!:)", quote.text):
                help = "a count of 0 adds no card; delete the line or start it with `#`"
            summary = f"'{quote.text}' is not a card line and was not counted"
            yield Finding("unreadable-line", severity, summary, help, [quote])


def _is_unreadable(line: Line, deck: Deck, rules: Rules) -> bool:
    if line.meaning.role is Role.TITLE:
        # Decks are named after Pokémon. A Trainer's name up there is a card with no count.
        namesakes = rules.cards.named((deck.listing.title or "").strip(" 0123456789()"))
        return any(not card.is_pokemon for card in namesakes)
    return line.meaning.role is Role.UNREADABLE
