"""Download all the cards, check that none is missing, and turn them into a card table.

`client.py` sends the requests, and `normaliser.py` converts each record.
"""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.facts import clean_text
from deckcheck.cards.names import fold, standard_spelling
from deckcheck.cards.sets import CardSet, SetTable, known_sets
from deckcheck.cards.store import bundled_table
from deckcheck.cards.table import CardTable, Provenance, dump_table
from deckcheck.support import DeckcheckError
from deckcheck.update.client import PAGE_SIZE, Client
from deckcheck.update.new_sets import build_new_set_records
from deckcheck.update.normaliser import CardNormaliser, list_printed_texts
from deckcheck.update.replies import CardRecord, InvalidRecord, NameRecord, SetRecord

LANGUAGES = ("de", "fr", "es", "it", "pt")
_TCG_POCKET = "tcgp"
_LEAST_SHARE_KEPT = 0.9

DownloadProgress = Callable[[int, int], None]  # It gets the requests done, and the total expected.


class Download(NamedTuple):
    """A new card table, and what could not be put into it."""

    table: bytes
    skipped: list[str]  # A clause for each card, set or language that could not be updated.


def download_table(
    client: Client, old: CardTable | None, today: datetime.date, progress: DownloadProgress
) -> Download:
    """Download the cards and their translated names, and build a new card table.

    `old` is the store so far. It fills in for the parts of the download that cannot be used.
    """
    listed_sets, records, skipped = _fetch_sets_and_cards(client, progress)
    page_count = len(records) // PAGE_SIZE + 1
    paper_sets = [
        listed for listed in listed_sets if listed.serie.id != _TCG_POCKET and listed.cards
    ]
    new_sets = build_new_set_records(paper_sets, records, client.fetch_set_code, today)
    earlier_tables = [bundled_table(), old] if old else [bundled_table()]
    new_codes = {new_set["code"] for new_set in new_sets}
    for table in earlier_tables:
        new_sets += [
            dict(new_set)
            for new_set in table.provenance.new_sets
            if new_set["code"] not in new_codes
        ]
    sets = SetTable([*known_sets(), *map(CardSet.from_record, new_sets)])

    # Nobody can say when the cards of a set with no date are legal, so they are left out.
    built_in_sets = SetTable(known_sets())
    usable_set_ids = set()
    for listed in paper_sets:
        if listed.release_date or built_in_sets.by_id(listed.id):
            usable_set_ids.add(listed.id)
        else:
            skipped.append(f"the cards of the set {listed.id}: it has no release date")
    records = [record for record in records if record.set.id in usable_set_ids]
    old_count = old.provenance.downloaded if old else 0
    if not records or len(records) < _LEAST_SHARE_KEPT * old_count:
        raise DeckcheckError(f"TCGdex lists only {len(records):,} cards where it had {old_count:,}")
    normaliser = CardNormaliser(sets, earlier_tables, records)
    cards = {record.id: normaliser.build_card(record) for record in records}

    translations: dict[str, set[str]] = defaultdict(set)
    for table in earlier_tables:
        for english, others in table.translations().items():
            translations[english].update(others)
    for requests_done, language in enumerate(LANGUAGES, page_count + 1):
        try:
            for english, other in _pair_translations(client.fetch_names(language), cards):
                translations[english].add(other)
        except DeckcheckError as error:
            skipped.append(f"the names in the language {language}: {error}")
        progress(requests_done, page_count + len(LANGUAGES))

    # The old store fills gaps only after a fault, so that a print which TCGdex withdraws goes away.
    gap_tables = earlier_tables if skipped else [bundled_table()]
    downloaded_codes = {card.print_code for card in cards.values()}
    gaps = {
        card.print_code: card
        for table in gap_tables
        for card in table
        if card.set in sets and card.print_code not in downloaded_codes
    }
    prints = sorted([*cards.values(), *gaps.values()], key=sets.shelf_order)
    texts = {}
    if old and skipped:
        texts = {code: text for code, text in old.texts.items() if code in gaps}
    for record in records:
        card = cards[record.id]
        texts[card.print_code] = list_printed_texts(card, record)
    incomplete_sets = _find_incomplete_sets(paper_sets, cards, sets)
    provenance = Provenance("tcgdex", today, len(cards), new_sets, incomplete_sets)
    return Download(dump_table(prints, provenance, translations, texts), skipped)


