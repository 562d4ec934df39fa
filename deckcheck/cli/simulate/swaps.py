"""Measure and report changes to a list, for `simulate --swap`, `--tune` and `diff --goal`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    format_notes,
    format_warnings,
    join_lines,
    join_paragraphs,
    percentage_points,
    wrapped,
)
from deckcheck.cli.simulate.report import (
    caveats_json,
    describe_coverage,
    describe_goal,
    describe_opening,
    estimates_json,
)
from deckcheck.game.library import gaps
from deckcheck.simulation.decks import PlayableDeck, make_playable
from deckcheck.simulation.entrants import PreparedDeck
from deckcheck.simulation.swaps import SwapResult, compare_versions
from deckcheck.simulation.tuning import TuningOptions, best_swaps
from deckcheck.simulation.versions import Version, find_card_in_deck, make_version
from deckcheck.simulation.workers import Progress
from deckcheck.support import DeckcheckError, counted, listed, printable
from deckcheck.validation.for_odds import opening_of
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck

_METHOD = (
    "Both lists are played on the same shuffles. "
    "Brackets are 95% intervals for the sampling error alone."
)
_RARE_GOAL_RATE = 0.1
_TOO_RARE = "This goal is met too rarely to tell swaps apart well; try a --goal with a later turn."
_ONLY_THE_OPENING = (
    "A card for the late game, such as Boss's Orders, is worth nothing to an opening goal, so it "
    "looks like an easy cut here. Whether you can spare it is for you to say."
)


class MeasuredSwap(NamedTuple):
    """A change to a list, with what it does to the rate at which the goal is met."""

    change: str  # It is written as for `--swap`: "-1 Switch +1 Budew".
    effect: SwapResult
    warnings: Sequence[str] = ()


class SwapReport(NamedTuple):
    """The swaps that were measured for a deck in one run."""

    entrant: PreparedDeck
    swaps: Sequence[MeasuredSwap]
    games: int
    seed: int
    is_tuned: bool  # `--tune` found the swaps, and the user did not name them.


def resolve_lock_and_try(
    loaded: LoadedDeck, locked: Sequence[str], to_try: Sequence[str]
) -> TuningOptions:
    """Turn the names that were typed for `--lock` and `--try` into the cards that they mean."""

    def find_added_card(typed: str) -> Card:
        """Add one copy of a typed card to the list, and return the card that this added."""
        cards = make_version(loaded, f"+1 {typed}", option="--try").loaded.deck.cards()
        before = Counter(map(str, loaded.deck.cards()))
        return next(card for card in cards if cards.count(card) > before[str(card)])

    locked_names = {find_card_in_deck(loaded, typed, "--lock").name for typed in locked}
    return TuningOptions(locked_names, [find_added_card(typed) for typed in to_try])


def measure_swaps(
    deck: PlayableDeck, versions: Sequence[Version], games: int, seed: int, progress: Progress
) -> list[MeasuredSwap]:
    """Play the deck and each changed version on the same shuffles, and compare their goal rates."""
    new_decks = [_make_playable(version.loaded, deck) for version in versions]
    effects = compare_versions(deck, new_decks, range(games), seed, progress)
    return [
        MeasuredSwap(version.change, effect, _swap_warnings(version, deck, new_deck))
        for version, new_deck, effect in zip(versions, new_decks, effects, strict=True)
    ]


def tune(
    pipeline: Pipeline,
    loaded: LoadedDeck,
    deck: PlayableDeck,
    games: int,
    seed: int,
    progress: Progress,
    wishes: TuningOptions,
) -> list[MeasuredSwap]:
    """Search for the best swaps of one card. Warn of each `--try` card that no legal swap adds."""

    def swap_if_legal(cut: Card, added: Card) -> PlayableDeck | None:
        version = _swap_one_card(loaded, cut, added)
        return None if version.faults else _make_playable(version.loaded, deck)

    best = best_swaps(deck, loaded.rules_for_offers, swap_if_legal, games, seed, progress, wishes)
    measured = []
    for cut, added, effect in best:
        version = _swap_one_card(loaded, cut, added)
        warnings = _swap_warnings(version, deck, _make_playable(version.loaded, deck))
        measured.append(MeasuredSwap(version.change, effect, warnings))
    for card in wishes.to_try:
        if card not in (swap.added for swap in best):
            pipeline.listener.warn(f"--try: no legal swap of one card adds {card.name}")
    return measured


def _swap_one_card(loaded: LoadedDeck, cut: Card, added: Card) -> Version:
    """Return the list with one copy of a card cut and one of another added."""
    cut_name, added_name = (str(card) if card.is_pokemon else card.name for card in (cut, added))
    return make_version(loaded, f"-1 {cut_name} +1 {added_name}")


def _make_playable(loaded: LoadedDeck, original: PlayableDeck) -> PlayableDeck:
    """Prepare a changed list for games, with the original's goal, hand and turn order."""
    opening_of(loaded)  # This refuses a list that cannot start a game.
    deck = make_playable(loaded.label, loaded.deck, loaded.rules, effects=original.with_effects)
    by_print = {str(card): card for card in deck.cards}
    hand = [by_print.get(str(card), card) for card in original.hand]
    if lacking := Counter(hand) - Counter(deck.cards):
        raise DeckcheckError(f"a swap cuts {next(iter(lacking)).name}, which --hand needs")
    return replace(deck, goal=original.goal, hand=hand, goes_first=original.goes_first)


