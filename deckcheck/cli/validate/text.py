"""The result of `validate` for people."""

from deckcheck.checks.finding import Quote, Verdict
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.common.terminal import bar, bold, coloured, lines, paragraphs, percent, table
from deckcheck.cli.common.verdicts import findings_text, quoted_lines, verdict_text
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.decklist.lines import Line, Role
from deckcheck.support import listed, printable
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import FAULTS_ONLY, DeckReport, Detail, Rank
from deckcheck.validation.summary import Summary

MOST_ROWS = 300  # Nobody reads a longer table. The faults and the total are always whole.
_COLUMNS_OF_FORMATS = ("standard", "expanded")
_HEADERS = ("List", "Verdict", "Cards", "Mulligan", "Checked against", "Standard", "Expanded")


class TextRenderer(Renderer):
    """Shows one deck in full. For many decks it leads with who must fix what."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._faults: list[tuple[Rank, str]] = []
        self._first_reports: list[DeckReport] = []

    def detail(self, *, is_long: bool) -> Detail:
        return FAULTS_ONLY if is_long else Detail(other_formats=_COLUMNS_OF_FORMATS)

    def add(self, report: DeckReport) -> None:
        if text := lines([findings_text(report, report.remarkable), _why_it_fails(report)]):
            self._faults.append((report.rank, text))
        if len(self._first_reports) < MOST_ROWS:
            self._first_reports.append(report)

    def write(self, summary: Summary) -> None:
        if summary.is_of_one_deck:
            report = self._first_reports[0]
            text = lines(
                [_one_deck(report), verdicts.next_step(report, self.pipeline.request.flags)]
            )
            console.show(verdicts.passed_over_line(summary), text)
            return
        # A player with no list comes right after those whose list is illegal.
        self._faults.append(((0, True, True), lines(verdicts.skipped_lines(summary))))
        blocks = [text for _, text in sorted(self._faults, key=lambda fault: fault[0])]
        blocks.append(verdicts.passed_over_line(summary))
        if summary.decks:
            first_format, *other_formats = summary.checked_against
            if summary.decks <= MOST_ROWS:
                blocks.append(_overview(list(map(_row, self._first_reports)), not other_formats))
            checked = "" if other_formats else f"Checked against {first_format}"
            is_only_in_doubt = summary.fails and not summary.verdicts[Verdict.ILLEGAL]
            is_strict = self.pipeline.usual.settings.strict
            way_out = verdicts.HOW_TO_ALLOW if is_only_in_doubt and not is_strict else ""
            blocks.append(lines([way_out, checked, bold(verdicts.total(summary))]))
        console.show(*blocks)


def _row(report: DeckReport) -> list[object]:
    loaded, mulligan = report.loaded, report.mulligan
    row: list[object] = [loaded.label, coloured(report.verdict), loaded.deck.size]
    row += ["" if mulligan is None else percent(mulligan), loaded.rules.description]
    if verdicts.goes_on_to_tournaments(report):
        row += [
            coloured(standing.verdict)
            for name, standing in report.playable_in.items()
            if name in _COLUMNS_OF_FORMATS
        ]
    return row


def _overview(rows: list[list[object]], is_one_format: bool) -> str:
    headers = list(_HEADERS[: max(map(len, rows))])
    if is_one_format:
        column = headers.index("Checked against")
        del headers[column]
        rows = [row[:column] + row[column + 1 :] for row in rows]
    return table(rows, "llrrlll"[: len(headers)], headers)


def _one_deck(report: DeckReport) -> str:
    deck = report.loaded.deck
    scale = max(deck.size, 60)
    make_up = (
        f"{category:<8}{count:>3}  {bar(count / scale, 30)}".rstrip()
        for category, count in deck.make_up.items()
    )
    summary = [
        bold(report.loaded.title) if report.loaded.title else "",
        *make_up,
        verdicts.summary_line(report),
    ]
    is_in_doubt = report.fails and report.verdict is Verdict.UNVERIFIED
    way_out = verdicts.HOW_TO_ALLOW if is_in_doubt and not report.loaded.settings.strict else ""
    ending = lines([way_out, _why_it_fails(report), verdict_text(report)])
    outlook = lines(verdicts.outlook_sentences(report))
    return paragraphs(outlook, findings_text(report, report.findings), lines(summary), ending)


def _why_it_fails(report: DeckReport) -> str:
    """Explain a failure that the verdict does not: a warning under `--strict`, or missed odds."""
    rejection = "" if report.verdict is Verdict.UNVERIFIED else verdicts.strict_failure_text(report)
    return rejection and f"{report.loaded.label}: {rejection}"


def reading_text(report: DeckReport) -> str:
    """How each line was read."""
    deck = report.loaded.deck
    entries = {id(entry.line): entry for entry in deck.entries}
    mentions = {id(each.line): each.mentions for each in deck.unread if each.mentions}

    def note_on(line: Line) -> str:
        read_as = _read_as(entry) if (entry := entries.get(id(line))) else line.parsed.role
        left = mentions.get(id(line))
        return f"{read_as}; not counted: {printable(listed(left))}" if left else read_as

    shown = (line for line in deck.listing.lines if line.number)
    quotes = [Quote(line, note_on(line)) for line in shown if line.parsed.role is not Role.BLANK]
    return lines([bold(f"{report.loaded.label}: how each line was read"), *quoted_lines(quotes)])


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


RENDERER = TextRenderer
