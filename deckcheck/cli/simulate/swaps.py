"""`--swap` and `--tune`, and the same comparison for `diff --goal`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, lines, notes, paragraphs, points, warnings, wrapped
from deckcheck.cli.simulate.report import (
    account,
    goal_in_words,
    not_modelled,
    opening_in_words,
    plain,
)
from deckcheck.game.library import gaps
from deckcheck.simulation.decks import PlayableDeck, playable
from deckcheck.simulation.entrants import Entrant
from deckcheck.simulation.swaps import SwapResult, compare_versions
from deckcheck.simulation.tuning import Wishes, best_swaps
from deckcheck.simulation.versions import Version, changed, own_card
from deckcheck.simulation.workers import Progress
from deckcheck.support import DeckcheckError, counted, listed, printable
from deckcheck.validation.for_odds import opening_of
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck

_METHOD = (
    "Both lists are played on the same shuffles. "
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
    same = {str(card): card for card in version.cards}
    hand = [same.get(str(card), card) for card in deck.hand]
    if lacking := Counter(hand) - Counter(version.cards):
        raise DeckcheckError(f"a swap cuts {next(iter(lacking)).name}, which --hand needs")
    return replace(version, goal=deck.goal, hand=hand, goes_first=deck.goes_first)


def wishes_of(loaded: LoadedDeck, locked: Sequence[str], to_try: Sequence[str]) -> Wishes:
    def added(typed: str) -> Card:
        cards = changed(loaded, f"+1 {typed}", option="--try").loaded.deck.cards()
        before = Counter(map(str, loaded.deck.cards()))
        return next(card for card in cards if cards.count(card) > before[str(card)])

    return Wishes(
        {own_card(loaded, each, "--lock").name for each in locked}, list(map(added, to_try))
    )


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
    doubts += [f"this breaks an evolution line: {each}" for each in version.broken_lines]
    doubts += filter(None, [version.effect_on_standard])
    guessed = (e.card for e in version.loaded.deck.entries if not e.match.is_exact)
    doubts += [f"it plays {c}" for c in guessed if c.is_pokemon and c not in deck.cards]
    cards = {*deck.cards, *other.cards}
    moved = {c.name for c in cards if gaps(c) and deck.cards.count(c) != other.cards.count(c)}
    return [*doubts, f"not played in full: {listed(sorted(moved))}"] if moved else doubts


def tune(
    pipeline: Pipeline,
    loaded: LoadedDeck,
    deck: PlayableDeck,
    games: int,
    seed: int,
    progress: Progress,
    wishes: Wishes,
) -> list[Tried]:
    def change(cut: Card, added: Card) -> str:
        return " ".join(
            f"{sign}1 {card if card.is_pokemon else card.name}"
            for sign, card in (("-", cut), ("+", added))
        )

    def swapped(cut: Card, added: Card) -> PlayableDeck | None:
        version = changed(loaded, change(cut, added))
        return None if version.faults else version_of(deck, version.loaded)

    tried, found = (
        [],
        best_swaps(deck, loaded.rules_for_offers, swapped, games, seed, progress, wishes),
    )
    for cut, added, effect in found:
        version = changed(loaded, change(cut, added))
        doubts = _doubts(version, deck, version_of(deck, version.loaded))
        tried.append(Tried(version.change, effect, doubts))
    for card in wishes.to_try:
        if card not in (swap.added for swap in found):
            pipeline.listener.warn(f"--try: no legal swap of one card adds {card.name}")
    return tried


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
        lines(
            [
                bold(heading),
                goal_in_words(entrant),
                opening_in_words(entrant),
            ]
        ),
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
        "reading": goal and goal.reading,
        "goal_rate": plain(trial.tried[0].effect.base._asdict()) if trial.tried else None,
        "swaps": [{"swap": s, **effect_json(e), "warnings": w} for s, e, w in trial.tried],
        **account(trial.entrant),
    }


def effect_json(effect: SwapResult) -> Json:
    figures = {"before": effect.base.overall, "after": effect.after, "change": effect.change}
    return {**plain(figures), "verdict": effect.verdict}
