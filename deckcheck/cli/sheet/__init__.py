"""deckcheck sheet"""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckcheck.checks.finding import Verdict
from deckcheck.cli.common import console, options
from deckcheck.cli.common.people import why_not_ready
from deckcheck.cli.common.verdicts import NOTHING_CHECKED, findings_text, verdict_text
from deckcheck.decklist.details import Player
from deckcheck.events.divisions import Age, division_in
from deckcheck.events.event import check_event
from deckcheck.events.people import Person, Status
from deckcheck.events.sheet import Registration, register
from deckcheck.support import DeckcheckError, counted
from deckcheck.support.outputs import Output
from deckcheck.validation.choosing import EVENT_FORMAT
from deckcheck.validation.identity import NO_ID
from deckcheck.validation.opening import Selection
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Failure

if TYPE_CHECKING:
    from deckcheck.cli.sheet.pdf import Sheets


@click.command("sheet")
@options.paths_argument
@options.output_file(".pdf")
@options.overwrite
@options.roster_and_deadline
@options.pipeline_options(default_format=EVENT_FORMAT)
@click.option("--name", default="", help="The player's name.")
@click.option("--player-id", default="", metavar="ID", help="The Play! Pokémon Player ID.")
@options.date_option("--born", "The date of birth, which sets the age division.")
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
    help="The size of the page.",
)
@options.include
@click.option("--force", is_flag=True, help="Make the sheet for an illegal or unverified list.")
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
    """Make a one-page registration sheet for a list, or for each ready player of an event.

    The player's details come from the options or the list. Any that are missing become blank lines.

    \b
    Examples:
      deckcheck sheet my-deck.txt -o sheet.pdf
      deckcheck sheet my-deck.txt -o sheet.pdf --date 2027-01-16 --born 2014-03-09
      deckcheck sheet responses.csv -o sheets.pdf --date 2027-01-16
    """
    from deckcheck.cli.sheet.pdf import Sheets

    pipeline = setup.pipeline()
    target = Output(output, "sheet", overwrite, paths)
    target.check()
    selection = Selection(paths, include, leave_out=[output])
    people, summary, is_one_list = check_event(pipeline, selection)
    people = [person for person in people if person.status is not Status.DROPPED]
    failures = summary.failures
    given = Player.of(name, player_id, str(born or ""))
    is_alone = (
        summary.is_of_one_deck and (is_one_list or not pipeline.request.roster) and len(people) == 1
    )
    if any(given) and summary.decks and not is_alone:
        raise click.UsageError("--name, --player-id and --born are for one list, not for many")
    sheets, made = Sheets(paper, target.stamp), list[Registration]()
    for person in people:
        report = person.report
        console.hint(*(person.age.warnings if is_alone else ()))
        is_accepted = (
            _accepts_alone(report, force)
            if report and is_alone and not person.may_be_late
            else _accepts(person, force)
        )
        if report and is_accepted:
            try:
                if sheets.lacks_a_letter_of(given.name):
                    raise DeckcheckError("the sheet's font cannot print the name; write it by hand")
                made.append(_add_a_sheet(sheets, _with_details(person, given, report), report))
            except DeckcheckError as error:
                failures.append(Failure(report.loaded.label, str(error)))
    if made:
        target.write(sheets.finished())
        pages = made[0].division if is_alone else counted(len(made), "sheet")
        console.hint(
            f"Wrote {output}: {', '.join(filter(None, [*summary.checked_against, pages]))}"
        )
        days = [person.report.loaded.rules.day for person in people if person.report]
        if min(days) < pipeline.library.today and not setup.request.flags.date:
            console.hint(
                "That date is past. For a coming event give --date, which sets the division too."
            )
    with_lists = sum(person.status is not Status.NO_LIST for person in people)
    last_line = "" if summary.decks else NOTHING_CHECKED
    console.finish(failures, failed=not made or len(made) < with_lists, last_line=last_line)


def _accepts_alone(report: DeckReport, force: bool) -> bool:
    """Whether a lone list gets its sheet. Its faults are shown in full."""
    if report.faults:
        console.hint(findings_text(report, report.faults) + "\n")
    if force or report.verdict is Verdict.LEGAL:
        return True
    console.hint(verdict_text(report))
    console.complain(f"no sheet was made for an {report.verdict} list; --force makes one")
    return False


def _accepts(person: Person, force: bool) -> bool:
    """Whether one of many gets a sheet. Says why not, and what to check if so."""
    label = person.arrival.sent.label if person.arrival else person.name
    if not (person.status is Status.READY or (force and person.report)):
        status = "" if person.status is Status.NO_LIST and person.arrival else person.status.words
        console.hint(": ".join(filter(None, ["Left out", label, status, why_not_ready(person)])))
        return False
    strangers = ["not registered"] if person.is_registered is False else []
    worth_saying = [each for each in person.warnings if each != NO_ID]
    console.hint(*(f"{label}: {each}" for each in (*strangers, *worth_saying)))
    return True


def _with_details(person: Person, given: Player, report: DeckReport) -> Person:
    """The person with what the options say of them."""
    day = report.loaded.rules.day
    if given.born >= str(day):
        raise DeckcheckError(f"the date of birth, {given.born}, is not before the event on {day}")
    age = Age(division_in(int(given.born[:4]), day), given.born) if given.born else person.age
    return person._replace(player=given.completed_by(person.player), age=age)


def _add_a_sheet(sheets: "Sheets", person: Person, report: DeckReport) -> Registration:
    loaded, player = report.loaded, person.player
    # What a list says of its player must not cost them their sheet.
    if sheets.lacks_a_letter_of(player.name):
        console.hint(f"{loaded.label}: the font cannot print the name; write it by hand")
        player = player._replace(name="")
    standard = loaded.rules.in_format("standard")
    division = person.age.division if person.age.is_sure else ""
    registration = register(loaded.deck, loaded.rules, standard, player, division)
    sheets.add(report, registration)
    return registration
