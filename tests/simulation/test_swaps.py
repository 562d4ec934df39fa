import shlex

import pytest

import deckcheck
from deckcheck.simulation import workers
from deckcheck.simulation.pilot import Pilot
from deckcheck.simulation.replay import Replayer
from tests.decks import DRAGAPULT, padded

PLAIN = "4 Dreepy TWM 128\n8 Fire Energy\n48 Water Energy"
MORE_FIRE = "4 Dreepy TWM 128\n16 Fire Energy\n40 Water Energy"


@pytest.fixture
def swaps(run):
    def swaps(text, goal, *changes, games=2, seed=1):
        options = shlex.join(["--goal", goal, *(f"--swap={change}" for change in changes)])
        return run.json(f"simulate - {options} --games {games} --seed {seed}", text)["swaps"]

    return swaps


def test_the_interval_holds_the_exact_change(swaps):
    goal = "Fire Energy by 1"
    changes = ("-8 Water Energy +8 Fire Energy", "-4 Fire Energy +4 Water Energy")
    versions = (MORE_FIRE, "4 Dreepy TWM 128\n4 Fire Energy\n52 Water Energy")
    tried = swaps(PLAIN, goal, *changes, games=400)
    assert [(each["swap"], each["verdict"]) for each in tried] == [
        (changes[0], "better"),
        (changes[1], "worse"),
    ]
    for each, version in zip(tried, versions, strict=True):
        change = each["change"]
        exact = deckcheck.chance(version, goal) - deckcheck.chance(PLAIN, goal)
        assert change["low"] <= exact <= change["high"]
        gain = each["after"]["estimate"] - each["before"]["estimate"]
        assert change["estimate"] == pytest.approx(gain)


def test_both_lists_get_the_same_shuffles(swaps):
    [same] = swaps(DRAGAPULT, "in_play(Drakloak) >= 2 by 2", "-1 Budew +1 Budew", games=40)
    assert (same["change"]["estimate"], same["verdict"]) == (0, "no clear difference")
    assert same["change"]["high"] < 0.05  # Not one pair of games differed.


def test_a_swap_of_one_card_leaves_the_rest_of_the_shuffle_alone(swaps):
    [tried] = swaps(PLAIN, "Fire Energy by 1", "-1 Water Energy +1 Grass Energy", games=200)
    width = {key: tried[key]["high"] - tried[key]["low"] for key in ("before", "change")}
    assert width["change"] < width["before"] / 2


def test_an_added_card_takes_the_place_of_the_cut_one(swaps):
    # In any other place it would move Fire Energy in and out of the first eight cards.
    [tried] = swaps(PLAIN, "Fire Energy by 1", "-9 Water Energy +9 Grass Energy", games=200)
    assert (tried["change"]["estimate"], tried["change"]["high"] < 0.01) == (0, True)


@pytest.mark.parametrize("change", ["-2 Dawn +2 Budew", "-3 Crispin +1 Judge +1 Switch +1 Dawn"])
def test_the_order_of_the_lines_changes_no_figure(swaps, change):
    lines = [line for line in DRAGAPULT.splitlines() if line[:1].isdigit()]
    forward, backward = (
        swaps("\n".join(each), "in_play(Drakloak) >= 2 by 2", change, games=30)
        for each in (lines, lines[::-1])
    )
    assert forward == backward


def test_equivalent_cards_are_seldom_called_better_or_worse(swaps):
    text, goal = padded("4 Pansear SSP 22", basic="4 Dreepy TWM 128"), "@basic >= 2 by 0"
    changes = ("-3 Dreepy +3 Budew PRE 4", "-4 Pansear +4 Duskull SFA 18")
    tried = [
        each for seed in range(20) for each in swaps(text, goal, *changes, games=60, seed=seed)
    ]
    assert sum(each["verdict"] != "no clear difference" for each in tried) <= len(tried) / 20 + 1


@pytest.mark.parametrize("change", ["-1 Budew +1 Dreepy", "-1 Budew"])
def test_an_illegal_swap_is_said_to_be(run, swaps, change):
    illegal, legal = swaps(DRAGAPULT, "Dreepy by 1", change, "-1 Budew +1 Switch")
    assert "makes the deck illegal" in illegal["warnings"][0]
    assert legal["warnings"] == []
    assert "illegal" in run(f"simulate - --games 2 --swap '{change}'", DRAGAPULT).stdout


def test_a_card_that_is_not_played_in_full_is_named(swaps):
    [tried] = swaps(PLAIN, "Dreepy by 1", "-1 Fire Energy +1 Ortega")
    assert tried["warnings"][-1] == "not played in full: Ortega"


def test_the_goal_may_name_a_card_that_only_the_swap_brings(swaps):
    [tried] = swaps(PLAIN, "in_play(Budew) by 1", "-4 Fire Energy +4 Budew PRE 4", games=40)
    assert (tried["before"]["estimate"], tried["verdict"]) == (0, "better")


