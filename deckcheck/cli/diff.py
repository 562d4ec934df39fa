"""deckcheck diff"""

from collections.abc import Sequence
from fractions import Fraction

import click

from deckcheck.checks.finding import Finding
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
from deckcheck.cli.common.verdicts import card_json, finding_json, goes_on_to_tournaments
from deckcheck.decklist.changes import CardChange
from deckcheck.editing.diff import Comparison, History, OddsChange, changes_since, compare
from deckcheck.simulation.versions import Version
from deckcheck.support import as_a_sentence, printable
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import DeckReport

_NO_CHANGE = "The cards are the same."
_EFFECT_HEADERS = ("", "Old", "New", "Change")


@click.command("diff")
@options.many_paths("OLD NEW | --git REF [PATH]...")
@click.option("--git", "ref", metavar="REF", help="Show each deck that has changed since a commit.")
@click.option(
    "--goal",
    "goals",
    metavar="GOAL",
    multiple=True,
    help="Play both lists for a goal, as `simulate` does.",
)
@options.number(
    "--games", f"How many to play for --goal.  [default: {options.SWAP_GAMES}]", 2, 10_000_000
)
@options.seed
@options.pipeline_options()
@options.output_format("markdown")
def command(
    setup: options.Setup,
    paths: Sequence[str],
    ref: str | None,
    goals: Sequence[str],
    games: int | None,
    seed: int,
    output_format: str,
) -> None:
    """Show the cards in and out, and what the change does.

    Order and reprints are ignored.

    \b
    Examples:
      deckcheck diff last-week.txt my-deck.txt
      deckcheck diff --git main decks/
    """
    pipeline = setup.pipeline()
    if len(goals) > 1 or (goals and ref is not None) or (games and not goals):
        raise click.UsageError("two lists take one --goal, and --games is for that goal")
    if ref is not None:
        history = changes_since(pipeline, ref, paths)
        _write_history(history, printable(ref), output_format)
        console.finish(history.failures)
    elif len(paths) != 2:
        raise click.UsageError("give two lists, OLD and NEW, or --git REF")
    else:
        old, new = pipeline.one_deck_each(*paths)
        games = games or options.SWAP_GAMES
        played = _played(old, new, goals[0], games, seed) if goals else None
        _write(compare(old, new), played, output_format)


def _played(old: LoadedDeck, new: LoadedDeck, goal: str, games: int, seed: int) -> tuple[str, Json]:
    """What the change does to the goal, in words and as JSON."""
    from deckcheck.cli.simulate import swaps
    from deckcheck.simulation.entrants import entrant

    deck = entrant(old, goal, nameable=new.deck.cards()).deck
    with console.progress_bar("Playing") as progress:
        [(_, effect, doubts)] = swaps.try_swaps(deck, [Version("", new, ())], games, seed, progress)
    reading = deck.goal.reading if deck.goal else goal
    result = (
        f"Goal: {printable(reading)}. In {games:,} games (--seed {seed}): {swaps.in_words(effect)}"
    )
    figures = {"goal": goal, "reading": reading, "games": games, "seed": seed, "warnings": doubts}
    return "; ".join([result, *doubts]), figures | swaps.effect_json(effect)


def _write(comparison: Comparison, played: tuple[str, Json] | None, output_format: str) -> None:
    words, figures = played or ("", None)
    if output_format == "json":
        console.write(as_json(comparison) | ({"goal": figures} if figures else {}))
    elif output_format == "markdown":
        console.emit(paragraphs(as_markdown(comparison), markdown.escaped(words)))
    else:
        console.write(paragraphs(as_text(comparison), wrapped(words, "", "  ")))


def _write_history(history: History, ref: str, output_format: str) -> None:
    others = [f"{new.loaded.label}: new, and {new.verdict}" for new in history.added]
    others += [f"{label}: removed" for label in history.removed]
    if not (history.changed or others):
        others = [f"No deck has changed since {ref}."]
    if output_format == "json":
        changes = {
            "changed": list(map(as_json, history.changed)),
            "added": list(map(_side, history.added)),
        }
        errors = [failure._asdict() for failure in history.failures]
        console.write({"ref": ref, **changes, "removed": history.removed, "errors": errors})
    elif output_format == "markdown":
        items = lines(f"- {markdown.escaped(line)}" for line in others)
        console.emit(paragraphs("## Changed decks", *map(as_markdown, history.changed), items))
    else:
        console.show(paragraphs(*map(as_text, history.changed), lines(others)))


def as_text(comparison: Comparison) -> str:
    cards = [
        [coloured("legal" if c.new > c.old else "illegal", f"{c.new - c.old:+}"), *_card_row(c)[1:]]
        for c in comparison.cards
    ]
    findings = (
        wrapped(f"{state} {f.severity}[{f.code}] {f.message}", "", "  ")
        for state, found in _findings(comparison).items()
        for f in found
    )
    return paragraphs(
        bold(_title(comparison)),
        table(cards, "rll") if cards else _NO_CHANGE,
        table(_effects(comparison), "lrrr", _EFFECT_HEADERS),
        wrapped(as_a_sentence(comparison.effect_on_standard)),
        lines(findings),
    )


def as_markdown(comparison: Comparison) -> str:
    cards = [_card_row(change) for change in comparison.cards]
    return paragraphs(
        f"### {markdown.escaped(_title(comparison))}",
        markdown.table(["Change", "Card", "Copies"], cards) if cards else _NO_CHANGE,
        markdown.table(_EFFECT_HEADERS, _effects(comparison)),
        markdown.escaped(as_a_sentence(comparison.effect_on_standard)),
        *(
            paragraphs(f"{state.capitalize()}:", lines(map(markdown.finding_item, found)))
            for state, found in _findings(comparison).items()
            if found
        ),
    )


def _findings(comparison: Comparison) -> dict[str, list[Finding]]:
    new = [*comparison.new_faults, *comparison.new_advice]
    return {"new": new, "settled": comparison.settled_advice}


def _title(comparison: Comparison) -> str:
    return " → ".join(dict.fromkeys([comparison.old.loaded.label, comparison.new.loaded.label]))


def _card_row(change: CardChange) -> list[str]:
    return [f"{change.new - change.old:+}", change.label, f"{change.old} → {change.new}"]


def _effects(comparison: Comparison) -> list[list[str]]:
    sides = (comparison.old, comparison.new)
    checked = " → ".join(dict.fromkeys(side.loaded.rules.description for side in sides))
    old_size, new_size = (side.loaded.deck.size for side in sides)
    formats = ("standard", "expanded") if goes_on_to_tournaments(comparison.new) else ()
    return [
        [f"Verdict ({checked})", *(side.verdict for side in sides), ""],
        *(
            [name.title(), *(side.playable_in[name].verdict for side in sides), ""]
            for name in formats
        ),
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
        "new_advice": [finding_json(finding) for finding in comparison.new_advice],
        "settled_advice": [finding_json(finding) for finding in comparison.settled_advice],
    }


def _side(report: DeckReport) -> Json:
    loaded = report.loaded
    return {
        "path": loaded.path,
        "format": loaded.rules.format.name,
        "date": loaded.rules.day,
        "verdict": report.verdict,
        "playable_in": {name: standing.verdict for name, standing in report.playable_in.items()},
        "total": loaded.deck.size,
        "mulligan": report.mulligan,
    }


def _change_json(change: CardChange) -> Json:
    counts = {"old": change.old, "new": change.new, "change": change.new - change.old}
    return card_json(change.match) | counts
