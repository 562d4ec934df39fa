"""Cards of our own invention, in the game's wording, compiled and then played on a board."""

import re

import pytest

from deckcheck.cards.card import Card, Condition, Kind
from deckcheck.cards.store import bundled_table
from deckcheck.effects.grammar import compile_card
from deckcheck.effects.storage import is_a_card_text, load_effect, load_text
from deckcheck.effects.words import describe_attack, describe_card_text
from deckcheck.game import board
from deckcheck.game.actions import Play
from deckcheck.game.library import CardDefinition
from deckcheck.game.refusals import Refusal
from deckcheck.update.compiling import with_effects
from tests.game.cards.kit import (
    EX,
    FIRE,
    FOE,
    GADGET,
    JUNK,
    MIDDLE,
    OTHER,
    PLAIN,
    SPARE,
    WATER,
    R,
    W,
    mon,
)
from tests.game.table import Table, names

HOLDER = "the Pokémon this card is attached to"
WEAKNESS = "applying Weakness and Resistance"
HIT = "by an attack from your opponent's Pokémon"


def invented(kind, text):
    return CardDefinition(with_effects(Card("Novelty", kind, provides=("C",)), [text]))


def gifted(text, **facts):
    return CardDefinition(with_effects(mon("Novice", abilities=("Knack",), **facts).card, [text]))


def holding(kind, text, holder=PLAIN, *, mine=True):
    table = Table([holder], [FOE]) if mine else Table([PLAIN], [holder, SPARE])
    table.attach((table.me if mine else table.them).active, invented(kind, text))
    return table


def test_a_price_comes_before_the_effect():
    item = invented(
        Kind.ITEM,
        "You can use this card only if you discard a Basic {W} Energy card from your hand. "
        "Draw 2 cards. If you have more Prize cards remaining than your opponent, "
        "draw 5 cards instead.",
    )
    assert Table(hand=[item, R]).refusal(Play(item.label)) is Refusal.CARD_PRICE
    for their_prizes, drawn in ((6, 2), (5, 5)):
        table = Table(hand=[item, W], their_prizes=[JUNK] * their_prizes)
        table.play(item)
        assert (len(table.me.hand), table.me.discard) == (drawn, [W, item])


def test_each_player_does_what_each_is_told():
    text = "Each player shuffles their hand into their deck and draws 2 cards."
    table = Table(hand=[supporter := invented(Kind.SUPPORTER, text)], their_hand=[JUNK] * 5)
    table.play(supporter)
    assert (len(table.me.hand), len(table.them.hand), len(table.them.deck)) == (2, 2, 23)


def test_a_look_takes_only_what_it_names():
    text = (
        "Look at the top 3 cards of your deck. You may reveal a {W} Pokémon and an Item card you "
        "find there and put them into your hand. Discard the other cards."
    )
    table = Table(hand=[item := invented(Kind.ITEM, text)], deck=[FIRE, WATER, GADGET, R])
    table.play(item)
    assert (table.me.hand, table.me.discard, table.me.deck) == ([WATER, GADGET], [FIRE, item], [R])


@pytest.mark.parametrize(("holder", "damage"), [(WATER, 90), (FIRE, 50)])
def test_a_tool_may_serve_only_some_holders(holder, damage):
    text = (
        "Attacks used by the {W} Pokémon this card is attached to do 40 more damage to your "
        f"opponent's Active Pokémon (before {WEAKNESS})."
    )
    table = holding(Kind.TOOL, text, holder)
    table.attack("Hit")
    assert table.them.active.damage == damage


def test_a_berry_is_used_up():
    text = (
        f"If {HOLDER} is damaged by an attack from your opponent's {{C}} Pokémon, it takes 30 less "
        f"damage (after {WEAKNESS}), and discard this card."
    )
    table = holding(Kind.TOOL, text, FOE, mine=False)
    table.attack("Hit")
    assert (table.them.active.damage, names(table.them.discard)) == (20, ["Novelty"])


def test_a_reaction_finds_the_attacker():
    text = (
        f"If {HOLDER} is in the Active Spot and is damaged {HIT} (even if this Pokémon is Knocked "
        "Out), the Attacking Pokémon is now Confused."
    )
    table = holding(Kind.TOOL, text, FOE, mine=False)
    table.attack("Hit")
    assert table.me.active.conditions == {Condition.CONFUSED}


@pytest.mark.parametrize(("holder", "units"), [(FIRE, ("R", "R")), (WATER, ("C",))])
def test_an_energy_provides_more_on_some_pokemon(holder, units):
    text = (
        "As long as this card is attached to a Pokémon, it provides {C} Energy. If this card is "
        "attached to a {R} Pokémon, it provides {R}{R} Energy instead."
    )
    table = holding(Kind.SPECIAL_ENERGY, text, holder)
    assert board.energy_units_of(table.game, table.me.active) == units


