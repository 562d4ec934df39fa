"""deckcheck db"""

import math

import click

from deckcheck.cli import console, options
from deckcheck.cli.updating import download
from deckcheck.output import card_data
from deckcheck.workspace.card_data import USUAL_TIMEOUT, CardData, describe_card_data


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
    default=USUAL_TIMEOUT,
    show_default=True,
    callback=_refuse_nan,
    metavar="SECONDS",
    help="How long to wait for each whole reply.",
)
@options.output_format()
def update(timeout: float, output_format: str) -> None:
    """Download every card from TCGdex.

    The old cards stay in use unless the download is complete. DECKCHECK_HOME sets the data folder
    and DECKCHECK_TCGDEX_URL the service.
    """
    skipped = download(timeout)
    _report(describe_card_data(), output_format, skipped=skipped)


@command.command()
@options.output_format()
def info(output_format: str) -> None:
    """Say which cards are in use, their age, and the sets that they lack."""
    data = describe_card_data()
    _report(data, output_format)
    if data.source == "bundled" and output_format == "text":
        console.hint("`deckcheck db update` downloads the current cards.")


def _report(data: CardData, output_format: str, **more: object) -> None:
    if output_format == "json":
        console.emit(card_data.as_json(data, more))
    else:
        console.show(card_data.as_text(data))
