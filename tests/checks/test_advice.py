import re
from pathlib import Path

import pytest

from tests.decks import ARCHALUDON, BEGINNER, DRAGAPULT, judge, padded, read
from tests.shared_data import SHARED

DRAW = "4 Nemona", "4 Youngster"
SEVEN_TYPES = "\n".join(
    [
        *("4 Pikachu MEW 25", "4 Charmander MEW 4", "4 Squirtle MEW 7", "4 Bulbasaur MEW 1"),
        *("4 Machop MEW 66", "4 Potion", "4 Switch", "4 Pal Pad", "4 Charmeleon MEW 5"),
        *(f"3 {each} Energy" for each in ("Water", "Grass", "Lightning", "Psychic", "Fighting")),
        *("3 Darkness Energy", "6 Fire Energy"),
    ]
)


@pytest.fixture
def advice(bundled):
    def advice(code, text, format=None):
        return [each for each in judge(read(bundled, text, format)).advice if each.code == code]

    return advice


def notes(findings):
    return [quote.note for each in findings for quote in each.quotes]


@pytest.mark.parametrize("text", [BEGINNER, DRAGAPULT, ARCHALUDON])
def test_a_good_deck_gets_none(bundled, text):
    assert {each.code for each in judge(read(bundled, text)).advice} <= {"balance"}


@pytest.mark.slow
def test_official_decks_get_none(updated):
    paths = sorted((SHARED / "decklists" / "battle-decks").glob("*.txt"))
    reports = [judge(read(updated, path.read_text("utf-8"))) for path in paths]
    assert {each.code for report in reports for each in report.advice} == {"balance"}


def test_the_weightiest_comes_first_and_balance_last(bundled):
    codes = [each.code for each in judge(read(bundled, SEVEN_TYPES)).advice]
    assert (codes[0], codes[-1]) == ("many-types", "balance")
    assert codes.index("few-draw-cards") < codes.index("dead-card")


@pytest.mark.parametrize("format", ["standard", "expanded", "glc"])
def test_a_tournament_format_gives_none_of_the_beginners_advice(bundled, format):
    text = SEVEN_TYPES.replace("4 Charmander MEW 4", "1 Charmander MEW 4\n3 Rare Candy")
    assert judge(read(bundled, text, format)).advice == []


def test_a_few_lines_get_no_advice_on_their_shape(bundled):
    report = judge(read(bundled, "2 Pikachu MEW 25\n2 Rare Candy\n9 Lightning Energy"))
    assert [each.code for each in report.advice] == ["balance"]


def test_few_basics_gives_the_mulligan_now_and_after_the_cure(advice):
    [found] = advice("few-basics", padded("2 Fuecoco SVI 36", basic=None))
    assert "2 Basic Pokémon, 78% of hands" in found.message
    assert found.help == "add 10 Basic Pokémon: with 12, only 19% of hands have none"


@pytest.mark.parametrize(
    ("more", "size", "format", "is_given"),
    [
        ("3 Magmar JTG 20", 60, None, True),
        ("4 Magmar JTG 20", 60, None, False),
        ("4 Some New Card", 60, None, False),
        ("1 Potion", 30, "half", False),
    ],
)
def test_few_basics_is_given_below_eight_in_sixty(advice, more, size, format, is_given):
    text = padded("4 Fuecoco SVI 36", more, size=size, basic=None)
    assert bool(advice("few-basics", text, format)) is is_given


def test_many_types_says_which_to_keep(advice):
    [found] = advice("many-types", SEVEN_TYPES)
    assert "7 types (Fire, " in found.message
    assert found.help.startswith("keep Fire")
    assert "Pikachu needs Lightning Energy" in notes([found])


def test_every_cure_keeps_the_type_that_has_the_energy(bundled):
    text = padded("4 Pikachu MEW 25", "4 Machop MEW 66", "4 Fuecoco SVI 36", basic=None)
    cures = [each.help for each in judge(read(bundled, text)).advice if "play " in each.help]
    assert cures == ["keep Fire, replace the cards above, and play 20 Fire Energy"]


def test_many_draw_cards_do_not_make_up_for_four_energy(advice):
    pokemon = (
        "Fuecoco SVI 36",
        "Growlithe SVI 31",
        "Torkoal JTG 25",
        "Magmar JTG 20",
        "Vulpix BS 68",
    )
    trainers = "Nemona, Youngster, Judge, Jacq, Nest Ball, Ultra Ball, Great Ball, Switch, Potion"
    text = padded(*(f"4 {each}" for each in (*pokemon, *trainers.split(", "))), basic=None)
    [found] = advice("energy-mismatch", text)
    assert found.message.startswith("Fuecoco, Growlithe and 3 more need Fire Energy, and with 4")


def test_two_types_are_not_many(advice):
    text = padded("4 Pikachu MEW 25", "4 Fuecoco SVI 36", "20 Lightning Energy", basic=None)
    assert advice("many-types", text) == []


@pytest.mark.parametrize(("water", "is_given"), [(1, True), (13, True), (14, False)])
def test_too_little_energy_of_a_type_says_how_many_to_play(advice, water, is_given):
    text = padded("4 Lapras FO 10", f"{water} Water Energy", basic=None)
    cures = [each.help.partition(";")[0] for each in advice("energy-mismatch", text)]
    assert cures == ["play 20 Water Energy in place of these 56"] * is_given


@pytest.mark.parametrize(
    ("energy", "expected"),
    [
        ("1 Water Energy", []),
        ("1 Prism Energy", []),
        ("1 Jet Energy", ["Lapras needs Water Energy"]),
    ],
)
def test_at_a_tournament_one_energy_of_the_type_is_enough(advice, energy, expected):
    text = padded("4 Lapras FO 10", energy, basic=None)
    assert notes(advice("energy-mismatch", text, "expanded")) == expected


