"""The reports of `simulate`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bar,
    bold,
    lines,
    notes,
    paragraphs,
    table,
    warnings,
    wrapped,
)
from deckcheck.game.state import Ending
from deckcheck.simulation.entrants import Entrant
from deckcheck.simulation.estimates import Estimate
from deckcheck.simulation.matches import SET_UP_TURNS, MatchReport
from deckcheck.simulation.runs import (
    GoalRate,
    SetUpReport,
    TurnFigures,
    is_impossible_going_first,
)
from deckcheck.support import counted, listed, printable

_TURNS_A_TABLE = 3
_LABEL_WIDTH = 23
_SEATS = ("Overall", "Going first", "Going second")
_ENDINGS = {
    Ending.PRIZES: "Last Prize taken",
    Ending.NO_POKEMON: "No Pokémon left in play",
    Ending.DECK_OUT: "No card to draw",
    Ending.TIE: "A tie",
}
_NO_FORECAST = "This is one pilot playing the modelled effects, not a forecast of real play."
_BARRED_GOING_FIRST = (
    "This goal is impossible going first, since that player cannot attack on the first turn. "
    "The overall figure counts those games too."
)
_INTERVALS = "Brackets are 95% intervals for the sampling error alone."


def set_up_as_text(report: SetUpReport, entrant: Entrant) -> str:
    heading = f"{entrant.deck.name}: {counted(report.games, 'game')} (--seed {report.seed})"
    legend = (
        "Each figure is taken at the moment of attacking, against an opponent who does nothing. "
        "An evolution still counts as in play under a later stage. "
        "Stuck means no card played, no Ability used and no attack."
    )
    return paragraphs(
        warnings(entrant.warnings),
        lines(
            [
                bold(heading),
                goal_in_words(entrant),
                opening_in_words(entrant),
                f"Mulligan at least once: {_share(report.mulligan_rate)}",
            ]
        ),
        *_goal_tables(report, entrant),
        *_turn_tables("Going first", report.going_first, entrant),
        *_turn_tables("Going second", report.going_second, entrant),
        lines(not_modelled(entrant)),
        notes([f"{legend} {_INTERVALS} {_NO_FORECAST}"]),
    )


def goal_in_words(entrant: Entrant) -> str:
    """Return the goal that the pilot played for, and how it was chosen if the user gave none."""
    goal = entrant.deck.goal
    if not goal:
        return f"Goal: none, since the deck cannot pay for an attack of {_main_attack(entrant)}"
    words = f"Goal: {printable(goal.reading)}"
    if not entrant.deck.goal_is_given:
        words += (
            f". This was chosen because {_main_attack(entrant)} looks like the main attack, and "
            "that is the first turn that its stage and one Energy a turn allow. "
            "Use --goal to set another."
        )
    return wrapped(words)


def _goal_tables(report: SetUpReport, entrant: Entrant) -> Iterator[str]:
    yield _goal_chart(report.goal_rate, entrant)
    if report.misses:
        rows = [[miss, _share(share)] for miss, share in report.misses.items()]
        yield table(rows, "lr", ["Why it was missed", "Of all games"])


def _goal_chart(rate: GoalRate | None, entrant: Entrant) -> str:
    if not (rate and (goal := entrant.deck.goal)):
        return ""
    title = f"Attacked by turn {goal.last_turn}" if goal.pokemon else "Goal met"
    shares = {seat: share for seat, share in zip(_SEATS, rate, strict=True) if share}
    is_barred = rate.going_first and is_impossible_going_first(entrant.deck)
    return lines([_chart(title, shares), wrapped(_BARRED_GOING_FIRST) if is_barred else ""])


def opening_in_words(entrant: Entrant) -> str:
    deck = entrant.deck
    names = Counter(card.name for card in deck.hand)
    hand = listed(f"{count} {name}" for name, count in names.items()) if names else ""
    seat = {None: "", True: "going first", False: "going second"}[deck.goes_first]
    given = ", ".join(filter(None, [seat, hand and f"with {hand} in the hand"]))
    return wrapped(f"Opening: {given}") if given else ""


def _turn_tables(title: str, turns: Sequence[TurnFigures], entrant: Entrant) -> Iterator[str]:
    goal = entrant.deck.goal
    for start in range(0, len(turns), _TURNS_A_TABLE):
        shown = turns[start : start + _TURNS_A_TABLE]
        columns = [_column(figures, goal.pokemon if goal else None) for figures in shown]
        rows = [[_label(label), *(column[label] for column in columns)] for label in columns[0]]
        yield table(rows, "l" + "r" * len(shown), [title, *(f"Turn {each.turn}" for each in shown)])


def _column(figures: TurnFigures, goal: str | None) -> dict[str, str]:
    cells = {"Can attack": _share(figures.can_attack)}
    in_play = figures.evolutions
    if goal and figures.goal and figures.goal_in_play:
        cells["The goal can attack"] = _share(figures.goal)
        in_play = {goal: figures.goal_in_play} | in_play
    cells["Pokémon in play"] = _mean(figures.pokemon_in_play)
    cells |= {f"{name} in play": _share(share) for name, share in in_play.items()}
    return cells | {"Stuck": _share(figures.stuck)}


def _label(text: str) -> str:
    """A long name loses its start, since a line's names differ at their ends."""
    return text if len(text) <= _LABEL_WIDTH else f"…{text[1 - _LABEL_WIDTH :]}"


