"""A whole download, checked for completeness and turned into a card table."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.facts import cell
from deckcheck.cards.names import fold, standard_spelling
from deckcheck.cards.sets import CardSet, SetTable, known_sets
from deckcheck.cards.store import bundled_table
from deckcheck.cards.table import CardTable, Provenance, dump_table
from deckcheck.support import DeckcheckError
from deckcheck.update.client import PAGE_SIZE, Client
from deckcheck.update.new_sets import describe_new_sets
from deckcheck.update.normaliser import CardNormaliser, printed_text
from deckcheck.update.replies import CardRecord, NameRecord, OddRecord, SetRecord

LANGUAGES = ("de", "fr", "es", "it", "pt")
_TCG_POCKET = "tcgp"
_LEAST_SHARE_KEPT = 0.9

DownloadProgress = Callable[[int, int], None]  # Requests done, and expected in all.


class Download(NamedTuple):
    table: bytes
    skipped: list[str]  # A sentence for each record or language that was left as it was.


def download_table(
    client: Client, old: CardTable | None, today: datetime.date, progress: DownloadProgress
) -> Download:
    """`old` is the store so far. What cannot be used of the download is kept from it."""
    listed_sets, records, skipped = _complete_download(client, progress)
    pages = len(records) // PAGE_SIZE + 1
    paper_sets = [each for each in listed_sets if each.serie.id != _TCG_POCKET and each.cards]
    new_sets = describe_new_sets(paper_sets, records, client.abbreviation, today)
    earlier = [bundled_table(), *filter(None, [old])]
    codes = {record["code"] for record in new_sets}
    new_sets += [dict(s) for t in earlier for s in t.provenance.new_sets if s["code"] not in codes]
    sets = SetTable([*known_sets(), *map(CardSet.from_record, new_sets)])

    # With no date, nobody can say when a set's cards are legal, so they stay assumed.
    known = SetTable(known_sets())
    undated = [each for each in paper_sets if not (each.release_date or known.by_id(each.id))]
    skipped += [f"the cards of the set {each.id}: it has no release date" for each in undated]
    usable = {each.id for each in paper_sets if each not in undated}
    records = [record for record in records if record.set.id in usable]
    had = old.provenance.downloaded if old else 0
    if not records or len(records) < _LEAST_SHARE_KEPT * had:
        raise DeckcheckError(f"TCGdex lists only {len(records):,} cards where it had {had:,}")
    normaliser = CardNormaliser(sets, earlier, records)
    cards = {record.id: normaliser.card(record) for record in records}

    translations: dict[str, set[str]] = defaultdict(set)
    for english, others in (pair for table in earlier for pair in table.translations().items()):
        translations[english].update(others)
    for done, language in enumerate(LANGUAGES, pages + 1):
        try:
            for english, other in _translated(client.names(language), cards):
                translations[english].add(other)
        except DeckcheckError as error:
            skipped.append(f"the names in the language {language}: {error}")
        progress(done, pages + len(LANGUAGES))

    # The old store fills in only after a fault, so that a print which TCGdex withdraws goes.
    kept = (card for table in earlier[: 2 if skipped else 1] for card in table if card.set in sets)
    downloaded = {card.print_code for card in cards.values()}
    gaps = {card.print_code: card for card in kept if card.print_code not in downloaded}
    prints = sorted([*cards.values(), *gaps.values()], key=sets.shelf_order)
    texts = (
        {code: text for code, text in old.texts.items() if code in gaps} if old and skipped else {}
    )
    texts |= {cards[each.id].print_code: printed_text(cards[each.id], each) for each in records}
    short = (each for each in paper_sets if any(card.id not in cards for card in each.cards))
    incomplete = tuple(found.set.code for each in short if (found := sets.by_id(each.id)))
    provenance = Provenance("tcgdex", today, len(cards), new_sets, incomplete)
    return Download(dump_table(prints, provenance, translations, texts), skipped)


def _complete_download(
    client: Client, progress: DownloadProgress
) -> tuple[list[SetRecord], list[CardRecord], list[str]]:
    """The pages must hold each card that the sets list, once. A deployment can break one try."""
    for _ in range(2):
        listed = client.sets()
        sets = [each for each in listed if isinstance(each, SetRecord)]
        expected = {card.id for each in sets for card in each.cards}
        items = _all_pages(client, len(expected) // PAGE_SIZE + 1, progress)
        records = [item for item in items if isinstance(item, CardRecord)]
        came = {record.id for record in records}
        odd = {item.id: item.problem for item in items if isinstance(item, OddRecord)}
        is_whole = len(items) == len(expected) or len(sets) < len(listed)
        if (
            is_whole
            and len(came) == len(records)
            and len(expected - came) <= len(items) - len(came)
        ):
            if len(expected - came) > max(1, (1 - _LEAST_SHARE_KEPT) * len(expected)):
                raise DeckcheckError(f"TCGdex sent cards that cannot be used: {odd.popitem()[1]}")
            skipped = [
                f"the card {id}: {odd.get(id, 'it is null')}" for id in sorted(expected - came)
            ]
            skipped += [f"the set {s.id}: {s.problem}" for s in listed if isinstance(s, OddRecord)]
            return sets, records, skipped
    raise DeckcheckError(
        f"the download is incomplete: the sets list {len(expected):,} cards, "
        f"and {len(expected & came):,} of them came among {len(items):,}"
    )


def _all_pages(
    client: Client, pages: int, progress: DownloadProgress
) -> list[CardRecord | OddRecord]:
    items: list[CardRecord | OddRecord] = []
    for page in range(1, pages + 2):  # A set that could not be read may fill one more.
        items += client.cards(page)
        progress(min(page, pages), pages + len(LANGUAGES))
        if len(items) < page * PAGE_SIZE:
            break
    return items


def _translated(
    names: Sequence[NameRecord | OddRecord], cards: dict[str, Card]
) -> Iterator[tuple[str, str]]:
    usable = (each for each in names if isinstance(each, NameRecord) and each.id in cards)
    pairs = {(cards[each.id].name, each.name) for each in usable}
    if not pairs:
        raise DeckcheckError("TCGdex sent none")
    for english, written in pairs:
        other = standard_spelling(cell(written), pokemon=False)
        if fold(other) not in ("", fold(english)):
            yield english, other
