"""Lists as people type them: no card goes uncounted, and no prose is counted."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckcheck.decklist.writer import Style
from deckcheck.editing.fmt import reformat
from deckcheck.sources.submission import plain_file
from tests.decks import (
    BEGINNER,
    DRAGAPULT,
    contents,
    decks_in_text,
    faults,
    judge,
    padded,
    read,
)

PLAIN = padded("4 Ultra Ball MEG 131")
TABLE = "count,name,set,number\n4,Dreepy,TWM,128\n56,Fire Energy,,\n"
MARKDOWN = "| Qty | Card |\n|---|---|\n| 4 | Dreepy |\n| 56 | Fire Energy |\n"
COUNTED = [
    *("{n} {c}", "{n}x {c}", "x{n} {c}", "{c} x{n}", "{c} ×{n}", "{c} ({n})", "{c} [{n}]"),
    *("{c}: {n}", "{c} - {n}", "{c} {n}", "{c} ... {n}", "{n}: {c}", "({n}) {c}", "{n} - {c}"),
    *("- {n} {c}", "**{n} {c}**", "**{n}** {c}", "{n} *{c}*", "* {n} _{c}_", "`{n} {c}`"),
    *("- [x] {n} {c}", "✅ {n} {c}", "> {n} {c}", "7. {n} {c}", "{n} copies of {c}", "{n} ks {c}"),
    *("{n} {c} — my favourite", "{n} {c} (borrowed)", "{n} {c} - from Dad", "{n} {c}?"),
    *("{n} [{c}](https://example.org/card)", "{n} {c} holo", "{n} {c} 🔥"),
]
UNCOUNTED = [
    *("+{n} {c}", "-{n} {c}", "{n}. {c}", "{n}) {c}", "two {c}", "{c} two", "{n}-4 {c}"),
    *("~~{n} {c}~~", "Tech: {n} {c}", "<li>{n} {c}</li>", '"{n} {c}"', "{c} +{n}", "{n}.5 {c}"),
    *("{n}{c}", "Plus {n} {c} and more", "one more {c}", "{c} x two", "Add {n} {c} for draw"),
    *("{n},{c}", "{c};{n}", "| {n} | {c} |", "{n}\t{c}", "#N/A,{n} {c}", "{n} {c} " + "a" * 200),
]
CARDS = ["Budew PRE 4", "Budew", "Iono", "Boss's Orders PAL 172", "Fire Energy", "Riolu MEG 76"]
TITLES = [
    *(
        "My deck",
        "25 December 2026",
        "2 Prize Deck",
        "3 Wise Men",
        "Raging Bolt ex - Top 4",
        "Dragapult ex 3-1",
        "Deck: Dragapult ex",
        "Top 8 Gardevoir",
        "Fire",
    ),
    *("Dragapult ex", "Dragapult ex (2026)", "Charizard 151", "151 Charizard deck", "Deck 2"),
    *("1st place, League Cup", "Dragapult ex - League Cup", "# Dragapult", "**Dragapult ex**"),
    *("Dragapult / Dusknoir", "Gardevoir ex v2", "25.12.2026", "12/25/2026", "Round 3", "Day 2"),
    *("A Pikachu deck", "Mega Lucario ex", "Built after Destined Rivals", "Record: 5-1-1"),
]
DETAILS = [
    *("Name: Iono", "Name,Test Player", "Player ID: 1234567", "Player ID,1234567", "Age,12"),
    *("Age: 12", "Age 12", "Born: 2014-03-09", "Division: Junior", "**Player:** Will", "Table 4"),
]


def verdicts(pipeline, text, **settings):
    return [judge(each).verdict for each in decks_in_text(pipeline, text)]


@pytest.mark.parametrize("card", CARDS)
@pytest.mark.parametrize("shape", COUNTED)
def test_a_count_in_any_place_and_markup_is_read(bundled, shape, card):
    line = shape.format(n=2, c=card)
    assert contents(read(bundled, line)) == contents(read(bundled, f"2 {card}"))
    assert faults(bundled, f"{line}\n{padded(size=58)}") == faults(bundled, padded(f"2 {card}"))


@settings(max_examples=500)
@given(
    st.sampled_from([PLAIN, DRAGAPULT, BEGINNER, TABLE, MARKDOWN]),
    st.sampled_from(COUNTED + UNCOUNTED),
    st.sampled_from(CARDS),
    st.integers(1, 4),
    st.integers(0, 40),
)
def test_a_card_line_added_anywhere_never_leaves_a_list_legal(bundled, text, shape, card, n, at):
    lines = text.splitlines()
    lines.insert(at % (len(lines) + 1), shape.format(n=n, c=card))
    assert verdicts(bundled, text) == ["legal"]
    assert verdicts(bundled, "\n".join(lines)) in (["illegal"], ["unverified"])


@settings(max_examples=400)
@given(
    st.sampled_from(
        [PLAIN, DRAGAPULT, TABLE, MARKDOWN, padded("1 Riolu MEG 76"), padded("5 Iono")]
    ),
    st.sampled_from(TITLES),
    st.lists(st.sampled_from(DETAILS), max_size=3),
    st.sampled_from(["\n", "\n\n"]),
    st.booleans(),
)
def test_a_title_or_player_details_change_no_verdict(bundled, text, title, details, gap, below):
    parts = [title, text, *details] if below else [title, *details, text]
    assert verdicts(bundled, gap.join(parts)) == verdicts(bundled, text)


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*TITLES, *DETAILS, "+1 Stadium?", "Total: 45.50 €", "# Energy: 8 -> 10"])
        | st.builds(
            lambda shape, card: shape.format(n=2, c=card),
            st.sampled_from(
                [each for each in COUNTED if "copies" not in each and "ks" not in each]
            ),
            st.sampled_from(CARDS),
        ),
        max_size=6,
    ),
    st.sampled_from(Style),
)
def test_fmt_keeps_every_word(bundled, lines, style):
    def words(text):
        return set(re.findall(r"[^\W\d_]{2,}|[€?✅🔥]", text))

    text = "\n".join(["4x Dreepy TWM 128", *lines])
    tidy = reformat(bundled, plain_file("list.txt", text), style).text
    assert words(text) - {"Fire"} <= words(tidy)
    assert not reformat(bundled, plain_file("list.txt", tidy), style).changed


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("Charizard EX OBF 125", "Charizard ex OBF 125"),
        ("Charizard EX (OBF)", "Charizard ex OBF 125"),
        ("Lance DRM 61", "Lance ◇ DRM 61"),
        ("Heat Factory", "Heat Factory ◇ LOT 178"),
        ("Tapu Koko ◊", "Tapu Koko ◇ TEU 51"),
        ("Charizard (Radiant) CRZ 20", "Radiant Charizard CRZ 20"),
        ("Pikachu & Zekrom GX TAG TEAM TEU 33", "Pikachu & Zekrom-GX TEU 33"),
        ("Ogerpon ex TWM 25", "Teal Mask Ogerpon ex TWM 25"),
        ("Fuecoco Scarlet & Violet Base Set 036/198", "Fuecoco SVI 36"),
        ("Fuecoco SV01: Scarlet & Violet Base Set 36", "Fuecoco SVI 36"),
        ("Fuecoco Some New Base Set 036/198", "Fuecoco SVI 36"),
        ("Guzma SM - Burning Shadows 115", "Guzma BUS 115"),
        ("Mew ex SV: Scarlet & Violet 151 151/165", "Mew ex MEW 151"),
        ("Mew Crown Zenith: Galarian Gallery GG10", "Mew CRZ GG10"),
        ("Dreepy H TWM EN 128/167", "Dreepy TWM 128"),
        ("Budew - 004/131 [PRE]", "Budew PRE 4"),
        ("Cleffa (HGSS 17)", "Cleffa HS 17"),
        ("Copycat (CLS 127)", "Copycat CES 127"),
        ("Jirachi (TMU 99)", "Jirachi TEU 99"),
        ("Rare Candies SVI 191", "Rare Candy SVI 191"),
        ("Tapu Koko [Prism]", "Tapu Koko ◇ TEU 51"),
        ("Ogerpon ex (Teal Mask) TWM 25", "Teal Mask Ogerpon ex TWM 25"),
        ("Pokegear SVI 186", "Pokégear 3.0 SVI 186"),
        ("Dreepy (70 HP) TWM 128", "Dreepy TWM 128"),
        ("Ultra Ball (2 reverse holo) (2023) 0,25 €", "Ultra Ball MEG 131"),
        ("MEW 4", "Charmander MEW 4"),
        ("Latios DX 106", "Latios ★ DX 106"),
        ("Lumineon V SSP 250", "Lumineon V PR-SW 250"),
        ("Pikachu & Zekrom Tag Team GX TEU 33", "Pikachu & Zekrom-GX TEU 33"),
        ("Basic Snorlax 143/165", "Snorlax MEW 143"),
        ("Basic Energy SVE EN 002", "Fire Energy SVE 2"),
        ("Fuecoco 036 / 198", "Fuecoco SVI 36"),
        ("Ghetsis 172/193", "Boss's Orders PAL 172"),
    ],
)
def test_names_as_players_write_them(bundled, text, card):
    match = bundled.reader.resolver.match(text)
    assert (str(match.card), match.doubt, match.mismatch) == (card, "", None)


@pytest.mark.parametrize(
    ("line", "doubt"),
    [
        ("1 Switch x5", "also mentions a number"),
        ("1 Switch SVI 194 (5)", "also mentions a number"),
        ("2 Iono / Judge", "also mentions Judge"),
        ("2 Iono PAL 185 5", "also mentions a number"),
        ("2 Iono - 3 copies", "also mentions a number"),
        ("2 Fire Energy + 2", "also mentions a number"),
        ("2 Iono (plus one gold)", "also mentions a number"),
        ("2 Iono (Ghetsis)", "also mentions Ghetsis"),
        ("2 Iono (Master Ball)", "also mentions Master Ball"),
        ("2 Tapu Koko <>", "may mean another card"),
        ("2 Charizard (Radient)", "may mean another card"),
        ("4 Mega Rayquaza EX", "but it may be M Rayquaza-EX"),
        ("Supporter: Iono", "mentions Iono"),
        ("Poffin", "mentions Poffin"),
        ("1 Switch 5", "no Switch is known with the number 5"),
        ("2 Charizard (the radiant one)", "may mean another card than Charizard"),
        ("1 Lapras VSTAR FO 10", "may mean another card than Lapras"),
        ("1 Dreepy - the new one, MEG 89", "also mentions MEG 89"),
        ("1 Ghetsis 172/190", "it may be Boss's Orders"),
        ("1 Pikachu ex A1 96", "Pokémon TCG Pocket"),
        ("4 Poké Turn", "'Poké Turn' was read as Team Galactic's Invention G-105 Poké Turn"),
        ("4 Lillie MEG 119", "'Lillie' was read as Lillie's Determination MEG 119"),
    ],
)
def test_a_word_that_could_change_the_card_is_a_doubt(bundled, line, doubt):
    report = judge(read(bundled, "1 Dreepy TWM 128\n" + padded(line, size=59)))
    assert report.verdict == "unverified"
    assert doubt in " ".join(finding.message for finding in report.findings)


@pytest.mark.parametrize("line", ["4 Prof Research", "2 Fez ex", "2,#N/A,,", ",Ultra Bal,,"])
def test_what_is_nearly_a_card_is_no_title_and_no_prose(bundled, line):
    assert "legal" not in verdicts(bundled, f"{line}\n{PLAIN}" if line[1] == " " else TABLE + line)


def test_a_known_name_is_not_replaced_on_part_of_a_sets_name(bundled):
    assert bundled.reader.resolver.match("Fuecoco Some New Base Set 36").matched_by == "none"


def test_both_cards_are_named_where_the_odds_differ(bundled):
    (finding,) = judge(read(bundled, padded("4 Charizard EX"))).faults
    assert re.search(r"Charizard-EX .*\(Basic\)", finding.message)
    assert re.search(r"Charizard ex .*\(Stage 2\)", finding.message)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Poffin", "Buddy-Buddy Poffin"), ("Boss", "Boss's Orders"), ("Lillie", "Lillie's Determ")],
)
def test_a_short_name_gets_the_right_suggestion_first(run, typed, meant):
    first = rf"(?:(?:mean|read as|name are)\s+|^){meant.replace(' ', r' +')}"
    for output in (
        run("validate - --format standard", padded(f"4 {typed}")).output,
        run(f"card {typed}").output,
    ):
        assert re.search(first, " ".join(output.split()))


@pytest.mark.parametrize("words", ["MEW 4", "004/165"])
def test_card_finds_a_print_with_no_name(run, words):
    assert run.json(f"card {words}")["cards"][0]["name"] == "Charmander"


def deck(size, opening="", ending=""):
    return f"{opening}2 Dreepy TWM 128\n{size - 2} Fire Energy\n{ending}"


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        (deck(60, "# A\n", "\n1 Judge\n\n") + deck(59, "# B\n"), [61, 59]),
        (deck(60, "# A\n", "Total: 60\n\n1 Judge\n\n") + deck(59, "# B\n"), [61, 59]),
        (deck(60, "A\n", "Total: 60\n1 Judge\n\n") + deck(60, "B\n"), [61, 60]),
        (deck(50, "A\n") + deck(10, "B\n", "\n") + deck(60), [50, 70]),
        (deck(45, "", "# the rest\n15 Water Energy\n\n") + deck(60), [60, 60]),
        (deck(54, "", "\n") + deck(60, "# B\n"), [54, 60]),
        (deck(53, "", "\n") + deck(60, "# B\n"), [113]),
        (deck(60, "", "\n") * 3, [60, 60, 60]),
        (deck(30, "# format: half\n", "\n") * 3, [30, 30, 30]),
        (deck(41, "# format: limited\n", "\n") + deck(39, "Mine\n"), [41, 39]),
        (deck(30, "# format: half\n", "\n") + deck(60, "# format: standard\n"), [30, 60]),
        (deck(30, "", "\n") * 2, [60]),
        (deck(30, "# A\n", "Total: 30\n") * 2, [30, 30]),
    ],
)
def test_where_a_deck_ends(bundled, text, sizes):
    assert [each.deck.size for each in decks_in_text(bundled, text)] == sizes


def test_an_unread_card_stays_with_its_own_deck(bundled):
    text = deck(60, "A\n", "Budew\n\n") + deck(60, "B\n")
    assert verdicts(bundled, text) == ["unverified", "legal"]


@pytest.mark.parametrize(
    "text",
    [
        "#,Card,Qty\n1,Dreepy TWM 128,4\n2,Fire Energy,56",
        "set_code,number,quantity\nTWM,128,4\nSVE,2,56",
        "Name;Test Player\n\nKarta;Počet\nDreepy TWM 128;4\nFire Energy;56\nSoučet;60\nAge;12",
        "Card\tQty\tNotes\nDreepy TWM 128\t4\tthe best\nFire Energy\t56\t\n\t60\t",
        "| # | Pokémon |\n|:-|-:|\n| **4** | *Dreepy TWM 128* |\n| 56x | Fire Energy |",
    ],
)
def test_columns_are_found_by_their_names(bundled, text):
    assert faults(bundled, text) == []
    assert contents(read(bundled, text))[0] == (4, "Dreepy TWM 128")


@pytest.mark.parametrize("count", ["", "#N/A", "#REF!", "#HODNOTA!", "some", "?", "2-3", "1.5"])
def test_a_row_with_no_usable_count_is_a_doubt(bundled, count):
    assert verdicts(bundled, f"{TABLE}{count},Iono,PAL,185") == ["unverified"]


@pytest.mark.parametrize(
    ("comments", "format", "day"),
    [
        ("# Format: Standard (marks H and later)\n# Date: 3 Jan 2027", "standard", "2027-01-03"),
        ("# format = Gym Leader Challenge\n# date: 3. 1. 2027", "glc", "2027-01-03"),
        ("## Format: Expanded format\n# date: 1/16/2027 (Cup)", "expanded", "2027-01-16"),
        ("# **Format:** Standard\n# Date - 3 Jan 2027", "standard", "2027-01-03"),
        ("# format: Half deck\n# date: January 3rd, 2027", "half", "2027-01-03"),
    ],
)
def test_ordinary_spellings_in_comments(bundled, comments, format, day):
    rules = read(bundled, f"{comments}\n{padded()}").rules
    assert (rules.format.name, str(rules.day)) == (format, day)


@pytest.mark.parametrize(
    ("comment", "complaint"),
    [("# date: 1/2/2027", "day or month first"), ("# format: Standard or GLC", "unknown format")],
)
def test_an_ambiguous_comment_is_refused(run, comment, complaint):
    result = run("validate -", f"{comment}\n{padded()}")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("card", "line", "format", "codes"),
    [
        ("{name: Unfair Stamp, kind: Item, set: TWM, number: 165}", "4 Unfair Stamp", "", "ur"),
        ("{name: Drakloak, kind: Basic}", "1 Drakloak", "", "r"),
        ("{name: Foomon, kind: Basic, set: ABC, number: 1}", "1 Foomon ABC 1", "glc", "u"),
        ("{name: Foo, kind: Item, set: ABC, number: 1}", "1 Foo", "standard", "u"),
        ("{name: Foo, kind: Item}", "1 Foo", "expanded", "u"),
    ],
)
def test_a_card_file_loosens_no_rule_quietly(run, write, card, line, format, codes):
    write("own.yaml", f"cards: [{card}]")
    command = f"validate - --cards own.yaml --format {format or 'unlimited'} "
    (deck,) = run.json(command, padded(line))["decks"]
    expected = {"u": "unverified-card", "r": "replaced-card"}
    found = [each["code"] for each in deck["findings"] if each["code"] in expected.values()]
    assert found == [expected[each] for each in codes]


def test_verbose_shows_how_each_line_was_read(run):
    text = "Mine\nAge: 12\n4 Dreepy TWM 128 holo\n+1 Iono\n56x fire energy"
    assert [
        line.partition("← ")[2] for line in run("validate - -v", text).stdout.split("\n")[1:6]
    ] == [
        "title",
        "player detail",
        "4 × Dreepy TWM 128, Basic; passed over: holo",
        "not a card; not counted: +1 Iono",
        "56 × Fire Energy, by name",
    ]
