"""The result of `validate` for people."""

from deckcheck.checks.finding import Quote
from deckcheck.cli.common import verdicts
from deckcheck.cli.common.terminal import bar, bold, coloured, lines, paragraphs, percent, table
from deckcheck.cli.common.verdicts import findings_text, quoted_lines, verdict_text
from deckcheck.decklist.deck import Entry, MatchedBy
from deckcheck.decklist.lines import Line, Role
from deckcheck.support import listed, printable
from deckcheck.validation.report import DeckReport, Validation

_MOST_ROWS = 300  # Nobody reads a longer table. The faults and the total are always whole.
_HEADERS = ("List", "Verdict", "Cards", "Mulligan", "Checked against", "Standard", "Expanded")


def render(validation: Validation) -> list[str]:
    """The report's paragraphs. That of many decks leads with who must fix what."""
    faults, rows = [], list[list[object]]()
    tournaments = ["standard", "expanded"]
    for report in validation.reports(tournaments, advise=False):
        if validation.is_of_one_deck:
            return [_one_deck(report)]
        if text := lines([findings_text(report, report.remarkable), _why_it_fails(report)]):
            faults.append((report.rank, text))
        if len(rows) <= _MOST_ROWS:
            rows.append(_row(report))
        else:
            tournaments.clear()
    # A player with no list comes right after those whose list is illegal.
    faults.append(((0, True, True), lines(verdicts.skipped_lines(validation))))
    worst_first = [text for _, text in sorted(faults, key=lambda fault: fault[0])]
    if not rows:
        return worst_first
    is_one_format = len(validation.checked_as) == 1
    return [
        *worst_first,
        _overview(rows, is_one_format) if len(rows) <= _MOST_ROWS else "",
        lines(
            [
                f"Checked against {next(iter(validation.checked_as))}" * is_one_format,
                bold(verdicts.total(validation)),
            ]
        ),
    ]


def _row(report: DeckReport) -> list[object]:
    loaded, mulligan = report.loaded, report.mulligan
    row: list[object] = [loaded.label, coloured(report.verdict), loaded.deck.size]
    row += ["" if mulligan is None else percent(mulligan), loaded.rules.description]
    if verdicts.goes_on_to_tournaments(report):
        row += [coloured(standing.verdict) for standing in report.playable_in.values()]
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
    ending = lines([verdict_text(report), _why_it_fails(report)])
    outlook = lines(verdicts.outlook_sentences(report))
    return paragraphs(outlook, findings_text(report, report.findings), lines(summary), ending)


def _why_it_fails(report: DeckReport) -> str:
    rejection = verdicts.strict_failure_text(report)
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
