"""Run `deckcheck odds`: have the `odds` package answer queries about a list, and print them."""

import textwrap
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

import click

from deckcheck.checks.referee import has_room_for
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    NO_BREAK_SPACE,
    WIDTH,
    bar,
    bold,
    format_notes,
    format_warnings,
    join_lines,
    join_paragraphs,
    one_in,
    percent,
    percentage_points,
    table,
    wrapped,
)
from deckcheck.odds import tuning
from deckcheck.odds.opening import Opening
from deckcheck.odds.overview import CardOdds, Mulligans, Overview, overview_of
from deckcheck.odds.query import Query, parse_query
from deckcheck.odds.tuning import Change
from deckcheck.support import counted, grouped, listed, printable, shortened
from deckcheck.validation.for_odds import DeckOpening, opening_with_caveats

_OBVIOUS_GROUPS = ("@basic", "@pokemon", "@trainer")  # Nearly every hand has these.
_CHANCE_COLUMN_WIDTH = 7
_TABLE_MARGINS = 5
_EXCHANGE_NOTE = "Each change is in exchange for a card that does not matter here."
_BASICS_NOTE = " Basics always matter, since they decide which hands you keep."


class QueryResult(NamedTuple):
    """A query with its answer."""

    query: str
    parsed: Query
    chance: Fraction
    changes: Sequence[Change] | None  # This is None without `--tune`.


@click.command("odds")
@options.list_argument
@click.argument("queries", nargs=-1, metavar="[QUERY]...")
@options.integer_option(
    "--turn",
    'Use this turn wherever a QUERY has no "by"; 0 is the opening hand. With no QUERY, show this '
    "turn in the table.  [default: 0 in a QUERY, and turns 1 to 3 in the table]",
    minimum=0,
)
@click.option(
    "--raw",
    is_flag=True,
    help="Count every hand, even one that would be a mulligan. By default only hands with a Basic "
    "Pokémon count, since those are the ones that you keep.",
)
@options.integer_option(
    "--extra-draws",
    "Draw this many extra cards at the start, for the opponent's mulligans.  [default: 0]",
    minimum=0,
    default=0,
)
@click.option(
    "--tune",
    is_flag=True,
    help="Also show how one copy more or fewer of a card would change the chance of each QUERY.",
)
@options.keep_optional
@options.pipeline_options()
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
    """Work out the exact chance of drawing cards, or of finding them prized.

    With no QUERY, it shows a table for every card of LIST. A QUERY asks one question; put it in
    quotes. By turn T you have seen your hand of 7 and T more cards. No card is played, so draw and
    search effects do not count; `deckcheck simulate` plays them.

    To ask for any way to get a card, write outs(CARD). A card's "outs" are its own copies and the
    cards in your list that are sure to find it in the deck, such as Ultra Ball.

    \b
    Queries:
      Dreepy                           At least one is in the opening hand.
      2 Dreepy by 1                    You have drawn at least two by turn 1.
      outs(Dreepy) by 2                You have a way to get Dreepy by turn 2.
      (Rare Candy and Dragapult) by 2  You have drawn both by turn 2.
      Dreepy + Ultra Ball >= 2         You have two or more of these in all.
      prized(Budew)                    At least one is among the Prize cards.
      Drakloak by 2 given Dreepy       Only games that open with Dreepy count.
      @supporter by 1                  You have drawn any Supporter by turn 1.

    Combine questions with "not", "and", "or" and brackets; "not" applies first and "or" last.
    Compare counts with >=, <=, =, !=, < or >. The groups of cards are @basic, @pokemon, @trainer,
    @supporter, @item, @tool, @stadium, @energy, @draw (cards that draw) and @search (cards that
    search the deck).

    \b
    Examples:
      deckcheck odds my-deck.txt
      deckcheck odds my-deck.txt "outs(Dreepy) by 2"
    """
    pipeline = setup.create_pipeline()
    if tune and not queries:
        raise click.UsageError('--tune needs a QUERY to improve, such as "Dreepy by 1"')
    (loaded,) = pipeline.load_one_deck_per_path(source)
    odds = opening_with_caveats(
        loaded, raw=raw, extra_draws=extra_draws, keep_optional=keep_optional
    )
    wants_json = output_format == "json"
    if not queries:
        overview = overview_of(odds.opening, turn)
        render = _overview_json if wants_json else _format_overview
        console.write(render(odds, overview))
        return
    default_turn = turn or 0
    has_room = partial(has_room_for, loaded.deck, loaded.rules)
    results = []
    for query in queries:
        parsed = parse_query(query, odds.opening, default_turn)
        changes = tuning.tune(odds.opening, parsed, has_room) if tune else None
        results.append(QueryResult(query, parsed, parsed.chance(odds.opening), changes))
    if wants_json:
        console.write(_results_json(odds, results, default_turn))
    else:
        console.write(_format_results(odds, results))