def _fetch_sets_and_cards(
    client: Client, progress: DownloadProgress
) -> tuple[list[SetRecord], list[CardRecord], list[str]]:
    """Return the usable sets, the usable cards, and a clause for each record that is not usable.

    The pages must hold each card that the sets list, exactly once. A deployment at TCGdex can break
    that, so there is a second try before `DeckcheckError` is raised.
    """
    for _ in range(2):
        set_items = client.fetch_sets()
        sets = [item for item in set_items if isinstance(item, SetRecord)]
        invalid_sets = [item for item in set_items if isinstance(item, InvalidRecord)]
        expected_ids = {card.id for listed in sets for card in listed.cards}
        items = _fetch_card_pages(client, len(expected_ids) // PAGE_SIZE + 1, progress)
        records = [item for item in items if isinstance(item, CardRecord)]
        problems = {item.id: item.problem for item in items if isinstance(item, InvalidRecord)}
        received_ids = {record.id for record in records}
        missing_ids = expected_ids - received_ids

        # The cards of a set that could not be read are not expected, but still come.
        has_right_count = len(items) == len(expected_ids) or bool(invalid_sets)
        has_duplicates = len(received_ids) < len(records)
        has_unexplained_gaps = len(missing_ids) > len(items) - len(records)
        if not has_right_count or has_duplicates or has_unexplained_gaps:
            continue
        if len(missing_ids) > max(1, (1 - _LEAST_SHARE_KEPT) * len(expected_ids)):
            raise DeckcheckError(f"TCGdex sent cards that cannot be used: {problems.popitem()[1]}")
        skipped = [
            f"the card {card_id}: {problems.get(card_id, 'it is null')}"
            for card_id in sorted(missing_ids)
        ]
        skipped += [
            f"the set {invalid_set.id}: {invalid_set.problem}" for invalid_set in invalid_sets
        ]
        return sets, records, skipped
    raise DeckcheckError(
        f"the download is incomplete: the sets list {len(expected_ids):,} cards, "
        f"and {len(expected_ids & received_ids):,} of them came among {len(items):,} records; "
        "try again later"
    )


def _fetch_card_pages(
    client: Client, expected_pages: int, progress: DownloadProgress
) -> list[CardRecord | InvalidRecord]:
    """Fetch pages of cards until one is not full, but at most one more than expected."""
    items: list[CardRecord | InvalidRecord] = []
    for page in range(1, expected_pages + 2):  # A set that could not be read may fill one more.
        items += client.fetch_cards(page)
        progress(min(page, expected_pages), expected_pages + len(LANGUAGES))
        if len(items) < page * PAGE_SIZE:
            break
    return items


def _pair_translations(
    names: Sequence[NameRecord | InvalidRecord], cards_by_id: dict[str, Card]
) -> Iterator[tuple[str, str]]:
    """Yield each English name with its translation, where the two differ.

    Raise `DeckcheckError` if none of the names belongs to a known card.
    """
    pairs = {
        (cards_by_id[record.id].name, record.name)
        for record in names
        if isinstance(record, NameRecord) and record.id in cards_by_id
    }
    if not pairs:
        raise DeckcheckError("TCGdex sent no usable names")
    for english, written in pairs:
        translation = standard_spelling(clean_text(written), pokemon=False)
        if fold(translation) not in ("", fold(english)):
            yield english, translation


def _find_incomplete_sets(
    listed_sets: Sequence[SetRecord], cards_by_id: dict[str, Card], sets: SetTable
) -> tuple[str, ...]:
    """Return the codes of the sets that list a card which is not among the usable cards."""
    codes = []
    for listed in listed_sets:
        numbering = sets.by_id(listed.id)
        if numbering and any(card.id not in cards_by_id for card in listed.cards):
            codes.append(numbering.set.code)
    return tuple(codes)
