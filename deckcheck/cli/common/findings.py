"""A deck's findings and verdict as text, in the manner of a compiler."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.checks.finding import Finding, Quote, Verdict, in_blocks
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.terminal import bold, coloured, dim, lines, paragraphs, wrapped
from deckcheck.workspace.validation import DeckReport

_MOST_OF_ONE_CODE = 60


def verdict_text(report: DeckReport) -> str:
    loaded = report.loaded
    verdict = f"{loaded.label}: {coloured(report.legality)} ({verdicts.verdict_detail(report)})"
    formats = [
        f"  {coloured(standing.verdict, standing.title)} {answer}"
        + ("" if standing.verdict is Verdict.LEGAL else f"; `--format {name}` says more")
        for name, standing, answer in verdicts.tournament_answers(report)
    ]
    if not formats:
        return verdict
    fine = "This deck is fine to play. " if report.legality is Verdict.LEGAL else ""
    return lines([verdict, f"{fine}At a tournament on {loaded.rules.day}:", *formats])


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


def _finding(report: DeckReport, finding: Finding) -> Iterator[str]:
    loaded = report.loaded
    place = f"{loaded.file_label}:{finding.line}" if finding.line else loaded.label
    heading = coloured(finding.severity, f"{finding.severity}[{finding.code}]")
    yield f"{bold(place + ':')} {heading} {finding.summary}"
    quotes = finding.quotes[:_MOST_OF_ONE_CODE]
    yield from quoted_lines(quotes)
    if len(finding.quotes) > len(quotes):
        yield dim(f"     … and {len(finding.quotes) - len(quotes):,} more lines")
    if finding.help:
        yield wrapped(finding.help, "  help: ", " " * 8)


def quoted_lines(quotes: Sequence[Quote]) -> Iterator[str]:
    width = max((len(quote.text) for quote in quotes), default=0)
    for quote in quotes:
        note = dim(f"{' ' * (width - len(quote.text))}  ← {quote.note}") if quote.note else ""
        yield f"{dim(f'{quote.line.number:>4} |')} {quote.text}{note}"
