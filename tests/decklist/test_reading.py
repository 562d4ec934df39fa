import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from deckcheck.checks.referee import verdict_in
from deckcheck.support import DeckcheckError
from tests.decks import (
    ARCHALUDON,
    DRAGAPULT,
    contents,
    decks_in_text,
    faults,
    judge,
    padded,
    read,
)


@pytest.mark.parametrize(
    "line",
    [
        "4 Ultra Ball SVI 196",
        "* 4 Ultra Ball SVI 196",
        "4 Ultra Ball SVI 196 PH",
        "4 Ultra Ball SVI-196",
        "4 Ultra Ball SVI196",
        "4 Ultra BallSVI 196",
        "4 Ultra Ball 196 SVI",
        "4 SVI 196 Ultra Ball",
        "4 Ultra Ball SVI 19 6",
        "4 Ultra Ball SVI, `196",
        "4 Ultra Ball SVI 196.",
        "4 Ultra Ball sv1-196",
        "4 sv1-196",
        "4 Ultra Ball (SVI 196)",
        "4 Ultra Ball [SVI] #196",
        "4 Ultra Ball (the gold one) SVI 196",
        "4 Ultra Ball Scarlet & Violet 196",
        "4 Ultra Ball 196/198",
        "4 Ultra Ball SVI EN 196/198",
        "4 ULTRA BALL SVI 196",
        "- 4x ultra ball svi 196 # always four",
        "1. 4 x Ultra Ball SVI 196 // always four",
        "4× Ultra Ball SVI 196",
        "4 ks Ultra Ball SVI 196",
        "Ultra Ball SVI 196 x4",
        "Ultra Ball x4 SVI 196",
        "Ultra Ball SVI 196 4 ks",
        "\t4\u00a0Ultra  Ball\u200b SVI 196 ",
        "４ Ultra Ball SVI １９６",
        "4,Ultra Ball,SVI,196",
        '"4";"Ultra Ball";"SVI";"196";"a note"',
        "4\tUltra Ball\tSVI\t196",
        "4.0,Ultra Ball,SVI,196.0",
        "Ultra Ball,4,SVI,196",
    ],
)
def test_ways_to_write_a_line(bundled, line):
    assert contents(read(bundled, line)) == [(4, "Ultra Ball SVI 196")]
    assert faults(bundled, f"{line}\n1 Dreepy TWM 128\n55 Fire Energy") == []


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Mew CRZ-GG 10", "Mew CRZ GG10"),
        ("Judge SIT TG25", "Judge SIT TG25"),
        ("Inteleon SHF 100", "Inteleon SHF SV27"),
        ("Dragapult SHF SV062", "Dragapult SHF SV62"),
        ("Mew-EX LTR 139", "Mew-EX LTR RC24"),
        ("Tapu Lele-GX CEL-CC 25", "Tapu Lele-GX CEL CC25"),
        ("Venusaur cel25c-15_A1", "Venusaur CEL CC3"),
        ("Oricorio PR SWSH168", "Oricorio PR-SW 168"),
        ("Oricorio SWSH168", "Oricorio PR-SW 168"),
        ("Tapu Koko SMP 30", "Tapu Koko PR-SM 30"),
        ("Regigigas dpp-DP40", "Regigigas DPP 40"),
        ("Pikachu 58/102", "Pikachu BS 58"),
        ("Dedenne GX UNB 195a", "Dedenne-GX UNB 195a"),
        ("Energy Removal 2 ex16-74", "Energy Removal 2 PK 74"),
        ("Nidoran F pl2-71", "Nidoran ♀ RR 71"),
        ("Unit Energy {F}{D}{Y} FLI 118", "Unit Energy FightingDarknessFairy FLI 118"),
        ("Unit Energy LPM UPR 138", "Unit Energy LightningPsychicMetal UPR 138"),
        ("Black Market ♢ TEU 134", "Black Market ◇ TEU 134"),
        ("Battle Compressor PHF 92", "Battle Compressor Team Flare Gear PHF 92"),
        ("Boss's Orders (Ghetsis) PAL 172", "Boss's Orders PAL 172"),
        ("Boss's Orders - Ghetsis PAL 172", "Boss's Orders PAL 172"),
        ("Boss's Orders - Rebel Clash 154", "Boss's Orders RCL 154"),
        ("Computer Search [Base Set] 71", "Computer Search BS 71"),
        ("Prime Catcher - ACESPEC TEF 157", "Prime Catcher TEF 157"),
        ("Unown UF A", "Unown UF A"),
    ],
)
def test_numberings_and_spellings(bundled, text, card):
    match = bundled.reader.resolver.match(text)
    assert (match.matched_by, str(match.card), match.doubt) == ("print", card, "")


