import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from deckcheck.building import attackers, builder, finals
from deckcheck.building.builder import build
from deckcheck.building.collection_file import CollectionFile
from deckcheck.building.wishes import Wishes
from deckcheck.checks.referee import verdict_in
from deckcheck.decklist.deck import deck_of
from deckcheck.simulation.estimates import proportion
from deckcheck.support import DeckcheckError, grouped
from tests.decks import BEGINNER, DECKLISTS, contents, judge, padded, read

BOX = DECKLISTS / "shoebox.txt"
SHOEBOX = BOX.read_text("utf-8")


@pytest.fixture(autouse=True)
def few_games(monkeypatch):
    monkeypatch.setattr(finals, "_GAMES", 4)
    monkeypatch.setattr(finals, "_GAMES_FOR_EVENNESS", 4)


@pytest.fixture(scope="module")
def by_set(bundled):
    cards = bundled.reader.resolver.cards
    return grouped((card.set, card) for name in cards.names for card in cards.named(name))


@pytest.fixture
def built(run):
    return lambda options="", box=SHOEBOX: run.json(f"build - {options}", box)["decks"]


@pytest.fixture
def names(bundled):
    return lambda deck: Counter(card.name for card in read(bundled, deck["list"]).deck.cards())


def to_buy(deck):
    return Counter({each["name"]: each["count"] for each in deck["to_buy"]})


@pytest.mark.slow
def test_the_deck_is_legal_needs_no_advice_and_is_owned(run, write, bundled, built):
    [deck] = built()
    report = judge(read(bundled, deck["list"]))
    assert (report.verdict, report.findings) == ("legal", [])
    write("deck.txt", deck["list"])
    lacking = run.json("missing deck.txt --collection -", SHOEBOX)["missing"]
    assert {each["name"]: each["count"] for each in lacking} == to_buy(deck)
    assert all(name.endswith(" Energy") for name in to_buy(deck))


def test_it_lists_the_owned_print(built):
    [deck] = built(box="4 Dreepy PRE 71\n4 Ultra Ball DEX 102\n2 Nemona\n")
    assert {"4 Dreepy PRE 71", "4 Ultra Ball DEX 102", "2 Nemona"} < set(deck["list"].splitlines())


@pytest.mark.parametrize("useless", ["Charizard ex OBF 125", "Tera Orb", "Palafin ex TWM 61"])
def test_what_cannot_be_played_stays_in_the_box(built, names, useless):
    [deck] = built(box=f"4 Finizen TWM 59\n4 Nemona\n4 {useless}\n")
    assert set(names(deck)) == {"Finizen", "Nemona", "Water Energy"}


def test_it_takes_the_better_attackers(built, names):
    weak = "Magikarp PAL 42", "Feebas TWM 49", "Wiglett SVI 55", "Marill PAL 44"
    strong = "Chien-Pao ex PAL 61", "Bruxish SVI 51", "Lapras ex SCR 32", "Kyogre CRZ 36"
    trainers = "Nemona", "Youngster", "Nest Ball", "Great Ball", "Switch", "Potion"
    [deck] = built("--format half", "".join(f"4 {card}\n" for card in (*weak, *strong, *trainers)))
    assert [names(deck)[name] for name in ("Chien-Pao ex", "Lapras ex", "Magikarp")] == [2, 2, 0]


def test_costly_attacks_get_the_owned_double_energy(built, names):
    [deck] = built(box="4 Cyclizar ex SSP 159\n4 Snorlax SSP 144\n4 Double Colorless Energy\n")
    assert names(deck)["Double Colorless Energy"] == 2


@pytest.mark.slow
def test_the_order_of_the_lines_changes_nothing(built):
    assert built(box="\n".join(reversed(SHOEBOX.splitlines()))) == built()


@pytest.mark.slow
def test_every_run_gives_the_same_deck():
    command = [sys.executable, "-m", "deckcheck", "build", BOX]
    one, other = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert one == other


@pytest.mark.slow
def test_two_decks_share_the_box(run, bundled, built, names):
    decks = built("--decks 2")
    owned = Counter(card.name for card in CollectionFile(bundled, str(BOX)).read().owned.elements())
    assert names(decks[0]) + names(decks[1]) <= owned + to_buy(decks[0]) + to_buy(decks[1])
    checked = run.json("validate -", run("build - --decks 2", SHOEBOX).stdout)["decks"]
    assert [each["verdict"] for each in checked] == ["legal", "legal"]


@pytest.mark.slow
def test_a_card_that_nothing_can_match_stays_out_of_even_decks(monkeypatch, built, names):
    monkeypatch.setattr(finals, "_GAMES", 200)
    monkeypatch.setattr(finals, "_GAMES_FOR_EVENNESS", 200)
    box = "".join(f"4 BS {number}\n" for number in (47, 48, 52, 60, 61, 68))
    decks = built("--decks 2 --format half", f"{box}1 Koraidon ex SVI 125\n")
    assert [names(deck)["Koraidon ex"] for deck in decks] == [0, 0]


