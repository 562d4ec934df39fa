"""deckcheck players"""

import random
from collections import Counter
from collections.abc import Sequence

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.messages import message_for
from deckcheck.cli.common.people import people_total, why_not_ready
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import bold, coloured, lines, table, warnings, wrapped
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, skipped_json
from deckcheck.events.event import check_event
from deckcheck.events.people import Person, Status
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import printable, shortened
from deckcheck.validation.choosing import EVENT_FORMAT
from deckcheck.validation.opening import Selection
from deckcheck.validation.summary import Summary

_COLUMNS = ("name", "id", "division", "email", "registered", "status", "place", "replaced")
_WIDTH_OF_A_NOTE = 70


@click.command("players")
@options.many_paths("[EVENT]...")
@options.roster_and_deadline
@options.pipeline_options(default_format=EVENT_FORMAT)
@options.number("--pick", "Draw this many of the ready players for deck checks.", 1)
@options.seed
@options.include
@options.output_format("csv")
def command(
    setup: options.Setup,
    paths: Sequence[str],
    pick: int | None,
    seed: int,
    include: Sequence[str],
    output_format: str,
) -> None:
    """Show who is ready to play: one line for each person, with those to chase first.

    An EVENT is a form's export, a zip or a folder. A player's list is the last that they sent by
    the deadline. The CSV has an address and a message for each, for a mail merge. It exits 1
    unless all are ready and registered, or have dropped.

    With no EVENT, deckcheck.yaml gives the paths, the roster and the deadline.

    \b
    Examples:
      deckcheck players form.csv --date 2027-01-16
      deckcheck players form.csv --roster cup.tdf --deadline "2027-01-15 20:00"
      deckcheck players form.csv --roster cup.tdf --output-format csv > mail.csv
      deckcheck players form.csv --pick 3
    """
    pipeline = setup.pipeline()
    people, summary, _ = check_event(pipeline, Selection(paths, include))
    ready = [person for person in people if person.status is Status.READY]
    picked = random.Random(seed).sample(ready, min(pick or 0, len(ready)))
    people.sort(key=_urgency)
    if output_format == "json":
        draw = {"picked": [person.name for person in picked], "seed": seed if pick else None}
        about = {
            "checked_against": list(summary.checked_against),
            "warnings": pipeline.listener.warnings,
        }
        console.write(
            {"players": _records(people, picked), **draw, **about, **skipped_json(summary)}
        )
    elif output_format == "csv":
        console.emit(as_csv(_records(people, picked), with_picks=bool(pick)))
        console.hint(
            *filter(
                None,
                [
                    _draw(picked, seed) if pick else "",
                    *_checked_against(summary, pipeline.rules),
                ],
            )
        )
    else:
        total = lines([*_checked_against(summary, pipeline.rules), bold(people_total(people))])
        console.show(_table(people), _warnings(people), _draw(picked, seed) if pick else "", total)
    needs_chasing = any(person.needs_chasing for person in people)
    last_line = "" if summary.decks or output_format != "text" else NOTHING_CHECKED
    console.finish(summary.failures, failed=needs_chasing or not people, last_line=last_line)


def _urgency(person: Person) -> tuple[int, bool, bool]:
    return list(Status).index(person.status), person.is_registered is not False, not person.warnings


def _table(people: Sequence[Person]) -> str:
    rows = [
        [
            coloured(p.status, p.status.words),
            shortened(p.name, 30),
            p.player.id,
            p.age.division,
            _note(p),
        ]
        for p in people
    ]
    return table(rows, "lllll", ["Status", "Name", "ID", "Division", ""]) if rows else ""


def _note(person: Person) -> str:
    """Why they need chasing, in a few words."""
    notes = ["not registered"] if person.is_registered is False else []
    notes += filter(None, [why_not_ready(person)])
    if person.replaced:
        notes.append(f"replaces {person.replaced[-1].place}")
    return printable(shortened("; ".join(notes), _WIDTH_OF_A_NOTE))


def _warnings(people: Sequence[Person]) -> str:
    """A warning that many share, such as a missing ID, is given once."""
    shared = Counter(each for person in people for each in person.warnings)
    namesakes = Counter(person.name for person in people)

    def label(person: Person) -> str:
        is_shared = namesakes[person.name] > 1
        return person.name + (f" ({person.arrival.place})" if person.arrival and is_shared else "")

    names = {
        each: [label(p) for p in people if each in p.warnings]
        for each, n in shared.items()
        if n > 1
    }
    own = (f"{label(p)}: {each}" for p in people for each in p.warnings if each not in names)
    return warnings([*own, *(f"{', '.join(who)}: {each}" for each, who in names.items())])


def _draw(picked: Sequence[Person], seed: int) -> str:
    names = ", ".join(person.name for person in picked) or "nobody is ready"
    return wrapped(f"Deck checks (--seed {seed}): {names}", rest="  ")


def _checked_against(summary: Summary, rules: FormatOnDay) -> list[str]:
    has_run_out = rules.date_doubt and rules.day > rules.format.known_until
    cure = [f"If no rotation or ban has come since, add --rules-known-until {rules.day}"]
    return [
        *(f"Checked against {each}" for each in summary.checked_against),
        *cure * bool(has_run_out),
    ]


def _records(people: Sequence[Person], picked: Sequence[Person]) -> list[Json]:
    drawn = set(map(id, picked))
    return [
        {
            "name": person.name,
            "id": person.player.id or None,
            "division": person.age.division or None,
            "email": person.player.email or None,
            "registered": person.is_registered,
            "status": str(person.status),
            "place": person.arrival.place if person.arrival else None,
            "replaced": [each.place for each in person.replaced],
            "rivals": [rival.place for rival in person.rivals],
            "message": message_for(person),
            "warnings": list(person.warnings),
            "picked": id(person) in drawn,
        }
        for person in people
    ]


def as_csv(records: Sequence[Json], *, with_picks: bool) -> bytes:
    def cell(value: object) -> object:
        if isinstance(value, bool):
            return "true" if value else "false"
        return "; ".join(value) if isinstance(value, list) else value or ""

    columns = [*_COLUMNS, "message", "warnings", *(["picked"] if with_picks else [])]
    return csv_document([columns, *([cell(each[key]) for key in columns] for each in records)])
