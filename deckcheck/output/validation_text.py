"""The report of `validate`, in the manner of a compiler."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from deckcheck.analysis.validation import DeckReport
from deckcheck.analysis.validation_run import Validation
from deckcheck.checks.finding import Finding, Quote, Verdict, in_blocks
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.decklist.lines import Role
from deckcheck.output import verdicts
from deckcheck.output.figures import percent
from deckcheck.output.terminal import bar, bold, coloured, dim, lines, paragraphs, wrapped
from deckcheck.support.text import listed, shortened

_MOST_OF_ONE_CODE = 60
_HEADERS = ("List", "Verdict", "Checked against", "Cards", "Mulligan", "Standard", "Expanded")


class DeckText(NamedTuple):
    faults: str
    row: list[str]


def render(validation: Validation[DeckText]) -> str:
    if validation.sole_report:
        return _one_deck(validation.sole_report)
    decks = validation.in_order()
    if not decks:
        return ""
    overview = _overview([deck.row for deck in decks])
    return paragraphs(*(deck.faults for deck in decks), overview, bold(verdicts.total(validation)))


def describe(report: DeckReport) -> DeckText:
    """A deck among many."""
    mulligan = report.mulligan
    row = [
        _label(report),
        report.legality,
        verdicts.what_was_checked(report.submission.rules),
        f"{report.submission.deck.size:>5}",
        f"{'' if mulligan is None else percent(float(mulligan)):>8}",
    ]
    if verdicts.goes_on_to_tournaments(report):
        row += map(report.verdict_in, ("standard", "expanded"))
    return DeckText(lines([findings_text(report, report.remarkable), _rejection(report)]), row)


def _one_deck(report: DeckReport) -> str:
    deck = report.submission.deck
    scale = max(deck.size, 60)
    make_up = (
        f"{category:<8}{count:>3}  {bar(count / scale, 30)}".rstrip()
        for category, count in deck.make_up.items()
    )
    summary = [
        bold(report.submission.title) if report.submission.title else "",
        *make_up,
        verdicts.vital_figures(report),
    ]
    ending = lines([verdict_line(report), _rejection(report)])
    outlook = lines(verdicts.rotation_outlook(report))
    return paragraphs(outlook, findings_text(report, report.findings), lines(summary), ending)


def _rejection(report: DeckReport) -> str:
    rejection = verdicts.rejection(report)
    return rejection and f"{report.submission.label}: {rejection}"


def verdict_line(report: DeckReport) -> str:
    submission = report.submission
    verdict = f"{submission.label}: {coloured(report.legality)} ({verdicts.qualifier(report)})"
    formats = [
        f"  {coloured(verdict, title)} {answer}"
        for title, verdict, answer in verdicts.tournament_verdicts(report)
    ]
    if not formats:
        return verdict
    fine = "This deck is fine to play. " if report.verdict is Verdict.LEGAL else ""
    return lines([verdict, f"{fine}At a tournament on {submission.rules.day}:", *formats])


def findings_text(report: DeckReport, findings: Iterable[Finding]) -> str:
    seen: Counter[str] = Counter()
    blocks = []
    for finding in in_blocks(findings):
        seen[finding.code] += 1
        if seen[finding.code] <= _MOST_OF_ONE_CODE:
            blocks.append(lines(_finding(report, finding)))
    blocks += [
        f"… and {count - _MOST_OF_ONE_CODE:,} more {code}; `--output-format json` lists them all"
        for code, count in seen.items()
        if count > _MOST_OF_ONE_CODE
    ]
    return paragraphs(*blocks)


def reading_text(report: DeckReport) -> str:
    """How each line was read."""
    deck = report.submission.deck
    entries = {id(entry.line): entry for entry in deck.entries}
    quotes = [
        Quote(line, _read_as(entry) if (entry := entries.get(id(line))) else line.parsed.role)
        for line in deck.listing.lines
        if line.parsed.role is not Role.BLANK
    ]
    return lines([bold(f"{report.submission.label}: how each line was read"), *_quoted(quotes)])


def _read_as(entry: Entry) -> str:
    match = entry.match
    names = listed(dict.fromkeys(card.name for card in match.cards), "or")
    how = {
        MatchedBy.PRINT: f"{match.card}, {match.card.kind}",
        MatchedBy.NAME: f"{names}, by name",
        MatchedBy.ASSUMED: f"{match.card}, assumed",
        MatchedBy.NONE: "an unknown card",
    }[match.matched_by]
    remarks = f"; passed over: {' '.join(match.remarks)}" if match.remarks else ""
    return f"{entry.copies} × {how}{remarks}"


def _quoted(quotes: Sequence[Quote]) -> Iterator[str]:
    width = max((len(quote.text) for quote in quotes), default=0)
    for quote in quotes:
        note = dim(f"{' ' * (width - len(quote.text))}  ← {quote.note}") if quote.note else ""
        yield f"{dim(f'{quote.line.number:>4} |')} {quote.text}{note}"


def _finding(report: DeckReport, finding: Finding) -> Iterator[str]:
    submission = report.submission
    place = f"{submission.file_label}:{finding.line}" if finding.line else submission.label
    heading = coloured(finding.severity, f"{finding.severity}[{finding.code}]")
    yield f"{bold(place + ':')} {heading} {finding.summary}"
    quotes = finding.quotes[:_MOST_OF_ONE_CODE]
    yield from _quoted(quotes)
    if len(finding.quotes) > len(quotes):
        yield dim(f"     … and {len(finding.quotes) - len(quotes):,} more lines")
    if finding.help:
        yield wrapped(finding.help, "  help: ", " " * 8)


def _overview(rows: Sequence[Sequence[str]]) -> str:
    headers = _HEADERS[: max(map(len, rows))]
    # Padded here, since tabulate takes longer over thousands of rows than checking them does.
    widths = [max(map(len, column)) for column in zip_longest(headers, *rows, fillvalue="")]
    body = ("  ".join(map(_cell, row, widths)).rstrip() for row in rows)
    return lines([dim("  ".join(map(str.ljust, headers, widths)).rstrip()), *body])


@lru_cache(maxsize=256, typed=True)
def _cell(text: str, width: int) -> str:
    shown = coloured(text) if isinstance(text, Verdict) else text
    return shown + " " * (width - len(text))


def _label(report: DeckReport) -> str:
    submission = report.submission
    if submission.position and submission.title:
        return f"{submission.file_label} ({shortened(submission.title, 24)})"
    return submission.label