def _format_overview(odds: DeckOpening, overview: Overview) -> str:
    """Return the report for a list with no query: a summary, and the odds of every card."""
    legend = "Each figure is for at least one copy, except All: every copy is prized."
    heading = bold(f"{odds.loaded.label}: opening odds")
    return join_paragraphs(
        format_warnings(odds.caveats.warnings),
        join_lines([heading, *_format_summary(odds.opening, overview)]),
        _format_card_table(overview),
        format_notes([" ".join([legend, *describe_assumptions(odds)])]),
    )


def _format_summary(opening: Opening, overview: Overview) -> Iterator[str]:
    """Yield what a player looks for first: the mulligan, the starters and the Prizes."""
    mulligans = Mulligans(opening)
    sentences = {"Mulligan": f"{percent(mulligans.chance)} of hands have no Basic Pokémon."}
    if opening.starters:
        sentences["Starters"] = _describe_forced_starts(mulligans, overview)
    sentences["Prizes"] = _describe_prize_risk(overview)
    for label, sentence in sentences.items():
        yield wrapped(sentence, f"{label:<10}", " " * 10)


def _describe_forced_starts(mulligans: Mulligans, overview: Overview) -> str:
    """Say how often a hand has one Basic, and how often each Pokémon is the only one to start."""
    names_by_chance = grouped((starter.must_start, starter.name) for starter in mulligans.starters)
    forced = []
    for chance, names in names_by_chance.items():
        suffix = " each" if len(names) > 1 else ""
        forced.append(f"{listed(names, 'or')} in {percent(chance)}{suffix}")
    return (
        f"{percent(overview.lone_basic)} of hands have just one Basic. "
        f"You have no choice but {'; '.join(forced)}."
    )


def _describe_prize_risk(overview: Overview) -> str:
    """Say how often every copy of a card is prized, which is likeliest for a single copy."""
    singles = sum(row.copies == 1 for row in overview.cards)
    if not singles:
        likeliest = max(row.all_prized for row in overview.cards)
        return f"No card has all its copies prized in over {percent(likeliest)} of games."
    which = "one or more" if singles > 1 else "the only one"
    return (
        f"In {percent(overview.any_single_prized)} of games, "
        f"{which} of your {counted(singles, 'single card')} is prized."
    )


def _format_card_table(overview: Overview) -> str:
    """Return a table with a row for each set of cards that share odds, the most copies first."""
    groups = [row for row in overview.groups if row.name not in _OBVIOUS_GROUPS]
    names_by_figures = grouped(
        ((row.copies, (*row.seen.values(), row.any_prized, row.all_prized)), row.name)
        for row in (*overview.cards, *groups)
    )
    turn_headers = [f"By {turn}" if turn else "Hand" for turn in overview.cards[0].seen]
    chance_headers = [*turn_headers, "Prized", "All"]
    names_width = WIDTH - _CHANCE_COLUMN_WIDTH * len(chance_headers) - len("#") - _TABLE_MARGINS
    blank_figures = [""] * (1 + len(chance_headers))
    rows: list[list[object]] = []
    for (copies, chances), names in sorted(names_by_figures.items(), key=_row_order, reverse=True):
        all_names = ", ".join(
            shortened(name, names_width - 1).replace(" ", NO_BREAK_SPACE) for name in names
        )
        first_line, *more_lines = textwrap.wrap(all_names, names_width, break_on_hyphens=False)
        rows.append([copies, *map(percent, chances), first_line])
        rows += [[*blank_figures, line] for line in more_lines]
    align = "r" * len(blank_figures) + "l"
    return table(rows, align, ["#", *chance_headers, "Cards"]).replace(NO_BREAK_SPACE, " ")


