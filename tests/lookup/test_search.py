import csv
import io

import pytest

from deckcheck.game.roles.searches import searches_for
from deckcheck.lookup.search import Query, search
from tests.decks import padded

STANDARD = "--format standard --date 2026-12-25"


@pytest.fixture
def found(run):
    return lambda options: [card["name"] for card in run.json(f"search {options}")["cards"]]


@pytest.mark.parametrize(
    ("options", "present", "absent"),
    [
        ("ball --kind ITEM", ["Ultra Ball", "Nest Ball"], ["Air Balloon"]),
        ("phantom dive", ["Dragapult ex"], ["Dreepy"]),
        ("pokegear", ["Pokégear 3.0"], []),
        ("recon directive", ["Drakloak"], []),
        ("--kind 'stage 2' --hp 320-330 --type dragon", ["Dragapult ex"], ["Drakloak"]),
        ("dreepy --retreat 0", [], ["Dreepy"]),
        ("--kind tool --kind stadium artazon", ["Artazon"], []),
        ("--kind energy --type fire", ["Fire Energy", "Luminous Energy"], ["Water Energy"]),
        ("--kind supporter --does draw", ["Iono", "Nemona"], ["Arven", "Boss's Orders"]),
        ("--kind trainer --does gust --does heal", ["Boss's Orders", "Potion"], ["Iono"]),
        ("--kind energy --does attach", [], ["Jet Energy"]),
        (f"--kind supporter {STANDARD}", ["Judge"], ["Iono"]),
        ("--kind item --finds 'Dragapult ex'", ["Ultra Ball", "Great Ball"], ["Nest Ball"]),
        ("--kind trainer --finds 'Fire Energy'", ["Earthen Vessel"], ["Energy Retrieval"]),
        ("--kind trainer --finds 'Rare Candy'", ["Arven"], ["Pokégear 3.0", "Brilliant Blender"]),
    ],
)
def test_a_search_finds_the_cards_that_fit_every_option(found, options, present, absent):
    names = found(options)
    assert [name for name in present + absent if name in names] == present


def test_each_card_is_listed_once_and_the_limit_keeps_the_total(run, found):
    assert found("ultra ball --kind item") == ["Ultra Ball"]
    report = run.json("search dreepy --limit 2")
    assert len(report["cards"]) == 2 < report["total"]
    assert f"other {report['total'] - 2}," in run("search dreepy --limit 2").stdout


def test_only_text_has_a_default_limit(run):
    total = run.json("search --kind stadium")["total"]
    rows = list(csv.reader(io.StringIO(run("search --kind stadium --output-format csv").stdout)))
    assert len([row for row in rows if row]) == total + 1 > 100
    assert run("search --kind stadium").stdout.count(" Stadium ") <= 25


def test_the_quick_look_at_rows_never_loses_a_card(bundled):
    rules = bundled.rules.in_format("standard")
    every_card = rules.cards.distinct_cards([])
    expected = {card.name for card in every_card if rules.allows(card)}
    quick = rules.cards.distinct_cards([rules.may_admit_row])
    assert {card.name for card in quick if rules.allows(card)} == expected


def test_a_search_among_the_cards_that_one_owns(found, write):
    write("box.txt", "2 Nemona\n1 Arven\n4 Fuecoco SVI 36\n")
    assert found("--does draw --collection box.txt") == ["Nemona"]


@pytest.mark.parametrize(
    ("searcher", "target", "is_sure"),
    [
        ("Ultra Ball", "Dragapult ex", True),
        ("Great Ball", "Dragapult ex", False),
        ("Poké Ball", "Dragapult ex", False),
        ("Buddy-Buddy Poffin", "Dreepy TWM 128", True),
        ("Buddy-Buddy Poffin", "Latias ex", None),
        ("Poké Pad", "Dragapult ex", None),
        ("Drakloak TWM 129", "Dragapult ex", None),
        ("Night Stretcher", "Dragapult ex", None),
        ("Grand Tree", "Dragapult ex", True),
        ("Grand Tree", "Dreepy TWM 128", None),
    ],
)
def test_what_a_card_can_fetch_from_the_deck(bundled, searcher, target, is_sure):
    searcher, target = (bundled.reader.resolver.match(name).card for name in (searcher, target))
    ways = searches_for(target, searcher, bundled.rules.cards)
    assert (ways[0].is_sure if ways else None) is is_sure


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        ("Iono", "Judge"),
        ("Counter Catcher", "Boss's Orders"),
        ("Super Rod", "Night Stretcher"),
        ("Nest Ball", "Buddy-Buddy Poffin"),
        ("Professor's Research", "Lillie's Determination"),
        ("Jet Energy", "Switch"),
    ],
)
def test_a_card_that_does_the_same_job_is_among_the_first(found, original, expected):
    names = found(f'--like "{original}" {STANDARD}')
    assert expected in names[:3]
    assert original not in names


def test_printed_text_is_searched_on_updated_cards(run, updated):
    names = [
        card.name for card in search(Query(kinds=["tool"], text=["Retreat cost"]), updated).cards
    ]
    assert "Air Balloon" in names
    assert "Maximum Belt" not in names


def test_text_is_refused_on_the_bundled_cards(run):
    result = run("search --text retreat")
    assert (result.exit_code, "db update" in result.stderr) == (2, True)


def test_an_empty_result_names_the_condition_that_emptied_it(run):
    result = run("search --kind basic --type psychic --retreat 9 --does draw")
    words = " ".join(result.stdout.split())
    assert result.exit_code == 0
    assert "fit --kind basic and --type psychic, but none of them fits --retreat 9" in words


def test_cards_that_are_not_compiled_are_counted(run):
    notes = run.json("search --kind tool --does evolve")["notes"]
    assert any("more cards may fit" in note and "effects" in note for note in notes)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--kind suporter", "did you mean supporter?"),
        ("--type green", "grass, fire"),
        ("--does win", "find-pokemon"),
        ("--hp lots", "60-90"),
        ("--like Nonesuch", "no card is known"),
        ("'?!'", "no letter"),
        ("", "say what to find"),
    ],
)
def test_a_wrong_value_lists_the_right_ones(run, options, message):
    result = run(f"search {options}")
    assert (result.exit_code, message in result.stderr) == (2, True)


def test_card_keeps_to_the_format_and_takes_a_short_name(run):
    cards = run.json(f"card pikachu {STANDARD}")["cards"]
    assert {card["legality"]["standard"]["legal"] for card in cards} == {True}
    assert run.json("card boss")["cards"][0]["name"] == "Boss's Orders"
    assert run.json(f"card iono {STANDARD}")["cards"][0]["name"] == "Iono"


@pytest.mark.parametrize(
    ("others", "offered", "not_offered"),
    [
        ("", "Judge", "Iono or"),
        ("4 Judge", "Lacey", "Judge"),
    ],
)
def test_a_rotated_trainer_gets_replacements_that_fit_the_deck(run, others, offered, not_offered):
    deck = padded(f"4 Dreepy TWM 128; 4 Iono PAL 185; {others}".strip("; "))
    (finding,) = (
        finding
        for finding in run.json(f"validate - {STANDARD}", deck)["decks"][0]["findings"]
        if finding["code"] == "not-in-format"
    )
    assert offered in finding["help"]
    assert not_offered not in finding["help"]
