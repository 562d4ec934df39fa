"""deckcheck sheet"""

import datetime
from pathlib import Path

import click

from deckcheck.checks.finding import Verdict
from deckcheck.checks.rules import TARGET
from deckcheck.checks.sheet import Player, register
from deckcheck.cli.common import console, options
from deckcheck.cli.common.verdicts import findings_text, verdict_text, what_was_checked
from deckcheck.support.files import write_atomically
from deckcheck.workspace.validation import report_on


@click.command("sheet")
@options.list_argument()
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
@click.option("--force", is_flag=True, help="Make the sheet for an illegal or unverified list.")
def command(
    setup: options.Setup,
    source: str,
    output: Path,
    name: str,
    player_id: str,
    born: datetime.date | None,
    paper: str,
    force: bool,
) -> None:
    """Make a one-page registration sheet for a tournament.

    Details that you leave out become blank lines.

    \b
    Examples:
      deckcheck sheet my-deck.txt -o sheet.pdf
      deckcheck sheet my-deck.txt -o sheet.pdf --date 2027-01-16 --born 2014-03-09
    """
    from deckcheck.cli.sheet import pdf

    workspace = setup.workspace()
    options.refuse_to_overwrite(output, [source])
    (loaded,) = workspace.load_each(source)
    report, rules = report_on(workspace, loaded, ()), loaded.rules
    # An event does not care about the odds that a repository requires.
    if faults := [finding for finding in report.faults if finding.code != TARGET.code]:
        console.hint(findings_text(report, faults) + "\n")
    if report.legality is not Verdict.LEGAL and not force:
        console.hint(verdict_text(report))
        console.complain(f"no sheet was made for an {report.legality} list; --force makes one")
        raise click.exceptions.Exit(console.FAILED)
    standard = workspace.rules_of("standard", rules.day, rules.cards)
    registration = register(loaded.deck, rules, standard, Player(name, player_id, born))
    write_atomically(output, pdf.render(report, registration, paper))
    made_for = filter(None, [what_was_checked(rules), registration.division])
    console.hint(f"Wrote {output}: {', '.join(made_for)}")
    if rules.day < workspace.today:
        console.hint(
            "That date is past. For a coming event give --date, which sets the division too."
        )
