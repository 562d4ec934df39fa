"""deckcheck odds"""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

import click

from deckcheck.checks.referee import has_room_for
from deckcheck.cli.common import console, options, terminal
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bar, bold, lines, paragraphs, percent, points, table
from deckcheck.odds import tuning
from deckcheck.odds.overview import CardOdds, Overview, overview_of
from deckcheck.odds.query import parse_query
from deckcheck.odds.tuning import Change
from deckcheck.support import counted, printable, shortened
from deckcheck.validation.for_odds import DeckOpening, with_caveats

_EXCHANGE_NOTE = "Each change is in exchange for a card that does not matter here."
_BASICS_NOTE = " Basics always matter, since they decide which hands you keep."


class QueryResult(NamedTuple):
    query: str
    chance: Fraction
    changes: Sequence[Change] | None


@click.command("odds")
@options.list_argument
@click.argument("queries", nargs=-1, metavar="[QUERY]...")
@options.pipeline_options()
@options.number("--turn", "Count the cards seen by this turn; 0 is the opening hand.", 0)
@click.option("--raw", is_flag=True, help="One shuffle, in place of a hand that you keep.")
@options.number("--extra-draws", "Cards drawn for the opponent's mulligans.", 0, default=0)
@click.option("--tune", is_flag=True, help="Show what one copy more or fewer would do.")
@options.keep_optional
@options.output_format()
def command(
    setup: options.Setup,
    source: str,
    queries: Sequence[str],
    turn: int | None,
    raw: bool,
    extra_draws: int,
    tune: bool,
    keep_optional: bool,
    output_format: str,
) -> None:
    """Exact opening-hand and Prize odds, for every card or for a question.

    \b
    Queries:
      Dreepy                            at least one seen by --turn
      Dreepy + Nest Ball >= 2           a count; also <=, =, <, >
      Dreepy by 1 and Drakloak by 2     each at its own turn
      prized(Budew)                     among the Prize cards
      not, and, or, ( )                 binding in that order
      Drakloak by 2 given Dreepy        among the games in which that holds
      @basic @pokemon @trainer @supporter @item @tool @stadium @energy
      @draw @search                     the cards that draw, or that search

    \b
    Examples:
      deckcheck odds my-deck.txt
      deckcheck odds my-deck.txt "@supporter by 1 and not prized(Budew)"
      deckcheck odds my-deck.txt "Dreepy or Buddy-Buddy Poffin" --tune
    """
    pipeline = setup.pipeline()
    if tune and not queries:
        raise click.UsageError("--tune needs a QUERY to tune for")
    (loaded,) = pipeline.one_deck_each(source)
    odds = with_caveats(loaded, raw=raw, extra_draws=extra_draws, keep_optional=keep_optional)
    answers = []
    for query in queries:
        parsed = parse_query(query, odds.opening, turn or 0)
        fits = partial(has_room_for, loaded.deck, loaded.rules)
        changes = tuning.tune(odds.opening, parsed, fits) if tune else None
        answers.append(QueryResult(query, parsed.chance(odds.opening), changes))
    as_json = output_format == "json"
    if answers:
        console.write((answers_as_json if as_json else answers_as_text)(odds, answers, turn or 0))
    else:
        overview = overview_of(odds.opening, turn)
        console.write((overview_as_json if as_json else overview_as_text)(odds, overview))


def overview_as_text(odds: DeckOpening, overview: Overview) -> str:
    turns = list(overview.cards[0].seen)
    headers = ["", "#", *(f"Turn {n}" if n else "Hand" for n in turns), "Prized", "All", ""]
    rows: list[Sequence[object]] = []
    category = overview.cards[0].category
    for row in (*overview.cards, *overview.groups):
        if row.category is not category:
            rows.append([""] * len(headers))
            category = row.category
        chances = map(percent, (*row.seen.values(), row.any_prized, row.all_prized))
        hand_bar = bar(row.seen[0], 4 if len(turns) > 2 else 16)
        rows.append([shortened(row.name, 22), row.copies, *chances, hand_bar])
    legend = "Each figure is for at least one copy, except All: every copy is prized."
    return paragraphs(
        terminal.warnings(odds.caveats.warnings),
        bold(f"{odds.loaded.label}: opening odds"),
        terminal.chart(headline_figures(overview)),
        table(rows, "l" + "r" * (len(headers) - 2) + "l", headers),
        terminal.notes([legend, *assumptions(odds)]),
    )


