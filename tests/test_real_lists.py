"""Lists and cards that other people made. Each test skips without ../shared."""

import pytest

from deckcheck.cards.card import UNKNOWN_EFFECT, Tag
from deckcheck.decklist.writer import Style
from deckcheck.editing.fmt import reformat
from deckcheck.game.cards import WRITTEN
from deckcheck.game.cards.attacks import ATTACKS
from deckcheck.game.library import gaps
from deckcheck.simulation.games import play_first_turns, play_whole_game
from deckcheck.sources.submission import plain_file
from deckcheck.support import DeckcheckError
from tests.decks import contents, decks_in_file, faults, judge, padded, read, side_of
from tests.shared_data import SHARED, as_text, saved_lists, tournament_lists

pytestmark = [pytest.mark.usefixtures("shared"), pytest.mark.slow]
LIMITS = {Tag.ACE_SPEC, Tag.RADIANT, Tag.PRISM_STAR, Tag.STAR, Tag.ONE_PER_DECK, Tag.NEO_UNOWN}


@pytest.fixture(scope="module")
def event_reports(updated):
    return {
        each["id"]: judge(read(updated, as_text(each), each["format"], each["date"]))
        for each in tournament_lists()
    }


def test_bundled_and_updated_cards_agree(bundled, updated):
    def essentials(card):
        limits = card.tags & LIMITS
        return (
            card.limit_key,
            card.category,
            card.is_starter,
            card.is_basic_energy,
            limits,
            card.mark,
            card.kind,
            card.evolves_from,
            [attack._replace(effect="") for attack in card.attacks],
        )

    old, new = bundled.reader.resolver.cards, updated.reader.resolver.cards
    prints = {card.print_code: card for name in old.names for card in old.named(name)}
    assert len(prints) > 18_876
    for code, card in prints.items():
        assert [essentials(each) for each in new.cards_with_print_code(code)] == [
            essentials(card)
        ], card
        # The download may supply a text that the bundled print lost.
        for before, after in zip(
            card.attacks, new.cards_with_print_code(code)[0].attacks, strict=True
        ):
            assert before.effect in ("", UNKNOWN_EFFECT, after.effect), card


@pytest.mark.parametrize("name", ["Hyperball", "Hyper Ball", "Ultra Bola", "Ultrabola"])
def test_other_languages_count_with_english(updated, name):
    assert faults(updated, padded(f"3 {name}", "2 Ultra Ball")) == [("too-many-copies", 1, 2)]


def test_saved_lists_are_read_whole(bundled):
    for path, total in saved_lists().items():
        sizes = [each.deck.size for each in decks_in_file(bundled, path)]
        assert sum(sizes) == total, path
        assert total != 60 or len(sizes) == 1, path


def test_accepted_lists_are_not_rejected(event_reports):
    rejected = [report for report in event_reports.values() if report.verdict == "illegal"]
    assert [report.findings[0].message for report in rejected] == [
        "PAF 39 is Dachsbun, not Mimikyu"
    ]


@pytest.mark.parametrize("style", Style)
def test_fmt_keeps_the_cards_and_the_verdict_and_is_stable(bundled, style):
    def essence(source):
        decks = bundled.read_submission(source)
        return [(sorted(map(str, each.deck.cards())), judge(each).verdict) for each in decks]

    for path in saved_lists():
        (original,) = bundled.opener.open(str(path))
        try:
            tidy = plain_file("tidy.txt", reformat(bundled, original, style).text)
        except DeckcheckError as error:
            assert "but it lists" in str(error) and saved_lists()[path] != 60, path
            continue
        assert essence(tidy) == essence(original), path
        assert not reformat(bundled, tidy, style).changed, path


def test_most_recent_lists_are_played_in_full(event_reports):
    recent = [event_reports[e["id"]] for e in tournament_lists() if e["date"] >= "2026-04-10"]
    decks = [report.loaded.deck for report in recent if report.verdict == "legal"]
    in_full = [deck for deck in decks if not any(map(gaps, deck.cards()))]
    assert len(in_full) / len(decks) >= 0.85


@pytest.mark.parametrize("folder", ["archetypes", "battle-decks"])
def test_the_top_decks_and_the_battle_decks_are_played_in_full(updated, folder):
    paths = (SHARED / "decklists" / folder).glob("*.txt")
    cards = {card for path in paths for card in read(updated, path.read_text("utf-8")).deck.cards()}
    assert cards
    assert {str(card): gaps(card) for card in cards if gaps(card)} == {}


def test_every_effect_belongs_to_a_card(updated):
    cards = updated.reader.resolver.cards
    assert [name for name in WRITTEN if name.partition(" / ")[0] not in cards.names] == []
    for key in (each for each in (*WRITTEN, *ATTACKS) if " / " in each):
        name, text = key.split(" / ")
        printed = [
            (*c.abilities, *(attack.name for attack in c.attacks)) for c in cards.named(name)
        ]
        assert any(text in names for names in printed), key


def each_with_a_new_card(decks):
    seen = set()
    for loaded in decks:
        if not seen.issuperset(cards := loaded.deck.cards()):
            seen.update(cards)
            yield loaded


def test_every_card_of_the_legal_lists_simulates(updated, event_reports):
    saved = [judge(each) for path in saved_lists() for each in decks_in_file(updated, path)]
    legal = [r.loaded for r in (*saved, *event_reports.values()) if r.verdict == "legal"]
    assert len(legal) > 4_300
    format = updated.rules.format
    opponent, lengths = side_of(legal[-1]), []
    for number, loaded in enumerate(each_with_a_new_card(legal)):
        side = side_of(loaded)
        snapshots = play_first_turns(side, format, number, 3, first=number % 2 == 0).snapshots
        assert snapshots[-1].in_play, contents(loaded)
        if number % 4 == 0:
            lengths.append(play_whole_game((side, opponent), format, number).turn)
            opponent = side
    # A wall against a deck that can shuffle its hand back for ever is a true stalemate.
    assert sum(turns > 300 for turns in lengths) < len(lengths) / 100
