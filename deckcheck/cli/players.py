"""Run `deckcheck players`: have `events` check an event, and print each player's status."""

import random
from collections import Counter
from collections.abc import Sequence

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.messages import compose_message
from deckcheck.cli.common.people import format_player_totals, why_not_ready
from deckcheck.cli.common.spreadsheet import csv_document
from deckcheck.cli.common.terminal import (
    bold,
    coloured,
    format_warnings,
    join_lines,
    table,
    wrapped,
)
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, unchecked_json
from deckcheck.events.event import check_event
from deckcheck.events.people import Person, Status
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import grouped, printable, shortened
from deckcheck.validation.choosing import EVENT_FORMAT
from deckcheck.validation.opening import Selection
from deckcheck.validation.summary import Summary

_CSV_COLUMNS = (
    "name",
    "id",
    "division",
    "email",
    "registered",
    "status",
    "place",
    "replaced",
    "message",
    "warnings",
)
_NOTE_WIDTH = 70


@click.command("players")
@options.many_paths("[EVENT]...")
@options.roster_and_deadline
@options.integer_option(
    "--pick", "Choose this many of the ready players at random, for deck checks.", minimum=1
)
@options.seed
@options.pipeline_options(default_format=EVENT_FORMAT)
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
    """Show which players are ready for an event, and what the others must do.

    An EVENT holds the lists that players sent: a form's export (.csv or .xlsx) with a name and a
    list in each row, or a zip or a folder of lists. With no EVENT, deckcheck.yaml gives the paths.
    A player's list is the last one that they sent by the deadline.

    Each player gets a line, with problems first. The status is ready, illegal, unverified (the list
    could not be fully checked), no list, late or dropped. The exit code is 1 unless everyone is
    ready and registered, or has dropped out.

    To write to the players, add --output-format csv, which gives each one's e-mail address and a
    message for a mail merge. Then pass the same EVENT, roster, deadline and date to `deckcheck
    sheet` to print the lists, and to `deckcheck report` for a web page.

    \b
    Examples:
      deckcheck players form.csv --roster roster.csv --date 2027-01-16
      deckcheck players form.csv --deadline 2027-01-15 --output-format csv
    """
    pipeline = setup.create_pipeline()
    people, summary, _ = check_event(pipeline, Selection(paths, include))
    ready = [person for person in people if person.status is Status.READY]
    picked = random.Random(seed).sample(ready, min(pick or 0, len(ready)))
    people.sort(key=_urgency)
    rules_used = _describe_rules_used(summary, pipeline.rules)
    if output_format == "json":
        document = {
            "players": _player_records(people, picked),
            "picked": [person.name for person in picked],
            "seed": seed if pick else None,
            "checked_against": list(summary.checked_against),
            "warnings": pipeline.listener.warnings,
            **unchecked_json(summary),
        }
        console.write(document)
    elif output_format == "csv":
        console.emit(_players_csv(_player_records(people, picked), with_picks=bool(pick)))
        if pick:
            console.show_on_stderr(_format_deck_checks(picked, seed))
        console.show_on_stderr(*rules_used)
    else:
        console.show(
            _format_table(people),
            _format_player_warnings(people),
            _format_deck_checks(picked, seed) if pick else "",
            join_lines([*rules_used, bold(format_player_totals(people))]),
        )
    failed = not people or any(person.needs_chasing for person in people)
    last_line = NOTHING_CHECKED if not summary.decks and output_format == "text" else ""
    console.finish(summary.failures, failed=failed, last_line=last_line)


def _urgency(person: Person) -> tuple[int, bool, bool]:
    """Return a key that sorts the worst status first, then the unregistered, then the warned."""
    return list(Status).index(person.status), person.is_registered is not False, not person.warnings


def _format_table(people: Sequence[Person]) -> str:
    """Return the table of players, or "" if there are none."""
    rows = [
        [
            coloured(person.status, person.status.label),
            shortened(person.name, 30),
            person.player.id,
            person.age.division,
            _format_note(person),
        ]
        for person in people
    ]
    return table(rows, "lllll", ["Status", "Name", "ID", "Division", ""]) if rows else ""


def _format_note(person: Person) -> str:
    """Return the note at the end of a player's row: any problem, and any list that is replaced."""
    notes = []
    if person.is_registered is False:
        notes.append("not registered")
    if problem := why_not_ready(person):
        notes.append(problem)
    if person.replaced:
        notes.append(f"replaces {person.replaced[-1].place}")
    return printable(shortened("; ".join(notes), _NOTE_WIDTH))


def _format_player_warnings(people: Sequence[Person]) -> str:
    """Return the players' warnings. One that many share, such as a missing ID, is given once."""
    name_counts = Counter(person.name for person in people)

    def label(person: Person) -> str:
        """Return a player's name, with the place of their list if another player has that name."""
        if person.arrival and name_counts[person.name] > 1:
            return f"{person.name} ({person.arrival.place})"
        return person.name

    labels_by_warning = grouped(
        (warning, label(person)) for person in people for warning in dict.fromkeys(person.warnings)
    )
    individual, shared = [], []
    for warning, labels in labels_by_warning.items():
        sentence = f"{', '.join(labels)}: {warning}"
        if len(labels) > 1:
            shared.append(sentence)
        else:
            individual.append(sentence)
    return format_warnings([*individual, *shared])


def _format_deck_checks(picked: Sequence[Person], seed: int) -> str:
    """Name the players who were picked for deck checks, with the seed that repeats the pick."""
    names = ", ".join(person.name for person in picked) or "nobody is ready"
    return wrapped(f"Deck checks (--seed {seed}): {names}", later_prefix="  ")


def _describe_rules_used(summary: Summary, rules: FormatOnDay) -> list[str]:
    """Return lines that name the rules used, and say what to do if the date is beyond them."""
    sentences = [f"Checked against {description}" for description in summary.checked_against]
    if rules.date_doubt and rules.day > rules.format.known_until:
        sentences.append(
            f"If no rotation or ban has come since, add --rules-known-until {rules.day}"
        )
    return sentences


def _player_records(people: Sequence[Person], picked: Sequence[Person]) -> list[Json]:
    """Return a record for each player, from which both the JSON and the CSV are written."""
    picked_ids = set(map(id, picked))
    return [
        {
            "name": person.name,
            "id": person.player.id or None,
            "division": person.age.division or None,
            "email": person.player.email or None,
            "registered": person.is_registered,
            "status": str(person.status),
            "place": person.arrival.place if person.arrival else None,
            "replaced": [arrival.place for arrival in person.replaced],
            "rivals": [rival.place for rival in person.rivals],
            "message": compose_message(person),
            "warnings": list(person.warnings),
            "picked": id(person) in picked_ids,
        }
        for person in people
    ]


def _players_csv(records: Sequence[Json], *, with_picks: bool) -> bytes:
    """Return a CSV document with a row for each player's record."""
    columns = [*_CSV_COLUMNS, "picked"] if with_picks else _CSV_COLUMNS
    rows = [[_to_csv_cell(record[column]) for column in columns] for record in records]
    return csv_document([columns, *rows])


def _to_csv_cell(value: object) -> object:
    """Write a boolean as "true" or "false", a list with semicolons, and None as an empty cell."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, list):
        return "; ".join(value)
    return value or ""
