import pytest

from deckcheck.checks.rules import RULES
from tests.decks import faults, judge, padded, read


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("4 Iono PAL 185", []),
        ("3 Iono PAL 185; 2 Iono PAF 80", [("too-many-copies", 1, 2)]),
        ("5 Iono; 5 Arven", [("too-many-copies", 1), ("too-many-copies", 2)]),
        ("4 Mewtwo V PGO 30; 4 Mewtwo-EX; 4 Mewtwo ex; 4 Mewtwo MEW 150", []),
        ("3 mewtwo ex; 2 Mewtwo ex PAR 58", [("unverified-card", 1)]),
        ("5 mewtwo ex", [("too-many-copies", 1)]),
        ("4 Gengar SF 18; 1 Gengar LV.X AR 97", [("too-many-copies", 1, 2)]),
        ("4 Pikachu BS 58; 1 Pikachu δ HP 79", [("too-many-copies", 1, 2)]),
        ("4 Rainbow Energy CES 151; 4 δ Rainbow Energy", []),
        ("4 Nidoran♀; 4 Nidoran ♂", []),
        ("4 Unown V SIT 65; 4 Unown V LA 79", []),
        ("3 Impostor Professor Oak; 2 Imposter Professor Oak", [("too-many-copies", 1, 2)]),
        ("3 Lugia LEGEND HS 113; 2 Lugia LEGEND HS 114", [("too-many-copies", 1, 2)]),
        ("5 Double Turbo Energy", [("too-many-copies", 1)]),
        ("4 Metal Energy UD 80; 20 Metal Energy", []),
        ("5 Metal Energy N1 19", [("too-many-copies", 1)]),
        ("5 Darkness Energy - Special", [("too-many-copies", 1)]),
        ("3 Metal Energy UD; 2 Special Metal Energy", [("too-many-copies", 1, 2)]),
        ("2 Ditto ♦", [("card-limit", 1)]),
        ("1 Umbreon *; 1 Espeon * POP5 16", [("card-limit", 1, 2)]),
        ("1 Pikachu LV.X", [("unknown-card", 1)]),
        ("3 Boss's Orders - Ghetsis; 2 Boss's Orders [Cyrus]", [("too-many-copies", 1, 2)]),
        ("1 Radiant Jirachi; 1 Radiant Alakazam", [("radiant-limit", 1, 2)]),
        ("1 Dowsing Machine; 1 Neo Upper Energy", [("ace-spec-limit", 1, 2)]),
        ("4 Master Ball DS 99; 1 Prime Catcher", []),
        ("2 Master Ball", [("unverified-card", 1)]),
        ("3 Darkness (Special); 2 Darkness Energy (Special Energy)", [("too-many-copies", 1, 2)]),
        ("2 Lunala (Prism Star)", [("card-limit", 1)]),
        ("1 Umbreon (Gold Star); 1 Entei ⭐; 4 Iono ⭐", [("card-limit", 1, 2)]),
        ("1 Cyrus ◇; 1 Lance Prism Star", []),
        ("2 Beast Energy {*}", [("card-limit", 1)]),
        ("1 Mew ★ DF 101; 1 Entei Star", [("card-limit", 1, 2)]),
        ("2 Shining Celebi N4 106", [("card-limit", 1)]),
        ("4 Shining Celebi PR-SM 79", []),
        ("1 Shining Magikarp N3 66; 1 Shining Magikarp CEL-CC 10", [("card-limit", 1, 2)]),
        ("2 Miracle Energy", [("card-limit", 1)]),
        ("1 Unown [A] N2 14; 4 Unown LOT 92", [("card-limit", 1, 2)]),
        ("4 Unown LOT 92; 4 Unown V SIT 65", []),
        ("9 Arceus AR AR1; 6 Arceus LV.X AR 94", []),
        ("5 Arceus PR-XY 83", [("too-many-copies", 1)]),
        ("4 Arceus AR AR1; 1 Arceus PR-XY 83", [("unverified-card", 2)]),
        ("1 Lysandre; 1 Boss's Orders (Lysandre)", [("exclusive-cards", 1, 2)]),
        ("1 Lysandre ◇; 1 Boss's Orders; 1 Professor Juniper", []),
        ("9 Fier Energy", [("unknown-card", 1)]),
        ("1 Budew TWM 128", [("print-mismatch", 1)]),
        ("1 Grolldra TWM 128", [("unverified-card", 1)]),
        ("1 Riolu MEG 76; 1 Odd Thing DLR 1", [("unverified-card", 1, 2)]),
        ("5 Riolu MEG 76", [("too-many-copies", 1), ("unverified-card", 1)]),
    ],
)
def test_deck_building(bundled, lines, expected):
    assert faults(bundled, padded(*lines.split("; "))) == expected


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1 Cleffa N1 20", []),
        ("1 Mewtwo & Mew-GX UNM 71", []),
        ("1 Shedinja VIV 66", [("no-basic-pokemon",)]),
        ("1 Luxray CRZ 44", [("no-basic-pokemon",)]),
        ("1 Snorlax Doll", [("no-basic-pokemon",)]),
        ("1 Archen NVI 66", [("no-basic-pokemon",)]),
        ("1 Mewtwo V-UNION PR-SW 159", [("no-basic-pokemon",)]),
        ("1 Lugia LEGEND HS 113", [("no-basic-pokemon",)]),
        ("1 Shaymin LV.X", [("no-basic-pokemon",)]),
        ("1 Pikachu", []),
    ],
)
def test_a_deck_needs_a_starter(bundled, line, expected):
    assert faults(bundled, padded(line, basic=None)) == expected


@pytest.mark.parametrize(
    ("size", "help"),
    [
        (58, "add 2 cards"),
        (61, "cut 1 card"),
        (
            696,
            "cut 636 cards; if this is a collection, `deckcheck build` makes a deck from it",
        ),
    ],
)
def test_the_size_says_how_to_mend_it(bundled, size, help):
    finding = judge(read(bundled, padded(size=size))).findings[0]
    assert (finding.code, finding.help) == ("deck-size", help)


@pytest.mark.parametrize(
    ("line", "severity"),
    [("1 Budew TWM 128", "error"), ("1 Budew TWM 999", "warning"), ("1 Iono SVI 196", "warning")],
)
def test_only_another_cards_number_on_a_pokemon_is_an_error(bundled, line, severity):
    finding = judge(read(bundled, padded(line))).findings[0]
    assert (finding.code, finding.severity) == ("print-mismatch", severity)


def test_a_suggestion_is_made_and_never_applied(bundled):
    report = judge(read(bundled, padded("4 Ultra Bal", "4 Ultra Ball", "1 Psychic Energy")))
    assert [finding.code for finding in report.faults] == ["unknown-card"]
    assert "did you mean Ultra Ball?" in report.findings[0].help


@pytest.mark.parametrize("explanation", RULES.values(), ids=lambda each: each.code)
def test_each_explanation_has_an_example_that_shows_it(run, write, explanation):
    for name, content in {"deckcheck.yaml": explanation.config, **explanation.files}.items():
        write(name, content)
    command = f"validate - --format {explanation.format}" if explanation.format else "validate -"
    deck = run.json(command, "\n".join(explanation.example))["decks"][-1]
    (severity,) = {
        each["severity"] for each in deck["findings"] if each["code"] == explanation.code
    }
    assert severity in explanation.severity
    assert explanation.example[0] in run(f"explain {explanation.code}").stdout
