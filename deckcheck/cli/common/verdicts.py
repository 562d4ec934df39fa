"""Verdicts and findings in words, the same in every command and kind of output."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.checks.finding import Cure, Finding, Quote, Verdict, in_blocks
from deckcheck.checks.rules import TARGET
from deckcheck.checks.standing import Standing
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, coloured, dim, lines, paragraphs, percent, wrapped
from deckcheck.decklist.deck import Match
from deckcheck.decklist.details import Player
from deckcheck.sources.files import STDIN
from deckcheck.support import as_a_sentence, counted, first_few, printable
from deckcheck.validation.config import Settings
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Summary

NOTHING_CHECKED = "No list was checked."
HOW_TO_ALLOW = "What could not be checked fails the run; `--allow-unverified` lets it pass."
_MOST_OF_ONE_CODE = 60
_ANSWERS = {Verdict.LEGAL: "yes", Verdict.UNVERIFIED: "not sure", Verdict.ILLEGAL: "no"}


def verdict_detail(report: DeckReport) -> str:
    """As in `deck-building rules, 1 error`."""
    counts = Counter(
        "missed target" if f.code == TARGET.code else f.severity for f in report.faults
    )
    problems = (counted(count, kind) for kind, count in counts.items())
    return ", ".join([report.loaded.rules.description, *problems])


def summary_line(report: DeckReport) -> str:
    deck = report.loaded.deck
    figures = [counted(deck.size, "card"), f"{deck.starters} Basic Pokémon"]
    if report.mulligan is not None:
        figures.append(f"mulligan {percent(report.mulligan)}")
    return " · ".join(figures)


def goes_on_to_tournaments(report: DeckReport) -> bool:
    """Return whether only the deck-building rules were checked, which no tournament uses alone."""
    return report.loaded.rules.format.name == "unlimited"


def strict_failure_text(report: DeckReport) -> str:
    """Empty unless the deck fails without being illegal."""
    if not report.fails or report.breaks_a_rule:
        return ""
    if report.verdict is Verdict.ILLEGAL:
        return (
            "the deck breaks no rule of the game, but misses this repository's target for its odds"
        )
    return f"{report.verdict} ({verdict_detail(report)}), which this run does not accept"


def tournament_answers(report: DeckReport) -> Iterator[tuple[Standing, str]]:
    """Yield the deck's standing in each format where one might play it, and that in words."""
    rules = report.loaded.rules
    for name, standing in report.playable_in.items():
        is_of_its_size = rules.format.size == rules.in_format(name).format.size
        # Only a deck that was built for GLC comes close to it.
        if is_of_its_size and (name != "glc" or standing.verdict is not Verdict.ILLEGAL):
            yield standing, ": ".join(filter(None, [_ANSWERS[standing.verdict], standing.reason]))


def old_data_sentence(report: DeckReport) -> str:
    """Say where the card data ends, if an answer rests on it and no finding has said so."""
    rules = report.loaded.rules
    doubtful = (
        standing for standing, _ in tournament_answers(report) if standing.rests_on_old_data
    )
    is_said = any(rules.cards.where_data_ends in finding.help for finding in report.findings)
    if is_said or not (standing := next(doubtful, None)):
        return ""
    clause = f"{rules.cards.where_data_ends}, and a later set may reprint a card"
    if not rules.cards.is_fresh:
        clause += f"; `--format {standing.title.lower()}` checks with the newest cards"
    return as_a_sentence(clause)


def outlook_sentences(report: DeckReport) -> list[str]:
    if not report.outlook:
        return []
    rotation, out, gone, reprints = report.outlook
    expected = "at the next rotation, as expected; none is announced yet"
    when = expected if rotation.is_expected else f"on {rotation.start}"
    return [
        f"{out} of {report.loaded.deck.size} cards leave Standard {when}.",
        *([f"{counted(gone, 'card')} had left already."] if gone else []),
        *(f"{card} stays, as its reprint {new.print_code} does." for card, new in reprints.items()),
    ]


def total(summary: Summary) -> str:
    tally = summary.verdicts
    parts = [f"{tally[verdict]:,} {verdict}" for verdict in reversed(Verdict) if tally[verdict]]
    text = f"{counted(tally.total(), 'deck')}: {', '.join(parts) or 'none checked'}"
    if rejected := summary.failing - tally[Verdict.ILLEGAL]:
        text += f"; {rejected:,} not accepted, for a warning or a doubt"
    if summary.skipped:
        text += f"; {len(summary.skipped):,} skipped"
    if summary.failures:
        text += f"; {counted(len(summary.failures), 'file')} could not be checked"
    return text


