"""Raise doubts about lines that were not read for sure, and merge the doubts of all the rules."""

import re
from collections.abc import Sequence

from deckcheck.cards.database import CardDatabase
from deckcheck.checks.finding import ADD_THE_PRINT, Doubt, Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.citations import NOT_GENUINE, POCKET_CODE
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.decklist.lines import OLD_LINE
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import counted

_MARK_A_TITLE = "if the line is a title, start it with `#`; if it is a card, add its set and number"


@rule("unverified-card", "warning")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Yield a doubt for each part of a list that could not be read or identified for sure.

    deckcheck could not check something that the verdict depends on, so the deck is `unverified` at
    best. That does not mean that it is illegal. It happens when a card is newer than deckcheck's
    card data, when a name with no set and number fits several different cards, when only a line's
    set and number were recognised, when a line calls its card a proxy (a home-made copy), or when
    the format's rules are not known for the date.

    Example: 2 Mega Kangaskhan ex DLR 90
    To mend it: Follow the help under the finding. Usually you need to add a card's set and number,
    run `deckcheck db update`, or describe the card in a file for `--cards`.
    """
    for part in deck.listing.unread_parts:
        yield Doubt(part, "look at the file itself, or send the list as plain text")
    for entry in deck.inexact:
        if doubt := entry.line.parsed.doubt:
            yield Doubt(doubt, _MARK_A_TITLE, entry)
        elif doubt := entry.match.doubt:
            yield Doubt(doubt, entry.match.cure or _help_for_match(entry, rules.cards), entry)
        elif cites_a_pocket_set(entry):
            yield Doubt(f"{entry.match.set} is a set of Pokémon TCG Pocket", ADD_THE_PRINT, entry)
    if not rules.format.tournament:
        return
    for entry in deck.entries:
        parsed = entry.line.parsed
        if not (entry.match.remarks or parsed.comment):
            continue
        own_comment = parsed.comment.partition(OLD_LINE)[0]  # Skip the old line that `fix` keeps.
        if re.search(NOT_GENUINE, parsed.text + own_comment):
            reason = "a proxy or a World Championships card may not be used at tournaments"
            yield Doubt(reason, "play a real card, and take the word off the line", entry)


def cites_a_pocket_set(entry: Entry) -> bool:
    """Return whether a line cites a set of Pokémon TCG Pocket, which is another game."""
    match = entry.match
    return match.matched_by is not MatchedBy.PRINT and bool(re.fullmatch(POCKET_CODE, match.set))


def merge_doubts(doubts: Sequence[Doubt]) -> Finding:
    """Merge the doubts of all the rules into one `unverified-card` finding."""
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


def _help_for_match(entry: Entry, cards: CardDatabase) -> str:
    """Return the usual help for a doubtful match, which depends on how the line was matched."""
    if entry.match.matched_by is MatchedBy.ASSUMED:
        return f"{cards.where_data_ends}: {cards.how_to_get_more}"
    if entry.match.matched_by is MatchedBy.PRINT:
        more = "" if cards.is_fresh else "; `deckcheck db update` adds five more languages"
        return f"write the English name{more}"
    return ADD_THE_PRINT
