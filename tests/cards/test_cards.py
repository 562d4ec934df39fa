import datetime
import shutil
from pathlib import Path

import pytest

from deckcheck.cards import facts
from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.cardfile_schema import CardFileSchema
from deckcheck.cards.sets import DATA
from deckcheck.cards.store import BUNDLED, bundled_table, current_table, save_store, stored_table
from deckcheck.cards.table import Provenance, dump_table
from deckcheck.support.data import load_builtin
from deckcheck.text.schema import load_document
from deckcheck.update.compiling import compiled_attack
from tests.decks import padded

STORED = Path(__file__).parent.with_name("stored")


def test_the_bundled_table_is_whole_and_survives_a_round_trip():
    table = bundled_table()
    assert len(table) == len({card.print_code for card in table}) == 18_876
    assert dump_table(list(table), table.provenance, {}) == BUNDLED.read_bytes()


def test_the_staples_are_a_card_file_of_later_cards(bundled):
    staples = load_document(DATA / "staples.yaml", CardFileSchema).cards
    assert {card.set for card in staples} <= {
        s.code for s in bundled.reader.resolver.cards.later_sets
    }


def test_every_correction_names_a_print(bundled):
    cards, data = bundled.reader.resolver.cards, load_builtin(DATA / "corrections.yaml")
    groups = [
        each for key in ("mark", "kind", "evolves_from", "tags") for each in data[key].values()
    ]
    codes = [cards.sets.print_codes(written) for group in groups for written in group]
    assert all(codes)
    missing = {code for each in codes for code in each if not cards.cards_with_print_code(code)}
    assert {code.split()[0] for code in missing} == {"DLR", "MEG", "MISCP", "CRI", "ASC"}
    assert all(map(cards.named, data["reworded"]))
    for one, other in data["same_as"].items():
        assert one.startswith("MCD24") or cards.cards_with_print_code(one)[0].same_card(
            *cards.cards_with_print_code(other)
        )
    assert all(cards.named(name) for name in data["spellings"])


@pytest.mark.parametrize(
    ("text", "always", "on_heads"),
    [
        ("Your opponent's Active Pokémon is now Burned and Confused.", ["Burned", "Confused"], []),
        ("Flip a coin. If heads, the Defending Pokémon is now Paralyzed.", [], ["Paralyzed"]),
        ("This Pokémon is now Asleep.", [], []),
        ("If you have a Stadium in play, your opponent's Active Pokémon is now Asleep.", [], []),
    ],
)
def test_conditions_are_read_from_attack_text(text, always, on_heads):
    attack = compiled_attack("Test", ["Fire", "Colorless"], "20x", text)
    assert attack[:5] == ("Test", "RC", "20×", tuple(always), tuple(on_heads))


@pytest.mark.parametrize(
    ("text", "units"),
    [
        ("It provides {C}{C} Energy.", ("C", "C")),
        ("It provides 2 in any combination of {P} Energy and {D} Energy.", ("PD", "PD")),
        ("It provides {C} Energy. If it rains, it provides {W} Energy instead.", ("C",)),
    ],
)
def test_what_an_energy_provides_is_read_from_its_text(text, units):
    assert facts.with_energy_provided(Card("Test", Kind.SPECIAL_ENERGY), text).provides == units


def test_card_groups_prints_and_shows_legality(run):
    ace_spec, old = run.json("card master ball")["cards"]
    assert [each["set"] for each in ace_spec["prints"]] == ["TEF", "PLB"]
    assert ace_spec["legality"] == {
        "standard": {"legal": True, "reason": None},
        "expanded": {"legal": True, "reason": None},
        "glc": {"legal": False, "reason": "it is an ACE SPEC"},
    }
    assert not old["legality"]["expanded"]["legal"]
    assert "did you mean Ultra Ball?" in run("card ultra bal").stderr


