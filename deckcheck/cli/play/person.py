"""Let a person at the terminal take a game's decisions, in place of the computer player."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import click

from deckcheck.cli import card as card_command
from deckcheck.cli import explain
from deckcheck.cli.common import console
from deckcheck.cli.common.terminal import bold, join_lines, wrapped
from deckcheck.cli.play import choices, table
from deckcheck.cli.play.narrator import Narrator
from deckcheck.game.actions import Action
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import Game
from deckcheck.game.view import Agent, View
from deckcheck.lookup.card import look_up
from deckcheck.support import DeckcheckError, printable, shortened
from deckcheck.validation.pipeline import Pipeline

_HELP = """\
  2              take option 2
  (Enter)        take the option with a *, which the computer (the pilot) suggests
  undo           go back to your last decision
  card NAME      what a card does; a part of its name is enough
  discard        look through both discard piles
  explain WORD   a word of the game, such as retreat, or `explain rules`
  quit           leave the game"""


class Quit(Exception):  # noqa: N818
    """The signal that the person has left the game."""


class Undo(Exception):  # noqa: N818
    """The signal that the person goes back to `game`, which stands at an earlier decision."""

    def __init__(self, game: Game) -> None:
        self.game = game


class _Snapshot(NamedTuple):
    """The game and the narrator as they stood at one decision, kept for `undo`."""

    game: Game
    narrator: Narrator


class HumanPlayer:
    """An agent that asks the user. `adviser` is the computer player that suggests an action."""

    def __init__(
        self,
        adviser: Agent,
        pipeline: Pipeline,
        deck: Sequence[CardDefinition],
        *,
        is_alone: bool,
    ) -> None:
        self._adviser, self._pipeline, self._deck = adviser, pipeline, deck
        self._narrator, self._is_alone = Narrator(is_alone=is_alone), is_alone
        self._history: list[_Snapshot] = []

    def choose(self, view: View) -> Action:
        """Show the table and the options, and return the user's choice. A lone option is taken."""
        options = choices.list_options(view)
        if len(options) == 1:
            return options[0].action
        suggestion = self._adviser.choose(view)
        has_cards = view.mine.hand or view.mine.board
        question = bold(wrapped(choices.describe_decision(view)))
        console.show(
            self._narrator.narrate_new_events(view.game),
            table.format_table(view, is_alone=self._is_alone) if has_cards else "",
            join_lines([question, choices.format_options(options, suggestion)]),
        )
        action = None
        while action is None:
            action = self._handle_answer(_read_answer(), view, options, suggestion)
        self._history.append(_Snapshot(_clone_with_log(view.game), self._narrator.copy()))
        return action

    def show_ending(self, game: Game) -> None:
        """Print the last events of a finished game, and who won."""
        console.show(self._narrator.narrate_new_events(game), self._narrator.narrate_ending(game))

    def _handle_answer(
        self, answer: str, view: View, options: Sequence[choices.Option], suggestion: Action
    ) -> Action | None:
        """Return the action that an answer chooses. Act on any other answer, and return None."""
        word, _, rest = answer.partition(" ")
        numbers = {str(number): option.action for number, option in enumerate(options, 1)}
        match word.lower():
            case "":
                return suggestion
            case number if number.rstrip(".") in numbers and not rest:
                return numbers[number.rstrip(".")]
            case "quit" | "q" | "exit":
                raise Quit
            case "undo" | "u":
                self._undo()
            case "card" | "explain" as asked if rest:
                self._look_up(asked, rest, view)
            case "discard":
                console.show(table.format_discard_piles(view))
            case "help" | "?" | "card" | "explain":
                console.show(_HELP)
            case _:
                typed = printable(shortened(answer, 30))
                console.show(f"'{typed}' is no option. Type 1 to {len(options)}, or `help`.")
        return None

    def _undo(self) -> None:
        """Raise `Undo` with the game at the last decision, or say that there has been none."""
        if not self._history:
            console.show("There is nothing to undo yet.")
            return
        game, self._narrator = self._history.pop()
        console.show("\nBack to your last decision.")
        raise Undo(game)

    def _look_up(self, asked: str, words: str, view: View) -> None:
        """Print the answer to `explain WORD` or `card NAME`. A card in this game is preferred."""
        try:
            if asked == "explain":
                console.show(explain.topic_as_text(words))
                return
            label = table.find_card_in_game(words, view, self._deck)
            lookup = look_up(self._pipeline, label or words)
            console.show(card_command.format_card_faces(lookup))
        except DeckcheckError as error:
            console.show(wrapped(str(error)))


def _read_answer() -> str:
    """Prompt for a line and return it. Raise `Quit` at the end of the input."""
    sys.stdout.flush()
    try:
        answer: str = click.prompt("", default="", show_default=False, prompt_suffix="> ")
    except click.Abort as stop:
        if isinstance(stop.__context__, KeyboardInterrupt):
            raise
        raise Quit from None
    if not sys.stdin.isatty():  # Piped input is not echoed, so it is printed here.
        console.show(printable(shortened(answer, 70)) or " ")
    return answer.strip().removeprefix("\ufeff")


def _clone_with_log(game: Game) -> Game:
    """Return a copy of the game that has its own copy of the log."""
    copy = game.clone()
    copy.log = list(game.log or ())
    return copy
