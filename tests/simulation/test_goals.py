import shlex

import pytest

import deckcheck
from tests.decks import DRAGAPULT, padded

PLAIN = "4 Pansear SSP 22\n4 Dreepy TWM 128\n4 Drakloak TWM 129\n8 Fire Energy\n40 Water Energy"
DREEPY_ALONE = "4 Dreepy TWM 128\n56 Water Energy"


@pytest.fixture
def play(run):
    def play(text, goal, games=100, options=""):
        command = f"simulate - --goal {shlex.quote(goal)} --games {games} --seed 1 {options}"
        return run.json(command, text)

    return play


def agrees(rate, exact):
    """Within half as much again as the 95% interval, so that a new shuffle seldom breaks it."""
    return abs(rate["estimate"] - exact) <= 0.75 * (rate["high"] - rate["low"])


@pytest.mark.parametrize(
    ("goal", "query"),
    [
        ("Fire Energy by 0", None),
        ("Fire Energy >= 2 by 2", None),
        ("Drakloak by 1 or not Fire Energy by 1", None),
        ("Fire Energy = 1 by 1", None),
        ("prized(Drakloak)", None),
        ("in_play(Pansear + Dreepy) >= 2 by 1", "Pansear + Dreepy >= 2 by 1"),
        ("in_play(Drakloak) by 2", "Dreepy by 1 and Drakloak by 2"),
    ],
)
def test_on_a_plain_deck_the_rate_is_the_exact_one(play, goal, query):
    rates = play(PLAIN, goal, 600, "--turns 1 --no-effects")["goal_rate"]
    exact = deckcheck.chance(PLAIN, query or goal)
    assert all(agrees(rate, exact) for rate in rates.values()), (rates, float(exact))


def test_only_the_second_player_attacks_on_turn_1(play):
    text = "4 Dreepy TWM 128\n8 Psychic Energy\n48 Water Energy"
    report = play(text, "attack(Petty Grudge) by 1", 600, "--turns 1")
    assert report["goal_rate"]["going_first"]["estimate"] == 0
    assert agrees(
        report["goal_rate"]["going_second"], deckcheck.chance(text, "Psychic Energy by 1")
    )


def test_the_opening_hand_is_seven_cards_in_either_seat(play):
    rates = play(DREEPY_ALONE, "Dreepy + Water Energy = 7 by 0", 10)["goal_rate"]
    assert [rate["estimate"] for rate in rates.values()] == [1, 1, 1]


@pytest.mark.parametrize(
    ("text", "goal", "reasons"),
    [
        (padded("1 Drakloak TWM 129"), "Drakloak by 1", {"prized", "not_found"}),
        (padded("40 Drakloak TWM 129"), "in_play(Drakloak) by 1", {"too_late"}),
        (DREEPY_ALONE, "attack(Petty Grudge) by 2", {"no_energy"}),
        ("1 Dreepy TWM 128\n59 Psychic Energy", "attack(Petty Grudge) by 1", {"not_allowed"}),
        (DREEPY_ALONE, "not Dreepy by 1", {"unwanted"}),
        (DREEPY_ALONE, "Dreepy by 1", set()),
    ],
)
def test_why_a_goal_is_missed(play, text, goal, reasons):
    report = play(text, goal, options="--turns 1 --no-effects")
    assert set(report["misses"]) == reasons
    shares = [report["goal_rate"]["overall"], *report["misses"].values()]
    assert sum(each["estimate"] for each in shares) == pytest.approx(1)


def test_an_attacker_can_be_stranded_on_the_bench(play):
    # Budew attacks for nothing, but one drawn on turn 1 finds a Dreepy that cannot pay to retreat.
    text = "10 Budew PRE 4\n50 Dreepy TWM 128"
    assert "not_active" in play(text, "Budew", 200, "--turns 1")["misses"]


def test_a_card_is_said_to_be_prized_as_often_as_it_is(play):
    text = padded("1 Drakloak TWM 129")
    prized = play(text, "Drakloak by 1", 600, "--turns 1")["misses"]["prized"]
    assert agrees(prized, deckcheck.chance(text, "prized(Drakloak)"))


def test_the_pilot_searches_for_the_goal(play):
    text = padded("4 Nest Ball", "1 Pansear SSP 22", basic="4 Dreepy TWM 128")
    rate = play(text, "in_play(Pansear) by 1", 200, "--turns 1")["goal_rate"]["overall"]
    assert rate["low"] > deckcheck.chance(text, "Pansear by 1") + 0.15


def test_with_no_goal_the_main_attack_is_measured(run):
    report = run.json("simulate - --games 20 --seed 1", DRAGAPULT)
    assert (report["goal"], report["measured_goal"]) == (None, "attack(Phantom Dive) by 2")


def test_a_term_with_no_turn_has_until_the_last(play):
    def rate(goal, options=""):
        return play(PLAIN, goal, 40, options)["goal_rate"]

    assert rate("Fire Energy >= 2") == rate("Fire Energy >= 2 by 3")
    assert rate("Fire Energy >= 2", "--turns 1") == rate("Fire Energy >= 2 by 1")
    assert rate("Fire Energy >= 2 by 1") != rate("Fire Energy >= 2 by 3")


def test_a_late_goal_lengthens_the_report(play):
    assert len(play(PLAIN, "Drakloak by 5", 2)["by_turn"]) == 5


def test_the_text_gives_the_rate_and_the_misses(run):
    text = run("simulate - --goal 'attack(petty grudge) by 2' --games 4", DREEPY_ALONE).stdout
    words = " ".join(text.split())
    assert "Goal met Overall 0.0%" in words
    assert "The attacker lacked Energy 100%" in words


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--goal 'attack(Phantom Div) by 3'", "the nearest is Phantom Dive"),
        ("--goal 'attack(Phantom Dive'", "expected `)`"),
        ("--goal 'in_play(Drakloack)'", "the nearest name is Drakloak"),
        ("--goal 'in_play(Ultra Ball)'", "`in_play` takes Pokémon"),
        ("--goal 'in_play(Drakloak) by 99'", "past the deck's end"),
        ("--goal ''", "expected a card's name"),
        ("--goal @dross", "no such group"),
        ("--goal Dreepy --goal Budew", "give one --goal"),
        ("--goal 'Dreepy by 1 given Budew by 1'", "a goal takes no `given`"),
        ("--hand 'Dreepy, Pikachu'", "Pikachu"),
        ("--hand '5 Dreepy'", "Dreepy"),
        ("--lock Judge", "go with --tune"),
        ("--missed", "goes with --log"),
    ],
)
def test_goals_that_are_refused(run, write, options, complaint):
    write("deck.txt", DRAGAPULT)
    result = run(f"simulate deck.txt --games 2 {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