def test_card_says_whether_it_is_played_in_full_without_a_download(run, write):
    (dreepy,) = run.json("card Dreepy TWM 128")["cards"]
    assert (dreepy["played_in_full"], dreepy["unplayed"], dreepy["text"]) == (True, [], None)
    assert "  Simulate  played in full" in run("card Dreepy TWM 128").stdout
    assert run.json("card Porygon BS 39")["cards"][0]["unplayed"] == [
        "Conversion 1",
        "Conversion 2",
    ]
    write("own.yaml", "cards: [{name: Numberless, kind: Basic}]")
    assert not run.json("card Numberless --cards own.yaml")["cards"][0]["played_in_full"]


@pytest.mark.slow
def test_later_tera_cards_are_tagged_or_inherit_it(updated):
    for code in ("ASC 73", "ASC 121", "ASC 160"):
        assert Tag.TERA in updated.reader.resolver.cards.cards_with_print_code(code)[0].tags


def test_a_card_file_verifies_what_was_assumed(run, write):
    write("new.yaml", "cards: [{name: Riolu, kind: Basic, set: MEG, number: 076, mark: i}]")
    text = padded("4 Riolu MEG 76")
    assert run.json("validate - --format standard", text)["decks"][0]["verdict"] == "unverified"
    assert (
        run.json("validate - --format standard --cards new.yaml", text)["decks"][0]["verdict"]
        == "legal"
    )


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        ("{name: A}", "cards[0].kind: Field required"),
        ("{name: A, kind: Stage 3}", "cards[0].kind: Input should be 'Basic'"),
        ("{name: A, kind: Basic, hp: lots}", "cards[0].hp: Input should be a valid integer"),
        ("{name: A, kind: Basic, types: [Ice]}", "cards[0].types[0]: 'Ice' is not a type"),
        ("{name: A, kind: Item, set: DLR}", "cards[0]: give both set and number"),
        ("{name: Jet Energy, kind: Basic Energy}", "cards[0]: kind: Jet Energy is not a basic"),
    ],
)
def test_a_mistake_in_a_card_file_names_the_file_and_field(run, write, card, complaint):
    write("new.yaml", f"cards: [{card}]")
    result = run("validate - --cards new.yaml", padded())
    assert result.exit_code == 2
    assert f"new.yaml: {complaint}" in result.stderr


@pytest.mark.parametrize("version", ["v1", "v2"])
def test_what_was_stored_still_opens(run, monkeypatch, version):
    shutil.copytree(STORED / "v1", ".", dirs_exist_ok=True)
    shutil.copytree(STORED / version, ".", dirs_exist_ok=True)
    monkeypatch.setenv("DECKCHECK_HOME", ".")
    monkeypatch.setattr("deckcheck.validation.library.current_table", stored_table)
    report = run.json("validate")
    (deck,) = report["decks"]
    assert report["card_data"] == {"source": "tcgdex", "newest_set": "ZZZ"}
    assert (deck["format"], deck["verdict"]) == ("league", "legal")
    assert "balance" not in [each["code"] for each in deck["findings"]]  # The config ignores it.
    assert [card["name"] for card in deck["cards"]] == [
        "Testmon",
        "Test Ball",
        "Own Card",
        "Fire Energy",
    ]


@pytest.mark.parametrize(("days", "source"), [(-1, "bundled"), (0, "tcgdex")])
def test_an_old_download_gives_way_to_newer_bundled_cards(days, source):
    as_of = bundled_table().provenance.as_of + datetime.timedelta(days)
    save_store(Path(), dump_table([], Provenance("tcgdex", as_of), {}))
    assert current_table(Path()).provenance.source == source


def test_a_data_file_is_parsed_again_once_it_changes(write):
    path = write("data.yaml", "a: 1")
    assert load_builtin(path) == load_builtin(path) == {"a": 1}
    write("data.yaml", "a: 22")
    assert load_builtin(path) == {"a": 22}
    write("__pycache__/data.yaml.pickle", "")
    assert load_builtin(path) == {"a": 22}
