"""deckcheck sheet"""

import datetime
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckcheck.checks.finding import Verdict, in_blocks
from deckcheck.checks.rules import TARGET
from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import findings_text, verdict_text
from deckcheck.decklist.details import Player
from deckcheck.events.sheet import Registration, age_division, register
from deckcheck.support import DeckcheckError, counted
from deckcheck.support.files import write_atomically
from deckcheck.workspace.folders import find_sources
from deckcheck.workspace.loading import LoadedDeck
from deckcheck.workspace.sources import Failure
from deckcheck.workspace.validation import DeckReport, Validation

if TYPE_CHECKING:
    from deckcheck.cli.sheet.pdf import Sheets


@click.command("sheet")
@options.lists_argument
@options.output_file(".pdf")
@options.workspace_options(default_format="standard")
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
    name: str,
    player_id: str,
    born: datetime.date | None,
    paper: str,
    include: Sequence[str],
    force: bool,
) -> None:
    """Make a one-page registration sheet for a list, or for each legal list of an event.

    The player's details come from the options or the list. Any that are missing become blank lines.

    \b
    Examples:
      deckcheck sheet my-deck.txt -o sheet.pdf
      deckcheck sheet my-deck.txt -o sheet.pdf --date 2027-01-16 --born 2014-03-09
      deckcheck sheet responses.csv -o sheets.pdf --date 2027-01-16
    """
    from deckcheck.cli.sheet.pdf import Sheets

    workspace = setup.workspace()
    sources = find_sources(paths, workspace, include)
    options.refuse_to_overwrite(output, (source.name for source in sources if not source.skipped))
    validation, sheets = Validation(workspace, sources), Sheets(paper)
    given = Player.of(name, player_id, str(born or ""))
    made, earliest = list[Registration](), workspace.today
    for report in validation.reports(advise=False):
        loaded, alone = report.loaded, validation.is_of_one_deck
        if any(given) and not alone:
            raise click.UsageError("--name, --player-id and --born are for one list, not for many")
        earliest = min(earliest, loaded.rules.day)
        if not _is_accepted(report, alone, force):
            continue
        standard = workspace.rules_of("standard", loaded.rules.day, loaded.rules.cards)
        try:
            player = given.completed_by(_printable_part(loaded, sheets))
            registration = register(loaded.deck, loaded.rules, standard, player)
            sheets.add(report, registration)
            made.append(registration)
        except DeckcheckError as error:
            validation.failures.append(Failure(loaded.label, str(error)))
    console.hint(*(f"Left out: {each.label}: {each.reason}" for each in validation.skipped))
    if made:
        write_atomically(output, sheets.finished())
        pages = made[0].division if validation.is_of_one_deck else counted(len(made), "sheet")
        console.hint(f"Wrote {output}: {', '.join(filter(None, [*validation.checked_as, pages]))}")
        if earliest < workspace.today and not setup.flags.date:
            console.hint(
                "That date is past. For a coming event give --date, which sets the division too."
            )
    console.finish(validation.failures, failed=not made or len(made) < validation.tally.total())


def _is_accepted(report: DeckReport, alone: bool, force: bool) -> bool:
    # An event does not care about the odds that a repository requires.
    faults = [finding for finding in report.faults if finding.code != TARGET.code]
    is_accepted = force or report.legality is Verdict.LEGAL
    if alone and faults:
        console.hint(findings_text(report, faults) + "\n")
    if alone and not is_accepted:
        console.hint(verdict_text(report))
        console.complain(f"no sheet was made for an {report.legality} list; --force makes one")
    elif not is_accepted:
        console.hint(
            f"Left out: {report.loaded.label}: {report.legality}: {in_blocks(faults)[0].summary}"
        )
    elif earlier := report.loaded.deck.listing.earlier_list:
        console.hint(f"{report.loaded.label} sent two lists; the other is {earlier}")
    return is_accepted


def _printable_part(loaded: LoadedDeck, sheets: "Sheets") -> Player:
    """What a list says of its player must not cost them their sheet."""
    player = loaded.player
    if sheets.lacks_a_letter_of(player.name + player.id):
        console.hint(f"{loaded.label}: the font cannot print the name; write it by hand")
        player = player._replace(name="")
    try:
        age_division(player.born, loaded.rules.day)
    except DeckcheckError:
        console.hint(f"{loaded.label}: the date of birth is not before the event; write it by hand")
        player = player._replace(born="")
    return player
