"""Format the results of `simulate` as text and JSON: first turns, whole games, and a game's log."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePath
from typing import Any

from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bar,
    bold,
    format_notes,
    format_warnings,
    join_lines,
    join_paragraphs,
    table,
    wrapped,
)
from deckcheck.game.state import Ending
from deckcheck.simulation.entrants import PreparedDeck
from deckcheck.simulation.estimates import Estimate
from deckcheck.simulation.matches import SET_UP_TURNS, MatchReport
from deckcheck.simulation.runs import (
    GoalRate,
    SetUpReport,
    TurnFigures,
    is_impossible_going_first,
)
from deckcheck.support import counted, listed, printable

_TURNS_PER_TABLE = 3
_LABEL_WIDTH = 23
_GOAL_RATE_LABELS = ("Overall", "Going first", "Going second")
_ENDINGS = {
    Ending.PRIZES: "Last Prize taken",
    Ending.NO_POKEMON: "No Pokémon left in play",
    Ending.DECK_OUT: "No card to draw",
    Ending.TIE: "A tie",
}
_NO_FORECAST = "This is one pilot playing the modelled effects, not a forecast of real play."
_IMPOSSIBLE_GOING_FIRST = (
    "This goal is impossible going first, since that player cannot attack on the first turn. "
    "The overall figure counts those games too."
)
_INTERVALS = "Brackets are 95% intervals for the sampling error alone."


def format_set_up(report: SetUpReport, entrant: PreparedDeck) -> str:
    """Return the report on a deck's first turns: its goal, and the figures for each turn."""
    heading = [
        bold(f"{entrant.deck.name}: {counted(report.games, 'game')} (--seed {report.seed})"),
        describe_goal(entrant),
        describe_opening(entrant),
        f"Mulligan at least once: {_format_share(report.mulligan_rate)}",
    ]
    legend = (
        "Each figure is taken at the moment of attacking, against an opponent who does nothing. "
        "An evolution still counts as in play under a later stage. "
        "Stuck means no card played, no Ability used and no attack."
    )
    return join_paragraphs(
        format_warnings(entrant.warnings),
        join_lines(heading),
        _format_goal_rate(report.goal_rate, entrant),
        _format_misses(report),
        *_format_turn_tables("Going first", report.going_first, entrant),
        *_format_turn_tables("Going second", report.going_second, entrant),
        join_lines(describe_coverage(entrant)),
        format_notes([f"{legend} {_INTERVALS} {_NO_FORECAST}"]),
    )


def describe_goal(entrant: PreparedDeck) -> str:
    """Return the goal that the deck was played for, and how it was chosen if the user gave none."""
    goal, main_attack = entrant.deck.goal, _name_main_attack(entrant)
    if not goal:
        return f"Goal: none, since the deck cannot pay for an attack of {main_attack}"
    text = f"Goal: {printable(goal.reading)}"
    if not entrant.deck.goal_is_given:
        text += (
            f". This was chosen because {main_attack} looks like the main attack, and "
            "that is the first turn that its stage and one Energy a turn allow. "
            "Use --goal to set another."
        )
    return wrapped(text)


def describe_opening(entrant: PreparedDeck) -> str:
    """Return a line that repeats what `--going` and `--hand` asked for, or "" without them."""
    deck = entrant.deck
    parts = []
    if deck.goes_first is not None:
        parts.append("going first" if deck.goes_first else "going second")
    if deck.hand:
        counts = Counter(card.name for card in deck.hand)
        hand = listed(f"{count} {name}" for name, count in counts.items())
        parts.append(f"with {hand} in the hand")
    return wrapped(f"Opening: {', '.join(parts)}") if parts else ""


def describe_coverage(entrant: PreparedDeck, *, with_name: bool = False) -> Iterator[str]:
    """Yield lines that name the cards not played as printed, and what was assumed of others."""
    coverage = entrant.coverage
    in_deck = f" in {entrant.deck.name}" if with_name else ""
    sentences = []
    if coverage.unmodelled:
        sentences.append(f"Not modelled{in_deck}: {', '.join(coverage.unmodelled)}.")
    if coverage.simplified_attacks:
        attacks = ", ".join(coverage.simplified_attacks)
        sentences.append(f"Played by their printed numbers alone{in_deck}: {attacks}.")
    if not sentences and not any(card.assumed for card in entrant.deck.cards):
        sentences.append(f"Every card{in_deck} is played as printed.")
    for sentence in (*sentences, *coverage.assumptions):
        yield wrapped(sentence, "", "  ")


def _name_main_attack(entrant: PreparedDeck) -> str:
    """Return "Dragapult ex's Phantom Dive", or the attacker alone if it has no main attack."""
    attacker, attack = entrant.coverage.main_attacker, entrant.coverage.main_attack
    return f"{attacker}'s {attack}" if attack else attacker