def _row_order(row: tuple[tuple[Any, ...], list[str]]) -> tuple[Any, ...]:
    """Return a key that, sorted in reverse, puts cards before groups and high figures first."""
    figures, names = row
    return not names[0].startswith("@"), figures


def _format_results(odds: DeckOpening, results: Sequence[QueryResult]) -> str:
    """Return the report that answers the queries, with its warnings and footnotes."""
    footnotes = describe_assumptions(odds)
    if any(result.changes for result in results):
        footnotes.insert(0, _EXCHANGE_NOTE if odds.opening.raw else _EXCHANGE_NOTE + _BASICS_NOTE)
    return join_paragraphs(
        format_warnings(odds.caveats.warnings),
        *map(_format_result, results),
        format_notes(footnotes),
    )


def describe_assumptions(odds: DeckOpening) -> list[str]:
    """Return the footnotes that say what the odds assume about the hand and the deck."""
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


def _format_result(result: QueryResult) -> str:
    """Return one query in words, its chance, and the table of `--tune` if there is one."""
    question = printable(result.parsed.words)
    heading = bold(wrapped(question[0].upper() + question[1:]))
    notes = wrapped(printable(" ".join(result.parsed.notes)))
    figure = f"  {percent(result.chance, 2):>7}  {one_in(result.chance)}  {bar(result.chance)}"
    text = join_lines([heading, notes, figure.rstrip()])
    if result.changes is None:
        return text
    return join_paragraphs(text, _format_changes(result.changes))


def _format_changes(changes: Sequence[Change]) -> str:
    """Return the table of what one copy more or fewer of each card does to a chance."""
    if not changes:
        return "No change of one card is within the limits."
    largest_gain = max(abs(float(change.gain)) for change in changes) or 1
    rows = [
        [
            f"{change.change:+} {shortened(change.name, 30)}",
            f"{change.copies} → {change.copies + change.change}",
            percent(change.chance, 2),
            percentage_points(change.gain, 2),
            bar(max(float(change.gain), 0) / largest_gain, 14),
        ]
        for change in changes
    ]
    return table(rows, "lrrrl", ["Change", "Copies", "Chance", "Points", ""])


def _overview_json(odds: DeckOpening, overview: Overview) -> Json:
    """Return the odds of every card and group, for JSON."""
    return {
        **_assumptions_json(odds),
        **overview._asdict(),
        "cards": list(map(_card_odds_json, overview.cards)),
        "groups": list(map(_card_odds_json, overview.groups)),
    }


def _results_json(odds: DeckOpening, results: Sequence[QueryResult], turn: int) -> Json:
    """Return the answers to the queries, for JSON."""
    queries = []
    for result in results:
        query = {"query": result.query, "reading": result.parsed.reading, "chance": result.chance}
        if result.changes is not None:
            query["tune"] = [change._asdict() for change in result.changes]
        queries.append(query)
    return {**_assumptions_json(odds), "turn": turn, "queries": queries}


def _assumptions_json(odds: DeckOpening) -> Json:
    """Return what the odds assume, and any warnings about the list, for JSON."""
    opening = odds.opening
    return {
        "given": "one shuffle" if opening.raw else "kept hand",
        "deck_size": opening.size,
        "prizes": opening.prizes,
        "extra_draws": opening.extra_draws,
        **odds.caveats._asdict(),
    }


def _card_odds_json(row: CardOdds) -> Json:
    return {
        "name": row.name,
        "copies": row.copies,
        "seen": [{"turn": turn, "chance": chance} for turn, chance in row.seen.items()],
        "any_prized": row.any_prized,
        "all_prized": row.all_prized,
    }
