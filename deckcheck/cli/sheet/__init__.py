"""Run `deckcheck sheet`: decide who gets a registration sheet, and have `pdf` draw each one."""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckcheck.checks.finding import Verdict
from deckcheck.cli.common import console, options
from deckcheck.cli.common.people import why_not_ready
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, format_findings, format_verdict
from deckcheck.decklist.details import Player
from deckcheck.events.divisions import Age, division_in
from deckcheck.events.event import check_event
from deckcheck.events.people import Person, Status
from deckcheck.events.sheet import Registration, make_registration
from deckcheck.support import DeckcheckError, counted
from deckcheck.support.outputs import Output
from deckcheck.validation.choosing import EVENT_FORMAT
from deckcheck.validation.identity import NO_ID
from deckcheck.validation.opening import Selection
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Failure

if TYPE_CHECKING:
    from deckcheck.cli.sheet.pdf import SheetsPdf


@click.command("sheet")
@options.paths_argument
@options.output_file(".pdf")
@options.overwrite
@click.option("--name", default="", help="Print this player's name. This is for a single list.")
@click.option(
    "--player-id",
    default="",
    metavar="ID",
    help="Print this Play! Pokémon Player ID. This is for a single list.",
)
@options.date_option(
    "--born", "Print this date of birth, and tick its age division. This is for a single list."
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="Use this size of paper.",
)
@click.option(
    "--force",
    is_flag=True,
    help="Make a sheet for an illegal or unverified list too, with a banner that says so.",
)
@options.roster_and_deadline
@options.pipeline_options(default_format=EVENT_FORMAT)
@options.include
def command(
    setup: options.Setup,
    paths: Sequence[str],
    output: Path,
    overwrite: bool,
    name: str,
    player_id: str,
    born: datetime.date | None,
    paper: str,
    include: Sequence[str],
    force: bool,
) -> None:
    """Make a PDF of decklist registration sheets to print.

    Give one list to get its sheet. Give an event (a form's export, a zip or a folder) to get a page
    for each player whom `deckcheck players` shows as ready. With no PATH, the paths in
    deckcheck.yaml are used.

    A list that is not legal, or that came late, gets no sheet, and the exit code is then 1. The
    player's details come from the options, the list, the form or the roster. Any that are missing
    are left blank, to fill in by hand.

    \b
    Examples:
      deckcheck sheet my-deck.txt -o sheet.pdf --name "Ann Lee" --born 2014-03-09
      deckcheck sheet form.csv --roster roster.csv --date 2027-01-16 -o sheets.pdf
    """
    from deckcheck.cli.sheet.pdf import SheetsPdf

    pipeline = setup.create_pipeline()
    target = Output(output, "sheet", overwrite, paths)
    target.check()
    selection = Selection(paths, include, leave_out=[output])
    people, summary, is_one_list = check_event(pipeline, selection)
    people = [person for person in people if person.status is not Status.DROPPED]
    failures = summary.failures
    given_details = Player.of(name, player_id, str(born or ""))
    uses_roster = pipeline.request.roster and not is_one_list
    is_single_player = summary.is_of_one_deck and len(people) == 1 and not uses_roster
    if any(given_details) and summary.decks and not is_single_player:
        raise click.UsageError("--name, --player-id and --born are for one list, not for many")
    pdf = SheetsPdf(paper, target.stamp)
    registrations: list[Registration] = []
    for person in people:
        report = person.report
        if is_single_player:
            console.show_on_stderr(*person.age.warnings)
        if report and is_single_player and not person.may_be_late:
            is_accepted = _review_single_list(report, force)
        else:
            is_accepted = _review_event_player(person, force)
        if not (report and is_accepted):
            continue
        try:
            if not pdf.can_print(given_details.name):
                raise DeckcheckError("the sheet's font cannot print the name; write it by hand")
            person = _apply_given_details(person, given_details, report)
            registrations.append(_add_sheet(pdf, person, report))
        except DeckcheckError as error:
            failures.append(Failure(report.loaded.label, str(error)))
    if registrations:
        target.write(pdf.finish())
        facts = list(summary.checked_against)
        if not is_single_player:
            facts.append(counted(len(registrations), "sheet"))
        elif registrations[0].division:
            facts.append(registrations[0].division)
        console.show_on_stderr(f"Wrote {output}: {', '.join(facts)}")
        days = [person.report.loaded.rules.day for person in people if person.report]
        if min(days) < pipeline.library.today and not setup.request.flags.date:
            console.show_on_stderr(
                "That date is past. For a coming event give --date, which sets the division too."
            )
    lists_sent = sum(person.status is not Status.NO_LIST for person in people)
    failed = not registrations or len(registrations) < lists_sent
    console.finish(failures, failed=failed, last_line="" if summary.decks else NOTHING_CHECKED)


def _review_single_list(report: DeckReport, force: bool) -> bool:
    """Print a single list's faults in full, and return whether it gets its sheet."""
    if report.faults:
        console.show_on_stderr(format_findings(report, report.faults) + "\n")
    if force or report.verdict is Verdict.LEGAL:
        return True
    console.show_on_stderr(format_verdict(report))
    console.complain(f"no sheet was made for an {report.verdict} list; --force makes one")
    return False


def _review_event_player(person: Person, force: bool) -> bool:
    """Return whether a player of an event gets a sheet. Print why not, or else any warnings."""
    label = person.arrival.content.label if person.arrival else person.name
    if not (person.status is Status.READY or (force and person.report)):
        # Where something other than a list was sent, the reason says more than "no list".
        status = "" if person.status is Status.NO_LIST and person.arrival else person.status.label
        parts = ["Left out", label, status, why_not_ready(person)]
        console.show_on_stderr(": ".join(filter(None, parts)))
        return False
    if person.is_registered is False:
        console.show_on_stderr(f"{label}: not registered")
    for warning in person.warnings:
        if warning != NO_ID:
            console.show_on_stderr(f"{label}: {warning}")
    return True


def _apply_given_details(person: Person, given: Player, report: DeckReport) -> Person:
    """Return the person with the name, ID and date of birth that the options give, if any."""
    day = report.loaded.rules.day
    if given.born >= str(day):
        raise DeckcheckError(f"the date of birth, {given.born}, is not before the event on {day}")
    age = Age(division_in(int(given.born[:4]), day), given.born) if given.born else person.age
    return person._replace(player=given.completed_by(person.player), age=age)


def _add_sheet(pdf: "SheetsPdf", person: Person, report: DeckReport) -> Registration:
    """Add a player's page to the PDF, and return what is written on it."""
    loaded, player = report.loaded, person.player
    # A name that comes from the list is left blank, so that the player still gets a sheet.
    if not pdf.can_print(player.name):
        console.show_on_stderr(f"{loaded.label}: the font cannot print the name; write it by hand")
        player = player._replace(name="")
    standard = loaded.rules.in_format("standard")
    division = person.age.division if person.age.is_sure else ""
    registration = make_registration(loaded.deck, loaded.rules, standard, player, division)
    pdf.add_page(report, registration)
    return registration
