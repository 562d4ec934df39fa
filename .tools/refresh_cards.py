"""Rebuild the bundled card table from TCGdex, unless its data breaks our checks.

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
from deckcheck.workspace.card_data import USUAL_TIMEOUT, update_card_data
from deckcheck.workspace.config import load_config

DECKLISTS = Path(__file__).parent.parent / "decklists"


def faults(old: CardDatabase, new: CardDatabase) -> Iterator[str]:
    """What must not be shipped. Each is cured by TCGdex in time, or in corrections.yaml."""
    was = {card.print_code: card for name in old.names for card in old.named(name)}
    now = {card.print_code: card for name in new.names for card in new.named(name)}
    yield from (f"{card} is gone" for code, card in was.items() if code not in now)
    for code, card in now.items():
        if code in was and _essentials(card) != _essentials(was[code]):
            yield f"{was[code]} has changed its name, kind or mark"
        if card.kind is Kind.SOME_POKEMON:
            yield f"the stage of {card} is in doubt"
    marked = {card.set for card in now.values() if card.mark or card.is_basic_energy}
    for each in new.sets:
        is_new = each.released > old.newest_set.released
        if is_new and each.code in new.table.prints_per_set and each.code not in marked:
            yield f"{each.name} has no regulation marks"
    config = load_config(DECKLISTS / "deckcheck.yaml")
    for path in sorted(DECKLISTS.glob("*.txt")):
        if not config.excludes(path) and deckcheck.validate(path).verdict != "legal":
            yield f"{path.name} is no longer legal"


def _essentials(card: Card) -> object:
    return card.limit_key, card.kind, card.mark


@click.command()
def main() -> None:
    """Exits 1, and writes nothing, if the download fails or has a fault."""
    old = CardDatabase(bundled_table())
    with tempfile.TemporaryDirectory() as home:
        os.environ["DECKCHECK_HOME"] = home
        try:
            skipped = update_card_data(USUAL_TIMEOUT, progress=lambda done, total: None)
        except deckcheck.DeckcheckError as error:
            raise click.ClickException(str(error)) from error
        table = current_table(Path(home))
        new = CardDatabase(table)
        if found := [*(f"skipped {each}" for each in skipped), *faults(old, new)]:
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


if __name__ == "__main__":
    main()
