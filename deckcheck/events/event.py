"""Run an event's files through the pipeline, for `players`, `sheet`, `report` and `usage`."""

from typing import NamedTuple

from deckcheck.events.people import Person, people_of
from deckcheck.sources.submission import NoList, Opened
from deckcheck.validation.opening import Selection
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import EVERYTHING, FAULTS_ONLY
from deckcheck.validation.summary import Summary

_MAX_LISTS_WITH_CURES = 300  # Finding replacements for more lists than this is slow.


class Event(NamedTuple):
    """The result of checking an event: its players, and the totals of their verdicts."""

    people: list[Person]  # They are sorted by division and then by name.
    summary: Summary
    is_one_list: bool  # The user gave a single list of their own, not an event.


def check_event(pipeline: Pipeline, selection: Selection) -> Event:
    """Check every list, and work out who sent it and which of each player's lists counts."""
    flags = pipeline.request.flags
    is_one_list = selection.is_one_file and not (flags.roster or flags.deadline)
    if not is_one_list:
        pipeline.switch_to_event_rules()
    opened = list(pipeline.open(selection))
    if is_one_list and not _holds_single_list(opened, pipeline):
        is_one_list = False
        pipeline.switch_to_event_rules()
    decks = pipeline.load_with_same_cards(lambda: list(pipeline.read(opened)))
    if is_one_list:
        detail = EVERYTHING
    else:
        detail = FAULTS_ONLY._replace(cures=len(decks) <= _MAX_LISTS_WITH_CURES)
    results = list(pipeline.check(decks, detail))
    summary = Summary()
    for result in results:
        summary.add(result)
    return Event(people_of(pipeline, results, is_one_list=is_one_list), summary, is_one_list)


def _holds_single_list(opened: list[Opened], pipeline: Pipeline) -> bool:
    """Return whether the opened input is one person's own list, rather than an event's lists."""
    if len(opened) != 1 or opened[0].row:
        return False
    if isinstance(opened[0], NoList):
        return True
    return not opened[0].is_from_an_event and len(list(pipeline.read(opened))) == 1
