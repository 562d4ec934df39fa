from collections.abc import Sequence

from deckcheck.cards.database import CardDatabase
from deckcheck.checks.finding import ADD_THE_PRINT, Doubt, Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import Rules
from deckcheck.support import counted


@rule("unverified-card", "warning")
def check(deck: Deck, rules: Rules) -> Findings:
    """Something that the verdict depends on could not be checked: a card is newer than the data, a
    bare name fits cards that differ, a line was identified by its print alone, or the date is
    outside what the format's file knows. The verdict is then `unverified`, never `legal`.

    Example: 2 Mega Kangaskhan ex DLR 90
    To mend it: Run `deckcheck db update`, add the set and number, or use `--cards`.
    """
    for entry in deck.inexact:
        if doubt := entry.match.doubt:
            yield Doubt(doubt, entry.match.cure or _cure(entry, rules.cards), entry)


def summed_up(doubts: Sequence[Doubt]) -> Finding:
    """The doubts of all the rules, as one finding."""
    reasons: dict[int, Quote] = {}
    for doubt in doubts:
        if doubt.entry:
            reasons.setdefault(doubt.entry.line.number, Quote(doubt.entry.line, doubt.reason))
    summaries = [doubt.reason for doubt in doubts if not doubt.entry]
    if reasons:
        summaries.append(f"{counted(len(reasons), 'line')} could not be verified")
    cures = "; ".join(dict.fromkeys(doubt.cure for doubt in doubts))
    quotes = [reasons[number] for number in sorted(reasons)]
    summary = "; ".join(summaries)
    return Finding(Severity.WARNING, summary, cures, quotes, is_a_doubt=True, code=check.code)


def _cure(entry: Entry, cards: CardDatabase) -> str:
    if entry.match.matched_by is MatchedBy.ASSUMED:
        return f"{cards.where_data_ends}: {cards.how_to_get_more}"
    if entry.match.matched_by is MatchedBy.PRINT:
        more = "" if cards.is_fresh else "; `deckcheck db update` adds five more languages"
        return f"write the English name{more}"
    return ADD_THE_PRINT
