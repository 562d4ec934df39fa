"""A guess never decides a verdict: `legal` needs sure lines, and `illegal` a sure error."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.decks import DRAGAPULT, contents, decks_in_text, judge, read

WHOLE = "4 Dreepy TWM 128\n56 Psychic Energy\n"
HEADED = "Pokémon: 4\n4 Dreepy TWM 128\n\nEnergy: {0}\n{0} Psychic Energy\n"
SHORT = DRAGAPULT.replace("4 Dreepy", "2 Dreepy")
WORDS = (
    "upvotes Example Lane minutes late of us are coming rounds Swiss Wise Men Trainers: x v2 , ("
)
NUMBERS = st.integers(1, 2100).map(str) | st.integers(1, 60).map(str)
PROSE = st.lists(NUMBERS | st.sampled_from(WORDS.split()), min_size=1, max_size=5).map(" ".join)
TITLE_SHAPES = [
    "{} (2)",
    "{} 2",
    "2 {}",
    "{} x2",
    "Copy of {} 2",
    "{} - 2",
    "2x {} deck",
    "**{} [2]**",
]


def verdicts(pipeline, text):
    return [judge(deck).verdict for deck in decks_in_text(pipeline, text)]


@settings(max_examples=300)
@given(above=st.lists(PROSE, max_size=2), below=st.lists(PROSE, max_size=3), gap=st.booleans())
def test_prose_never_makes_a_legal_list_illegal(bundled, above, below, gap):
    blank = [""] if gap else []
    text = "\n".join([*above, *blank, DRAGAPULT.strip(), *blank, *below])
    assert verdicts(bundled, text) in (["legal"], ["unverified"])


@settings(max_examples=150)
@given(data=st.data(), shape=st.sampled_from(TITLE_SHAPES), has_headers=st.booleans())
def test_no_title_makes_a_short_list_legal(bundled, data, shape, has_headers):
    cards = bundled.rules.cards
    name = data.draw(st.sampled_from([card.name for card in cards.sample if card.is_pokemon]))
    lines = [line for line in SHORT.splitlines() if line[:1].isdigit() or has_headers]
    assert verdicts(bundled, "\n".join([shape.format(name), "", *lines])) != ["legal"]


@pytest.mark.parametrize(
    ("text", "verdict", "size"),
    [
        (f"Dragapult (2)\n\n{HEADED.format(54)}", "unverified", 60),
        (f"Copy of Dragapult 3\n\n{HEADED.format(56)}", "unverified", 60),
        (f"3 Wise Men\n{WHOLE}", "legal", 60),
        (f"{WHOLE}\nPlayer A\n12 Example Lane", "legal", 60),
        (f"{WHOLE}\n45 minutes late, sorry", "legal", 60),
        (f"{WHOLE}3 upvotes", "unverified", 60),
        (f"{WHOLE}\n1 Ultra Bal", "unverified", 60),
        (f"{WHOLE}\n1 ハイパーボール", "unverified", 60),
        (f"{WHOLE}\nMaybe:\n2 Dreepy TWM 128\n1 Switch", "unverified", 60),
        (f"{WHOLE}\nTotal Cards: 60\n1 Switch", "illegal", 61),
        ("4 Dreepy TWM 128\n4 Ultra Bal\n52 Psychic Energy\n3 upvotes", "illegal", 60),
        ("4 Dreepy TWM 128\n4 Ultra Bal\n4 Rare Cand\n52 Psychic Energy", "illegal", 60),
        ("4 Dreepy TWM 128\n5 Ultra Ball\n4 Poffin\n47 Psychic Energy", "illegal", 60),
        ("4 Dreepy TWM 128\n5 Poffin\n51 Psychic Energy", "unverified", 60),
        ("4 Dreepy TWM 128\n4 Poffin\n51 Psychic Energy", "illegal", 59),
        ("4 Dreepy TWM 128\nBudew PRE 4\n55 Psychic Energy", "unverified", 59),
        ("4 Dreepy TWM 128\nBudew PRE 4\n52 Psychic Energy", "illegal", 56),
        ("4 Dreepy TWM 128\n54 Psychic Energy\nalso playing 2 Iono", "unverified", 58),
        ("4 Ralts SW 102\n4 Gallade 4\n2 Gallade\n50 Psychic Energy", "unverified", 60),
        ("4 ドラメシヤ\n4 ハイパーボール\n52 基本超エネルギー", "unverified", 60),
    ],
)
def test_the_verdict_holds_whichever_way_the_guesses_go(bundled, text, verdict, size):
    loaded = read(bundled, text)
    assert (judge(loaded).verdict, loaded.deck.size) == (verdict, size)


@pytest.mark.parametrize(
    ("line", "card", "verdict"),
    [
        ("4 Prof. Juniper", "Professor Juniper", "unverified"),
        ("4 DCE (Double Colorless Energy)", "Double Colorless Energy", "legal"),
        ("4 Clefairy (Base Set 2)", "Clefairy BS2 6", "legal"),
        ("4 Psyduck N4", "Psyduck N4 79", "legal"),
        ("4 Munkidori [TWM:95]", "Munkidori TWM 95", "legal"),
        ("4 [TWM:95] Munkidori", "Munkidori TWM 95", "legal"),
        ("4 Fire Energy SWSHEnergy 2", "Fire Energy", "legal"),
        ("4;Budew;PRE;4", "Budew PRE 4", "legal"),
        ("4|Ultra Ball|SVI|196", "Ultra Ball SVI 196", "legal"),
        ("**Trainer Cards - 4** 2 Iono PAL 185 2 Switch SVI 194", "Iono PAL 185", "legal"),
        ("Trainer: 4 Iono PAL 185", "Iono PAL 185", "legal"),
    ],
)
def test_what_is_plain_is_read(bundled, line, card, verdict):
    loaded = read(bundled, f"4 Dreepy TWM 128\n{line}\n52 Psychic Energy")
    assert contents(loaded)[1][1].startswith(card)
    assert judge(loaded).verdict == verdict


@pytest.mark.parametrize(
    "line",
    [
        *("forgot the Fez, sorry", "Munki 2", "Squawk", "Bloodmoon Ursa (gold one)"),
        *(
            "Fezandipity ex, borrowed",
            "Threw in a Cleffa at the last minute",
            "plus 3 basic psychic",
        ),
    ],
)
def test_short_misspelt_and_uncounted_names_are_noticed(bundled, line):
    assert verdicts(bundled, f"{WHOLE}\n{line}") == ["unverified"]


@pytest.mark.parametrize(
    "line", ["Lost to Charizard in the finals", "Kind regards, Sam", "I did my research, promise"]
)
def test_talk_of_matches_and_ordinary_words_pass(bundled, line):
    assert verdicts(bundled, f"{WHOLE}\n{line}") == ["legal"]


@pytest.mark.parametrize(
    ("text", "counted"),
    [
        ("Name,Set,Quantity\nMeowth,Skyridge,1\nPsyduck,Neo Destiny,2", 3),
        ("Name,Set,Number\nBill,Base,91\nPikachu,Scarlet & Violet Black Star Promos,27", 2),
        ("1 Mimikyu VMAX 025/063\n1 Iono 091/071\n6 Dreepy TWM 128", 6),
        ("4 Fuecoco SVI 36 (missing a corner)\n2 Dreepy TWM 128 (missing since May)", 4),
    ],
)
def test_a_collection_counts_what_is_surely_owned(run, write, text, counted):
    write("box.csv", text)
    assert sum(card["count"] for card in run.json("collection box.csv")["cards"]) == counted


def test_a_japanese_set_in_a_table_is_not_taken_for_an_english_sets_id(bundled):
    rows = "Qty,Name,Set,Number\n4,Munkidori,SV6,107\n56,Psychic Energy,,"
    assert judge(read(bundled, rows)).verdict != "illegal"
