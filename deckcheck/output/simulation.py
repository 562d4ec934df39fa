"""The reports of `simulate`."""

from collections.abc import Iterator, Sequence
from typing import Any

from deckcheck.analysis.estimates import Estimate
from deckcheck.analysis.lineup import Lineup
from deckcheck.analysis.simulation import PLAYERS, MatchReport, SetUpReport, TurnFigures
from deckcheck.game.state import Ending
from deckcheck.output.json_document import Json, caveats_json, document
from deckcheck.output.terminal import bar, bold, lines, notes, paragraphs, table, warnings, wrapped
from deckcheck.support.text import counted

_TURNS_A_TABLE = 3
_LABEL_WIDTH = 23
_ENDINGS = {
    Ending.PRIZES: "Last Prize taken",
    Ending.NO_POKEMON: "No Pokémon left in play",
    Ending.DECK_OUT: "No card to draw",
    Ending.TIE: "Both won at once",
}
_NO_FORECAST = "This is one simple pilot playing the modelled effects, not a forecast of real play."
_INTERVALS = "Brackets are 95% intervals for the sampling error alone."


def set_up_as_text(report: SetUpReport) -> str:
    lineup = report.lineup
    heading = f"{lineup.submission.label}: {counted(report.games, 'game')} (--seed {report.seed})"
    plan = lineup.side.plan
    aim = (
        f"Goal: {plan.goal}"
        if plan.goal
        else f"The pilot builds toward {plan.attacker}; --goal sets another."
    )
    legend = (
        "Each figure is taken at the moment of attacking, against an opponent who does nothing. "
        "An evolution still counts as in play under a later stage. "
        "Stuck means no card played, no Ability used and no attack."
    )
    return paragraphs(
        warnings(lineup.caveats),
        lines([bold(heading), aim, f"Mulligan at least once: {_share(report.mulligan_rate)}"]),
        *_turn_tables("Going first", report.going_first, lineup),
        *_turn_tables("Going second", report.going_second, lineup),
        lines(_not_modelled(lineup)),
        notes([f"{legend} {_INTERVALS} {_NO_FORECAST}"]),
    )


def _turn_tables(title: str, turns: Sequence[TurnFigures], lineup: Lineup) -> Iterator[str]:
    for start in range(0, len(turns), _TURNS_A_TABLE):
        shown = turns[start : start + _TURNS_A_TABLE]
        columns = [_column(figures, lineup.side.plan.goal) for figures in shown]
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


def match_as_text(report: MatchReport) -> str:
    mine, theirs = report.lineup, report.opponent
    heading = f"{mine.submission.label} against {theirs.submission.label}"
    rates = {
        "Overall": report.win_rate,
        "Going first": report.win_rate_going_first,
        "Going second": report.win_rate_going_second,
    }
    endings = {_ENDINGS[ending]: each for ending, each in report.endings.items()}
    return paragraphs(
        warnings(mine.caveats),
        warnings(theirs.caveats, "opponent: "),
        lines([bold(heading), f"{counted(report.games, 'game')} (--seed {report.seed})"]),
        wrapped(_NO_FORECAST),
        _chart("Wins for the first list", rates),
        _chart("How games ended", endings),
        f"Length: {_mean(report.turns)} turns, counting both players'",
        lines([*_not_modelled(mine, named=True), *_not_modelled(theirs, named=True)]),
        notes([_INTERVALS]),
    )


def log_as_text(log: Sequence[str], lineups: Sequence[Lineup], seed: int) -> str:
    cast = (f"{name}: {each.side.name}" for name, each in zip(PLAYERS, lineups, strict=False))
    story = (
        wrapped(line.strip(), "  ", "    ") if line[0] == " " else f"\n{bold(line)}" for line in log
    )
    return paragraphs(
        *(warnings(lineup.caveats) for lineup in lineups),
        lines([f"One game (--seed {seed})", *cast, *story]),
        lines(line for lineup in lineups for line in _not_modelled(lineup, named=True)),
        notes([_NO_FORECAST]),
    )


def _chart(title: str, shares: dict[str, Estimate]) -> str:
    rows = [[label, _share(share), bar(share.estimate)] for label, share in shares.items()]
    return table(rows, "lrl", [title, "", ""])


def _not_modelled(lineup: Lineup, *, named: bool = False) -> Iterator[str]:
    whose = f" in {lineup.side.name}" if named else ""
    cards = ", ".join(lineup.unmodelled) or "every Trainer, Energy and Ability has its effect"
    yield wrapped(
        f"Not modelled{whose}: {cards}." if lineup.unmodelled else f"Modelled{whose}: {cards}.",
        "",
        "  ",
    )
    attacks = (
        f", such as that of {', '.join(lineup.simplified_attacks)}"
        if lineup.simplified_attacks
        else ""
    )
    yield wrapped(f"Most attack text is not played{attacks}.", "", "  ")
    yield from (wrapped(note, "", "  ") for note in lineup.caveats.assumptions)


def _share(share: Estimate) -> str:
    return f"{share.estimate:.1%} [{100 * share.low:.1f}-{100 * share.high:.1f}]".replace(
        "100.0", "100"
    )


def _mean(mean: Estimate) -> str:
    return f"{mean.estimate:.2f} [{mean.low:.2f}-{mean.high:.2f}]"


def set_up_as_json(report: SetUpReport) -> str:
    sides = ("by_turn", "going_first", "going_second")
    return document(
        {
            "games": report.games,
            "seed": report.seed,
            "goal": report.lineup.side.plan.goal,
            "main_attacker": report.lineup.side.plan.attacker.name,
            "mulligan_rate": _plain(report.mulligan_rate),
            **{side: [_plain(each._asdict()) for each in getattr(report, side)] for side in sides},
            **_account(report.lineup),
        }
    )


def match_as_json(report: MatchReport) -> str:
    figures = report._asdict()
    del figures["lineup"], figures["opponent"]
    return document({**_plain(figures), **_accounts([report.lineup, report.opponent])})


def log_as_json(log: Sequence[str], lineups: Sequence[Lineup], seed: int) -> str:
    return document({"seed": seed, "log": log, **_accounts(lineups)})


def _accounts(lineups: Sequence[Lineup]) -> Json:
    mine, *others = map(_account, lineups)
    return mine | {"vs": others[0]} if others else mine


def _account(lineup: Lineup) -> Json:
    gaps = {"unmodelled": lineup.unmodelled, "simplified_attacks": lineup.simplified_attacks}
    return {**gaps, **caveats_json(lineup.caveats), "disclaimer": _NO_FORECAST}


def _plain(value: Any) -> Any:
    """With every Estimate as a triple."""
    if isinstance(value, Estimate):
        return {key: round(figure, 6) for key, figure in value._asdict().items()}
    return {key: _plain(each) for key, each in value.items()} if isinstance(value, dict) else value