@pytest.mark.parametrize(
    "change", ["−1 budew, +1 switch", "+1 Switch -1 Budew PRE 4", "-1x Budew +1x Switch"]
)
def test_ways_to_write_a_swap(swaps, change):
    usual, other = swaps(DRAGAPULT, "Budew by 1", "-1 Budew +1 Switch", change, games=20)
    assert other == usual | {"swap": change}
    assert other["after"]["estimate"] == 0


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("--swap '-1 Budw +1 Switch'", "the nearest name is Budew"),
        ("--swap '-1 Budew +1 Swich'", "Swich"),
        ("--swap '-2 Budew +2 Switch'", "only 1 card"),
        ("--swap 'Budew for Switch'", "signed counts"),
        ("--swap ''", "signed counts"),
        ("--swap '-1 Budew +1 Switch' --tune", "--swap and --tune"),
        ("--swap '-1 Budew +1 Switch' --log", "--swap and --tune"),
        ("--tune --vs deck.txt", "--swap and --tune"),
    ],
)
def test_swaps_that_are_refused(run, write, options, complaint):
    write("deck.txt", DRAGAPULT)
    result = run(f"simulate deck.txt --games 2 {options}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr


def test_tune_reports_no_gain_where_none_is_to_be_had(run):
    # No Trainer or Energy changes which Basics are prized.
    command = "simulate - --tune --goal 'prized(Dreepy)' --games 200 --seed 1"
    words = " ".join(run(command, PLAIN).stdout.split())
    assert "No swap of one card showed a clear gain." in words
    assert "better:" not in words
    assert "worth nothing to an opening goal" in words


@pytest.mark.slow
def test_tune_finds_a_plain_gain(run):
    text = "4 Dreepy TWM 128\n1 Fire Energy\n55 Water Energy"
    command = "simulate - --tune --goal 'Fire Energy by 0' --games 1000 --seed 1"
    best = run.json(command, text)["swaps"][0]
    assert ("+1 Fire Energy" in best["swap"].replace("Basic ", ""), best["verdict"]) == (
        True,
        "better",
    )


def test_tune_never_cuts_a_card_that_is_not_played_in_full(run):
    # Cutting Ortega is the only way to help this goal.
    text = "4 Dreepy TWM 128\n4 Ortega\n52 Fire Energy"
    command = "simulate - --tune --goal 'not Ortega by 0' --games 200 --seed 1"
    report = run.json(command, text)
    assert report["unmodelled"] == ["Ortega"]
    assert report["swaps"]
    assert not any("-1 Ortega" in each["swap"] for each in report["swaps"])


def test_diff_plays_both_files_as_a_swap_does(run, write, swaps):
    write("old.txt", PLAIN)
    write("new.txt", MORE_FIRE)
    command = "diff old.txt new.txt --goal 'Fire Energy by 1' --games 100 --seed 1"
    played = run.json(command)["goal"]
    [tried] = swaps(PLAIN, "Fire Energy by 1", "-8 Water Energy +8 Fire Energy", games=100)
    assert played == {
        "goal": "Fire Energy by 1",
        "reading": "Fire Energy by turn 1",
        "games": 100,
        "seed": 1,
    } | {key: value for key, value in tried.items() if key != "swap"}
    for output in ("text", "markdown"):
        assert "better: " in " ".join(run(f"{command} --output-format {output}").stdout.split())
    assert "goal" not in run.json("diff old.txt new.txt")


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("deck.txt deck.txt --goal Dreepy --goal Budew", "one --goal"),
        ("deck.txt deck.txt --games 10", "--games needs a --goal"),
        ("--git main --goal Dreepy", "compares two files"),
        ("deck.txt deck.txt --goal 'Drepy by 1'", "the nearest name is Dreepy"),
    ],
)
def test_what_diff_refuses(run, write, options, complaint):
    write("deck.txt", DRAGAPULT)
    result = run(f"diff {options}")
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_a_misspelt_addition_is_refused_with_a_suggestion(run, write):
    write("deck.txt", "4 Dreepy TWM 128\n56 Fire Energy")

    result = run('simulate deck.txt --games 2 --swap "-1 Dreepy+1 Swich"')

    assert result.exit_code == 2
    assert "no card is named 'Swich'" in result.output
    assert "Switch" in result.output


@pytest.mark.slow
@pytest.mark.parametrize(
    "change",
    [
        pytest.param("-1 Boss's Orders +1 Rare Candy", id="helps"),
        pytest.param("-2 Buddy-Buddy Poffin +2 Switch", id="hurts"),
        pytest.param("-1 Boss's Orders +1 Potion", id="does nothing"),
        pytest.param("-1 Boss's Orders +1 Fan Rotom SCR 118", id="can be fetched"),
    ],
)
def test_reused_games_give_the_same_change_as_full_play(swaps, monkeypatch, change):
    def measure():
        [tried] = swaps(DRAGAPULT, "attack(Phantom Dive) by 3", change, games=200)
        return tried["change"]["estimate"]

    monkeypatch.setattr(workers, "_cores", lambda: 1)  # The patch below must reach the games.
    with_reuse = measure()
    monkeypatch.setattr(Replayer, "_repeat_decision", lambda self, view: None)
    assert with_reuse == pytest.approx(measure(), abs=0.011)


def test_a_game_that_the_swap_cannot_touch_is_not_decided_again(swaps, monkeypatch):
    decisions = []
    choose = Pilot.choose
    monkeypatch.setattr(workers, "_cores", lambda: 1)
    monkeypatch.setattr(Pilot, "choose", lambda *args: decisions.append(args[0]) or choose(*args))
    swaps(DRAGAPULT, "in_play(Drakloak) by 2", "-1 Budew +1 Budew", games=6)
    assert len(set(decisions)) == 1