@pytest.mark.parametrize(
    "text",
    [
        "Basic {R} Energy Energy 10",
        "Fire Energy 2",
        "Fire Energy - Basic misc Fire",
        "Fire Energy BRS R",
        "Fire Energy SVE 34",
        "Fire Energy SWSH Energy 4",
        "fire",
        "Ohnivá energie",
        "Basis-Feuer-Energie",
        "Énergie Feu de base",
        "Energia de Fogo Básica",
    ],
)
def test_basic_energy_by_any_name(bundled, text):
    assert faults(bundled, f"1 Dreepy TWM 128\n59 {text}") == []
    assert bundled.reader.resolver.match(text).card.name == "Fire Energy"


@pytest.mark.parametrize(
    ("text", "basis", "name", "kind"),
    [
        ("Crabrawler SV7 59", "name", "Crabrawler", "Basic"),
        ("Dawn M 2 77", "name", "Dawn", "Supporter"),
        ("Rosa SMALT 171", "name", "Rosa", "Supporter"),
        ("Ultra Ball DLR 100", "name", "Ultra Ball", "Item"),
        ("Double Colorless", "name", "Double Colorless Energy", "Special Energy"),
        ("Shaymin EX ROS", "name", "Shaymin-EX", "Basic"),
        ("Riolu 76/132", "assumed", "Riolu", "Basic"),
        ("Mega Lucario ex", "assumed", "Mega Lucario ex", "Stage 1"),
        ("Mega Charizard X ex PFL 13", "assumed", "Mega Charizard X ex", "Stage 2"),
        ("Marnie's Impidimp DRI 134", "assumed", "Marnie's Impidimp", "Basic"),
        ("Zekrom ex", "assumed", "Zekrom ex", "Basic"),
        ("Brand New Thing DLR 90", "assumed", "Brand New Thing", "Trainer"),
        ("Switch Crat 147", "none", "Switch Crat", "Trainer"),
        ("Ancient Mew", "none", "Ancient Mew", "Trainer"),
        ("Radient Greninja", "none", "Radient Greninja", "Trainer"),
        ("Lapras VSTAR", "none", "Lapras VSTAR", "Trainer"),
    ],
)
def test_lines_that_match_no_print(bundled, text, basis, name, kind):
    match = bundled.reader.resolver.match(text)
    assert (match.matched_by, match.card.name, match.card.kind) == (basis, name, kind)


@pytest.mark.parametrize(
    "line",
    [
        "Pokémon: 13",
        "Pok?mon (20):",
        "PokÃ©mon: 13",
        "##Trainer Cards - 33",
        "**Energy**",
        "Dresseur\u00a0: 12",
        "Trenéři (20 ks)",
        "Karty trenérů",
        "Total Cards: 99",
        "Karten insgesamt: 60",
        "Celkem 60 karet",
        "总计: 60",
        "60 cards",
        "- - - - -",
        "#pokemon #tcg",
        "# 4 Ultra Ball",
        ",,,",
    ],
)
def test_lines_that_hold_no_card(bundled, line):
    assert faults(bundled, f"1 Dreepy TWM 128\n{line}\n59 Fire Energy") == []


@pytest.mark.parametrize(
    "line", ["0 Ultra Ball", "-1 Iono", "0:00 Deck profile", "1st place", "Iono"]
)
def test_other_lines_are_reported_and_not_counted(bundled, line):
    assert faults(bundled, f"1 Dreepy TWM 128\n{line}\n59 Fire Energy") == [("unreadable-line", 2)]


