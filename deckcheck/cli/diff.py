"""Run `deckcheck diff`: have `editing.diff` compare lists, and print what has changed."""

from collections.abc import Sequence
from fractions import Fraction

import click

from deckcheck.checks.finding import Finding
from deckcheck.cli.common import console, markdown, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    coloured_change,
    join_lines,
    join_paragraphs,
    percent,
    percentage_points,
    table,
    wrapped,
)
from deckcheck.cli.common.verdicts import card_json, checked_only_deck_building, finding_json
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
@click.option(
    "--git",
    "ref",
    metavar="REF",
    help="Show every list that has changed since this git commit or branch, instead of comparing "
    "two files. Add PATHs to look only at those files or folders.",
)
@options.goal(
    "Also have the computer play OLD and NEW, and compare how often they meet this goal. "
    "`deckcheck simulate --help` explains goals."
)
@options.integer_option(
    "--games",
    f"With --goal, play each list this many times.  [default: {options.DEFAULT_SWAP_GAMES}]",
    minimum=2,
    maximum=10_000_000,
)
@options.seed
@options.pipeline_options()
@options.output_format("markdown")
def command(
    setup: options.Setup,
    paths: Sequence[str],
    ref: str | None,
    goal: str | None,
    games: int | None,
    seed: int,
    output_format: str,
) -> None:
    """Compare two versions of a list.

    It shows the cards that were added and cut, and what that does to the verdict, the chance of a
    mulligan and the advice. The order of the lines does not matter, and a reprint counts as the
    same card.

    \b
    Examples:
      deckcheck diff last-week.txt my-deck.txt
      deckcheck diff --git main lists/
    """
    pipeline = setup.create_pipeline()
    if goal is not None and ref is not None:
        raise click.UsageError("--goal compares two files, so it cannot be used with --git")
    if games and goal is None:
        raise click.UsageError("--games needs a --goal to play for")
    if ref is not None:
        history = changes_since(pipeline, ref, paths)
        _print_history(history, printable(ref), output_format)
        console.finish(history.failures)
        return
    if len(paths) != 2:
        raise click.UsageError("give two lists, OLD and NEW, or --git REF")
    old, new = pipeline.load_one_deck_per_path(*paths)
    goal_text, goal_json = "", None
    if goal is not None:
        games = games or options.DEFAULT_SWAP_GAMES
        goal_text, goal_json = _compare_goal_rates(old, new, goal, games, seed)
    comparison = compare(old, new)
    if output_format == "json":
        document = _comparison_json(comparison)
        if goal_json:
            document["goal"] = goal_json
        console.write(document)
    elif output_format == "markdown":
        console.emit(join_paragraphs(_format_as_markdown(comparison), markdown.escape(goal_text)))
    else:
        console.write(join_paragraphs(_format_as_text(comparison), wrapped(goal_text, "", "  ")))


def _compare_goal_rates(
    old: LoadedDeck, new: LoadedDeck, goal: str, games: int, seed: int
) -> tuple[str, Json]:
    """Play both lists for a goal, and return the change in its rate as text and as JSON."""
    from deckcheck.cli.simulate import swaps
    from deckcheck.simulation.entrants import prepare_deck

    deck = prepare_deck(old, goal, nameable=new.deck.cards()).deck
    with console.progress_bar("Playing") as progress:
        (swap,) = swaps.measure_swaps(deck, [Version("", new, ())], games, seed, progress)
    reading = deck.goal.reading if deck.goal else goal
    effect = swaps.describe_effect(swap.effect)
    text = f"Goal: {printable(reading)}. In {games:,} games (--seed {seed}): {effect}"
    figures = {
        "goal": goal,
        "reading": reading,
        "games": games,
        "seed": seed,
        "warnings": swap.warnings,
        **swaps.effect_json(swap.effect),
    }
    return "; ".join([text, *swap.warnings]), figures


def _print_history(history: History, ref: str, output_format: str) -> None:
    """Print the decks that were changed, added or removed since a git commit."""
    if output_format == "json":
        document = {
            "ref": ref,
            "changed": list(map(_comparison_json, history.changed)),
            "added": list(map(_deck_json, history.added)),
            "removed": history.removed,
            "errors": [failure._asdict() for failure in history.failures],
        }
        console.write(document)
        return
    remarks = [f"{report.loaded.label}: new, and {report.verdict}" for report in history.added]
    remarks += [f"{label}: removed" for label in history.removed]
    if not (history.changed or remarks):
        remarks = [f"No deck has changed since {ref}."]
    if output_format == "markdown":
        items = join_lines(f"- {markdown.escape(remark)}" for remark in remarks)
        changed = map(_format_as_markdown, history.changed)
        console.emit(join_paragraphs("## Changed decks", *changed, items))
    else:
        console.show(join_paragraphs(*map(_format_as_text, history.changed), join_lines(remarks)))


