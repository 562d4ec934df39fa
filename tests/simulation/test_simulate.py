import re

import pytest

import deckcheck
from deckcheck.simulation.estimates import Mean, proportion
from tests.decks import BEGINNER, DRAGAPULT, padded


def test_intervals():
    assert proportion(50, 100) == pytest.approx((0.5, 0.4038, 0.5962), abs=1e-4)
    assert proportion(0, 100) == pytest.approx((0, 0, 0.0370), abs=1e-4)
    mean = Mean()
    for value in (4, 5, 6):
        mean.add(value)
    assert mean.estimate() == pytest.approx((5, 3.8684, 6.1316), abs=1e-4)


def test_deal(run):
    deal = run.json("deal - --seed 4", padded("4 Iono"))
    assert (
        deal
        == run.json("deal - --seed 4", padded("4 Iono"))
        != run.json("deal - --seed 5", padded("4 Iono"))
    )
    assert deal["mulligans"]
    assert all(len(hand) == 7 and "Dreepy" not in hand for hand in deal["mulligans"])
    assert "Dreepy" in deal["hand"]
    assert [len(deal[key]) for key in ("hand", "prizes", "draws")] == [7, 6, 5]
    assert (
        f"--seed 4)\n\nMulligan 1: {deal['mulligans'][0][0]}"
        in run("deal - --seed 4", padded("4 Iono")).stdout
    )


@pytest.mark.slow
def test_a_seed_gives_the_same_output_on_any_number_of_cores(run, monkeypatch):
    command = "simulate - --games 1000 --turns 1 --seed"
    report = run.json(f"{command} 1", BEGINNER)
    monkeypatch.setattr("deckcheck.simulation.workers._MAX_WORKERS", 1)
    assert report == run.json(f"{command} 1", BEGINNER)
    assert report["by_turn"] != run.json(f"{command} 2", BEGINNER)["by_turn"]


@pytest.mark.slow
def test_with_effects_off_the_rates_agree_with_the_exact_odds(run):
    # Going second, Pansear attacks at once exactly when an Energy is among the first 8 cards.
    text = "4 Pansear SSP 22\n8 Fire Energy\n48 Nemona"
    report = run.json("simulate - --no-effects --games 4000 --turns 1 --seed 1", text)
    mulligan, attack = report["mulligan_rate"], report["going_second"][0]["can_attack"]
    assert mulligan["low"] <= deckcheck.mulligan_chance(text) <= mulligan["high"]
    assert attack["low"] <= deckcheck.chance(text, "@energy by 1") <= attack["high"]
    assert report["going_first"][0]["can_attack"]["estimate"] == 0
    assert report["by_turn"][0]["can_attack"]["estimate"] == pytest.approx(attack["estimate"] / 2)
    assert report["unmodelled"] == ["Nemona"]


@pytest.mark.slow
def test_search_cards_beat_energy_at_setting_up(run):
    without = re.sub(r"(Ultra Ball|Poké Pad|Buddy-Buddy Poffin) .*", "Fire Energy", DRAGAPULT)
    command = "simulate - --goal 'dragapult ex' --games 400 --seed 1"
    searching, drawing = (run.json(command, text)["by_turn"][2] for text in (DRAGAPULT, without))
    assert searching["goal"]["low"] > drawing["goal"]["high"]
    assert searching["evolutions"]["Drakloak"]["low"] > drawing["evolutions"]["Drakloak"]["high"]


@pytest.mark.slow
def test_a_mirror_is_even_and_the_pilot_does_not_draw_itself_out(run, write):
    write("deck.txt", DRAGAPULT)
    report = run.json("simulate deck.txt --vs deck.txt --games 400 --seed 1")
    assert report["win_rate"]["estimate"] == pytest.approx(0.5, abs=0.075)  # 3 standard errors
    assert sum(each["estimate"] for each in report["endings"].values()) == pytest.approx(1)
    assert report["endings"]["deck_out"]["estimate"] < 0.02
    assert "not a forecast" in run("simulate deck.txt --vs deck.txt --games 2").stdout


def test_the_report_names_the_print_that_it_chose(run):
    report = run.json("simulate - --games 2", padded("2 Munkidori"))
    assert "With no print to go by, it plays Munkidori PRE 44." in report["assumptions"]


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        (padded("4 Riolu MEG 76"), "", "the HP of Riolu"),
        (padded("4 Ultra Bal"), "", "no card is named 'Ultra Bal'"),
        (padded(basic=None), "", "no Basic Pokémon"),
        (DRAGAPULT, "--goal 'Dragapolt ex'", "the nearest name is Dragapult ex"),
        (DRAGAPULT, "--turns 48", "past the deck's end"),
    ],
)
def test_what_simulate_refuses(run, text, options, complaint):
    result = run(f"simulate - {options}", text)
    assert (result.exit_code, complaint in result.stderr) == (2, True)


def test_long_names_keep_a_row_each(run):
    lines = ("4 Hisuian Zorua LOR 75", "2 Hisuian Zoroark VSTAR", "2 Hisuian Zoroark LOR 76")
    text = run("simulate - --games 2 --turns 1", padded(*lines)).stdout
    assert [text.count(row) for row in ("Zoroark VSTAR in play", "Zoroark in play")] == [2, 2]