def test_a_title_is_not_a_card_with_a_faulty_count(bundled):
    assert read(bundled, "2026 league deck\n" + padded()).title == "2026 league deck"
    assert faults(bundled, "a few Ultra Balls\n" + padded(size=56)) == [
        ("unreadable-line", 1),
        ("deck-size",),
    ]


def test_a_trainers_name_is_no_title(bundled):
    assert faults(bundled, "Prime Catcher\n" + padded()) == [("unreadable-line", 1)]
    assert faults(bundled, "Ultra Ball (4)\n" + padded()) == [("unreadable-line", 1)]
    assert faults(bundled, "Dragapult ex\n" + padded()) == []


def test_a_large_count_above_the_headers_is_a_doubt(bundled):
    assert judge(read(bundled, "61 Fire Energy\n" + DRAGAPULT)).verdict == "unverified"


@pytest.mark.parametrize(
    "comments",
    [
        "# date: 2026-12-01 # format: standard",
        "# format: standard // date: 2026-12-01 # a note",
        "\u200b# format: standard\n# date: 2026-12-01",
        "# # format: glc\n# format: standard\n# date: 2026-12-01",
        "# format: standard\n# format: Standard\n# date: 2026-12-01",
    ],
)
def test_settings_in_comments(bundled, comments):
    rules = read(bundled, f"{comments}\n{padded()}").rules
    assert (rules.format.name, str(rules.day)) == ("standard", "2026-12-01")


def test_a_flag_settles_comments_that_disagree(run):
    text = f"# format: glc\n# format: expanded\n{DRAGAPULT}"
    assert run("validate - --format standard", text).exit_code == 0


@pytest.mark.parametrize(
    "rows",
    ["4,Dreepy,TWM,128,2,Common", "count,name,set,no,notes,owned,rarity\n4,Dreepy,TWM,128,,2,Rare"],
)
def test_extra_columns_are_no_second_card(bundled, rows):
    assert read(bundled, rows).deck.size == 4


@pytest.mark.parametrize(
    "name",
    [
        *(f"Ditto {s}" for s in "◇♢♦◆"),
        "Mew ☆",
        "Mew ★",
        "Mew ☆ δ DF 101",
        "Pikachu δ",
        "Nidoran♂",
        "Nidoran ♀",
    ],
)
def test_a_lone_symbol_in_a_utf_8_file_is_not_garbled(run, name):
    assert run.json("validate -", padded(f"1 {name}").encode())["decks"][0]["verdict"] == "legal"


def test_a_counted_header_needs_its_fellows(bundled):
    assert faults(bundled, "1 Pokémon\n1 Dreepy TWM 128\n59 Energy\n59 Fire Energy") == []
    assert faults(bundled, padded() + "4 Energy") == [("unreadable-line", 3)]


def test_a_spreadsheet_with_named_columns(bundled):
    text = 'sep=;\nMy deck;;;\nSet;Notes;Name;Qty;No.\nTWM;"two\n2 lines";Dreepy;4;128\n;;Iono;1;\n'
    loaded = read(bundled, text)
    assert loaded.title == "My deck"
    assert [(e.line.number, e.copies, e.card.name) for e in loaded.deck.entries] == [
        (4, 4, "Dreepy"),
        (6, 1, "Iono"),
    ]