def _format_goal_rate(rate: GoalRate | None, entrant: PreparedDeck) -> str:
    """Return a chart of how often the goal was met: overall, going first and going second."""
    goal = entrant.deck.goal
    if not (rate and goal):
        return ""
    title = f"Attacked by turn {goal.last_turn}" if goal.pokemon else "Goal met"
    shares = {label: share for label, share in zip(_GOAL_RATE_LABELS, rate, strict=True) if share}
    chart = _format_chart(title, shares)
    if rate.going_first and is_impossible_going_first(entrant.deck):
        return join_lines([chart, wrapped(_IMPOSSIBLE_GOING_FIRST)])
    return chart


def _format_misses(report: SetUpReport) -> str:
    """Return a table of the reasons why the goal was missed, or "" if it never was."""
    rows = [[miss, _format_share(share)] for miss, share in report.misses.items()]
    return table(rows, "lr", ["Why it was missed", "Of all games"]) if rows else ""


def _format_turn_tables(
    title: str, turns: Sequence[TurnFigures], entrant: PreparedDeck
) -> Iterator[str]:
    """Yield tables with a column for each turn, and as many turns in each as fit the width."""
    goal_pokemon = entrant.deck.goal.pokemon if entrant.deck.goal else None
    for start in range(0, len(turns), _TURNS_PER_TABLE):
        shown = turns[start : start + _TURNS_PER_TABLE]
        columns = [_turn_column(figures, goal_pokemon) for figures in shown]
        rows = [
            [_shorten_label(label), *(column[label] for column in columns)] for label in columns[0]
        ]
        headers = [title, *(f"Turn {figures.turn}" for figures in shown)]
        yield table(rows, "l" + "r" * len(shown), headers)


def _turn_column(figures: TurnFigures, goal_pokemon: str | None) -> dict[str, str]:
    """Return the cells of one turn's column, keyed by the labels of their rows."""
    cells = {"Can attack": _format_share(figures.can_attack)}
    in_play = figures.evolutions
    if goal_pokemon and figures.goal and figures.goal_in_play:
        cells["The goal can attack"] = _format_share(figures.goal)
        in_play = {goal_pokemon: figures.goal_in_play} | in_play
    cells["Pokémon in play"] = _format_mean(figures.pokemon_in_play)
    cells |= {f"{name} in play": _format_share(share) for name, share in in_play.items()}
    cells["Stuck"] = _format_share(figures.stuck)
    return cells


def _shorten_label(text: str) -> str:
    """Cut a long label at its start, since the names in an evolution line differ at their ends."""
    return text if len(text) <= _LABEL_WIDTH else f"…{text[1 - _LABEL_WIDTH :]}"


def format_match(report: MatchReport, mine: PreparedDeck, theirs: PreparedDeck) -> str:
    """Return the report on whole games between two decks."""
    heading = f"{mine.deck.name} against {theirs.deck.name}"
    endings = {_ENDINGS[ending]: share for ending, share in report.endings.items()}
    return join_paragraphs(
        format_warnings(_main_attack_warnings([mine, theirs])),
        format_warnings(mine.warnings),
        format_warnings(theirs.warnings, "opponent: "),
        join_lines([bold(heading), f"{counted(report.games, 'game')} (--seed {report.seed})"]),
        join_lines([describe_goal(mine) if mine.deck.given_goal else "", describe_opening(mine)]),
        _format_goal_rate(report.goal_rate, mine),
        _format_first_attacks(report, [mine, theirs]),
        f"Length: {_format_mean(report.turns)} turns, counting both players'",
        _format_chart("How games ended", endings),
        wrapped(
            f"The first list won {counted(report.wins, 'game')} and the second {report.losses}. "
            "Simulated wins do not predict real ones."
        ),
        _format_coverage([mine, theirs]),
        format_notes([f"{_INTERVALS} {_NO_FORECAST}"]),
    )


def _format_first_attacks(report: MatchReport, entrants: Sequence[PreparedDeck]) -> str:
    """Return a table of how often each side's main attacker had attacked by each early turn."""
    rows = [["Main attacker", *(entrant.coverage.main_attacker for entrant in entrants)]]
    for turn in SET_UP_TURNS:
        shares = (_format_share(side[turn]) for side in report.set_up)
        rows.append([f"Has attacked by turn {turn}", *shares])
    return table(rows, "lrr", ["Set-up under pressure", "First list", "Second list"])


def _format_coverage(entrants: Sequence[PreparedDeck]) -> str:
    """Return one paragraph that says, for each deck by name, what was not played as printed."""
    return join_lines(
        line for entrant in entrants for line in describe_coverage(entrant, with_name=True)
    )


def _main_attack_warnings(entrants: Sequence[PreparedDeck]) -> list[str]:
    """Return a warning for each main attack that is not played as printed.

    A deck that plays alone gets none, since only a game with an opponent rests on what attacks do.
    """
    if len(entrants) < 2:
        return []
    return [
        f"the main attack of {entrant.deck.name}, {attack}, is not played as printed, "
        "so these figures say little about that deck"
        for entrant in entrants
        for attack in entrant.coverage.unplayed_main_attacks
    ]


