"""Put verdicts and findings into words and JSON, so that every command shows them alike."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from deckcheck.checks.finding import Cure, Finding, Quote, Verdict, merge_similar_findings
from deckcheck.checks.rules import REQUIRED_ODDS
from deckcheck.checks.standing import Standing
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    coloured,
    dim,
    join_lines,
    join_paragraphs,
    percent,
    wrapped,
)
from deckcheck.decklist.deck import Match
from deckcheck.decklist.details import Player
from deckcheck.sources.files import STDIN
from deckcheck.support import as_a_sentence, counted, first_few, printable
from deckcheck.validation.config import Settings
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Summary

NOTHING_CHECKED = "No list was checked."
HOW_TO_ALLOW = "What could not be checked fails the run; `--allow-unverified` lets it pass."
_MAX_SHOWN = 60  # This limits the findings with one code, and the quoted lines of one finding.
_ANSWERS = {Verdict.LEGAL: "yes", Verdict.UNVERIFIED: "not sure", Verdict.ILLEGAL: "no"}
_HELP_INDENT = " " * 8


def format_verdict_detail(report: DeckReport) -> str:
    """Return the rules that were used and the count of faults: "deck-building rules, 1 error"."""
    counts = Counter(
        "missed target" if fault.code == REQUIRED_ODDS.code else fault.severity
        for fault in report.faults
    )
    problems = (counted(count, kind) for kind, count in counts.items())
    return ", ".join([report.loaded.rules.description, *problems])


def format_deck_summary(report: DeckReport) -> str:
    """Return one line with the deck's size, its Basic Pokémon and its chance of a mulligan."""
    deck = report.loaded.deck
    figures = [counted(deck.size, "card"), f"{deck.starters} Basic Pokémon"]
    if report.mulligan is not None:
        figures.append(f"mulligan {percent(report.mulligan)}")
    return " · ".join(figures)


def checked_only_deck_building(report: DeckReport) -> bool:
    """Return whether only the deck-building rules were checked, which no tournament uses alone."""
    return report.loaded.rules.format.name == "unlimited"


def explain_rejection(report: DeckReport) -> str:
    """Say why a deck fails the run although it breaks no rule. Return "" for any other deck."""
    if not report.fails or report.breaks_a_rule:
        return ""
    if report.verdict is Verdict.ILLEGAL:
        return (
            "the deck breaks no rule of the game, but misses this repository's target for its odds"
        )
    return f"{report.verdict} ({format_verdict_detail(report)}), which this run does not accept"


def tournament_answers(report: DeckReport) -> Iterator[tuple[Standing, str]]:
    """Yield the deck's standing in each format where one might play it, with a "yes" or a "no"."""
    rules = report.loaded.rules
    for name, standing in report.playable_in.items():
        if rules.format.size != rules.in_format(name).format.size:
            continue
        if name == "glc" and standing.verdict is Verdict.ILLEGAL:
            continue  # Nearly every deck is illegal in GLC unless it was built for it.
        answer = _ANSWERS[standing.verdict]
        yield standing, f"{answer}: {standing.reason}" if standing.reason else answer


def describe_outdated_data(report: DeckReport) -> str:
    """Say where the card data ends, if an answer rests on that and no finding has said so."""
    cards = report.loaded.rules.cards
    if any(cards.where_data_ends in finding.help for finding in report.findings):
        return ""
    for standing, _ in tournament_answers(report):
        if standing.rests_on_old_data:
            clause = f"{cards.where_data_ends}, and a later set may reprint a card"
            if not cards.is_fresh:
                clause += f"; `--format {standing.title.lower()}` checks with the newest cards"
            return as_a_sentence(clause)
    return ""


def describe_next_rotation(report: DeckReport) -> list[str]:
    """Return sentences on what the coming rotation does to the deck, for `--format next`."""
    if not report.outlook:
        return []
    rotation, leaving, already_gone, reprints = report.outlook
    if rotation.is_expected:
        when = "at the next rotation, as expected; none is announced yet"
    else:
        when = f"on {rotation.start}"
    sentences = [f"{leaving} of {report.loaded.deck.size} cards leave Standard {when}."]
    if already_gone:
        sentences.append(f"{counted(already_gone, 'card')} had left already.")
    for card, reprint in reprints.items():
        sentences.append(f"{card} stays, as its reprint {reprint.print_code} does.")
    return sentences


def format_totals(summary: Summary) -> str:
    """Return the last line of a run over many lists, as in "3 decks: 2 legal, 1 illegal"."""
    counts = summary.verdicts
    parts = [f"{counts[verdict]:,} {verdict}" for verdict in reversed(Verdict) if counts[verdict]]
    text = f"{counted(counts.total(), 'deck')}: {', '.join(parts) or 'none checked'}"
    if rejected := summary.failing - counts[Verdict.ILLEGAL]:
        text += f"; {rejected:,} not accepted, for a warning or a doubt"
    if summary.skipped:
        text += f"; {len(summary.skipped):,} skipped"
    if summary.failures:
        text += f"; {counted(len(summary.failures), 'file')} could not be checked"
    return text


