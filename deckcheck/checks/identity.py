"""Every line names a card that exists, and the print that it cites is that card."""

from deckcheck.cards.database import CardDatabase
from deckcheck.checks.finding import (
    ADD_THE_PRINT,
    Doubt,
    Finding,
    Findings,
    error,
    warning,
)
from deckcheck.decklist.deck import MOST_LINES_LOOKED_UP, Deck, Entry, MatchedBy, Mismatch
from deckcheck.formats.rules import Rules
from deckcheck.support.text import counted, listed, suggested

# Each suggestion compares a name with every card, and nobody reads a thousand of them.
_MOST_SUGGESTIONS = 60


def check(deck: Deck, rules: Rules) -> Findings:
    unknown = 0
    unprinted = []
    for entry in deck.entries[:MOST_LINES_LOOKED_UP]:
        match = entry.match
        if match.matched_by is MatchedBy.PRINT and not match.doubt:
            continue
        if match.matched_by is MatchedBy.NONE:
            unknown += 1
            yield _unknown(entry, deck, rules.cards, suggest=unknown <= _MOST_SUGGESTIONS)
            continue
        if match.mismatch:
            yield _mismatched(entry, match.mismatch)
        if match.doubt:
            yield Doubt(match.doubt, match.cure or _cure(entry, rules.cards), entry)
        if match.card.is_pokemon and not (match.set and match.number):
            unprinted.append(entry)
    if skipped := deck.entries[MOST_LINES_LOOKED_UP:]:
        summary = f"{counted(len(skipped), 'line')} from here on could not be looked up"
        help = f"a deck may have {MOST_LINES_LOOKED_UP:,} card lines; give each deck a file"
        yield error("unreadable-line", summary, help, skipped[:1])
    for entry in unprinted:
        yield from _missing_print(entry, rules)


def _missing_print(entry: Entry, rules: Rules) -> Findings:
    kinds = {card.kind: card for card in reversed(entry.match.cards)}
    if len({card.is_starter for card in kinds.values()}) > 1:
        cards = listed((f"{card} ({card.kind})" for card in kinds.values()), "or")
        summary = f"this may be {cards}; the odds take it for {entry.card}"
        yield warning("missing-print", summary, ADD_THE_PRINT, [entry])
    elif rules.format.tournament:
        summary = f"{entry.card.name} needs its set and number on an official list"
        finding = warning("missing-print", summary, ADD_THE_PRINT, [entry])
        yield finding.under("without the set and number that an official list needs")


def _unknown(entry: Entry, deck: Deck, cards: CardDatabase, *, suggest: bool) -> Finding:
    name = entry.card.name
    hint = suggested(cards.suggestions(name)) if suggest else ""
    newer = f"{cards.where_data_ends}; {cards.how_to_get_more}"
    if deck.listing.encoding.startswith("cp") and not name.isascii():
        newer = f"the file's accents may be misread, so save it as UTF-8; {newer}"
    help = f"{hint} If not: {newer}" if hint else f"check the spelling; {newer}"
    finding = error("unknown-card", f"no card is named '{name}'", help, [entry])
    return finding.under("with an unknown name")


def _mismatched(entry: Entry, mismatch: Mismatch) -> Finding:
    card = entry.card
    in_that_set = [each for each in entry.match.cards if each.set == entry.match.set]
    help = f"correct the name or the print; one print is {(in_that_set or [card])[0]}"
    if mismatch.actual is None:
        summary = f"there is no {card.name} {mismatch.cited}; it was checked by name"
        return warning("print-mismatch", summary, help, [entry])
    summary = f"{mismatch.cited} is {mismatch.actual.name}, not {card.name}"
    if card.is_pokemon:
        return error("print-mismatch", summary, help, [entry])
    return warning("print-mismatch", f"{summary}; it was checked by name", help, [entry])


def _cure(entry: Entry, cards: CardDatabase) -> str:
    if entry.match.matched_by is MatchedBy.ASSUMED:
        return f"{cards.where_data_ends}: {cards.how_to_get_more}"
    if entry.match.matched_by is MatchedBy.PRINT:
        more = "" if cards.is_fresh else "; `deckcheck db update` adds five more languages"
        return f"write the English name{more}"
    return ADD_THE_PRINT
