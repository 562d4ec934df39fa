"""deckcheck db"""

import math

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import lines, wrapped
from deckcheck.cli.common.updating import download
from deckcheck.support import counted, printable
from deckcheck.validation.card_data import USUAL_TIMEOUT, CardData, describe_card_data

_WHAT_AN_UPDATE_ADDS = (
    "`deckcheck db update` would add the cards' printed text, and what the attacks of the newer "
    "cards do, which `simulate` needs"
)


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
    data = describe_card_data()
    console.write(
        as_json(data) | {"skipped": skipped} if output_format == "json" else as_text(data)
    )


@command.command()
@options.output_format()
def info(output_format: str) -> None:
    """Say which cards are in use, their age, and the sets that they lack."""
    data = describe_card_data()
    console.write((as_json if output_format == "json" else as_text)(data))
    if data.source == "bundled" and output_format == "text":
        console.hint("`deckcheck db update` downloads the current cards.")


def as_text(data: CardData) -> str:
    newest, bundled = data.newest_set, data.source == "bundled"
    later = [each for each in data.missing_sets if each.released > newest.released]
    older = [each.code for each in data.missing_sets if each not in later]
    facts = {
        "Cards": "bundled with deckcheck" if bundled else "downloaded from TCGdex",
        "Store": printable(str(data.store)) + (" (not in use)" if bundled else ""),
        "As of": f"{data.as_of}, {counted(max(data.age_in_days, 0), 'day')} old",
        "Prints": f"{data.prints:,}, and {data.translated_names:,} names in other languages",
        "Newest": f"{newest.name} ({newest.code}, {newest.released})",
        "Lacks": ", ".join(f"{each.name} ({each.code})" for each in later)
        or "no later set that is known",
        "Also lacks": ", ".join(older),
        "Outdated": _WHAT_AN_UPDATE_ADDS if data.store_is_outdated else "",
    }
    return lines(
        f"{label:<12}{text}" if label == "Store" else wrapped(text, f"{label:<12}", " " * 12)
        for label, text in facts.items()
    )


def as_json(data: CardData) -> Json:
    sets = {"newest_set": data.newest_set.code, "missing_sets": [s.code for s in data.missing_sets]}
    return data._asdict() | sets
