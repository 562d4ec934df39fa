"""deckcheck play"""

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.terminal import bold, lines, notes, warnings
from deckcheck.cli.play.person import Person, Quit, Undo
from deckcheck.cli.simulate.report import not_modelled
from deckcheck.simulation.decks import Purpose
from deckcheck.simulation.entrants import entrant
from deckcheck.simulation.games import Seat, bystander, goes_first_alone, play_on, start

_HOW = "Type a number, or just Enter for the pilot's suggestion, which has a *. `help` has more."
_ALONE = "Your opponent is a Sandbag that only draws, so the game lasts until your deck runs out."


@click.command("play")
@options.list_argument
@options.pipeline_options()
@options.versus("The pilot plays this list against you.  [default: play alone]")
@options.seed
@options.hand_and_going
def command(
    setup: options.Setup,
    source: str,
    vs: str | None,
    seed: int,
    hand: str | None,
    going: str | None,
) -> None:
    """Play a game yourself: against the pilot, or alone.

    At each decision, type an option's number, or just Enter for the pilot's suggestion. The other
    answers are `undo`, `card NAME`, `discard`, `explain WORD`, `help` and `quit`.

    \b
    Examples:
      deckcheck play my-deck.txt --vs their-deck.txt
      deckcheck play my-deck.txt --hand "Dreepy, Rare Candy" --going second
    """
    if "-" in (source, vs):
        raise click.UsageError("your answers come from standard input, so a list must be a file")
    pipeline = setup.pipeline()
    loaded, *others = pipeline.one_deck_each(source, vs)
    pipeline.may_update = False  # A typo in `card` is no reason to change the cards in mid-game.
    mine, theirs = entrant(loaded).starting(loaded, hand, going), list(map(entrant, others))
    me = mine.deck.side(Purpose.WHOLE_GAME if theirs else Purpose.FIRST_TURNS)
    format = mine.deck.format
    opponent: Seat = theirs[0].deck.side() if theirs else bystander(format, format.size)
    first = me.goes_first if theirs else goes_first_alone(me, seed)
    title = (
        f"{mine.deck.name} against {theirs[0].deck.name}" if theirs else f"{mine.deck.name}, alone"
    )
    gaps = (line for each in (mine, *theirs) for line in not_modelled(each, named=True))
    console.show(
        lines(
            [warnings(mine.warnings), *(warnings(each.warnings, "opponent: ") for each in theirs)]
        ),
        lines(
            [bold(f"{title} (--seed {seed})"), *gaps, notes([_HOW] if theirs else [_ALONE, _HOW])]
        ),
    )
    person = Person(me.agent, pipeline, me.deck, is_alone=not theirs)
    game = start((me, opponent), format, seed, first, log=True)
    while game.decision:
        try:
            play_on(game, (person, opponent.agent))
        except Undo as undo:
            game = undo.game
        except Quit:
            console.show(f"\nYou left the game. `--seed {seed}` deals it again.")
            return
    person.hear_the_end(game)
