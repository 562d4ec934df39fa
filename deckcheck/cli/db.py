"""Run `deckcheck db update` and `deckcheck db info`, which download and describe the card data."""

import math

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import join_lines, wrapped
from deckcheck.cli.common.updating import download_cards
from deckcheck.support import counted, printable
from deckcheck.validation.card_data import USUAL_TIMEOUT, CardData, describe_card_data

_WHAT_AN_UPDATE_ADDS = (
    "`deckcheck db update` would add the cards' printed text, and what the attacks of the newer "
    "cards do, which `simulate` needs"
)


def _refuse_nan(context: click.Context, option: click.Parameter, seconds: float) -> float:
    """Refuse "nan" as a number of seconds, since click's range check lets it through."""
    if math.isnan(seconds):
        raise click.BadParameter("it is not a number")
    return seconds


@click.group("db")
def command() -> None:
    """Download the newest cards, or see which card data is in use.

    deckcheck comes with card data of its own. Other commands download newer cards when a list
    needs them, so you rarely have to update by hand.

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
    help="Wait at most this long for each reply from the server.",
)
@options.output_format()
def update(timeout: float, output_format: str) -> None:
    """Download every card from TCGdex, an online card database.

    The download is about 20 MB. It brings the newest sets and the cards' printed text. If it
    fails, the old cards stay in use.

    To keep the cards in another folder, set the environment variable DECKCHECK_HOME. To download
    from another server, set DECKCHECK_TCGDEX_URL.

    \b
    Examples:
      deckcheck db update
    """
    skipped = download_cards(timeout)
    data = describe_card_data()
    if output_format == "json":
        console.write(_card_data_json(data) | {"skipped": skipped})
    else:
        console.write(_format_card_data(data))


@command.command()
@options.output_format()
def info(output_format: str) -> None:
    """Show which card data is in use, its age, and the sets it lacks.

    \b
    Examples:
      deckcheck db info
    """
    data = describe_card_data()
    if output_format == "json":
        console.write(_card_data_json(data))
        return
    console.write(_format_card_data(data))
    if data.source == "bundled":
        console.show_on_stderr("`deckcheck db update` downloads the current cards.")


def _format_card_data(data: CardData) -> str:
    """Return labelled lines that say where the card data is from, its age and what it lacks."""
    newest, is_bundled = data.newest_set, data.source == "bundled"
    later_sets, older_sets = [], []
    for card_set in data.missing_sets:
        if card_set.released > newest.released:
            later_sets.append(f"{card_set.name} ({card_set.code})")
        else:
            older_sets.append(card_set.code)
    facts = {
        "Cards": "bundled with deckcheck" if is_bundled else "downloaded from TCGdex",
        "Store": printable(str(data.store)) + (" (not in use)" if is_bundled else ""),
        "As of": f"{data.as_of}, {counted(max(data.age_in_days, 0), 'day')} old",
        "Prints": f"{data.prints:,}, and {data.translated_names:,} names in other languages",
        "Newest": f"{newest.name} ({newest.code}, {newest.released})",
        "Lacks": ", ".join(later_sets) or "no later set that is known",
        "Also lacks": ", ".join(older_sets),
        "Outdated": _WHAT_AN_UPDATE_ADDS if data.store_is_outdated else "",
    }
    # The path is never wrapped. A fact with no text wraps to nothing, and so is left out.
    return join_lines(
        f"{label:<12}{text}" if label == "Store" else wrapped(text, f"{label:<12}", " " * 12)
        for label, text in facts.items()
    )


def _card_data_json(data: CardData) -> Json:
    """Return the description of the card data for JSON, with each set given by its code."""
    return data._asdict() | {
        "newest_set": data.newest_set.code,
        "missing_sets": [card_set.code for card_set in data.missing_sets],
    }