def test_a_stadium_serves_each_player_once():
    text = "Each Pokémon ex in play (both yours and your opponent's) gets +20 HP."
    table = Table([EX, PLAIN], [EX])
    table.set_stadium(invented(Kind.STADIUM, text))
    hp = [board.remaining_hp(table.game, each) for each in table.game.in_play.values()]
    assert hp == [320, 300, 320]


def test_a_stadium_keeps_a_condition_through_evolving():
    text = (
        "Confused Pokémon (both yours and your opponent's) don't recover from that Special "
        "Condition when they evolve or devolve."
    )
    table = Table([PLAIN], hand=[MIDDLE])
    table.set_stadium(invented(Kind.STADIUM, text))
    table.me.active.conditions = frozenset({Condition.CONFUSED, Condition.POISONED})
    table.play(MIDDLE)
    assert table.me.active.conditions == {Condition.CONFUSED}


@pytest.mark.parametrize(("weakness", "drawn"), [("C×2", 3), ("R×2", 0)])
def test_a_reaction_may_ask_how_hard_the_hit_was(weakness, drawn):
    text = (
        f"If {HOLDER} has Weakness to your opponent's Active Pokémon's type and takes 100 or more "
        "damage from an attack from your opponent's Basic Pokémon, draw 3 cards."
    )
    table = holding(Kind.TOOL, text, mon("Frail", weakness=weakness), mine=False)
    table.attack("Hit")
    assert len(table.them.hand) == drawn + 1


def test_an_ability_keeps_its_conditions():
    novice = gifted(
        "Once during your turn, if this Pokémon is on your Bench, you may draw a card. "
        "You can't use more than 1 Knack Ability each turn."
    )
    table = Table([novice, novice, novice])
    active, first, second = table.me.board
    assert table.refusal(table.using("Knack", active)) is Refusal.CARD_CONDITION
    table.use("Knack", first)
    assert table.refusal(table.using("Knack", second)) is Refusal.ALREADY_USED


def test_an_effect_that_does_not_stack_counts_once():
    novice = gifted("All of your Pokémon in play get +10 HP. The effect of Knack doesn't stack.")
    table = Table([OTHER, novice, novice])
    assert board.remaining_hp(table.game, table.me.active) == 310


def test_a_survivor_keeps_10_hp_only_from_full_health():
    novice = gifted(
        "If this Pokémon has full HP and would be Knocked Out by damage from an attack, it is not "
        "Knocked Out, and its remaining HP becomes 10.",
        hp=40,
    )
    table = Table([PLAIN], [novice, SPARE])
    table.attack("Hit")
    assert table.them.active.damage == 30
    table.end_turn()
    table.attack("Hit")
    assert names(table.them.discard) == ["Novice"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        (Kind.ITEM, "Draw 2 cards. Then, sing a song."),
        (Kind.ITEM, "Heal 30 damage from this Pokémon."),
        (Kind.ITEM, "If heads, draw a card."),
        (Kind.ITEM, "Put 2 of them into your hand."),
        (Kind.SUPPORTER, "This attack does 30 more damage."),
        (Kind.STADIUM, "Your Basic Pokémon in play have no Retreat Cost."),
        (Kind.BASIC, "Draw 2 cards."),
        (Kind.BASIC, "If this Pokémon's remaining HP is 30 or less, it gets +50 HP."),
        (Kind.BASIC, "Once during your turn, you may discard this card."),
    ],
)
def test_text_that_is_not_understood_whole_is_a_gap(kind, text):
    assert compile_card("Novelty", kind, text) is None


def test_an_effect_is_put_back_into_words():
    text = "Flip a coin. If heads, draw 4 cards. If tails, heal 20 damage from your Active Pokémon."
    assert describe_card_text(compile_card("Novelty", Kind.ITEM, text), Kind.ITEM) == (
        "Flip 1 coin. If you flipped heads, draw 4 cards. "
        "Otherwise heal 20 damage from your Active Pokémon."
    )


def test_every_bundled_effect_reads_as_sentences_and_not_as_a_formula():
    words = [
        describe_card_text(load_text(line), Kind.ITEM)
        if is_a_card_text(line)
        else describe_attack(load_effect(line))
        for line in bundled_table().effect_lines()
    ]
    assert len(words) > 2000
    assert [each for each in words if re.search(r"[][×<>{}]| -\d|999", each)] == []