def verdict_text(report: DeckReport) -> str:
    loaded = report.loaded
    verdict = f"{loaded.label}: {coloured(report.verdict)} ({verdict_detail(report)})"
    answers = [
        wrapped(answer, f"  {standing.title:<9} ", " " * 12).replace(
            _ANSWERS[standing.verdict], coloured(standing.verdict, _ANSWERS[standing.verdict]), 1
        )
        for standing, answer in tournament_answers(report)
    ]
    return lines([verdict, *answers, wrapped(old_data_sentence(report))])


def next_step(report: DeckReport, flags: Settings) -> str:
    """Return the `fix` command to run on a list, if there is one that would help."""
    loaded = report.loaded
    is_far_from_a_deck = (
        2 * abs(loaded.deck.size - loaded.rules.format.size) > loaded.rules.format.size
    )
    if loaded.place or loaded.path == STDIN or is_far_from_a_deck:
        return ""
    words = ["deckcheck", "fix", loaded.path]
    for option, value in (("--format", flags.format), ("--date", flags.date)):
        words += [option, str(value)] if value else []
    words += [word for path in flags.cards for word in ("--cards", str(path))]
    if not loaded.submission.is_editable:
        words += ["-o", "fixed.txt"]
    command = printable(
        " ".join(f'"{word}"' if re.search(r"[^\w./:\\-]", word) else word for word in words)
    )
    if report.breaks_a_rule or any(finding.cures for finding in report.findings):
        return f"To mend it: {command}"
    standard = report.playable_in.get("standard")
    if goes_on_to_tournaments(report) and not flags.format and standard and standard.has_cards_out:
        return f"To find replacements: {command} --format standard"
    return ""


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
    place = report.loaded.label_at(finding.line)
    heading = coloured(finding.severity, f"{finding.severity}[{finding.code}]")
    yield f"{bold(place + ':')} {heading} {finding.summary}"
    quotes = finding.quotes[:_MOST_OF_ONE_CODE]
    yield from quoted_lines(quotes)
    if len(finding.quotes) > len(quotes):
        yield dim(f"     … and {len(finding.quotes) - len(quotes):,} more lines")
    help = [finding.hint, *finding.offers, finding.aside] if finding.offers else [finding.help]
    for number, clause in enumerate(filter(None, help)):
        yield wrapped(clause, " " * 8 if number else "  help: ", " " * 8)


def quoted_lines(quotes: Sequence[Quote]) -> Iterator[str]:
    width = max((len(quote.text) for quote in quotes), default=0)
    for quote in quotes:
        note = dim(f"{' ' * (width - len(quote.text))}  ← {quote.note}") if quote.note else ""
        yield f"{dim(f'{quote.line.number:>4} |')} {quote.text}{note}"


def player_json(player: Player) -> Json | None:
    """The date of birth is for the sheet alone."""
    return (
        {"name": player.name or None, "id": player.id or None} if player.name or player.id else None
    )


def skipped_json(summary: Summary) -> Json:
    return {
        "errors": [failure._asdict() for failure in summary.failures],
        "skipped": [
            {"path": each.path, "player": player_json(each.player), "reason": each.reason}
            for each in summary.skipped
        ],
        "passed_over": [{"path": file.path, "reason": file.reason} for file in summary.passed_over],
    }


def passed_over_line(summary: Summary) -> str:
    """Name the files of a folder that are no lists, so that none is dropped in silence."""
    names = [printable(file.path) for file in summary.passed_over]
    return wrapped(f"Passed over, as no lists: {first_few(names, 3)}", rest="  ") if names else ""


def skipped_lines(summary: Summary) -> list[str]:
    return [
        f"{file.label}: {coloured('warning' if file.is_allowed else 'error', 'skipped')}: "
        f"{printable(file.reason)}"
        for file in summary.skipped
    ]


def card_json(match: Match) -> Json:
    return {"name": match.card.name, "set": match.set or None, "number": match.number or None}


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.line,
        "lines": [quote.line.number for quote in finding.quotes],
        "message": finding.message,
        "help": finding.help,
        "cures": [_cure_json(cure) for cure in finding.cures],
    }


def _cure_json(cure: Cure) -> Json:
    edits = [{"line": edit.line and edit.line.number, "new": edit.new_lines} for edit in cure.edits]
    return {"summary": cure.summary, "edits": edits}
