"""deckcheck odds"""

import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import click

from deckcheck.checks.referee import has_room_for
from deckcheck.cli.common import console, options, terminal
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bar, bold, lines, paragraphs, percent, points, table
from deckcheck.odds import tuning
from deckcheck.odds.opening import Opening
from deckcheck.odds.overview import CardOdds, Mulligans, Overview, overview_of
from deckcheck.odds.query import Query, parse_query
from deckcheck.odds.tuning import Change
from deckcheck.support import counted, grouped, listed, printable, shortened
from deckcheck.validation.for_odds import DeckOpening, with_caveats

_OBVIOUS_GROUPS = ("@basic", "@pokemon", "@trainer")  # Nearly every hand has these.
_WIDTH_OF_A_FIGURE, _MARGINS = 7, 5
_EXCHANGE_NOTE = "Each change is in exchange for a card that does not matter here."
_BASICS_NOTE = " Basics always matter, since they decide which hands you keep."


class QueryResult(NamedTuple):
    query: str
    parsed: Query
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
      Dreepy                            at least one in the opening hand
      2 Dreepy by 1                     at least two, by your first turn
      outs(Dreepy) by 1                 Dreepy, or a card that searches for it
      (Rare Candy and Dragapult) by 2   both, by turn 2
      Dreepy + Nest Ball >= 2           a count of several; also <=, =, <, >
      prized(Budew)                     among the Prize cards
      not, and, or, ( )                 binding in that order
      Drakloak by 2 given Dreepy        among the games in which that holds
      @basic @pokemon @trainer @supporter @item @tool @stadium @energy
      @draw @search                     the cards that draw, or that search

    \b
    Examples:
      deckcheck odds my-deck.txt
      deckcheck odds my-deck.txt "outs(Dreepy) by 1"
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
        answers.append(QueryResult(query, parsed, parsed.chance(odds.opening), changes))
    as_json = output_format == "json"
    if answers:
        console.write(
            answers_as_json(odds, answers, turn or 0) if as_json else answers_as_text(odds, answers)
        )
    else:
        overview = overview_of(odds.opening, turn)
        console.write((overview_as_json if as_json else overview_as_text)(odds, overview))


def overview_as_text(odds: DeckOpening, overview: Overview) -> str:
    legend = "Each figure is for at least one copy, except All: every copy is prized."
    return paragraphs(
        terminal.warnings(odds.caveats.warnings),
        lines([bold(f"{odds.loaded.label}: opening odds"), *_summary(odds.opening, overview)]),
        _table_of_cards(overview),
        terminal.notes([" ".join([legend, *assumptions(odds)])]),
    )


def _summary(opening: Opening, overview: Overview) -> Iterator[str]:
    """Yield what a player looks for first: the mulligan, the starters and the Prizes."""
    mulligans = Mulligans(opening)
    sentences = {"Mulligan": f"{percent(mulligans.chance)} of hands have no Basic Pokémon."}
    if opening.starters:
        by_chance = grouped((starter.must_start, starter.name) for starter in mulligans.starters)
        forced = (
            f"{listed(names, 'or')} in {percent(chance)}{' each' if names[1:] else ''}"
            for chance, names in by_chance.items()
        )
        sentences["Starters"] = (
            f"{percent(overview.lone_basic)} of hands have just one Basic. "
            f"You have no choice but {'; '.join(forced)}."
        )
    singles = [row for row in overview.cards if row.copies == 1]
    if singles:
        sentences["Prizes"] = (
            f"In {percent(overview.any_single_prized)} of games, "
            f"{'one or more' if singles[1:] else 'the only one'} of your "
            f"{counted(len(singles), 'single card')} is prized."
        )
    else:
        likeliest = max(row.all_prized for row in overview.cards)
        sentences["Prizes"] = (
            f"No card has all its copies prized in over {percent(likeliest)} of games."
        )
    for label, sentence in sentences.items():
        yield terminal.wrapped(sentence, f"{label:<10}", " " * 10)


def _table_of_cards(overview: Overview) -> str:
    """Return a row for each set of cards that have the same odds, the most copies first."""
    groups = [row for row in overview.groups if row.name not in _OBVIOUS_GROUPS]
    alike = grouped(
        ((row.copies, (*row.seen.values(), row.any_prized, row.all_prized)), row.name)
        for row in (*overview.cards, *groups)
    )
    turns = overview.cards[0].seen
    headers = ["#", *(f"By {turn}" if turn else "Hand" for turn in turns), "Prized", "All", "Cards"]
    width = terminal.WIDTH - _WIDTH_OF_A_FIGURE * (len(headers) - 2) - len("#") - _MARGINS
    rows: list[list[object]] = []
    for (copies, chances), names in sorted(alike.items(), key=_cards_before_groups, reverse=True):
        # No-break spaces keep each name on one line.
        unbroken = ", ".join(shortened(name, width - 1).replace(" ", "\xa0") for name in names)
        first, *others = textwrap.wrap(unbroken, width, break_on_hyphens=False)
        rows.append([copies, *map(percent, chances), first])
        rows += [[*[""] * (len(headers) - 1), line] for line in others]
    return table(rows, "r" * (len(headers) - 1) + "l", headers).replace("\xa0", " ")


def _cards_before_groups(row: tuple[tuple[Any, ...], list[str]]) -> tuple[Any, ...]:
    figures, names = row
    return not names[0].startswith("@"), figures


def headline_figures(overview: Overview) -> dict[str, Fraction]:
    return {
        "A lone Basic to start with": overview.lone_basic,
        "A Supporter by your first turn": overview.supporter_by_first_turn,
        "An Energy by your first turn": overview.energy_by_first_turn,
    }


def answers_as_text(odds: DeckOpening, answers: Sequence[QueryResult]) -> str:
    footnotes = assumptions(odds)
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
    question = printable(answer.parsed.words)
    notes = terminal.wrapped(printable(" ".join(answer.parsed.notes)))
    parts = [bold(terminal.wrapped(question[0].upper() + question[1:])), notes, figure.rstrip()]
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
        {"query": answer.query, "reading": answer.parsed.reading, "chance": answer.chance}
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
