"""Which prints are one card, and when that makes an old print legal."""

import datetime
from dataclasses import replace

import pytest

from deckcheck.cards.card import Kind
from tests.decks import judge, padded, read
from tests.update.service import card as record


def verdict(pipeline, line, format, date="2027-01-16"):
    return judge(read(pipeline, padded(line), format, date)).verdict


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("BS 3", "EVO 70", False),  # Chansey's Retreat Cost
        ("AR 63", "ROS 24", False),  # Electrike's Weakness
        ("BS 26", "TRR 52", False),  # Dratini's Resistance
        ("TWM 75", "SSP 66", False),  # Wattrel's attack
        ("PR-SV 95", "PAF 150", False),
        ("PR-XY 122", "EVO 21", True),  # A source has a slip in this Blastoise-EX.
        ("EPO 95", "SVI 187", True),  # Pokémon Catcher has an erratum.
        ("BKT 149", "PAL 188", True),
        ("DEX 102", "SVI 196", True),
    ],
)
def test_two_prints_are_one_card_only_if_all_agrees(bundled, one, other, are_one):
    (first,), (second,) = map(bundled.rules.cards.cards_with_print_code, (one, other))
    assert first.same_card(second) == second.same_card(first) == are_one


def test_a_trainer_with_another_effect_is_another_card(bundled):
    switch, potion = (bundled.rules.cards.named(name)[0] for name in ("Switch", "Potion"))
    assert not switch.same_card(replace(switch, effects=potion.effects))
    assert switch.same_card(replace(switch, effects=(), kind=Kind.SOME_TRAINER))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1 Chansey BS 3", "illegal"),
        ("1 Metapod BS 54", "unverified"),  # Only the newer text is compiled.
        ("1 Dunsparce SS 60", "legal"),
        ("1 Pokémon Fan Club P4 9", "unverified"),
    ],
)
def test_an_old_print_is_legal_only_by_a_proven_reprint(bundled, line, expected):
    assert verdict(bundled, line, "expanded") == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "date", "expected"),
    [
        ("1 Emolga DRX 45", "2027-01-16", "illegal"),
        ("1 Eelektrik NVI 40", "2025-12-01", "unverified"),  # The reprint's Weakness is assumed.
        ("1 Eelektrik NVI 40", "2027-01-16", "legal"),  # That of a later reprint is known.
        ("1 Psyduck MEP 7", "2027-01-16", "legal"),
        ("1 Zarude PBL 56", "2026-03-07", "unverified"),  # Its promo has no date.
        ("1 Zarude PBL 56", "2027-01-16", "legal"),
    ],
)
def test_an_assumed_fact_or_an_undated_promo_proves_nothing(updated, line, date, expected):
    assert verdict(updated, line, "standard", date) == expected


def pokemon(number, name, **fields):
    attacks = [{"name": "Hit", "cost": ["Colorless"], "damage": "60"}]
    facts = {"stage": "Basic", "hp": 90, "types": ["Grass"], "retreat": 1, "attacks": attacks}
    return record(number, name, "Pokemon", **{"regulationMark": None, **facts, **fields})


@pytest.fixture
def launch(run, service):
    """Return a function that serves a set as first uploaded, and gives a validator of lines."""

    def launch(*cards):
        service.listed = service.served = list(cards)
        service.set["cardCount"] = {"official": 100}
        run("db update")
        return lambda line: run.json("validate - --format standard", padded(line))["decks"][0]

    return launch


def test_a_new_sets_missing_marks_are_inferred_only_for_new_cards(launch):
    iono = record(2, "Iono", "Trainer", trainerType="Supporter", regulationMark=None)
    checked = launch(pokemon(1, "Wimpod"), iono)
    assert checked("1 Wimpod ZZZ 1")["verdict"] == "legal"
    assert checked("1 Iono ZZZ 2")["verdict"] == "unverified"


@pytest.mark.parametrize(
    "name", ["Mega Golisopod ex", "Meowscarada ex", "Mega Golurk ex", "Zoroark ex", "Newmon"]
)
def test_a_first_uploads_evolution_never_passes_for_a_basic(launch, name):
    assert launch(pokemon(1, name))(f"4 {name} ZZZ 1")["counts"]["basic_pokemon"] == 1


def test_what_a_whole_set_lacks_is_unknown(launch, run):
    energy = record(30, "Odd Energy", "Energy", regulationMark=None)
    launch(*(pokemon(n, "Wimpod", retreat=None) for n in range(1, 21)), energy)
    assert run.json("card Wimpod ZZZ 1")["cards"][0]["retreat"] is None
    assert run.json("card Odd Energy")["cards"][0]["provides"] == []
    launch(*(pokemon(n, "Pikachu") for n in range(1, 21)), energy)
    assert run.json("card Pikachu ZZZ 1")["cards"][0]["unplayed"][-1] == "Hit"


def test_delta_reign_is_corrected_and_its_stadiums_come_in_halves(launch, run, service):
    def in_delta_reign(card):
        return card | {"id": f"me06-{card['localId']}", "set": {"id": "me06"}}

    service.set = {
        "id": "me06",
        "name": "Delta Reign",
        "releaseDate": str(datetime.date(2026, 11, 6)),
    }
    halves = [record(n, "Legendary Pyroduct", "Trainer", trainerType="Stadium") for n in (94, 95)]
    checked = launch(*map(in_delta_reign, [pokemon(11, "Mega Golisopod ex"), *halves]))
    (golisopod,) = run.json("card DLR 11")["cards"]
    assert (golisopod["kind"], golisopod["evolves_from"]) == ("Stage 1", "Wimpod")
    assert checked("1 Mega Golisopod ex DLR 11")["verdict"] == "legal"
    pair = "2 Legendary Pyroduct DLR 94\n2 Legendary Pyroduct DLR 95"
    assert "no partner" in str(checked("4 Legendary Pyroduct DLR 94")["findings"])
    assert "no partner" not in str(checked(pair)["findings"])
