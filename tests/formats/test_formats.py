from pathlib import Path

import pytest

import deckcheck.formats
from deckcheck.formats.format import BUILT_IN
from deckcheck.formats.loading import built_in
from deckcheck.formats.schema import FormatSchema
from deckcheck.text.schema import load_document
from tests.decks import faults, judge, padded, read

OUT, BANNED, DOUBT = [("not-in-format", 1)], [("banned-card", 1)], [("unverified-card", 1)]


@pytest.mark.parametrize(
    ("format", "date", "line", "expected"),
    [
        ("standard", "2026-04-09", "1 Arven SVI 166", []),
        ("standard", "2026-04-10", "1 Arven SVI 166", OUT),
        ("standard", "2026-12-25", "1 Arven", OUT),
        ("standard", "2026-12-25", "1 Arven DLR 99", DOUBT),
        ("standard", "2026-10-01", "1 Arven DLR 99", OUT),
        ("standard", "2026-12-25", "1 Switch BS 95", []),
        ("standard", "2026-12-25", "1 Master Ball", []),
        ("standard", "2026-12-25", "2 Master Ball", [("ace-spec-limit", 1)]),
        ("standard", "2026-12-25", "1 Master Ball PLB 94", []),
        ("standard", "2026-12-25", "1 Master Ball DS 99", OUT),
        ("standard", "2026-12-25", "1 Pokégear 3.0 HS 96", DOUBT),
        ("standard", "2026-12-25", "1 Scovillain ex TEF 22", OUT),
        ("standard", "2026-12-25", "1 Darkness Energy UD 79", OUT),
        ("standard", "2026-12-25", "9 Water Energy BS 102", []),
        ("standard", "2026-12-25", "1 Drakloak", [("missing-print", 1), ("unverified-card", 1)]),
        ("standard", "2026-12-25", "1 Dragapult ex", [("missing-print", 1)]),
        ("standard", "2025-04-10", "1 Hop's Zacian ex JTG 111", OUT),
        ("standard", "2025-04-11", "1 Hop's Zacian ex JTG 111", []),
        ("standard", "2026-03-05", "1 Poké Pad ASC 198", OUT),
        ("standard", "2026-03-06", "1 Poké Pad ASC 198", []),
        ("standard", "2024-06-07", "1 Air Balloon SSH 156", OUT),
        ("standard", "2025-08-01", "1 Air Balloon SSH 156", []),
        ("expanded", "2026-12-25", "1 Reshiram CEL-CC 20", []),
        ("expanded", "2026-12-25", "1 Charizard CEL-CC 2", OUT),
        ("expanded", "2026-12-25", "1 Rainbow Energy TR 17", OUT),
        ("expanded", "2026-12-25", "1 Imakuni?'s Doduo EVO 112", OUT),
        ("expanded", "2026-12-25", "1 Flapple ASR-TG 2", BANNED),
        ("expanded", "2026-12-25", "1 Scoop Up Net SWSHALT 1", BANNED),
        ("expanded", "2026-12-25", "1 Shaymin-EX NXD 5", []),
        ("expanded", "2026-12-25", "1 Shiftry NXD 72", []),
        ("expanded", "2026-12-25", "1 Hiker", []),
        ("glc", "2026-12-25", "1 Hiker", BANNED),
        ("glc", "2026-12-25", "1 Computer Search", [("rule-box", 1)]),
        ("glc", "2026-12-25", "1 Lysandre ◇", [("rule-box", 1)]),
        ("glc", "2026-12-25", "1 Eevee SSP 143", [("single-type", 2)]),
        ("glc", "2026-12-25", "1 Antique Root Fossil", []),
        ("glc", "2025-04-01", "1 Redeemable Ticket JTG 156", DOUBT),
    ],
)
def test_legality_on_a_date(bundled, format, date, line, expected):
    assert faults(bundled, padded(line), format, date) == expected


@pytest.mark.parametrize(
    ("format", "date", "line", "expected"),
    [
        ("standard", "2021-09-09", "1 Fairy Energy", []),
        ("standard", "2021-09-10", "1 Fairy Energy", OUT),
        ("standard", "2021-09-09", "1 Dedenne-GX UNB 57", []),
        ("standard", "2021-09-10", "1 Dedenne-GX UNB 57", OUT),
        ("standard", "2021-01-01", "1 Zoroark-GX SLG 53", OUT),
        ("standard", "2021-01-01", "1 Mismagius UNB 78", BANNED),
        ("standard", "2022-01-01", "1 Pikachu EVO 35", OUT),
        ("expanded", "2020-02-21", "1 Wally ROS 94", []),
    ],
)
def test_earlier_seasons(bundled, format, date, line, expected):
    assert faults(bundled, padded(line, basic="1 Grookey SSH 10"), format, date) == expected


def test_a_promo_is_no_older_than_its_mark(bundled):
    text = padded("1 Pecharunt PR-SV 149", basic="1 Pawmi SVI 74")
    assert faults(bundled, text, "standard", "2024-04-04") == OUT
    assert faults(bundled, text, "standard", "2024-04-05") == []


@pytest.mark.parametrize(
    ("line", "format", "message", "help"),
    [
        (
            "1 Iono PAL 185",
            "standard",
            "mark G left Standard on 2026-04-10",
            "data ends at Journey",
        ),
        ("1 Dreepy RCL 89", "standard", "mark D left Standard on 2023-04-14", "PRE 71 is legal"),
        ("1 Pikachu BS 58", "standard", "Base Set has not been in Standard", "is legal"),
        ("1 Nest Ball SUM 123", "standard", "on its newest print, mark G left", "replace it"),
        ("1 Red Card", "expanded", "banned in Expanded since 2019-11-15", "replace it"),
    ],
)
def test_a_finding_gives_the_reason_and_the_date(bundled, line, format, message, help):
    finding = judge(read(bundled, padded(line), format)).findings[0]
    assert message in finding.message
    assert help in finding.help


