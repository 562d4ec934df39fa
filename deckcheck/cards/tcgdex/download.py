"""A whole download, checked for completeness and turned into a card table."""

import datetime
from collections.abc import Callable, Iterable, Sequence

from deckcheck.cards.card import Card
from deckcheck.cards.facts import cell
from deckcheck.cards.names import fold, standard_spelling
from deckcheck.cards.sets import CardSet, SetTable, known_sets
from deckcheck.cards.table import CardTable, Provenance, dump_table
from deckcheck.cards.tcgdex.client import PAGE_SIZE, Client
from deckcheck.cards.tcgdex.mending import Mender
from deckcheck.cards.tcgdex.new_sets import describe_new_sets
from deckcheck.cards.tcgdex.replies import CardRecord, NameRecord, SetRecord
from deckcheck.support.errors import DeckcheckError

LANGUAGES = ("de", "fr", "es", "it", "pt")
_TCG_POCKET = "tcgp"
_LEAST_SHARE_KEPT = 0.9

Progress = Callable[[int, int], None]  # Requests done, and expected in all.


def download_table(
    client: Client,
    bundled: CardTable,
    previous_count: int,
    today: datetime.date,
    progress: Progress,
) -> bytes:
    listed_sets, records = _complete_download(client, progress)
    paper_sets = [each for each in listed_sets if each.serie.id != _TCG_POCKET and each.cards]
    paper_ids = {card.id for each in paper_sets for card in each.cards}
    pages = len(records) // PAGE_SIZE + 1
    records = [record for record in records if record.id in paper_ids]
    if not records or len(records) < _LEAST_SHARE_KEPT * previous_count:
        raise DeckcheckError(
            f"TCGdex lists only {len(records):,} cards where it had {previous_count:,}"
        )

    new_sets = describe_new_sets(paper_sets, records, client.abbreviation)
    sets = SetTable([*known_sets(), *map(CardSet.from_record, new_sets)])
    mender = Mender(sets, bundled)
    cards = {record.id: mender.card(record) for record in records}

    translations = {english: set(others) for english, others in bundled.translations().items()}
    for done, language in enumerate(LANGUAGES, pages + 1):
        for english, other in _translated(client.names(language), cards):
            translations.setdefault(english, set()).add(other)
        progress(done, pages + len(LANGUAGES))

    downloaded = {card.print_code for card in cards.values()}
    gaps = [card for card in bundled if card.print_code not in downloaded and card.set in sets]
    prints = sorted([*cards.values(), *gaps], key=sets.shelf_order)
    return dump_table(prints, Provenance("tcgdex", today, len(cards), new_sets), translations)


def _complete_download(
    client: Client, progress: Progress
) -> tuple[Sequence[SetRecord], list[CardRecord]]:
    """The pages must hold exactly the cards that the sets list. A deployment can break one try."""
    for _ in range(2):
        sets = client.sets()
        expected = {card.id for each in sets for card in each.cards}
        pages = len(expected) // PAGE_SIZE + 1
        records: list[CardRecord] = []
        for page in range(1, pages + 1):
            records += client.cards(page)
            progress(page, pages + len(LANGUAGES))
        if len(records) == len(expected) and {record.id for record in records} == expected:
            return sets, records
    raise DeckcheckError(
        f"the download is incomplete: the sets list {len(expected):,} cards, "
        f"and {len(expected & {record.id for record in records}):,} of them came "
        f"among {len(records):,}"
    )


def _translated(names: Iterable[NameRecord], cards: dict[str, Card]) -> Iterable[tuple[str, str]]:
    pairs = {(cards[each.id].name, each.name) for each in names if each.id in cards}
    for english, written in pairs:
        other = standard_spelling(cell(written), pokemon=False)
        if fold(other) not in ("", fold(english)):
            yield english, other
