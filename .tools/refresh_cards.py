"""Rebuild the bundled card table from TCGdex, unless it loses something that we ship.

The scheduled workflow runs this, and what it prints becomes the pull request's text.
"""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

import deckcheck
from deckcheck.cards.card import Card, Kind
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.store import BUNDLED, bundled_table, current_table
from deckcheck.cards.table import dump_table
from deckcheck.update.client import RetryPolicy
from deckcheck.validation.card_data import USUAL_TIMEOUT, update_card_data
from deckcheck.validation.config import load_config

DECKLISTS = Path(__file__).parent.parent / "decklists"
MOST_DOUBTS_LISTED = 500  # A pull request's text may have 65,536 characters.


def prints_of(cards: CardDatabase) -> dict[str, Card]:
    return {card.print_code: card for name in cards.names for card in cards.named(name)}


def doubts(old: CardDatabase, new: CardDatabase) -> Iterator[str]:
    """Describe what a reviewer should look at. A doubtful card ships as unverified."""
    was, now = prints_of(old), prints_of(new)
    for code, card in now.items():
        if code in was and _essentials(card) != _essentials(was[code]):
            yield f"{was[code]} has changed its name, kind or mark"
        if card.kind is Kind.SOME_POKEMON:
            yield f"the stage of {card} is in doubt"
        if card.weakness_is_unknown and code not in was:
            yield f"the Weakness of {card} is not known"
    marked = {card.set for card in now.values() if card.mark or card.is_basic_energy}
    for each in new.sets:
        is_new = each.released > old.newest_set.released
        if is_new and each.code in new.table.prints_per_set and each.code not in marked:
            yield f"{each.name} has no regulation marks"


def faults(old: CardDatabase, new: CardDatabase) -> Iterator[str]:
    """Describe the faults that must not be shipped."""
    now = prints_of(new)
    yield from (f"{card} is gone" for code, card in prints_of(old).items() if code not in now)
    config = load_config(DECKLISTS / "deckcheck.yaml")
    for path in sorted(DECKLISTS.glob("*.txt")):
        if not config.excludes(path) and deckcheck.validate(path).verdict != "legal":
            yield f"{path.name} is no longer legal"


def _essentials(card: Card) -> object:
    return card.limit_key, card.kind, card.mark


@click.command()
def main() -> None:
    """Refresh the bundled table, or exit 1 if the download fails or has a fault."""
    old = CardDatabase(bundled_table())
    with tempfile.TemporaryDirectory() as home:
        os.environ["DECKCHECK_HOME"] = home
        try:
            skipped = update_card_data(
                RetryPolicy(USUAL_TIMEOUT), progress=lambda done, total: None
            )
        except deckcheck.DeckcheckError as error:
            raise click.ClickException(str(error)) from error
        table = current_table(Path(home))
        new = CardDatabase(table)
        if found := list(faults(old, new)):
            raise click.ClickException("the data breaks our checks:\n" + "\n".join(found))
    # The printed texts are left out: the bundled table holds facts and effects only.
    # With the old date, an unchanged table is the same file, and makes no pull request.
    unchanged = table.provenance._replace(source="bundled", as_of=old.table.provenance.as_of)
    if dump_table(list(table), unchanged, table.translations()) == BUNDLED.read_bytes():
        click.echo("The bundled cards are current.")
        return
    provenance = table.provenance._replace(source="bundled")
    BUNDLED.write_bytes(dump_table(list(table), provenance, table.translations()))
    click.echo(
        f"{len(table):,} prints from TCGdex (MIT licence), where there were {len(old.table):,}. "
        f"The newest set is {new.newest_set.name}.\n\n"
        "Before merging, update the tests and pages that say where the bundled cards end."
    )
    if to_check := [*(f"skipped {each}" for each in skipped), *doubts(old, new)]:
        click.echo("\nIn doubt, until TCGdex or corrections.yaml settles it:\n")
        click.echo("\n".join(f"- {each}" for each in to_check[:MOST_DOUBTS_LISTED]))
        if more := to_check[MOST_DOUBTS_LISTED:]:
            click.echo(f"- and {len(more):,} more")


if __name__ == "__main__":
    main()