@pytest.mark.slow
def test_around_a_favourite(built, names):
    [deck] = built("--around raichu")
    assert deck["list"].startswith("# Raichu: ")
    assert (names(deck)["Raichu"], names(deck)["Pikachu"]) == (1, 2)


@pytest.mark.slow
def test_a_favourite_whose_best_attack_takes_three_types(bundled, built, names):
    [deck] = built("--around 'Cyclizar ex'", f"{SHOEBOX}2 Cyclizar ex SSP 159\n")
    assert (names(deck)["Cyclizar ex"], deck["advice"]) == (2, [])


def test_a_kept_deck_gets_no_banned_energy(run, write, built):
    write("no-fire.yaml", "bans: [Fire Energy]")
    write("mine.txt", "4 Fuecoco SVI 36\n")
    [deck] = built("--keep mine.txt --format no-fire.yaml")
    assert run("validate - --format no-fire.yaml", deck["list"]).exit_code == 0


def test_kept_energy_is_no_filler_and_gets_the_usual_print(write, built):
    write("mine.txt", "20 Fire Energy\n")
    [deck] = built("--keep mine.txt")
    assert "20 Basic {R} Energy SVE 2" in deck["list"]
    assert "fill the deck" not in deck["list"]


def test_cards_that_evolve_in_a_circle_stay_in_the_box(write, built, names):
    card = (
        "{{name: {}, kind: Stage 1, hp: 90, evolves_from: {}, attacks: [{{name: A, damage: 50}}]}}"
    )
    write("own.yaml", f"cards: [{card.format('Aamon', 'Bbmon')}, {card.format('Bbmon', 'Aamon')}]")
    [deck] = built("--cards own.yaml", "4 Aamon\n4 Bbmon\n4 Fuecoco SVI 36\n")
    assert set(names(deck)) == {"Fuecoco", "Fire Energy"}


@pytest.mark.slow
def test_a_short_deck_is_completed(write, built, names):
    write("mine.txt", "2 Mareep SVI 66\n1 Crushing Hammer\n")
    [deck] = built("--keep mine.txt")
    assert names(deck) >= Counter({"Mareep": 2, "Crushing Hammer": 1})
    assert [each["change"] > 0 for each in deck["swaps"]] == [True] * len(deck["swaps"])
    assert sum(each["change"] for each in deck["swaps"]) == 57


def test_the_swaps_turn_the_kept_deck_into_the_new_one(write, built, names):
    write("mine.txt", kept := padded("4 Fuecoco SVI 36", "4 Pal Pad", basic=None))
    [deck] = built("--keep mine.txt")
    swapped = names({"list": kept})
    for each in deck["swaps"]:
        swapped[each["name"]] += each["change"]
    assert +swapped == names(deck)
    assert (deck["advice"], names(deck)["Pal Pad"] < 4) == ([], True)


def test_a_deck_that_the_box_cannot_improve_stays(write, bundled, built):
    write("mine.txt", BEGINNER)
    [deck] = built("--keep mine.txt", "1 Magikarp PAL 42\n")
    assert (deck["swaps"], deck["to_buy"]) == ([], [])
    assert sorted(contents(read(bundled, deck["list"]))) == sorted(
        contents(read(bundled, BEGINNER))
    )


@pytest.mark.parametrize(
    ("format", "size"),
    [
        pytest.param("half", 30, marks=pytest.mark.slow),
        pytest.param("limited", 40, marks=pytest.mark.slow),
        ("glc", 60),
    ],
)
def test_the_list_names_its_format(run, built, format, size):
    [deck] = built(f"--format {format}")
    [checked] = run.json("validate -", deck["list"])["decks"]
    assert (checked["format"], checked["verdict"], checked["counts"]["total"]) == (
        format,
        "legal",
        size,
    )


def test_a_thin_box_gives_a_deck_and_what_would_help(bundled, built):
    [deck] = built(box="3 Fuecoco SVI 36\n2 Skeledirge SVI 38\n2 Potion\n")
    assert judge(read(bundled, deck["list"])).verdict == "legal"
    assert {"Professor's Research", "Crocalor"} <= {each["name"] for each in deck["would_help"]}
    assert "few-basics" in [each["code"] for each in deck["advice"]]
    bought = "".join(f"{each['count']} {each['name']}\n" for each in deck["would_help"])
    assert read(bundled, bought).deck.starters >= 8


