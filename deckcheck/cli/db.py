"""deckcheck db"""

import math

import click

from deckcheck.analysis.card_data import CardData, describe_card_data, update_card_data
from deckcheck.cli import console, options
from deckcheck.output import card_data


def _refuse_nan(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("it is not a number")
    return seconds


@click.group("db")
def command() -> None:
    """Update the card data, or see what is in use.

    \b
    Examples:
      deckcheck db update
      deckcheck db info
    """


@command.command()
@click.option(
    "--timeout",
    type=click.FloatRange(min=0.01, max=3600),
    default=120,
    callback=_refuse_nan,
    metavar="SECONDS",
    help="How long to wait for each reply.  [default: 120]",
)
@options.output_format()
def update(timeout: float, output_format: str) -> None:
    """Download every card from TCGdex.

    The old cards stay in use unless the download is complete. DECKCHECK_HOME sets the data folder
    and DECKCHECK_TCGDEX_URL the service.
    """
    with console.progress_bar("Downloading cards") as progress:
        data = update_card_data(timeout, progress)
    _report(data, output_format)


@command.command()
@options.output_format()
def info(output_format: str) -> None:
    """Say which cards are in use, their age, and the sets that they lack."""
    data = describe_card_data()
    _report(data, output_format)
    if data.source == "bundled" and output_format == "text":
        console.hint("`deckcheck db update` downloads the current cards.")


def _report(data: CardData, output_format: str) -> None:
    if output_format == "json":
        console.emit(card_data.as_json(data))
    else:
        console.show(card_data.as_text(data))
