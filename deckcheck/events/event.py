"""Takes an event's files through the pipeline, for `players`, `sheet`, `report` and `usage`."""

import os
from typing import NamedTuple

from deckcheck.events.people import Person, people_of
from deckcheck.sources.submission import NoList, Opened
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import EVERYTHING, FAULTS_ONLY
from deckcheck.validation.summary import Summary

_MOST_WITH_CURES = 300  # Finding replacements for more lists than this is slow.


class Event(NamedTuple):
    people: list[Person]  # By division and name.
    summary: Summary
    is_one_list: bool  # The user gave a single list of their own, and no event.


def check_event(pipeline: Pipeline, selection: Selection) -> Event:
    """Check every list, and work out whose each is and which of a player's lists stands."""
    flags, paths = pipeline.request.flags, selection.paths
    is_one_list = len(paths) == 1 and not (
        flags.roster or flags.deadline or os.path.isdir(paths[0])
    )
    if not is_one_list:
        pipeline.hold_an_event()
    opened = list(pipeline.open(selection))
    if is_one_list and not _is_one_list(opened, pipeline):
        is_one_list = False
        pipeline.hold_an_event()
    decks = pipeline.on_the_same_cards(lambda: list(pipeline.read(opened)))
    detail = (
        EVERYTHING if is_one_list else FAULTS_ONLY._replace(cures=len(decks) <= _MOST_WITH_CURES)
    )
    results = list(pipeline.check(decks, detail))
    summary = Summary()
    for result in results:
        summary.add(result)
    return Event(people_of(pipeline, results, is_one_list=is_one_list), summary, is_one_list)


def _is_one_list(opened: list[Opened], pipeline: Pipeline) -> bool:
    if len(opened) != 1 or opened[0].row:
        return False
    return isinstance(opened[0], NoList) or (
        not opened[0].is_from_an_event and len(list(pipeline.read(opened))) == 1
    )
