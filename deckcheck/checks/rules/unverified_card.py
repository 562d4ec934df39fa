import re
from collections.abc import Sequence

from deckcheck.cards.database import CardDatabase
from deckcheck.checks.finding import ADD_THE_PRINT, Doubt, Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.citations import NOT_GENUINE, POCKET_CODE
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.decklist.lines import OLD_LINE
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted


@rule("unverified-card", "warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Something that the verdict depends on could not be checked: a card is newer than the data, a
    bare name fits cards that differ, a line was identified by its print alone or calls its card a
    proxy, or the date is outside what the format's file knows. The verdict is then `unverified`,
    never `legal`.

    Example: 2 Mega Kangaskhan ex DLR 90
    To mend it: Run `deckcheck db update`, add the set and number, or use `--cards`.
    """
    for part in deck.listing.unread_parts:
        yield Doubt(part, "look at the file itself, or send the list as plain text")
    for entry in deck.inexact:
        if doubt := entry.line.parsed.doubt:
            yield Doubt(doubt, "start a title with `#`, or give a card its set and number", entry)
        elif doubt := entry.match.doubt:
            yield Doubt(doubt, entry.match.cure or _cure(entry, rules.cards), entry)
        elif is_of_pocket(entry):
            yield Doubt(f"{entry.match.set} is a set of Pokémon TCG Pocket", ADD_THE_PRINT, entry)
    for entry in deck.entries if rules.format.tournament else ():
        parsed = entry.line.parsed
        if (entry.match.remarks or parsed.comment) and re.search(
            NOT_GENUINE, parsed.text + parsed.comment.partition(OLD_LINE)[0]
        ):
            reason = "a proxy or a World Championships card may not be used at tournaments"
            yield Doubt(reason, "play a real card, and take the word off the line", entry)


def is_of_pocket(entry: Entry) -> bool:
    """Whether the line cites a set of Pokémon TCG Pocket, which is another game."""
    match = entry.match
    return match.matched_by is not MatchedBy.PRINT and bool(re.fullmatch(POCKET_CODE, match.set))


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