@pytest.mark.parametrize(
    ("options", "box", "complaint"),
    [
        (
            "",
            "4 Crocalor SVI 37",
            "get about 12 of one or two types, such as Fuecoco",
        ),
        ("", "4 Pikachu\n4 Potion", "First mend the 1 row that could not be counted"),
        ("--around Raichu --around Zangoose", SHOEBOX, "give one --around"),
        ("--decks 2", "1 Fuecoco SVI 36", "the box has only 1 Basic Pokémon"),
        ("--format standard", "4 Pikachu BS 58", "no Basic Pokémon that Standard"),
        ("--around Pikachoo", SHOEBOX, "the collection has no 'Pikachoo'. did you mean Pikachu?"),
        ("--around Charmeleon", SHOEBOX, "to evolve into it, the box lacks Charmander"),
        ("--around Pikachu --format standard", SHOEBOX, "does not allow it"),
        ("--around Skeledirge --format no-fire.yaml", SHOEBOX, "pay for any of its attacks"),
        ("--around 'Raichu LV.X'", f"{SHOEBOX}1 Raichu LV.X SF 99", "it does not enter play as"),
        ("--keep mine.txt", SHOEBOX, "mine.txt: the card is not certain on line 2"),
        ("--keep mine.txt -o mine.txt", SHOEBOX, "mine.txt"),
    ],
    ids=lambda each: each[:30],
)
def test_what_cannot_be_built_says_why(run, write, options, box, complaint):
    write("mine.txt", "4 Potion\n4 Pikachu\n")
    write("no-fire.yaml", "bans: [Fire Energy]")
    result = run(f"build - {options}", box)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in " ".join(result.stderr.split())
    assert Path("mine.txt").read_text() == "4 Potion\n4 Pikachu\n"


@pytest.mark.slow
def test_the_list_is_written_where_asked(run):
    report = json.loads(run("build - -o deck.txt --output-format json", SHOEBOX).stdout)
    written = Path("deck.txt").read_text("utf-8")
    without_stamp, stamps = re.subn(r"# deckcheck-build-[0-9a-f]+\n", "", written)
    assert (without_stamp, stamps) == (report["decks"][0]["list"], 1)


@pytest.mark.slow
@pytest.mark.parametrize("format", ["unlimited", "expanded", "glc", "half"])
@pytest.mark.parametrize("seed", range(8))
def test_any_box_gives_legal_decks_of_its_own_cards(bundled, by_set, format, seed):
    random, decks = Random(seed), 1 + seed % 2
    rules = read(bundled, "1 Potion", format).rules
    pool = [card for code in random.sample(sorted(by_set), 3) for card in by_set[code]]
    box = Counter(random.choices(pool, k=150))
    if sum(n for card, n in box.items() if card.is_starter and rules.allows(card)) < decks:
        with pytest.raises(DeckcheckError, match="Basic Pokémon"):
            build(box, rules, Wishes(), decks, lambda *_: None)
        return
    team = [each.copies for each, _ in build(box, rules, Wishes(), decks, lambda *_: None).decks]
    assert [verdict_in(deck_of(copies), rules) for copies in team] == ["legal"] * decks
    assert all(card.is_basic_energy for card in sum(team, Counter()) - box)


def test_around_a_type(built, names):
    [deck] = built("--around Water")
    assert "Water" in deck["list"].splitlines()[0]
    assert names(deck)["Water Energy"]


@pytest.mark.slow
def test_the_reasons_lead_with_the_main_attacker_and_its_rate(built, names):
    [deck] = built()
    assert deck["list"].startswith(f"# {deck['main_attacker']}: ")
    rate, (low, high) = deck["attack_rate"], deck["attack_rate_interval"]
    assert low <= rate <= high
    reasons = " ".join(deck["list"].replace("#", "").split())
    assert f"in {rate:.0%} of 100 trial games, so expect {low:.0%} to {high:.0%}." in reasons
    assert names(deck)[deck["main_attacker"]] > 1


@pytest.mark.slow
def test_a_folder_gets_a_file_for_each_deck_and_the_command_that_plays_them(run):
    said = run("build - --decks 2 -o family", SHOEBOX).stderr
    one, other = sorted(Path("family").iterdir())
    assert re.search(
        r"In \d+ games between them, deck [12] \(.+\) won \d+\.", " ".join(said.split())
    )
    assert f"deckcheck play {one.as_posix()} --vs {other.as_posix()}" in said
    assert run(f"play {one.as_posix()} --vs {other.as_posix()}", "").exit_code == 0


@pytest.mark.slow
def test_a_small_box_is_pointed_to_half_decks(built):
    box = "4 Fuecoco SVI 36\n3 Crocalor SVI 37\n4 Nemona\n"
    assert "--format half" in built(box=box)[0]["list"]
    assert "--format half" not in built()[0]["list"]


def test_the_games_choose_a_finalist_over_one_that_is_rated_higher(monkeypatch, bundled):
    monkeypatch.setattr(finals, "_GAMES", 10)
    weak, strong = (read(bundled, text) for text in (padded(), BEGINNER))
    decks = [Counter(each.deck.cards()) for each in (weak, strong)]
    assert finals.rank_by_strength(decks, weak.rules, lambda *_: None)[0] == 1


def test_a_deck_whose_attackers_seldom_come_gives_way_to_the_next(monkeypatch, bundled):
    rules = read(bundled, "1 Potion").rules
    box = CollectionFile(bundled, str(BOX)).read().owned
    monkeypatch.setattr(builder, "rank_by_strength", lambda decks, *_: range(len(decks)))
    tried = []

    def rate(copies, *_):
        tried.append(copies)
        return proportion(10 if copies is tried[0] else 60, 100)

    monkeypatch.setattr(attackers, "measure_attack_rate", rate)
    [(built, led)] = build(box, rules, Wishes(), 1, lambda *_: None).decks
    assert built.copies != tried[0]
    assert led.rate.estimate == 0.6
