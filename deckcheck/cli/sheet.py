"""deckcheck sheet"""

import datetime
from pathlib import Path

import click

from deckcheck.analysis.registration import Player, judge_for_an_event, register
from deckcheck.analysis.session import Session
from deckcheck.checks.finding import Verdict
from deckcheck.cli import console, options
from deckcheck.output import validation_text
from deckcheck.output.verdicts import what_was_checked
from deckcheck.support.files import write_atomically


@click.command("sheet")
@options.list_argument()
@options.output_file(".pdf")
@options.with_session(default_format="standard")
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
    session: Session,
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
    from deckcheck.output import sheet

    options.refuse_to_overwrite(output, [source])
    report = judge_for_an_event(session.read_each(source)[0])
    if report.faults:
        console.hint(click.unstyle(validation_text.findings_text(report, report.faults)) + "\n")
    if report.verdict is not Verdict.LEGAL and not force:
        console.hint(click.unstyle(validation_text.verdict_line(report)))
        console.complain(f"no sheet was made for an {report.verdict} list; --force makes one")
        raise click.exceptions.Exit(console.FAILED)
    registration = register(report, Player(name, player_id, born))
    write_atomically(output, sheet.render(registration, paper))
    rules = report.submission.rules
    made_for = filter(None, [what_was_checked(rules), registration.division])
    console.hint(f"Wrote {output}: {', '.join(made_for)}")
    if rules.day < session.today:
        console.hint(
            "That date is past. For a coming event give --date, which sets the division too."
        )
