import pytest

from tests.decks import padded


@pytest.fixture
def missing(run, write):
    def missing(deck, box, options=""):
        write("box.txt", box.replace("; ", "\n"))
        return run.json(f"missing - --collection box.txt {options}", deck.replace("; ", "\n"))

    return missing


def counts(cards):
    return {card["name"]: card["count"] for card in cards}


def test_a_reprint_is_the_same_card_and_a_namesake_is_not(missing):
    report = missing(
        "4 Dreepy TWM 128; 2 Charmander OBF 26; 3 Boss's Orders BRS 132; 9 Fire Energy SVE 2",
        "3 Dreepy PRE 71; 4 Charmander MEW 4; 9 Boss's Orders PAL 172; 5 Fire Energy BS 98",
    )
    assert counts(report["owned"]) == {"Dreepy": 3, "Boss's Orders": 3, "Fire Energy": 5}
    assert counts(report["missing"]) == {"Dreepy": 1, "Charmander": 2, "Fire Energy": 4}


def test_no_copy_is_used_twice(missing):
    report = missing("2 Charmander; 2 Charmander MEW 4", "3 Charmander MEW 4")
    assert [(each["set"], each["count"]) for each in report["missing"]] == [(None, 1)]


@pytest.mark.parametrize(
    ("box", "options", "expected"),
    [
        ("6 Great Ball; 4 Potion", "", {"name": "Great Ball", "count": 2}),
        ("3 Great Ball", "", {"name": "Great Ball", "count": 1}),
        ("2 Great Ball; 4 Potion", "", None),
        ("4 Tera Orb", "", None),
        ("6 Great Ball", "--format standard", None),
    ],
)
def test_a_stand_in_is_spare_useful_and_legal(missing, box, options, expected):
    report = missing(padded("4 Nest Ball", "2 Great Ball"), box, options)
    [nest_ball] = [each for each in report["missing"] if each["name"] == "Nest Ball"]
    assert nest_ball["stand_in"] == expected


def test_a_stand_in_may_be_a_card_that_excludes_the_missing_one(missing):
    report = missing("2 Boss's Orders", "4 Escape Rope; 4 Lysandre")
    assert report["missing"][0]["stand_in"] == {"name": "Lysandre", "count": 2}


def test_the_shopping_list_is_a_list_that_completes_the_deck(run, write):
    write("deck.txt", padded("4 Fuecoco SVI 36", "4 Nest Ball SVI 181"))
    box = write("box.txt", "1 Fuecoco SVI 36\n20 Fire Energy\n")
    command = "missing deck.txt --collection box.txt"
    before, _, shopping = run(command).stdout.partition("Shopping list\n")
    assert "you own 21 of its 60 cards" in before
    write("box.txt", box.read_text() + shopping)
    assert run(command).stdout.endswith("There is nothing to buy.\n")


def test_lists_are_ranked_with_basic_energy_only_breaking_ties(run, write):
    write("decks/far.txt", padded("4 Ultra Ball", "50 Water Energy"))
    write("decks/near.txt", padded("4 Potion"))
    write("decks/box.txt", "4 Potion\n1 Dreepy TWM 128\n50 Water Energy\n")
    report = run.json("missing decks --collection decks/box.txt")
    assert [each["path"][6:] for each in report["decks"]] == ["near.txt", "far.txt"]
    assert report["missing"] == report["decks"][0]["missing"]


def test_what_was_not_read_is_said(missing, run):
    report = missing("4 Ultra Bal; 4 Potion", "4 Potion; 2 Pikachu")
    assert report["collection"]["cards"] == 4
    assert [row["line"] for row in report["collection"]["unread"]] == [2]
    assert report["warnings"] == ["Ultra Bal is counted as lacking, since no card has that name"]
    assert "line 2: Pikachu: different" in run("missing - --collection box.txt", "1 Potion").stdout


def test_one_owned_copy_serves_one_line(missing):
    report = missing("1 Charmander MEW 4; 1 Charmander", "1 Charmander MEW 4")
    assert [sum(counts(report[key]).values()) for key in ("owned", "missing")] == [1, 1]
