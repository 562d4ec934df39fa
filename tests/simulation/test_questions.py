"""The questions that follow a first figure: a given opening, an opponent, a game that missed."""

from math import comb

import pytest

from tests.simulation.test_goals import agrees

CANDY = "4 Dreepy TWM 128\n4 Dragapult ex TWM 130\n4 Rare Candy\n48 Psychic Energy"


@pytest.fixture
def simulate(run):
    return lambda options, text=CANDY: run.json(f"simulate - --seed 1 {options}", text)


def test_a_given_hand_lacks_only_what_is_left_to_draw(simulate):
    hand = "--hand 'Dreepy, Rare Candy, 5 Psychic Energy'"
    report = simulate(f"--goal 'in_play(Dragapult ex) by 2' {hand} --turns 2 --games 400")
    assert agrees(report["goal_rate"]["overall"], 1 - comb(49, 2) / comb(53, 2))
    assert report["mulligan_rate"]["estimate"] == 0


@pytest.mark.parametrize(
    ("going", "other", "rate"), [("first", "second", 0), ("second", "first", 1)]
)
def test_going_fixes_the_seat(simulate, going, other, rate):
    rates = simulate(f"--goal 'attack(Petty Grudge) by 1' --going {going} --games 10")["goal_rate"]
    assert (rates[f"going_{going}"]["estimate"], rates[f"going_{other}"]) == (rate, None)


@pytest.mark.parametrize(("turn", "is_impossible"), [(1, True), (2, False)])
def test_a_goal_that_is_impossible_going_first_says_so(run, simulate, turn, is_impossible):
    options = f"--goal 'attack(Petty Grudge) by {turn}' --games 2"
    assert simulate(options)["impossible_going_first"] is is_impossible
    assert ("impossible going first" in run(f"simulate - {options}", CANDY).stdout) is is_impossible


def test_an_opponent_can_stop_a_goal(simulate, write):
    # Itchy Pollen keeps Rare Candy in the hand.
    write("lock.txt", "4 Budew PRE 4\n56 Fire Energy")
    write("wall.txt", "4 Finizen TWM 59\n56 Fire Energy")
    options = "--goal 'in_play(Dragapult ex) by 2' --hand 'Dreepy, Rare Candy, Dragapult ex'"
    rates = [
        simulate(f"{options} --going first --games 10 --vs {each}.txt")["goal_rate"]["overall"]
        for each in ("lock", "wall")
    ]
    assert [each["estimate"] for each in rates] == [0, 1]


def test_the_logged_game_is_one_that_missed(run):
    command = "simulate - --goal 'Rare Candy by 3' --log --missed --seed"
    assert all("Rare Candy" not in run(f"{command} {seed}", CANDY).stdout for seed in range(5))


def test_each_seed_shows_a_miss_of_its_own(run):
    command = "simulate - --goal 'Rare Candy by 3' --log --missed --seed"
    assert len({run(f"{command} {seed}", CANDY).stdout for seed in range(10)}) == 10


def test_a_goal_that_is_always_met_has_no_miss_to_show(run):
    result = run("simulate - --goal 'Dreepy by 0' --turns 1 --log --missed", CANDY)
    assert (result.exit_code, "no miss to show" in result.stderr) == (2, True)


def test_tune_keeps_a_locked_card_and_measures_a_tried_one(simulate):
    options = "--tune --goal 'not Rare Candy by 0' --games 40 --lock Candy --try Potion"
    swaps = [each["swap"] for each in simulate(options)["swaps"]]
    assert not any("-1 Rare Candy" in swap for swap in swaps)
    assert any("+1 Potion" in swap for swap in swaps)


def test_a_swap_that_breaks_an_evolution_line_says_so(simulate):
    [tried] = simulate("--swap '-4 Rare Candy +4 Potion' --games 2")["swaps"]
    assert "breaks an evolution line" in tried["warnings"][0]