@pytest.mark.parametrize(
    ("date", "words"), [("2019-01-01", "before 2020-08-28"), ("2028-01-01", "until")]
)
def test_a_date_outside_the_file_is_never_legal(bundled, date, words):
    report = judge(read(bundled, padded(), "standard", date))
    assert report.verdict == "unverified"
    assert words in report.findings[0].message


def test_smaller_decks(bundled):
    assert faults(bundled, padded("9 Iono", size=40), "limited") == []
    assert faults(bundled, padded("2 Prime Catcher", size=40), "limited") == [("ace-spec-limit", 1)]
    assert faults(bundled, padded("3 Iono", size=30), "half") == [("too-many-copies", 1)]
    assert faults(bundled, padded(), "half") == [("deck-size",)]


@pytest.mark.parametrize("name", [each for each in BUILT_IN if each != "next"])
def test_built_in_formats_fit_the_schema_and_ban_real_cards(bundled, name):
    load_document(Path(deckcheck.formats.__file__).with_name(f"{name}.yaml"), FormatSchema)
    cards = bundled.reader.resolver.cards
    for ban in built_in(name).bans:
        prints = {card.print_code for card in cards.named(ban.name)}
        assert prints, ban
        assert prints >= {code for each in ban.prints for code in cards.sets.print_codes(each)}


@pytest.mark.parametrize(
    ("rules", "line", "codes"),
    [
        ("extends: standard\nmarks: I+", "1 Hilda", ["not-in-format"]),  # The Basic has mark H.
        ("extends: standard\nmarks: [g, h]", "1 Iono", []),
        (
            "extends: standard\nrotations: [{from: 2026-12-01, first_mark: J}]",
            "1 Judge",
            ["not-in-format"],
        ),
        ("sets: [TWM, Paldea Evolved]\nadvice: []", "1 Iono PAF 80", []),
        ("sets: [TWM]\nadvice: false", "1 Iono", ["not-in-format"]),
        ("extends: expanded\nbans: [iono]", "1 Iono", ["banned-card"]),
        ("extends: expanded\nbans: [Drakloak RCL 90]", "1 Drakloak TWM 129", []),
        ("extends: expanded\nunbans: [Red Card]", "1 Red Card", []),
        (
            "extends: standard\nrotations: [{from: 2026-12-01, without: [PRE 4]}]",
            "1 Iono",
            ["not-in-format"],
        ),
        ("extends: expanded\nunbans: [Shaymin EX]", "1 Shaymin-EX ROS 77", []),
        ("extends: expanded\nbans: [Uxie LV.X]", "1 Uxie SSP 78", []),
        ("copies: 2\nadvice: []", "3 Iono", ["too-many-copies"]),
        ("size: 50\nadvice: [balance]", "1 Iono", ["deck-size", "balance"]),
    ],
)
def test_custom_formats(run, write, rules, line, codes):
    write("league.yaml", rules)
    (deck,) = run.json("validate - --format league.yaml", padded(line, "1 Psychic Energy"))["decks"]
    assert [finding["code"] for finding in deck["findings"]] == codes
    assert deck["format"] == "league"


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        ("mark: [I]", "unknown key 'mark'; did you mean marks?"),
        ("size: sixty", "size: Input should be a valid integer"),
        ("size: 10", "size: 10 cards leave nothing to draw"),
        ("extends: modern", "extends: use one of standard"),
        ("sets: [TWN]", "sets: no set has the code 'TWN'"),
        ("bans: [Ionno]", "bans: no card is named 'Ionno'; did you mean Iono?"),
        ("bans: [Iono SVI 1]", "bans: 'SVI 1' is not a print of Iono"),
        ("bans: [{name: Iono, from: 2026-02-30}]", "bans[0].from: '2026-02-30' is not a date"),
        ("unbans: [Iono]", "unbans: 'Iono' is not banned"),
        ("bans: [{name: N, from: 2026-02-02, until: 2026-01-01}]", "bans[0]: until must be after"),
        ("size: 40\nsize: 60", "line 2: 'size' is set twice"),
        ("sets: [TWM", "not valid YAML"),
        ("- size", "expected `key: value` pairs"),
        ("version: 2", "version: Input should be 1"),
        ("a: &a [x]\nb: [*a, *a]", "aliases"),
        ("a: " + "[" * 50, "nested more than"),
        ("#" * 2**20 + "\n", "larger than the limit of 1 MiB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_in_a_format_names_the_key(run, write, rules, complaint):
    write("league.yaml", rules)
    result = run("validate - --format league.yaml", padded())
    assert result.exit_code == 2
    assert "league.yaml: " in result.stderr
    assert complaint in result.stderr


@pytest.mark.parametrize(
    ("day", "opening"),
    [
        ("2026-12-25", "2 of 60 cards leave Standard at the next rotation, as expected; none is"),
        ("2026-02-01", "2 of 60 cards leave Standard on 2026-04-10."),
    ],
)
def test_next_season(run, day, opening):
    lines = ["2 Dreepy TWM 128", "2 Iono PAL 185", "4 Ultra Ball SVI 196", "1 Magmar JTG 20"]
    result = run(f"validate - --format next --date {day}", padded(*lines, basic=None))
    assert (result.exit_code, result.stdout[: len(opening)]) == (1, opening)
    assert "Ultra Ball SVI 196 stays, as its reprint MEG 131 does." in result.stdout
