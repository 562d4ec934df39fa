"""The card table's versions, and the effects and texts in it."""

import json
import subprocess
import sys
import zlib
from dataclasses import astuple, replace
from pathlib import Path

import pytest

from deckcheck.cards.card import UNKNOWN_EFFECT, Attack, Card, Condition, Kind, Tag
from deckcheck.cards.cardfile import load_card_file
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.rows import COLUMNS
from deckcheck.cards.store import bundled_table, save_store, stored_table
from deckcheck.cards.table import CardTable, dump_table
from deckcheck.effects import CardText, Damage, Draw, Effect, Fact, Flip, If, Inflict
from deckcheck.effects.storage import dump_effect, load_effect, load_text
from deckcheck.game.library import CardDefinition, unplayed_texts
from tests.decks import DRAGAPULT

STORED = Path(__file__).parent.with_name("stored")
FLAME = Attack("Test Flame", "RC", "30+", (Condition.BURNED,), (Condition.ASLEEP,), UNKNOWN_EFFECT)
TESTMON = Card(
    "Testmon", Kind.BASIC, "ZZZ", "1", "J", frozenset({Tag.TERA}), 70, "R", "", 1, "W×2", "F-30",
    abilities=("Test Ability",), attacks=(FLAME,),
)  # fmt: skip


def save_version_1(*rows):
    body = "\n".join([COLUMNS, *rows, "", ""]).encode()
    header = {"version": 1, "source": "tcgdex", "as_of": "2026-12-25", "downloaded": len(rows)}
    header |= {"new_sets": [], "prints_per_set": {"TWM": 999}}
    header["crc32"] = zlib.crc32(body, zlib.crc32(json.dumps(header).encode()))
    save_store(Path(), json.dumps(header).encode() + b"\n" + body)


def test_version_1_opens_whole():
    table = stored_table(STORED / "v1")
    testmon, ball, energy = table
    assert astuple(testmon) == astuple(TESTMON)
    assert (str(ball), ball.kind, energy.provides) == ("Test Ball ZZZ 2", Kind.ITEM, ("R",))
    assert (table.translations(), table.texts) == ({"Test Ball": ["Testkugel"]}, {})


def test_version_2_opens_whole():
    table = stored_table(STORED / "v2")
    flame, tackle, spark = next(iter(table)).attacks
    assert (flame, tackle) == (FLAME, Attack("Test Tackle", "C", "10"))
    assert load_effect(spark.effect) == Effect(
        (Damage(20), Flip(), If(Fact.HEADS, (Inflict(Condition.PARALYZED),)))
    )
    assert table.texts == {
        "ZZZ 1": ["An Ability’s text.", "A text that is odd.", "", "A text that compiles."],
        "ZZZ 2": ["A text that is odd."],
    }
    assert table.translations() == {"Test Ball": ["Testkugel"]}


def test_version_3_opens_whole():
    pokemon, ball, energy = stored_table(STORED / "v3")
    assert (pokemon.effects, pokemon.attacks[0], energy.effects) == ((UNKNOWN_EFFECT,), FLAME, ())
    assert load_text(*ball.effects) == CardText((Effect((Draw(2),)),))


@pytest.mark.parametrize("name", ["Ultra Ball", "Drakloak"])
def test_an_earlier_version_plays_the_cards_whose_effects_it_lacks(name):
    rows = (
        "Ultra Ball\tTWM\t901\tItem",
        "Drakloak\tTWM\t902\tStage 1" + "\t" * 9 + "Recon Directive",
    )
    save_version_1(*rows)
    (card,) = CardDatabase(stored_table(Path())).cards_with_print_code(
        f"TWM {901 + (name == 'Drakloak')}"
    )
    assert (card.name, unplayed_texts(card)) == (name, [])
    assert CardDefinition(card).uses


def test_version_1_borrows_the_effects_of_the_bundled_print():
    row = "Dragapult ex\tTWM\t{}\tStage 2" + "\t" * 11 + "Jet Headbutt|C|70\tPhantom Dive|RP|200"
    save_version_1(row.format(130), row.format(999))
    known, later = ([attack.effect for attack in card.attacks] for card in stored_table(Path()))
    (bundled,) = (c for c in bundled_table() if c.print_code == "TWM 130")
    assert known == ["", bundled.attacks[1].effect]
    assert later == [UNKNOWN_EFFECT] * 2


def test_db_info_says_what_an_update_adds_to_version_1(run, monkeypatch):
    assert "printed text" not in run("db info").stdout
    monkeypatch.setenv("DECKCHECK_HOME", ".")
    save_version_1()
    assert "would add the cards' printed text" in run("db info").stdout
    assert run.json("db info")["store_is_outdated"]


def test_each_effect_and_text_is_stored_once():
    effects = [dump_effect(Effect((Damage(n),))) for n in (10, 20, 10)]
    cards = [
        replace(TESTMON, number=str(n), attacks=(FLAME._replace(effect=effect),))
        for n, effect in enumerate(effects)
    ]
    texts = {card.print_code: ["", "The same words."] for card in cards}
    data = dump_table(cards, bundled_table().provenance, {}, texts)
    assert (data.count(effects[0].encode()), data.count(b"The same words.")) == (1, 1)
    assert [card.attacks[0].effect for card in CardTable(data)] == effects
    assert CardTable(data).texts == texts


def test_the_bundled_table_has_effects_that_load_and_no_text():
    effects = {attack.effect for card in bundled_table() for attack in card.attacks}
    assert all(load_effect(line) for line in effects - {"", UNKNOWN_EFFECT})
    assert bundled_table().texts == {}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ("damage: 30", ""),
        ("damage: 30+, inflicts: [Burned]", UNKNOWN_EFFECT),
        ("damage: 30x", UNKNOWN_EFFECT),
        ("damage: 30, inflicts_on_heads: [Asleep]", ""),
    ],
)
def test_a_card_files_attack_is_unknown_only_with_a_sign(write, fields, expected):
    path = write("own.yaml", f"cards: [{{name: A, kind: Basic, attacks: [{{name: B, {fields}}}]}}]")
    (card,) = CardDatabase(bundled_table(), [load_card_file(path)]).named("A")
    assert card.attacks[0].effect == expected


def test_validate_of_a_legal_list_imports_no_effects(write):
    write("deck.txt", DRAGAPULT)
    command = [sys.executable, "-X", "importtime", "-m", "deckcheck", "validate", "deck.txt"]
    subprocess.run(command, capture_output=True)  # The first run keeps the cards' jobs.
    imports = subprocess.run(command, capture_output=True, encoding="utf-8").stderr
    assert "deckcheck.cards.table" in imports
    assert "deckcheck.effects" not in imports
