"""The report of `diff`."""

from fractions import Fraction

from deckcheck.analysis.comparison import CardChange, Comparison, OddsChange
from deckcheck.analysis.validation import DeckReport
from deckcheck.output import markdown
from deckcheck.output.figures import percent, points
from deckcheck.output.json_document import Json, document
from deckcheck.output.terminal import bold, coloured, lines, paragraphs, table, wrapped
from deckcheck.output.validation_json import card_json, finding_json
from deckcheck.output.verdicts import what_was_checked
from deckcheck.support.text import printable

_NO_CHANGE = "The cards are the same."
_EFFECT_HEADERS = ("", "Old", "New", "Change")


def as_text(comparison: Comparison) -> str:
    cards = [
        [coloured("legal" if c.new > c.old else "illegal", f"{c.new - c.old:+}"), *_card_row(c)[1:]]
        for c in comparison.cards
    ]
    faults = (
        wrapped(f"new {f.severity}[{f.code}] {f.message}", "", "  ") for f in comparison.new_faults
    )
    return paragraphs(
        bold(_title(comparison)),
        table(cards, "rll") if cards else _NO_CHANGE,
        table(_effects(comparison), "lrrr", _EFFECT_HEADERS),
        lines(faults),
    )


def as_markdown(comparison: Comparison) -> str:
    cards = [_card_row(change) for change in comparison.cards]
    return paragraphs(
        f"### {markdown.escaped(_title(comparison))}",
        markdown.table(["Change", "Card", "Copies"], cards) if cards else _NO_CHANGE,
        markdown.table(_EFFECT_HEADERS, _effects(comparison)),
        lines(map(markdown.finding_item, comparison.new_faults)),
    )


def _title(comparison: Comparison) -> str:
    return f"{comparison.old.submission.label} → {comparison.new.submission.label}"


def _card_row(change: CardChange) -> list[str]:
    return [f"{change.new - change.old:+}", change.label, f"{change.old} → {change.new}"]


def _effects(comparison: Comparison) -> list[list[str]]:
    sides = (comparison.old, comparison.new)
    checked = " → ".join(dict.fromkeys(what_was_checked(side.submission.rules) for side in sides))
    old_size, new_size = (side.submission.deck.size for side in sides)
    return [
        [f"Verdict ({checked})", *(side.verdict for side in sides), ""],
        [
            "Cards",
            str(old_size),
            str(new_size),
            f"{new_size - old_size:+}" if new_size != old_size else "",
        ],
        _odds_row(comparison.mulligan._replace(odds="Mulligan")),
        *map(_odds_row, comparison.configured_odds),
    ]


def _odds_row(change: OddsChange) -> list[str]:
    def shown(chance: Fraction | None) -> str:
        return "n/a" if chance is None else percent(chance)

    old, new = change.old, change.new
    gain = "" if old is None or new is None or old == new else f"{points(new - old)} points"
    return [printable(change.odds), shown(old), shown(new), gain]


def as_json(comparison: Comparison) -> str:
    return document(
        {
            "old": _side(comparison.old),
            "new": _side(comparison.new),
            "cards": [_change_json(change) for change in comparison.cards],
            "odds": [change._asdict() for change in comparison.configured_odds],
            "new_findings": [finding_json(finding) for finding in comparison.new_faults],
        }
    )


def _side(report: DeckReport) -> Json:
    submission = report.submission
    return {
        "path": submission.path,
        "format": submission.rules.format.name,
        "date": submission.rules.day,
        "verdict": report.verdict,
        "total": submission.deck.size,
        "mulligan": report.mulligan,
    }


def _change_json(change: CardChange) -> Json:
    counts = {"old": change.old, "new": change.new, "change": change.new - change.old}
    return card_json(change.match) | counts
