"""The agent that is a person at a terminal."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

import click

from deckcheck.cli import card as card_command
from deckcheck.cli import explain
from deckcheck.cli.common import console
from deckcheck.cli.common.terminal import bold, lines, wrapped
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
  (Enter)        take the pilot's suggestion, which has a *
  undo           go back to your last decision
  card NAME      what a card does; a part of its name is enough
  discard        look through both discard piles
  explain WORD   a word of the game, such as retreat, or `explain rules`
  quit           leave the game"""


class Quit(Exception):  # noqa: N818
    """The person leaves the game."""


class Undo(Exception):  # noqa: N818
    """The person goes back to this game, as it stood at an earlier decision."""

    def __init__(self, game: Game) -> None:
        self.game = game


class _Moment(NamedTuple):
    game: Game
    narrator: Narrator


class Person:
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
        self._past: list[_Moment] = []

    def choose(self, view: View) -> Action:
        options = choices.options_of(view)
        if len(options) == 1:
            return options[0].action
        suggestion = self._adviser.choose(view)
        console.show(
            self._narrator.news(view.game),
            table.drawn(view, is_alone=self._is_alone) if view.mine.hand or view.mine.board else "",
            lines([bold(wrapped(choices.question_of(view))), choices.listed(options, suggestion)]),
        )
        while (action := self._understood(_answer(), view, options, suggestion)) is None:
            pass
        self._past.append(_Moment(_with_its_log(view.game), self._narrator.copy()))
        return action

    def hear_the_end(self, game: Game) -> None:
        console.show(self._narrator.news(game), self._narrator.ending(game))

    def _understood(
        self, answer: str, view: View, options: Sequence[choices.Option], suggestion: Action
    ) -> Action | None:
        """The action that an answer takes. Any other answer is dealt with here."""
        word, _, rest = answer.partition(" ")
        numbers = {str(number): each.action for number, each in enumerate(options, 1)}
        match word.lower():
            case "":
                return suggestion
            case number if number.rstrip(".") in numbers and not rest:
                return numbers[number.rstrip(".")]
            case "quit" | "q" | "exit":
                raise Quit
            case "undo" | "u":
                self._go_back()
            case "card" | "explain" as asked if rest:
                self._look_up(asked, rest, view)
            case "discard":
                console.show(table.discard_piles(view))
            case "help" | "?" | "card" | "explain":
                console.show(_HELP)
            case _:
                typed = printable(shortened(answer, 30))
                console.show(f"'{typed}' is no option. Type 1 to {len(options)}, or `help`.")
        return None

    def _go_back(self) -> None:
        if not self._past:
            console.show("There is nothing to undo yet.")
            return
        game, self._narrator = self._past.pop()
        console.show("\nBack to your last decision.")
        raise Undo(game)

    def _look_up(self, asked: str, words: str, view: View) -> None:
        try:
            if asked == "explain":
                console.show(explain.topic_as_text(words))
                return
            meant = table.card_meant(words, view, self._deck)
            lookup = look_up(self._pipeline, meant or words)
            console.show(card_command.for_a_game(lookup))
        except DeckcheckError as error:
            console.show(wrapped(str(error)))


def _answer() -> str:
    sys.stdout.flush()
    try:
        answer: str = click.prompt("", default="", show_default=False, prompt_suffix="> ")
    except click.Abort as stop:
        if isinstance(stop.__context__, KeyboardInterrupt):
            raise
        raise Quit from None
    if not sys.stdin.isatty():  # No terminal has echoed it.
        console.show(printable(shortened(answer, 70)) or " ")
    return answer.strip().removeprefix("\ufeff")


def _with_its_log(game: Game) -> Game:
    copy = game.clone()
    copy.log = list(game.log or ())
    return copy