def format_verdict(report: DeckReport) -> str:
    """Return a deck's verdict, with a line for each format where one might play it."""
    rows = [f"{report.loaded.label}: {coloured(report.verdict)} ({format_verdict_detail(report)})"]
    for standing, answer in tournament_answers(report):
        row = wrapped(answer, f"  {standing.title:<9} ", " " * 12)
        yes_or_no = _ANSWERS[standing.verdict]
        rows.append(row.replace(yes_or_no, coloured(standing.verdict, yes_or_no), 1))
    rows.append(wrapped(describe_outdated_data(report)))
    return join_lines(rows)


def suggest_fix_command(report: DeckReport, flags: Settings) -> str:
    """Return a line with the `fix` command to run on a list, or "" if none would help."""
    loaded = report.loaded
    full_size = loaded.rules.format.size
    is_far_from_full_size = 2 * abs(loaded.deck.size - full_size) > full_size
    if loaded.place or loaded.path == STDIN or is_far_from_full_size:
        return ""
    words = ["deckcheck", "fix", loaded.path]
    if flags.format:
        words += ["--format", flags.format]
    if flags.date:
        words += ["--date", str(flags.date)]
    for path in flags.cards:
        words += ["--cards", str(path)]
    if not loaded.submission.is_editable:
        words += ["-o", "fixed.txt"]
    command = printable(" ".join(map(_quote_for_shell, words)))
    if report.breaks_a_rule or any(finding.cures for finding in report.findings):
        return f"To mend it: {command}"
    standard = report.playable_in.get("standard")
    has_cards_out_of_standard = standard and standard.has_cards_out
    if has_cards_out_of_standard and checked_only_deck_building(report) and not flags.format:
        return f"To find replacements: {command} --format standard"
    return ""


def _quote_for_shell(word: str) -> str:
    """Put double quotes around an argument that has a space or another special character."""
    return f'"{word}"' if re.search(r"[^\w./:\\-]", word) else word


def format_findings(report: DeckReport, findings: Iterable[Finding]) -> str:
    """Return a paragraph for each finding. Those over the limit for one code are only counted."""
    count_by_code: Counter[str] = Counter()
    blocks = []
    for finding in merge_similar_findings(findings):
        count_by_code[finding.code] += 1
        if count_by_code[finding.code] <= _MAX_SHOWN:
            blocks.append(join_lines(_format_finding(report, finding)))
    blocks += [
        f"… and {count - _MAX_SHOWN:,} more {code}; `--output-format json` lists them all"
        for code, count in count_by_code.items()
        if count > _MAX_SHOWN
    ]
    return join_paragraphs(*blocks)


def _format_finding(report: DeckReport, finding: Finding) -> Iterator[str]:
    """Yield the lines of one finding: its heading, the lines that it quotes, and its help."""
    place = report.loaded.label_at(finding.line)
    heading = coloured(finding.severity, f"{finding.severity}[{finding.code}]")
    yield f"{bold(place + ':')} {heading} {finding.summary}"
    quotes = finding.quotes[:_MAX_SHOWN]
    yield from format_quotes(quotes)
    if len(finding.quotes) > len(quotes):
        yield dim(f"     … and {len(finding.quotes) - len(quotes):,} more lines")
    help = [finding.hint, *finding.offers, finding.aside] if finding.offers else [finding.help]
    prefix = "  help: "
    for clause in filter(None, help):
        yield wrapped(clause, prefix, _HELP_INDENT)
        prefix = _HELP_INDENT


def format_quotes(quotes: Sequence[Quote]) -> Iterator[str]:
    """Yield each quoted line of a list behind its number, with the notes lined up on the right."""
    width = max((len(quote.text) for quote in quotes), default=0)
    for quote in quotes:
        number = dim(f"{quote.line.number:>4} |")
        padding = " " * (width - len(quote.text))
        note = dim(f"{padding}  ← {quote.note}") if quote.note else ""
        yield f"{number} {quote.text}{note}"


def format_passed_over(summary: Summary) -> str:
    """Name the files of a folder that are not lists, so that none is dropped silently."""
    names = [printable(file.path) for file in summary.passed_over]
    if not names:
        return ""
    return wrapped(
        f"Passed over, since they are not lists: {first_few(names, 3)}", later_prefix="  "
    )


def format_skipped(summary: Summary) -> list[str]:
    """Return a line for each list that was skipped, with the reason."""
    rows = []
    for skipped in summary.skipped:
        status = coloured("warning" if skipped.is_allowed else "error", "skipped")
        rows.append(f"{skipped.label}: {status}: {printable(skipped.reason)}")
    return rows


def player_json(player: Player) -> Json | None:
    """Return a player's name and ID, if either is known. Only the sheet shows a date of birth."""
    if not (player.name or player.id):
        return None
    return {"name": player.name or None, "id": player.id or None}


def unchecked_json(summary: Summary) -> Json:
    """Return the JSON keys that list what was not checked: errors, skipped and passed over."""
    return {
        "errors": [failure._asdict() for failure in summary.failures],
        "skipped": [
            {"path": skipped.path, "player": player_json(skipped.player), "reason": skipped.reason}
            for skipped in summary.skipped
        ],
        "passed_over": [{"path": file.path, "reason": file.reason} for file in summary.passed_over],
    }


def card_json(match: Match) -> Json:
    """Return the name, set and number of a matched card, for JSON."""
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
    """Return one way to mend a finding, with its edits to the list, for JSON."""
    edits = [
        {"line": edit.line.number if edit.line else None, "new": edit.new_lines}
        for edit in cure.edits
    ]
    return {"summary": cure.summary, "edits": edits}
