import pytest

from deckcheck.game import actions, numbers
from deckcheck.game.rules import Rule
from deckcheck.game.state import IllegalActionError, Turn
from tests.game.table import names


def test_a_price_is_paid_with_other_cards(table):
    table.stock("Budew PRE 4")
    ball = actions.PlayTrainer(table.hold("Ultra Ball"))
    table.hold("Iono")
    table.refuses(ball, Rule.CARD_PRICE)
    table.hold("Arven")
    table.allows(ball)
    assert (names(table.me.hand), names(table.me.discard)) == (
        ["Budew"],
        ["Arven", "Iono", "Ultra Ball"],
    )


def test_a_search_finds_only_what_the_card_names(table):
    table.stock("Budew PRE 4", "Torkoal JTG 25", "Drakloak TWM 129")
    table.play("Buddy-Buddy Poffin")
    assert names(table.me.board[2:]) == ["Budew"]


def test_a_chooser_cannot_take_what_was_not_offered(table):
    table.stock("Budew PRE 4", "Iono")
    table.me.chooser.card = lambda *_: table.piece("Iono")
    with pytest.raises(IllegalActionError, match="one of the options"):
        table.play("Nest Ball")


@pytest.mark.parametrize(
    ("supporter", "mine", "theirs", "deck"),
    [
        ("Professor's Research", 7, 0, 3),
        ("Lillie's Determination", 8, 0, 3),
        ("Judge", 4, 4, 7),
        ("Iono", 6, 6, 5),
    ],
)
def test_new_hands(table, supporter, mine, theirs, deck):
    table.hold("Potion")
    table.play(supporter)
    assert (len(table.me.hand), len(table.them.hand), len(table.me.deck)) == (mine, theirs, deck)


def test_cards_put_under_the_deck_come_last(table):
    table.hold("Potion")
    table.play("Iono")
    assert str(table.me.deck.draw(5)[-1]) == "Potion"


def test_crispin_needs_two_types(table):
    table.stock("Fire Energy", "Fire Energy")
    table.play("Crispin")
    assert (names(table.me.hand), table.me.board[0].units) == (["Fire Energy"], ("G",))


def test_recover_heal_and_gust_need_something_to_do(table):
    for name in ("Night Stretcher", "Potion"):
        table.refuses(actions.PlayTrainer(table.hold(name)), Rule.NO_EFFECT)
    table.refuses(actions.PlayTrainer(table.hold("Counter Catcher")), Rule.CARD_CONDITION)
    table.me.hand.clear()
    table.me.discard.append(table.piece("Budew PRE 4"))
    table.me.board[0].damage = 50
    for name in ("Night Stretcher", "Potion", "Boss's Orders"):
        table.play(name)
    assert (names(table.me.hand), table.me.board[0].damage) == (["Budew"], 20)
    assert str(table.them.board[0]) == "Duskull"


def test_inflict(table):
    table.play("Dangerous Laser")
    assert (table.them.board[0].burned, table.them.board[0].turned) == (True, "Confused")


def test_rare_candy_skips_a_stage_but_not_a_turn(table):
    candy = actions.PlayTrainer(table.hold("Rare Candy"))
    table.refuses(candy, Rule.NO_EFFECT)
    table.hold("Dragapult ex TWM 130")
    table.game.turn = Turn(2)
    table.refuses(candy, Rule.NO_EFFECT)
    table.game.turn = Turn(3)
    table.allows(candy)
    assert names(table.me.board[0].cards) == ["Dragapult ex", "Dreepy"]


def test_an_ability_on_evolving(table):
    duraludon = table.put(table.me, "Duraludon SCR 106")
    table.me.discard += [table.piece("Metal Energy")] * 3
    table.allows(actions.Evolve(table.hold("Archaludon ex SSP 130"), duraludon))
    assert duraludon.units == ("M", "M")
    table.refuses(actions.UseAbility(duraludon, duraludon.piece.abilities[0]), Rule.NO_SUCH_EFFECT)


@pytest.mark.parametrize(("energy", "left"), [("Boomerang", 4), ("Fire", 3)])
def test_some_energy_comes_back_after_an_attack(empty_table, energy, left):
    table = empty_table
    charmeleon = table.put(table.me, "Charmeleon MEW 5", energy, "Fire", "Fire", "Fire")
    table.put(table.them, "Dragapult ex TWM 130")
    table.allows(table.attack(1))
    assert (len(charmeleon.energy), len(table.me.discard)) == (left, 4 - left)


def test_special_energy_depends_on_its_pokemon(table):
    dreepy = table.me.board[0]
    table.allows(actions.AttachEnergy(table.hold("Ignition Energy"), dreepy))
    assert dreepy.units == ("C",)
    table.allows(actions.Evolve(table.hold("Drakloak TWM 129"), dreepy))
    assert dreepy.units == ("C", "C", "C")
    table.end_turn()
    assert (dreepy.units, names(table.me.discard)) == ((), ["Ignition Energy"])


def test_bonuses_from_tools_abilities_and_stadiums(table):
    dreepy, game = table.me.board[0], table.game
    table.allows(actions.AttachTool(table.hold("Hero's Cape"), dreepy))
    table.put(table.me, "Latias ex SSP 76")
    assert (numbers.remaining_hp(game, dreepy), numbers.retreat_cost(game, dreepy)) == (170, 0)
    assert numbers.retreat_cost(game, table.them.board[1]) == 1
    dusknoir = table.put(table.them, "Dusknoir SFA 20")
    dusknoir.damage = dusknoir.piece.card.hp - 30
    table.allows(actions.PlayStadium(table.hold("Gravity Mountain")))
    assert dusknoir not in table.them.board


def test_an_unmodelled_trainer_does_nothing(table):
    table.play("Pokédex")
    assert (table.piece("Pokédex").unmodelled, names(table.me.discard)) == (True, ["Pokédex"])


def test_superior_energy_retrieval_cannot_take_back_its_price(table):
    table.me.discard.append(table.piece("Water Energy"))
    table.hold("Fire Energy")
    table.hold("Fire Energy")
    table.play("Superior Energy Retrieval")
    assert names(table.me.hand) == ["Water Energy"]


@pytest.mark.parametrize("by_attack", [True, False])
def test_only_a_knock_out_in_the_opponents_turn_counts_as_last_turn(table, by_attack):
    victim = table.them.board[0]
    victim.damage, victim.poisoned = victim.piece.card.hp - 10, True
    dusknoir = table.put(table.them, "Dusknoir SFA 20")
    table.me.board[0].attach(table.piece("Psychic Energy"))
    table.allows(table.attack() if by_attack else actions.EndTurn())
    table.allows(actions.UseAbility(dusknoir, dusknoir.piece.abilities[0]))
    stamp = actions.PlayTrainer(table.hold("Unfair Stamp"))
    if by_attack:
        table.allows(stamp)
    else:
        table.refuses(stamp, Rule.CARD_CONDITION)
