"""`--swap` and `--tune`, and the same comparison for `diff --goal`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, lines, notes, paragraphs, points, warnings, wrapped
from deckcheck.cli.simulate.report import Entrant, account, not_modelled, plain
from deckcheck.game.library import gaps
from deckcheck.simulation.decks import PlayableDeck, playable
from deckcheck.simulation.swaps import SwapResult, compare_versions
from deckcheck.simulation.tuning import best_swaps
from deckcheck.simulation.workers import Progress
from deckcheck.support import counted, listed, printable
from deckcheck.workspace.loading import LoadedDeck, Workspace
from deckcheck.workspace.openings import opening_of
from deckcheck.workspace.versions import Version, changed

_METHOD = (
    "Both lists are played on the same shuffles, going first and second in turn. "
    "Brackets are 95% intervals for the sampling error alone."
)
_RARE = 0.1
_TOO_RARE = "This goal is met too rarely to tell swaps apart well; try a --goal with a later turn."
_ONLY_THE_OPENING = (
    "A card for the late game, such as Boss's Orders, is worth nothing to an opening goal, so it "
    "looks like an easy cut here. Whether you can spare it is for you to say."
)


class Tried(NamedTuple):
    swap: str
    effect: SwapResult
    warnings: Sequence[str] = ()


class Trial(NamedTuple):
    entrant: Entrant
    tried: Sequence[Tried]
    games: int
    seed: int
    is_tuned: bool


def version_of(deck: PlayableDeck, loaded: LoadedDeck) -> PlayableDeck:
    opening_of(loaded)  # Refuses a list that cannot start a game.
    version = playable(loaded.label, loaded.deck, loaded.rules, effects=deck.with_effects)
    return replace(version, goal=deck.goal, pursues=deck.pursues)


def try_swaps(
    deck: PlayableDeck, versions: Sequence[Version], games: int, seed: int, progress: Progress
) -> list[Tried]:
    others = [version_of(deck, each.loaded) for each in versions]
    effects = compare_versions(deck, others, range(games), seed, progress)
    return [
        Tried(version.change, effect, _doubts(version, deck, other))
        for version, other, effect in zip(versions, others, effects, strict=True)
    ]


def _doubts(version: Version, deck: PlayableDeck, other: PlayableDeck) -> list[str]:
    doubts = [f"this makes the deck illegal: {fault}" for fault in version.faults]
    guessed = (e.card for e in version.loaded.deck.entries if not e.match.is_exact)
    doubts += [f"it plays {c}" for c in guessed if c.is_pokemon and c not in deck.cards]
    cards = {*deck.cards, *other.cards}
    moved = {c.name for c in cards if gaps(c) and deck.cards.count(c) != other.cards.count(c)}
    return [*doubts, f"not played in full: {listed(sorted(moved))}"] if moved else doubts


def tune(
    workspace: Workspace,
    loaded: LoadedDeck,
    deck: PlayableDeck,
    games: int,
    seed: int,
    progress: Progress,
) -> list[Tried]:
    def change(cut: Card, added: Card) -> str:
        return " ".join(
            f"{sign}1 {card if card.is_pokemon else card.name}"
            for sign, card in (("-", cut), ("+", added))
        )

    def swapped(cut: Card, added: Card) -> PlayableDeck | None:
        version = changed(workspace, loaded, change(cut, added))
        return None if version.faults else version_of(deck, version.loaded)

    found = best_swaps(deck, loaded.rules, swapped, games, seed, progress)
    return [Tried(change(cut, added), effect) for cut, added, effect in found]


def in_words(effect: SwapResult) -> str:
    change, low, high = map(points, effect.change)
    rates = f"{effect.base.overall.estimate:.1%} → {effect.after.estimate:.1%}"
    return f"{effect.verdict}: {change} points [{low} to {high}], {rates}"


def as_text(trial: Trial) -> str:
    entrant, tried, games, seed, tuned = trial
    deck = entrant.deck
    heading = f"{deck.name}: {counted(games, 'game')} (--seed {seed})"
    results = (
        lines([printable(swap), wrapped(in_words(effect), "  ", "  "), warnings(doubts)]).rstrip()
        for swap, effect, doubts in tried
    )
    has_a_gain = any(each.effect.verdict == "better" for each in tried)
    return paragraphs(
        warnings(entrant.warnings),
        lines([bold(heading), wrapped(f"Goal: {printable(deck.goal.text)}" if deck.goal else "")]),
        wrapped(_TOO_RARE) if tried and tried[0].effect.base.overall.high < _RARE else "",
        "" if has_a_gain or not tuned else "No swap of one card showed a clear gain.",
        "The best swaps found, measured again on fresh games:" if tuned and tried else "",
        *results,
        lines(not_modelled(entrant, named=True)),
        notes([_METHOD, _ONLY_THE_OPENING]),
    )


def as_json(trial: Trial) -> Json:
    goal = trial.entrant.deck.goal
    return {
        "games": trial.games,
        "seed": trial.seed,
        "measured_goal": goal and goal.text,
        "goal_rate": plain(trial.tried[0].effect.base._asdict()) if trial.tried else None,
        "swaps": [{"swap": s, **effect_json(e), "warnings": w} for s, e, w in trial.tried],
        **account(trial.entrant),
    }


def effect_json(effect: SwapResult) -> Json:
    figures = {"before": effect.base.overall, "after": effect.after, "change": effect.change}
    return {**plain(figures), "verdict": effect.verdict}