def match_as_text(report: MatchReport, mine: Entrant, theirs: Entrant) -> str:
    heading = f"{mine.deck.name} against {theirs.deck.name}"
    endings = {_ENDINGS[ending]: share for ending, share in report.endings.items()}
    return paragraphs(
        warnings(_broken_plans([mine, theirs])),
        warnings(mine.warnings),
        warnings(theirs.warnings, "opponent: "),
        lines([bold(heading), f"{counted(report.games, 'game')} (--seed {report.seed})"]),
        lines([goal_in_words(mine) if mine.deck.given_goal else "", opening_in_words(mine)]),
        _goal_chart(report.goal_rate, mine),
        _set_up_table(report, [mine, theirs]),
        f"Length: {_mean(report.turns)} turns, counting both players'",
        _chart("How games ended", endings),
        wrapped(
            f"The first list won {counted(report.wins, 'game')} and the second {report.losses}. "
            "Simulated wins do not predict real ones."
        ),
        lines([*not_modelled(mine, named=True), *not_modelled(theirs, named=True)]),
        notes([f"{_INTERVALS} {_NO_FORECAST}"]),
    )


def _set_up_table(report: MatchReport, entrants: Sequence[Entrant]) -> str:
    rows = [["Main attacker", *(entrant.coverage.main_attacker for entrant in entrants)]]
    for turn in SET_UP_TURNS:
        rows.append(
            [f"Has attacked by turn {turn}", *(_share(side[turn]) for side in report.set_up)]
        )
    return table(rows, "lrr", ["Set-up under pressure", "First list", "Second list"])


def _main_attack(entrant: Entrant) -> str:
    attacker, attack, *_ = entrant.coverage
    return f"{attacker}'s {attack}" if attack else attacker


def _broken_plans(entrants: Sequence[Entrant]) -> list[str]:
    """Only a match rests on what the attacks do."""
    return [
        f"the main attack of {each.deck.name}, {attack}, is not played as printed, "
        "so these figures say little about that deck"
        for each in (entrants if len(entrants) > 1 else ())
        for attack in each.coverage.unplayed_main_attacks
    ]


def _story(events: Sequence[Json], entrants: Sequence[Entrant]) -> list[str]:
    """A heading for each turn, and an indented line for each event."""
    names = [PurePath(each.deck.name).stem for each in entrants] + ["The opponent"]
    if names[0] == names[1]:
        names = [f"{name} ({number})" for number, name in enumerate(names, 1)]
    story, turn = [], -1
    for event in events:
        name = names[event["player"] - 1]
        if event["turn"] != turn:
            turn = event["turn"]
            story.append(f"Turn {turn}: {name}" if turn else "Setting up")
        story.append(f"  {name} {event['text']}.")
    return story


