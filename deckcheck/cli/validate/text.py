"""Render the result of `validate` as text for people, which is the default."""

from collections.abc import Sequence
from itertools import chain

from deckcheck.checks.finding import Quote, Verdict
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.common.terminal import (
    bar,
    bold,
    coloured,
    join_lines,
    join_paragraphs,
    percent,
    table,
)
from deckcheck.cli.common.verdicts import format_findings, format_quotes, format_verdict
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.decklist.lines import Role
from deckcheck.support import listed, printable
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import FAULTS_ONLY, DeckReport, Detail, Rank
from deckcheck.validation.summary import Summary

# With more decks than this, the table is left out. The faults and the totals are always shown.
MAX_TABLE_ROWS = 300
_FORMATS_IN_TABLE = ("standard", "expanded")
_HEADERS = ("List", "Verdict", "Cards", "Mulligan", "Checked against", "Standard", "Expanded")
_RANK_OF_SKIPPED: Rank = (0, True, True)  # Skipped lists come right after the illegal ones.


class TextRenderer(Renderer):
    """The default renderer. It shows one deck in full, and of many decks the faults and a table."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        # The texts are kept as UTF-8, which takes half the memory of a string with an arrow in it.
        self._faults: list[tuple[Rank, bytes]] = []
        self._first_reports: list[DeckReport] = []

    def detail_needed(self, *, is_long: bool) -> Detail:
        """Ask for each deck's faults, and for the table's other verdicts if there is a table."""
        return FAULTS_ONLY if is_long else Detail(other_formats=_FORMATS_IN_TABLE)

    def add(self, report: DeckReport) -> None:
        """Keep the text of the deck's faults, and its report while the table has room."""
        if text := join_lines(
            [format_findings(report, report.faults_and_notices), _explain_failure(report)]
        ):
            self._keep_faults(report.rank, text)
        if len(self._first_reports) < MAX_TABLE_ROWS:
            self._first_reports.append(report)

    def write(self, summary: Summary) -> None:
        """Print a single deck in full, or else the faults, the table and the totals."""
        if summary.is_of_one_deck:
            report = self._first_reports[0]
            next_step = verdicts.suggest_fix_command(report, self.pipeline.request.flags)
            text = join_lines([_format_full_report(report), next_step])
            console.show(verdicts.format_passed_over(summary), text)
            return
        self._keep_faults(_RANK_OF_SKIPPED, join_lines(verdicts.format_skipped(summary)))
        self._faults.sort(key=lambda fault: fault[0])
        faults = (data.decode(errors="surrogatepass") for _, data in self._faults)
        blocks = [verdicts.format_passed_over(summary)]
        if summary.decks:
            if summary.decks <= MAX_TABLE_ROWS:
                show_rules = len(summary.checked_against) > 1
                blocks.append(_format_table(self._first_reports, show_rules))
            blocks.append(self._format_ending(summary))
        console.show_one_by_one(chain(faults, blocks))

    def _keep_faults(self, rank: Rank, text: str) -> None:
        self._faults.append((rank, text.encode(errors="surrogatepass")))

    def _format_ending(self, summary: Summary) -> str:
        """Return the last lines of a run over many decks, which end with the totals."""
        ending = []
        fails_with_no_illegal_deck = summary.fails and not summary.verdicts[Verdict.ILLEGAL]
        if fails_with_no_illegal_deck and not self.pipeline.default_choice.settings.strict:
            ending.append(verdicts.HOW_TO_ALLOW)
        first_rules, *other_rules = summary.checked_against
        if not other_rules:
            ending.append(f"Checked against {first_rules}")
        return join_lines([*ending, bold(verdicts.format_totals(summary))])


def _format_table(reports: Sequence[DeckReport], show_rules: bool) -> str:
    """Return the table of verdicts. `show_rules` keeps the column "Checked against"."""
    rows = [_table_row(report) for report in reports]
    headers = list(_HEADERS[: max(map(len, rows))])
    if not show_rules:
        column = headers.index("Checked against")
        del headers[column]
        rows = [row[:column] + row[column + 1 :] for row in rows]
    return table(rows, "llrrlll"[: len(headers)], headers)


def _table_row(report: DeckReport) -> list[object]:
    """Return a deck's cells in the table of verdicts."""
    loaded, mulligan = report.loaded, report.mulligan
    row: list[object] = [loaded.label, coloured(report.verdict), loaded.deck.size]
    row += ["" if mulligan is None else percent(mulligan), loaded.rules.description]
    if verdicts.checked_only_deck_building(report):
        row += [
            coloured(standing.verdict)
            for name, standing in report.playable_in.items()
            if name in _FORMATS_IN_TABLE
        ]
    return row


def _format_full_report(report: DeckReport) -> str:
    """Return all that is shown of a single deck: its findings, its make-up and its verdict."""
    loaded, deck = report.loaded, report.loaded.deck
    make_up = [bold(loaded.title)] if loaded.title else []
    scale = max(deck.size, 60)
    for category, count in deck.make_up.items():
        make_up.append(f"{category:<8}{count:>3}  {bar(count / scale, 30)}".rstrip())
    make_up.append(verdicts.format_deck_summary(report))
    ending = [_explain_failure(report), format_verdict(report)]
    if report.fails and report.verdict is Verdict.UNVERIFIED and not loaded.settings.strict:
        ending.insert(0, verdicts.HOW_TO_ALLOW)
    return join_paragraphs(
        join_lines(verdicts.describe_next_rotation(report)),
        format_findings(report, report.findings),
        join_lines(make_up),
        join_lines(ending),
    )


def _explain_failure(report: DeckReport) -> str:
    """Explain a failure that the verdict does not: a warning under `--strict`, or missed odds."""
    if report.verdict is Verdict.UNVERIFIED:
        return ""
    rejection = verdicts.explain_rejection(report)
    return f"{report.loaded.label}: {rejection}" if rejection else ""


def explain_reading(report: DeckReport) -> str:
    """Return each line of a list with a note on how it was read, for `--verbose`."""
    deck = report.loaded.deck
    entries = {id(entry.line): entry for entry in deck.entries}
    uncounted = {id(unread.line): unread.mentions for unread in deck.unread if unread.mentions}
    quotes = []
    for line in deck.listing.lines:
        if not line.number or line.parsed.role is Role.BLANK:
            continue
        entry = entries.get(id(line))
        note = _describe_entry(entry) if entry else str(line.parsed.role)
        if mentions := uncounted.get(id(line)):
            note += f"; not counted: {printable(listed(mentions))}"
        quotes.append(Quote(line, note))
    return join_lines(
        [bold(f"{report.loaded.label}: how each line was read"), *format_quotes(quotes)]
    )


def _describe_entry(entry: Entry) -> str:
    """Say which card a line was matched to, and how, as in "4 × Ultra Ball, by name"."""
    match = entry.match
    names = listed(dict.fromkeys(card.name for card in match.cards), "or")
    description = {
        MatchedBy.PRINT: f"{match.card}, {match.card.kind}",
        MatchedBy.NAME: f"{names}, by name",
        MatchedBy.ASSUMED: f"{match.card}, assumed",
        MatchedBy.NONE: "an unknown card",
    }[match.matched_by]
    remarks = f"; passed over: {' '.join(match.remarks)}" if match.remarks else ""
    return f"{entry.copies} × {description}{remarks}"


RENDERER = TextRenderer
