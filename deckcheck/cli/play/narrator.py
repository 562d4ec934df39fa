"""What has happened, as one player may hear it, with a lesson the first time that it is due."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckcheck.cards.glossary import word_written_as
from deckcheck.cli.common.terminal import bold, dim, lines, wrapped
from deckcheck.game.state import Ending, Game

_ME = 1  # As the log numbers the players.
_LESSONS = {
    "mulligan": ("mulligan",),
    "attack": ("attack",),
    "knock_out": ("knock-out", "winning"),
    "retreat": ("retreat",),
}
_LESSONS_BY_WORD = {"Weakness": "weakness", "Resistance": "resistance", "evolves": "evolution"}
_BEFORE_ALL = ("setup", "prizes")
# Of a win, and of a loss.
_REASONS = {
    Ending.PRIZES: ("you took your last Prize", "it took its last Prize"),
    Ending.NO_POKEMON: ("the opponent has no Pokémon in play", "you have no Pokémon in play"),
    Ending.DECK_OUT: ("the opponent has no card to draw", "you have no card to draw"),
}


@dataclass
class Narrator:
    is_alone: bool
    heard: int = 0  # Events of the log.
    turn: int = -1
    taught: frozenset[str] = field(default_factory=frozenset)

    def copy(self) -> "Narrator":
        return replace(self)

    def news(self, game: Game) -> str:
        """All since the last news."""
        events, told = (game.log or [])[self.heard :], list(self._lessons(*_BEFORE_ALL))
        self.heard += len(events)
        for event in events:
            told += self._of(event)
        return lines(told)

    def ending(self, game: Game) -> str:
        assert game.outcome, "the game is over"
        winner, reason = game.outcome
        if winner is None:
            verdict = "It is a tie, so nobody wins."
        else:
            who = "The opponent wins" if winner else "Your deck wins"
            verdict = f"{who}: {_REASONS[reason][winner]}."
        return lines([*self._lessons("winning"), bold(verdict)])

    def _of(self, event: Mapping[str, Any]) -> Iterator[str]:
        is_mine, kind = event["player"] == _ME, event["kind"]
        if self.is_alone and not is_mine and kind != "first":
            return
        if event["turn"] != self.turn:
            self.turn = event["turn"]
            whose = "yours" if is_mine else "the opponent's"
            yield "\n" + bold(f"Turn {self.turn}: {whose}" if self.turn else "Setting up")
            if self.turn and is_mine:
                yield from self._lessons("turn", "first-turn")
        text = event["text"] if is_mine else event.get("told", event["text"])
        if text and kind not in ("hand", "rule", "end"):
            sentence = f"You {_as_you(text)}." if is_mine else f"The opponent {text}."
            yield wrapped(sentence, "  ", "    ")
        yield from self._lessons(*_LESSONS.get(kind, ()))
        if kind == "condition":
            yield from self._lessons(str(event["condition"]))
        yield from self._lessons(*(each for word, each in _LESSONS_BY_WORD.items() if word in text))

    def _lessons(self, *words: str) -> Iterator[str]:
        for word in filter(None, map(word_written_as, words)):
            if word.word not in self.taught:
                self.taught |= {word.word}
                title = word.word.replace("-", " ").capitalize()
                lesson = wrapped(f"{title}: {word.meaning}", "  | ", "  | ")
                yield lines(map(dim, lesson.split("\n")))


_VERBS = {"has": "have", "is": "are", "does": "do", "goes": "go", "attaches": "attach"}


def _as_you(text: str) -> str:
    """The log's "draws a card, and takes a Prize", said to the one who did it."""

    def plain(clause: str) -> str:
        lead, clause = ("now ", clause[4:]) if clause.startswith("now ") else ("", clause)
        verb, _, rest = clause.partition(" ")
        return f"{lead}{_VERBS.get(verb, verb.removesuffix('s'))} {rest}"

    return ", and ".join(map(plain, text.split(", and "))).replace("its own ", "your own ")