def _swap_warnings(version: Version, old: PlayableDeck, new: PlayableDeck) -> list[str]:
    """Return what a swap breaks, the prints that it guesses, and the cards not played in full."""
    warnings = [f"this makes the deck illegal: {fault}" for fault in version.faults]
    warnings += [f"this breaks an evolution line: {line}" for line in version.broken_lines]
    if version.effect_on_standard:
        warnings.append(version.effect_on_standard)
    for entry in version.loaded.deck.entries:
        if not entry.match.is_exact and entry.card.is_pokemon and entry.card not in old.cards:
            warnings.append(f"it plays {entry.card}")
    partly_played = {
        card.name
        for card in {*old.cards, *new.cards}
        if gaps(card) and old.cards.count(card) != new.cards.count(card)
    }
    if partly_played:
        warnings.append(f"not played in full: {listed(sorted(partly_played))}")
    return warnings


def describe_effect(effect: SwapResult) -> str:
    """Say what a swap does, as in "worse: -7.8 points [-10.4 to -5.1], 69.5% → 61.8%"."""
    change, low, high = map(percentage_points, effect.change)
    rates = f"{effect.base.overall.estimate:.1%} → {effect.after.estimate:.1%}"
    return f"{effect.verdict}: {change} points [{low} to {high}], {rates}"


def format_swaps(report: SwapReport) -> str:
    """Return the text report of `--swap` or `--tune`."""
    entrant, swaps = report.entrant, report.swaps
    heading = f"{entrant.deck.name}: {counted(report.games, 'game')} (--seed {report.seed})"
    blocks = [
        format_warnings(entrant.warnings),
        join_lines([bold(heading), describe_goal(entrant), describe_opening(entrant)]),
    ]
    if swaps and swaps[0].effect.base.overall.high < _RARE_GOAL_RATE:
        blocks.append(wrapped(_TOO_RARE))
    if report.is_tuned and not any(swap.effect.verdict == "better" for swap in swaps):
        blocks.append("No swap of one card showed a clear gain.")
    if report.is_tuned and swaps:
        blocks.append("The best swaps found, measured again on fresh games:")
    for swap in swaps:
        effect = wrapped(describe_effect(swap.effect), "  ", "  ")
        blocks.append(join_lines([printable(swap.change), effect, format_warnings(swap.warnings)]))
    blocks.append(join_lines(describe_coverage(entrant, with_name=True)))
    return join_paragraphs(*blocks, format_notes([_METHOD, _ONLY_THE_OPENING]))


def swaps_json(report: SwapReport) -> Json:
    """Return the report of `--swap` or `--tune`, for JSON."""
    goal, swaps = report.entrant.deck.goal, report.swaps
    return {
        "games": report.games,
        "seed": report.seed,
        "measured_goal": goal.text if goal else None,
        "reading": goal.reading if goal else None,
        "goal_rate": estimates_json(swaps[0].effect.base._asdict()) if swaps else None,
        "swaps": [
            {"swap": swap.change, **effect_json(swap.effect), "warnings": swap.warnings}
            for swap in swaps
        ],
        **caveats_json(report.entrant),
    }


def effect_json(effect: SwapResult) -> Json:
    """Return the goal's rate before and after a swap, the change and the verdict, for JSON."""
    figures = {"before": effect.base.overall, "after": effect.after, "change": effect.change}
    return {**estimates_json(figures), "verdict": effect.verdict}
