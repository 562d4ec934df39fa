"""Takes an event's files through the pipeline, for `players`, `sheet`, `report` and `usage`."""

from pathlib import Path
from typing import NamedTuple

from deckcheck.events.people import Person, people_of
from deckcheck.events.times import Time
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.reading import LoadedDeck
from deckcheck.validation.report import EVERYTHING, FAULTS_ONLY
from deckcheck.validation.summary import Summary


class Event(NamedTuple):
    people: list[Person]  # By division and name.
    summary: Summary


def check_event(
    pipeline: Pipeline, selection: Selection, roster: Path | None, deadline: Time
) -> Event:
    """Check every list, and work out whose each is and which of a player's lists stands."""
    if roster:  # It may lie in the folder of lists.
        selection = selection._replace(leave_out=[*selection.leave_out, roster])
    opened = list(pipeline.open(selection))
    decks = pipeline.on_the_same_cards(lambda: list(pipeline.read(opened)))
    is_alone = sum(isinstance(deck, LoadedDeck) for deck in decks) == 1
    results = list(pipeline.check(decks, EVERYTHING if is_alone else FAULTS_ONLY))
    summary = Summary()
    for result in results:
        summary.add(result)
    return Event(people_of(pipeline, results, roster, deadline), summary)
