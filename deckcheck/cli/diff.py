"""deckcheck diff"""

from fractions import Fraction

import click

from deckcheck.cli.common import console, markdown, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    coloured,
    lines,
    paragraphs,
    percent,
    points,
    table,
    wrapped,
)
from deckcheck.cli.common.verdicts import card_json, finding_json, what_was_checked
from deckcheck.decklist.changes import CardChange
from deckcheck.support import printable
from deckcheck.workspace.diff import Comparison, OddsChange, compare
from deckcheck.workspace.validation import DeckReport

_NO_CHANGE = "The cards are the same."
_EFFECT_HEADERS = ("", "Old", "New", "Change")


@click.command("diff")
@options.list_argument("old", "OLD")
@options.list_argument("new", "NEW")
@options.workspace_options()
@options.output_format("markdown")
def command(setup: options.Setup, old: str, new: str, output_format: str) -> None:
    """Show the cards in and out, and what the change does.

    Order and reprints are ignored.

    \b
    Examples:
      deckcheck diff last-week.txt my-deck.txt
      git show main:my-deck.txt | deckcheck diff - my-deck.txt
    """
    workspace = setup.workspace()
    comparison = compare(workspace, *workspace.load_each(old, new))
    if output_format == "markdown":
        console.emit(as_markdown(comparison))
    else:
        console.write((as_json if output_format == "json" else as_text)(comparison))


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
    return f"{comparison.old.loaded.label} → {comparison.new.loaded.label}"


def _card_row(change: CardChange) -> list[str]:
    return [f"{change.new - change.old:+}", change.label, f"{change.old} → {change.new}"]


def _effects(comparison: Comparison) -> list[list[str]]:
    sides = (comparison.old, comparison.new)
    checked = " → ".join(dict.fromkeys(what_was_checked(side.loaded.rules) for side in sides))
    old_size, new_size = (side.loaded.deck.size for side in sides)
    return [
        [f"Verdict ({checked})", *(side.legality for side in sides), ""],
        ["Cards", str(old_size), str(new_size), f"{new_size - old_size:+}".replace("+0", "")],
        _odds_row(comparison.mulligan._replace(odds="Mulligan")),
        *map(_odds_row, comparison.configured_odds),
    ]


def _odds_row(change: OddsChange) -> list[str]:
    def shown(chance: Fraction | None) -> str:
        return "n/a" if chance is None else percent(chance)

    old, new = change.old, change.new
    gain = "" if old is None or new is None or old == new else f"{points(new - old)} points"
    return [printable(change.odds), shown(old), shown(new), gain]


def as_json(comparison: Comparison) -> Json:
    return {
        "old": _side(comparison.old),
        "new": _side(comparison.new),
        "cards": [_change_json(change) for change in comparison.cards],
        "odds": [change._asdict() for change in comparison.configured_odds],
        "new_findings": [finding_json(finding) for finding in comparison.new_faults],
    }


def _side(report: DeckReport) -> Json:
    loaded = report.loaded
    return {
        "path": loaded.path,
        "format": loaded.rules.format.name,
        "date": loaded.rules.day,
        "verdict": report.verdict,
        "total": loaded.deck.size,
        "mulligan": report.mulligan,
    }


def _change_json(change: CardChange) -> Json:
    counts = {"old": change.old, "new": change.new, "change": change.new - change.old}
    return card_json(change.match) | counts