def format_log(events: Sequence[Json], entrants: Sequence[PreparedDeck], seed: int) -> str:
    """Return the text of one game, turn by turn."""
    rows = [f"One game (--seed {seed})"]
    for heading, sentences in _narrate_turns(events, entrants):
        rows.append(f"\n{bold(heading)}")
        rows += [wrapped(sentence.strip(), "  ", "    ") for sentence in sentences]
    return join_paragraphs(
        format_warnings(_main_attack_warnings(entrants)),
        *(format_warnings(entrant.warnings) for entrant in entrants),
        join_lines(rows),
        _format_coverage(entrants),
        format_notes([_NO_FORECAST]),
    )


def _narrate_turns(
    events: Sequence[Json], entrants: Sequence[PreparedDeck]
) -> list[tuple[str, list[str]]]:
    """Return each turn of a game's log as a heading, and a sentence for each of its events."""
    names = [PurePath(entrant.deck.name).stem for entrant in entrants] + ["The opponent"]
    if names[0] == names[1]:
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    turns = []
    for turn, group in groupby(events, key=lambda event: event["turn"]):
        of_turn = [(names[event["player"] - 1], event["text"]) for event in group]
        first_name, _ = of_turn[0]
        heading = f"Turn {turn}: {first_name}" if turn else "Setting up"
        turns.append((heading, [f"{name} {text}." for name, text in of_turn]))
    return turns


def _format_chart(title: str, shares: dict[str, Estimate]) -> str:
    """Return a table with a label, an estimated share and a bar in each row."""
    rows = [[label, _format_share(share), bar(share.estimate)] for label, share in shares.items()]
    return table(rows, "lrl", [title, "", ""])


def _format_share(share: Estimate) -> str:
    """Format an estimated share with its interval, as in "69.5% [64.8-73.8]"."""
    text = f"{share.estimate:.1%} [{100 * share.low:.1f}-{100 * share.high:.1f}]"
    return text.replace("100.0", "100")


def _format_mean(mean: Estimate) -> str:
    """Format an estimated mean with its interval, as in "3.20 [3.11-3.29]"."""
    return f"{mean.estimate:.2f} [{mean.low:.2f}-{mean.high:.2f}]"


def set_up_json(report: SetUpReport, entrant: PreparedDeck) -> Json:
    """Return the report on a deck's first turns, for JSON."""
    goal, rate = entrant.deck.goal, report.goal_rate
    return {
        "games": report.games,
        "seed": report.seed,
        "goal": goal.text if goal and entrant.deck.goal_is_given else None,
        "measured_goal": goal.text if goal else None,
        "reading": goal.reading if goal else None,
        "goal_rate": estimates_json(rate._asdict()) if rate else None,
        "impossible_going_first": is_impossible_going_first(entrant.deck),
        "misses": {
            miss.name.lower(): estimates_json(share) for miss, share in report.misses.items()
        },
        "mulligan_rate": estimates_json(report.mulligan_rate),
        "by_turn": _turns_json(report.by_turn),
        "going_first": _turns_json(report.going_first),
        "going_second": _turns_json(report.going_second),
        **caveats_json(entrant),
    }


def _turns_json(turns: Sequence[TurnFigures]) -> list[Json]:
    """Return the figures of each turn, for JSON."""
    return [estimates_json(figures._asdict()) for figures in turns]


def match_json(report: MatchReport, mine: PreparedDeck, theirs: PreparedDeck) -> Json:
    """Return the report on whole games for JSON, with the opponent's figures under `vs`."""
    figures = report._asdict()
    if rate := figures.pop("goal_rate"):
        figures["goal_rate"] = rate._asdict()
    my_attacks, their_attacks = map(_first_attacks_json, figures.pop("set_up"))
    return {
        **estimates_json(figures),
        **my_attacks,
        **caveats_json(mine),
        "vs": their_attacks | caveats_json(theirs),
    }


def _first_attacks_json(attacked_by_turn: dict[int, Estimate]) -> Json:
    """Return the JSON key `set_up`: how often one side had attacked by each early turn."""
    return {
        "set_up": [
            {"turn": turn, "has_attacked": estimates_json(share)}
            for turn, share in attacked_by_turn.items()
        ]
    }


def log_json(events: Sequence[Json], entrants: Sequence[PreparedDeck], seed: int) -> Json:
    """Return one game for JSON, both as lines of text and as events."""
    log = []
    for heading, sentences in _narrate_turns(events, entrants):
        log += [heading, *(f"  {sentence}" for sentence in sentences)]
    document = {"seed": seed, "log": log, "events": events, **caveats_json(entrants[0])}
    if len(entrants) > 1:
        document["vs"] = caveats_json(entrants[1])
    return document


def caveats_json(entrant: PreparedDeck) -> Json:
    """Return what limits a deck's figures, for JSON: the cards not played, and the warnings."""
    return {**entrant.coverage._asdict(), "warnings": entrant.warnings, "disclaimer": _NO_FORECAST}


def estimates_json(value: Any) -> Any:
    """Turn an `Estimate`, or each one in nested dictionaries, into a dictionary of its figures."""
    if isinstance(value, Estimate):
        return {key: round(figure, 6) for key, figure in value._asdict().items()}
    if isinstance(value, dict):
        return {key: estimates_json(item) for key, item in value.items()}
    return value