def log_as_text(events: Sequence[Json], entrants: Sequence[Entrant], seed: int) -> str:
    story = (
        wrapped(line.strip(), "  ", "    ") if line[0] == " " else f"\n{bold(line)}"
        for line in _story(events, entrants)
    )
    return paragraphs(
        warnings(_broken_plans(entrants)),
        *(warnings(entrant.warnings) for entrant in entrants),
        lines([f"One game (--seed {seed})", *story]),
        lines(line for entrant in entrants for line in not_modelled(entrant, named=True)),
        notes([_NO_FORECAST]),
    )


def _chart(title: str, shares: dict[str, Estimate]) -> str:
    rows = [[label, _share(share), bar(share.estimate)] for label, share in shares.items()]
    return table(rows, "lrl", [title, "", ""])


def not_modelled(entrant: Entrant, *, named: bool = False) -> Iterator[str]:
    whose = f" in {entrant.deck.name}" if named else ""
    *_, unmodelled, attacks, assumptions = entrant.coverage
    gaps = {"Not modelled": unmodelled, "Played by their printed numbers alone": attacks}
    said = [f"{gap}{whose}: {', '.join(names)}." for gap, names in gaps.items() if names]
    if not (said or any(card.assumed for card in entrant.deck.cards)):
        said = [f"Every card{whose} is played as printed."]
    for note in (*said, *assumptions):
        yield wrapped(note, "", "  ")


def _share(share: Estimate) -> str:
    return f"{share.estimate:.1%} [{100 * share.low:.1f}-{100 * share.high:.1f}]".replace(
        "100.0", "100"
    )


def _mean(mean: Estimate) -> str:
    return f"{mean.estimate:.2f} [{mean.low:.2f}-{mean.high:.2f}]"


def set_up_as_json(report: SetUpReport, entrant: Entrant) -> Json:
    goal = entrant.deck.goal
    sides = ("by_turn", "going_first", "going_second")
    return {
        "games": report.games,
        "seed": report.seed,
        "goal": goal.text if goal and entrant.deck.goal_is_given else None,
        "measured_goal": goal and goal.text,
        "reading": goal and goal.reading,
        "goal_rate": report.goal_rate and plain(report.goal_rate._asdict()),
        "impossible_going_first": is_impossible_going_first(entrant.deck),
        "misses": {miss.name.lower(): plain(share) for miss, share in report.misses.items()},
        "mulligan_rate": plain(report.mulligan_rate),
        **{side: [plain(each._asdict()) for each in getattr(report, side)] for side in sides},
        **account(entrant),
    }


def match_as_json(report: MatchReport, mine: Entrant, theirs: Entrant) -> Json:
    figures = report._asdict()
    if rate := figures.pop("goal_rate"):
        figures["goal_rate"] = rate._asdict()
    my_set_up, their_set_up = map(_set_up_json, figures.pop("set_up"))
    return {**plain(figures), **my_set_up, **account(mine), "vs": their_set_up | account(theirs)}


def _set_up_json(attacked_by_turn: dict[int, Estimate]) -> Json:
    shares = attacked_by_turn.items()
    return {"set_up": [{"turn": turn, "has_attacked": plain(share)} for turn, share in shares]}


def log_as_json(events: Sequence[Json], entrants: Sequence[Entrant], seed: int) -> Json:
    return {"seed": seed, "log": _story(events, entrants), "events": events, **_accounts(entrants)}


def _accounts(entrants: Sequence[Entrant]) -> Json:
    mine, *others = map(account, entrants)
    return mine | {"vs": others[0]} if others else mine


def account(entrant: Entrant) -> Json:
    gaps = entrant.coverage._asdict()
    return {**gaps, "warnings": entrant.warnings, "disclaimer": _NO_FORECAST}


def plain(value: Any) -> Any:
    """With every Estimate as a triple."""
    if isinstance(value, Estimate):
        return {key: round(figure, 6) for key, figure in value._asdict().items()}
    return {key: plain(each) for key, each in value.items()} if isinstance(value, dict) else value