@pytest.mark.parametrize(
    ("lines", "cures"),
    [
        ("1 Dragapult ex TWM 130; 1 Drakloak TWM 129", []),
        ("2 Dragapult ex TWM 130; 2 Rare Candy", []),
        ("2 Dragapult ex TWM 130", ["add 2 Drakloak or Rare Candy"]),
        ("2 Skeledirge SVI 38; 1 Rare Candy", ["add 2 Crocalor, and 2 Fuecoco"]),
        ("2 Crocalor SVI 37; 2 Rare Candy", ["add 2 Fuecoco"]),
        ("3 Drakloak TWM 129", ["add 2 Dreepy, or cut 2"]),
        ("3 Dragapult ex TWM 130; 1 Drakloak TWM 129; 2 Rare Candy", []),
        (
            "1 Morpeko V-UNION PR-SW 215; 1 Morpeko V-UNION PR-SW 288",
            ["use the four pieces of one artwork, which have four consecutive numbers"],
        ),
    ],
)
def test_evolution_lines(advice, lines, cures):
    found = advice("evolution-line", padded(*lines.split("; ")))
    assert [each.help.rpartition(": ")[2] for each in found] == cures


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        (["4 Potion"], "no card can draw or search"),
        (["4 Nemona"], "only 4 cards can draw or search, so in 51% of games"),
        (["4 Nest Ball", "4 Great Ball", "2 Nemona"], "only 2 cards can draw,"),
        (["4 Nemona", "4 Tera Orb"], "only 4 cards can draw or search"),
    ],
)
def test_few_draw_cards(advice, lines, start):
    [found] = advice("few-draw-cards", padded(*lines))
    assert found.message.startswith(start)
    assert re.match(r"add \d cards to draw more, such as .*Lillie's Determination", found.help)


@pytest.mark.parametrize(
    "lines", [DRAW, ["4 Nemona", "4 Nest Ball"], ["4 Bibarel BRS 121", DRAW[0]]]
)
def test_enough_draw_cards(advice, lines):
    assert advice("few-draw-cards", padded(*lines)) == []


@pytest.mark.parametrize(
    ("card", "need", "cure"),
    [
        ("Rare Candy", "a Stage 2 Pokémon", "Dragapult ex TWM 130"),
        ("Pal Pad", "a Supporter", "Nemona"),
        ("Tera Orb", "a Tera Pokémon", "Dragapult ex TWM 130"),
        ("Buddy-Buddy Poffin", "a Basic Pokémon with at most 70 HP", "Dreepy TWM 128"),
    ],
)
def test_a_dead_card_says_what_it_needs(advice, card, need, cure):
    def deck(*lines):
        return padded(f"2 {card}", *lines, basic="4 Torkoal SVI 35")

    assert notes(advice("dead-card", deck())) == [f"{card} needs {need}"]
    assert advice("dead-card", deck(f"1 {cure}")) == []
    assert advice("dead-card", deck("1 Some New Card")) == []


@pytest.mark.parametrize(("trainers", "advised"), [(20, False), (25, False), (26, True)])
def test_balance_allows_five_either_way(bundled, trainers, advised):
    more = ["Iono", "Arven", "Judge", "Jacq", "Penny", "Youngster"][: trainers - 20]
    text = BEGINNER.replace("20 Basic", f"{40 - trainers} Basic") + "".join(
        f"1 {n}\n" for n in more
    )
    assert [f.code for f in judge(read(bundled, text)).findings] == ["balance"] * advised


def test_a_deck_that_is_drawn_whole_by_turn_four(run, write):
    write("tiny.yaml", "size: 10\nprizes: 1")
    report = run.json("validate - --format tiny.yaml", padded("2 Lapras FO 10", size=10))
    assert "energy-mismatch" in [each["code"] for each in report["decks"][0]["findings"]]


def test_diff_shows_the_advice_that_a_change_settles_or_brings(run, write):
    write("old.txt", padded("2 Rare Candy", "4 Fuecoco SVI 36"))
    write("new.txt", padded(*DRAW, "2 Rare Candy", "3 Fuecoco SVI 36", "2 Quaxwell SVI 53"))
    report = run.json("diff old.txt new.txt")
    assert [each["code"] for each in report["settled_advice"]] == ["few-draw-cards"]
    assert "evolution-line" in [each["code"] for each in report["new_advice"]]
    assert "no card can draw or search" in run("diff old.txt new.txt").stdout


def test_the_page_leads_with_the_advice(run):
    run("report - -o page.html", SEVEN_TYPES)
    page = Path("page.html").read_text("utf-8")
    assert page.index("7 types") < page.index("no card can draw") < page.index("Potion")


@pytest.mark.parametrize(
    ("card", "partner", "is_dead"),
    [
        ("Binding Mochi", "Fuecoco SVI 36", True),
        ("Binding Mochi", "Seviper SVI 128", True),  # It Poisons only the opponent.
        ("Binding Mochi", "Pecharunt ex SFA 39", False),
        ("Binding Mochi", "Janine's Secret Art", False),
        ("Perilous Jungle", "Fuecoco SVI 36", True),
        ("Perilous Jungle", "Seviper SVI 128", False),
        ("Fairy Garden", "Fuecoco SVI 36", True),
        ("Full Heal", "Fuecoco SVI 36", False),  # The opponent gives what it cures.
    ],
)
def test_a_card_is_dead_if_nothing_can_meet_its_condition(bundled, card, partner, is_dead):
    advice = judge(read(bundled, padded(f"4 {card}", f"4 {partner}"))).advice
    assert any(f.code == "dead-card" and card in f.message for f in advice) == is_dead