def headline_figures(overview: Overview) -> dict[str, Fraction]:
    return {
        "A lone Basic to start with": overview.lone_basic,
        "A Supporter by your first turn": overview.supporter_by_first_turn,
        "An Energy by your first turn": overview.energy_by_first_turn,
    }


def answers_as_text(odds: DeckOpening, answers: Sequence[QueryResult], turn: int) -> str:
    when = f"the cards seen by turn {turn}" if turn else "the opening hand"
    footnotes = [f"A card with no `by` is looked for in {when}.", *assumptions(odds)]
    if any(answer.changes for answer in answers):
        footnotes.insert(0, _EXCHANGE_NOTE + ("" if odds.opening.raw else _BASICS_NOTE))
    return paragraphs(
        terminal.warnings(odds.caveats.warnings), *map(_answer, answers), terminal.notes(footnotes)
    )


def assumptions(odds: DeckOpening) -> list[str]:
    opening = odds.opening
    hand = (
        "one shuffle, mulligan or not" if opening.raw else "a kept hand, one with a Basic Pokémon"
    )
    extra = f" + {opening.extra_draws} extra" if opening.extra_draws else ""
    return [
        f"Exact, for {hand}, with {opening.size} cards and {counted(opening.prizes, 'Prize')}. "
        f"By turn T you have seen 7{extra} + T cards, before any search or draw card.",
        *odds.caveats.assumptions,
    ]


def _answer(answer: QueryResult) -> str:
    figure = (
        f"  {percent(answer.chance, 2):>7}  {terminal.one_in(answer.chance)}  {bar(answer.chance)}"
    )
    parts = [bold(terminal.wrapped(printable(answer.query))), figure.rstrip()]
    if answer.changes is None:
        return lines(parts)
    return paragraphs(lines(parts), _changes(answer.changes))


def _changes(changes: Sequence[Change]) -> str:
    if not changes:
        return "No change of one card is within the limits."
    largest = max(abs(float(each.gain)) for each in changes) or 1
    rows = [
        [
            f"{each.change:+} {shortened(each.name, 30)}",
            f"{each.copies} → {each.copies + each.change}",
            percent(each.chance, 2),
            points(each.gain, 2),
            bar(max(float(each.gain), 0) / largest, 14),
        ]
        for each in changes
    ]
    return table(rows, "lrrrl", ["Change", "Copies", "Chance", "Points", ""])


def overview_as_json(odds: DeckOpening, overview: Overview) -> Json:
    rows = {"cards": list(map(_row, overview.cards)), "groups": list(map(_row, overview.groups))}
    return {**_context(odds), **overview._asdict(), **rows}


def answers_as_json(odds: DeckOpening, answers: Sequence[QueryResult], turn: int) -> Json:
    queries = [
        {"query": answer.query, "chance": answer.chance}
        | ({} if answer.changes is None else {"tune": [c._asdict() for c in answer.changes]})
        for answer in answers
    ]
    return {**_context(odds), "turn": turn, "queries": queries}


def _context(odds: DeckOpening) -> Json:
    opening = odds.opening
    return {
        "given": "one shuffle" if opening.raw else "kept hand",
        "deck_size": opening.size,
        "prizes": opening.prizes,
        "extra_draws": opening.extra_draws,
        **odds.caveats._asdict(),
    }


def _row(row: CardOdds) -> Json:
    return {
        "name": row.name,
        "copies": row.copies,
        "seen": [{"turn": turn, "chance": chance} for turn, chance in row.seen.items()],
        "any_prized": row.any_prized,
        "all_prized": row.all_prized,
    }