def test_one_line_or_one_id_for_each_copy(bundled):
    assert faults(bundled, "Hitmonchan BS\n" * 4 + "Fighting Energy\n" * 56) == []
    ids = json.dumps(["Exported from a site", *["sv6-128"] * 4, *["sve-2"] * 56])
    assert contents(read(bundled, ids)) == [(4, "Dreepy TWM 128"), (56, "Fire Energy SVE 2")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1250"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(bundled, write, encoding, line_end):
    path = write("list.txt", DRAGAPULT.replace("\n", line_end).encode(encoding))
    assert contents(bundled.load_one_deck_per_path(str(path))[0]) == contents(
        read(bundled, DRAGAPULT)
    )


def test_a_czech_list_from_windows(run, write):
    text = "Můj balíček\nPokémoni\n4 ks Vulpix\nTrenéři\nPoké Ball 4 ks\nEnergie\n52 Ohnivá energie"
    write("list.txt", text.encode("cp1250"))
    (deck,) = run.json("validate list.txt")["decks"]
    assert (deck["verdict"], {each["severity"] for each in deck["findings"]}) == (
        "legal",
        {"advice"},
    )


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (DRAGAPULT + "\nSecond deck\n" + ARCHALUDON, [60, 60]),
        (padded() + "\n" + padded(), [60, 60]),
        (padded(size=59) + "Another\n" + padded(), [59, 60]),
        ("Pokémon\n2 Dreepy\nEnergy\n28 Fire Energy\n" * 2, [30, 30]),
        ("# A\n" + padded(size=59) + "\n# B\n" + padded(), [59, 60]),
        ("151 Charizard deck\n" + DRAGAPULT, [60]),
        (DRAGAPULT + "\n151 Charizard deck\n" + ARCHALUDON, [60, 60]),
        (padded() + "\nMaybe\n4 Iono", [60]),
        (DRAGAPULT + "Pokémon\n2 Budew", [62]),
        (DRAGAPULT + "Energy\n10 Fire Energy", [70]),
    ],
)
def test_several_decks_and_stray_cards(bundled, text, sizes):
    assert [each.deck.size for each in decks_in_text(bundled, text)] == sizes


WORDS = "4 0 999 x ks Pokémon Energy Total // Ultra Ball Dreepy ex EX TWM 128 SVI DLR PR TG1 CEL-CC"
SIGNS = '×:#,;\t"()[]{}-/δ²٣İ\r\x1b' + "\n" * 3 + " " * 12
TOKENS = st.sampled_from([*WORDS.split(), "sv6-128", "58/102", "format:", "date:", *SIGNS])


@settings(max_examples=400)
@given(st.text() | st.lists(TOKENS, max_size=40).map("".join).map("4 {}".format))
@example("4 (x)")
@example('1,"\n')
def test_no_text_crashes_the_reader_or_loses_a_line(bundled, text):
    try:
        decks = decks_in_text(bundled, text)
    except DeckcheckError:
        return
    assert all(judge(each).playable_in for each in decks)
    numbers = [line.number for each in decks for line in each.deck.listing.lines]
    assert numbers == list(range(1, len(text.splitlines()) + 1))


CARDS = st.sampled_from(
    [
        *("Dreepy TWM 128", "Dreepy", "Drakloak TWM 129", "Ultra Ball SVI 196", "Ultra Ball"),
        *("Radiant Greninja ASR 46", "Prime Catcher TEF 157", "Master Ball", "Lysandre", "Iono"),
        *("Boss's Orders", "Ditto {*} LOT 154", "mewtwo ex", "Mewtwo-EX NXD 54", "Riolu MEG 76"),
        *("Arceus AR AR1", "Arceus", "Unown N2 14", "Unown LOT 92", "Ultra Bal"),
    ]
)


@given(
    st.lists(st.tuples(st.integers(1, 5), CARDS), max_size=6),
    st.sampled_from(["unlimited", "standard", "expanded", "glc"]),
    st.randoms(),
)
def test_line_order_and_splitting_change_no_verdict(bundled, cards, format, random):
    lines = padded(*(f"{n} {card}" for n, card in cards), basic=None).splitlines()
    split = [f"1 {card}" for n, card in cards for _ in range(n)] + lines[-1:]
    random.shuffle(split)
    one, other = (judge(read(bundled, "\n".join(each), format)) for each in (lines, split))
    assert one.verdict == other.verdict
    for name, standing in one.playable_in.items():
        assert standing.verdict == other.playable_in[name].verdict
    assert {f.code for f in one.findings} == {f.code for f in other.findings}
    assert verdict_in(one.loaded.unnarrowed_deck, one.loaded.rules) == one.verdict
