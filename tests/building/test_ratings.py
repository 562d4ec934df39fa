import pytest

from deckcheck.building.ratings import _rate_attacks, rate_pokemon
from tests.decks import read


def card_of(pipeline, name):
    return read(pipeline, f"1 {name}").deck.entries[0].card


def worth_by_attack(pipeline, name):
    return {attack: worth for attack, _, worth in _rate_attacks(card_of(pipeline, name))}


def test_coins_are_worth_their_average(bundled):
    more_for_one_two_or_three_heads = (3 * 20 + 3 * 50 + 80) / 8
    assert worth_by_attack(bundled, "Zangoose SSP 149") == {
        "Fury Cutter": 10 + more_for_one_two_or_three_heads
    }


def test_an_attack_that_rests_the_whole_team_is_worth_under_half(bundled):
    at_two_energy = 220 * 2 / 3
    worth = worth_by_attack(bundled, "Electivire SCR 47")
    assert worth["Electroslug"] == 40 < worth["Unleash Lightning"] < at_two_energy / 2


@pytest.mark.slow
def test_an_ability_that_stops_its_own_attacks_rules_a_pokemon_out(updated):
    mewtwo = card_of(updated, "Team Rocket's Mewtwo ex DRI 81")
    assert rate_pokemon(mewtwo, frozenset("P")).worth == 0
