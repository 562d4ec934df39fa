"""Tell the user what has happened in a game, and explain each rule the first time it comes up.

`HumanPlayer` prints this before each decision. It leaves out what the opponent keeps hidden.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deckcheck.cards.glossary import find_glossary_entry
from deckcheck.cli.common.terminal import bold, dim, join_lines, wrapped
from deckcheck.game.state import Ending, Game

_USER = 1  # This is the user's number in the log.
# A lesson is a word of the glossary. These tables say which are due after which events.
_FIRST_LESSONS = ("setup", "prizes")
_LESSONS_BY_EVENT_KIND = {
    "mulligan": ("mulligan",),
    "attack": ("attack",),
    "knock_out": ("knock-out", "winning"),
    "retreat": ("retreat",),
}
_LESSON_BY_WORD = {"Weakness": "weakness", "Resistance": "resistance", "evolves": "evolution"}
# Each ending has the words for the user's win, and then those for the opponent's.
_ENDING_REASONS = {
    Ending.PRIZES: ("you took your last Prize", "it took its last Prize"),
    Ending.NO_POKEMON: ("the opponent has no Pokémon in play", "you have no Pokémon in play"),
    Ending.DECK_OUT: ("the opponent has no card to draw", "you have no card to draw"),
}
_IRREGULAR_VERBS = {"has": "have", "is": "are", "does": "do", "goes": "go", "attaches": "attach"}


@dataclass
class Narrator:
    """A reader of a game's log, which remembers what it has told and explained so far."""

    is_alone: bool  # There is no real opponent, so its events are left out.
    events_told: int = 0
    turn: int = -1
    taught: frozenset[str] = field(default_factory=frozenset)

    def copy(self) -> "Narrator":
        return replace(self)

    def narrate_new_events(self, game: Game) -> str:
        """Return the text of everything that has happened since the last call."""
        rows = list(self._teach(*_FIRST_LESSONS))
        events = (game.log or [])[self.events_told :]
        self.events_told += len(events)
        for event in events:
            rows += self._narrate_event(event)
        return join_lines(rows)

    def narrate_ending(self, game: Game) -> str:
        """Return the text that says who won a finished game, and why."""
        assert game.outcome, "the game is over"
        winner, ending = game.outcome
        if winner is None:
            verdict = "It is a tie, so nobody wins."
        else:
            who = "Your deck wins" if winner == 0 else "The opponent wins"
            verdict = f"{who}: {_ENDING_REASONS[ending][winner]}."
        return join_lines([*self._teach("winning"), bold(verdict)])

    def _narrate_event(self, event: Mapping[str, Any]) -> Iterator[str]:
        """Yield an event's sentence, after a heading if it starts a turn, and any lessons due."""
        is_mine, kind = event["player"] == _USER, event["kind"]
        if self.is_alone and not is_mine and kind != "first":
            return
        if event["turn"] != self.turn:
            self.turn = event["turn"]
            whose = "yours" if is_mine else "the opponent's"
            yield "\n" + bold(f"Turn {self.turn}: {whose}" if self.turn else "Setting up")
            if self.turn and is_mine:
                yield from self._teach("turn", "first-turn")
        # "told" is the event without the cards that only its own player may see.
        text = event["text"] if is_mine else event.get("told", event["text"])
        if text and kind not in ("hand", "rule", "end"):
            sentence = f"You {_to_second_person(text)}." if is_mine else f"The opponent {text}."
            yield wrapped(sentence, "  ", "    ")
        yield from self._teach(*_LESSONS_BY_EVENT_KIND.get(kind, ()))
        if kind == "condition":
            yield from self._teach(str(event["condition"]))
        for word, lesson in _LESSON_BY_WORD.items():
            if word in text:
                yield from self._teach(lesson)

    def _teach(self, *words: str) -> Iterator[str]:
        """Yield the glossary's explanation of each word that has not been explained yet."""
        for word in words:
            entry = find_glossary_entry(word)
            if entry and entry.word not in self.taught:
                self.taught |= {entry.word}
                lesson = wrapped(f"{entry.title}: {entry.meaning}", "  | ", "  | ")
                yield join_lines(map(dim, lesson.split("\n")))


def _to_second_person(text: str) -> str:
    """Turn the log's "draws a card, and takes a Prize" into "draw a card, and take a Prize"."""
    clauses = []
    for clause in text.split(", and "):
        adverb = "now " if clause.startswith("now ") else ""
        verb, _, rest = clause.removeprefix(adverb).partition(" ")
        verb = _IRREGULAR_VERBS.get(verb, verb.removesuffix("s"))
        clauses.append(f"{adverb}{verb} {rest}")
    return ", and ".join(clauses).replace("its own ", "your own ")
