"""deckcheck odds"""

from collections.abc import Sequence

import click

from deckcheck.analysis.openings import analyse_odds
from deckcheck.analysis.session import Session
from deckcheck.cli import console, options
from deckcheck.output import odds as output


@click.command("odds")
@options.list_argument()
@click.argument("queries", nargs=-1, metavar="[QUERY]...")
@options.with_session()
@click.option(
    "--turn",
    type=click.IntRange(min=0),
    metavar="N",
    help="Count the cards seen by this turn; 0 is the opening hand.",
)
@click.option("--raw", is_flag=True, help="One shuffle, in place of a hand that you keep.")
@click.option(
    "--extra-draws",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Cards drawn for the opponent's mulligans.",
)
@click.option("--tune", is_flag=True, help="Show what one copy more or fewer would do.")
@options.keep_optional
@options.output_format()
def command(
    session: Session,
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
      @basic @pokemon @trainer @supporter @item @tool @stadium @energy

    \b
    Examples:
      deckcheck odds my-deck.txt
      deckcheck odds my-deck.txt "@supporter by 1 and not prized(Budew)"
      deckcheck odds my-deck.txt "Dreepy or Buddy-Buddy Poffin" --tune
    """
    if tune and not queries:
        raise click.UsageError("--tune needs a QUERY to tune for")
    submission = session.read_each(source)[0]
    odds = analyse_odds(submission, raw=raw, extra_draws=extra_draws, keep_optional=keep_optional)
    answers = [odds.answer(query, turn or 0, tuned=tune) for query in queries]
    if answers and output_format == "json":
        console.emit(output.answers_as_json(odds, answers, turn or 0))
    elif answers:
        console.show(output.answers_as_text(odds, answers, turn or 0))
    elif output_format == "json":
        console.emit(output.overview_as_json(odds, odds.overview(turn)))
    else:
        console.show(output.overview_as_text(odds, odds.overview(turn)))
