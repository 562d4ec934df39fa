"""Positions in which another engine showed a card to be played wrongly."""

import pytest

from deckcheck.cards.card import Card, Condition, Kind, Tag
from deckcheck.effects.words import describe_card_text
from deckcheck.game.library import CardDefinition, texts_of
from deckcheck.game.refusals import Refusal
from tests.game.table import Table, names

STAGE_2, WATER = "Dragapult ex TWM 130", "Water Energy"


@pytest.fixture
def newer(updated):
    return lambda text: CardDefinition(updated.reader.resolver.match(text).card)


@pytest.mark.parametrize(
    ("attacker", "attack", "piles"),
    [
        ("Tatsugiri ex SSP 142", "Cinnabar Lure", {"deck": [STAGE_2, *[WATER] * 12]}),
        ("Reuniclus TEF 72", "Summoning Gate", {"deck": [STAGE_2, *[WATER] * 12]}),
        ("Kingdra ex SFA 12", "King's Order", {"discard": ["Blastoise ex MEW 9"]}),
    ],
)
def test_onto_your_bench_takes_any_stage(attacker, attack, piles):
    table = Table([attacker], **piles)
    table.attach(table.me.active, WATER, "Fire Energy", "Psychic Energy", "Darkness Energy")
    table.attack(attack)
    assert [pokemon.card.kind for pokemon in table.me.board[1:]] == [Kind.STAGE_2]


@pytest.mark.slow
def test_less_damage_lessens_the_recoil_too(newer):
    table = Table(["Pikachu ex PRE 28"], [newer("Pyroar MEG 24"), "Dreepy TWM 128"])
    table.attach(table.me.active, *["Lightning Energy"] * 3)
    table.attack("Thunder")
    assert table.me.active.damage == 0  # The recoil is 30.


@pytest.mark.slow
@pytest.mark.parametrize(("option", "left"), [(0, []), (1, [WATER]), (2, ["Lapras"])])
def test_great_haul_net_offers_one_effect_or_both(newer, option, left):
    table = Table(hand=[newer("Great Haul Net")], discard=["Lapras FO 10", WATER])
    table.do(table.playing("Great Haul Net"), choose=[option])
    assert sorted(names(table.me.discard)) == sorted([*left, "Great Haul Net"])


@pytest.mark.parametrize(("their_hand", "is_refused"), [([], True), ([WATER], False)])
def test_an_empty_hand_cannot_be_revealed(their_hand, is_refused):
    table = Table(hand=["Eri"], their_hand=their_hand)
    assert bool(table.refusal(table.playing("Eri"))) == is_refused


def test_a_condition_cannot_be_given_twice():
    table = Table(["Volcanion ex JTG 31"])
    assert not table.refusal(table.using("Scalding Steam"))
    table.them.active.conditions |= {Condition.BURNED}
    assert table.refusal(table.using("Scalding Steam"))


def test_a_pokemon_cannot_knock_itself_out_for_nothing():
    for discard, is_refused in (([], True), ([WATER], False)):
        table = Table(["Magneton SSP 59", "Pikachu BS 58"], discard=discard)
        assert bool(table.refusal(table.using("Overvolt Discharge"))) == is_refused


def test_grand_tree_needs_a_basic_in_play():
    for mine, is_refused in ((STAGE_2, True), ("Dreepy TWM 128", False)):
        table = Table([mine])
        table.set_stadium("Grand Tree")
        assert bool(table.refusal(table.using("Grand Tree"))) == is_refused


def test_a_legendary_stadium_comes_and_goes_as_two_halves():
    first, second = (
        CardDefinition(Card("Legendary Place", Kind.STADIUM, number=tag, tags=frozenset({tag})))
        for tag in (Tag.FIRST_HALF, Tag.SECOND_HALF)
    )
    table = Table(hand=[first, first])
    assert table.refusal(table.playing(first)) is Refusal.BOTH_HALVES
    table = Table(hand=[first, second], their_hand=["Artazon"])
    table.do(table.playing(second))
    assert table.me.hand == []
    table.end_turn()
    table.do(table.playing("Artazon"))
    assert set(table.me.discard) == {first, second}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "words"),
    [
        (
            "Salvatore",
            "an Evolution card with no Ability from your deck, even if it is new in play",
        ),
        ("Dark Bell", "Active Pokémon that are not Darkness Confused"),
        ("Artazon", "This works for both players."),
        ("Lumiose Galette", "Cure your Active Pokémon of one Special Condition."),
        ("Team Rocket's Tyranitar", "at the Checkup, if this Pokémon is Active, put 2"),
        ("Great Haul Net", "Do one or both: shuffle"),
    ],
)
def test_our_words_are_plain(newer, name, words):
    card = newer(name).card
    (text,) = texts_of(card).values()
    assert words in describe_card_text(text, card.kind)