def _format_as_text(comparison: Comparison) -> str:
    cards = [
        [coloured_change(change.new - change.old), change.label, f"{change.old} → {change.new}"]
        for change in comparison.cards
    ]
    findings = [
        wrapped(f"{state} {finding.severity}[{finding.code}] {finding.message}", "", "  ")
        for state, group in _changed_findings(comparison).items()
        for finding in group
    ]
    return join_paragraphs(
        bold(_format_title(comparison)),
        table(cards, "rll") if cards else _NO_CHANGE,
        table(_effect_rows(comparison), "lrrr", _EFFECT_HEADERS),
        wrapped(as_a_sentence(comparison.effect_on_standard)),
        join_lines(findings),
    )


def _format_as_markdown(comparison: Comparison) -> str:
    cards = [
        [f"{change.new - change.old:+}", change.label, f"{change.old} → {change.new}"]
        for change in comparison.cards
    ]
    blocks = [
        f"### {markdown.escape(_format_title(comparison))}",
        markdown.table(["Change", "Card", "Copies"], cards) if cards else _NO_CHANGE,
        markdown.table(_EFFECT_HEADERS, _effect_rows(comparison)),
        markdown.escape(as_a_sentence(comparison.effect_on_standard)),
    ]
    for state, findings in _changed_findings(comparison).items():
        if findings:
            blocks += [f"{state.capitalize()}:", join_lines(map(markdown.format_finding, findings))]
    return join_paragraphs(*blocks)


def _changed_findings(comparison: Comparison) -> dict[str, list[Finding]]:
    """Return the findings that are "new", and the advice that is "settled", under those words."""
    new = [*comparison.new_faults, *comparison.new_advice]
    return {"new": new, "settled": comparison.settled_advice}


def _format_title(comparison: Comparison) -> str:
    """Return "old.txt → new.txt", or one label if both lists have the same."""
    return _format_old_and_new(comparison.old.loaded.label, comparison.new.loaded.label)


def _format_old_and_new(old: str, new: str) -> str:
    """Join two texts with an arrow, or return just one if they are the same."""
    return old if old == new else f"{old} → {new}"


def _effect_rows(comparison: Comparison) -> list[list[str]]:
    """Return the table rows that compare the two lists' verdicts, sizes and odds."""
    old, new = comparison.old, comparison.new
    rules = _format_old_and_new(old.loaded.rules.description, new.loaded.rules.description)
    rows = [[f"Verdict ({rules})", old.verdict, new.verdict, ""]]
    if checked_only_deck_building(new):
        for name in ("standard", "expanded"):
            verdicts = old.playable_in[name].verdict, new.playable_in[name].verdict
            rows.append([name.title(), *verdicts, ""])
    old_size, new_size = old.loaded.deck.size, new.loaded.deck.size
    growth = "" if new_size == old_size else f"{new_size - old_size:+}"
    rows.append(["Cards", str(old_size), str(new_size), growth])
    rows.append(_odds_row(comparison.mulligan._replace(odds="Mulligan")))
    rows += map(_odds_row, comparison.configured_odds)
    return rows


def _odds_row(change: OddsChange) -> list[str]:
    """Return the table row for one chance: its name, its old and new values, and the change."""

    def format_chance(chance: Fraction | None) -> str:
        return "n/a" if chance is None else percent(chance)

    old, new = change.old, change.new
    gain = ""
    if old is not None and new is not None and old != new:
        gain = f"{percentage_points(new - old)} points"
    return [printable(change.odds), format_chance(old), format_chance(new), gain]


def _comparison_json(comparison: Comparison) -> Json:
    return {
        "old": _deck_json(comparison.old),
        "new": _deck_json(comparison.new),
        "cards": [_card_change_json(change) for change in comparison.cards],
        "odds": [change._asdict() for change in comparison.configured_odds],
        "new_findings": [finding_json(finding) for finding in comparison.new_faults],
        "new_advice": [finding_json(finding) for finding in comparison.new_advice],
        "settled_advice": [finding_json(finding) for finding in comparison.settled_advice],
    }


def _deck_json(report: DeckReport) -> Json:
    """Return one compared list's verdicts, size and chance of a mulligan, for JSON."""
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


def _card_change_json(change: CardChange) -> Json:
    counts = {"old": change.old, "new": change.new, "change": change.new - change.old}
    return card_json(change.match) | counts
