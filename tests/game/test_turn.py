import pytest

from deckcheck.game import actions
from deckcheck.game.rules import Rule
from deckcheck.game.state import Turn
from tests.game.table import names


def test_a_turn_starts_with_a_draw(table):
    table.end_turn()
    assert (table.game.player, len(table.them.hand), len(table.them.deck)) == (table.them, 1, 9)


def test_the_bench_takes_five_basics_from_the_hand(table):
    table.refuses(actions.Bench(table.piece("Budew PRE 4")), Rule.NOT_IN_HAND)
    table.refuses(actions.Bench(table.hold("Drakloak TWM 129")), Rule.WRONG_KIND)
    table.refuses(actions.Bench(table.hold("Shedinja VIV 66")), Rule.WRONG_KIND)
    for _ in range(4):
        table.allows(actions.Bench(table.hold("Budew PRE 4")))
    table.refuses(actions.Bench(table.hold("Budew PRE 4")), Rule.BENCH_FULL)


def test_evolving_keeps_damage_and_energy_and_happens_once_a_turn(table):
    dreepy, duskull = table.me.board
    dreepy.damage = 30
    dreepy.attach(table.piece("Fire Energy"))
    drakloak = table.hold("Drakloak TWM 129")
    table.refuses(actions.Evolve(drakloak, duskull), Rule.EVOLVES_FROM)
    table.allows(actions.Evolve(drakloak, dreepy))
    assert (str(dreepy), dreepy.damage, dreepy.units) == ("Drakloak", 30, ("R",))
    again = actions.Evolve(table.hold("Dragapult ex TWM 130"), dreepy)
    table.refuses(again, Rule.EVOLVE_SAME_TURN)
    table.end_turn()
    table.end_turn()
    table.allows(again)


def test_a_pokemon_cannot_evolve_in_the_turn_it_was_played(table):
    table.allows(actions.Bench(table.hold("Dreepy TWM 128")))
    evolve = actions.Evolve(table.hold("Drakloak TWM 129"), table.me.board[-1])
    table.refuses(evolve, Rule.EVOLVE_SAME_TURN)


@pytest.mark.parametrize("turn", [1, 2])
def test_nobody_evolves_on_their_first_turn(table, turn):
    table.game.turn = Turn(turn)
    evolve = actions.Evolve(table.hold("Drakloak TWM 129"), table.me.board[0])
    table.refuses(evolve, Rule.EVOLVE_FIRST_TURN)


def test_an_old_mega_evolution_ends_the_turn(table):
    venusaur = table.put(table.me, "Venusaur-EX XY 1")
    table.allows(actions.Evolve(table.hold("M Venusaur-EX XY 2"), venusaur))
    assert table.game.player is table.them


def test_one_energy_a_turn_on_any_of_your_pokemon(table):
    table.refuses(
        actions.AttachEnergy(table.hold("Water Energy"), table.them.board[0]), Rule.NOT_YOURS
    )
    table.allows(actions.AttachEnergy(table.hold("Water Energy"), table.me.board[1]))
    table.refuses(
        actions.AttachEnergy(table.hold("Water Energy"), table.me.board[0]), Rule.ONE_ENERGY
    )


def test_one_retreat_a_turn_paying_its_cost(table):
    dreepy, duskull = table.me.board
    fire = table.piece("Fire Energy")
    table.refuses(actions.Retreat(duskull, (fire,)), Rule.RETREAT_COST)
    for pokemon in (dreepy, dreepy, duskull):
        pokemon.attach(fire)
    table.refuses(actions.Retreat(duskull), Rule.RETREAT_COST)
    table.refuses(actions.Retreat(duskull, (fire, fire)), Rule.RETREAT_COST)
    table.refuses(actions.Retreat(dreepy, (fire,)), Rule.RETREAT_TO_BENCH)
    table.allows(actions.Retreat(duskull, (fire,)))
    assert (table.me.board, table.me.discard, dreepy.units) == ([duskull, dreepy], [fire], ("R",))
    table.refuses(actions.Retreat(dreepy, (fire,)), Rule.ONE_RETREAT)


@pytest.mark.parametrize(
    ("active", "energy"), [("Budew PRE 4", []), ("Magmar JTG 20", ["Double Colorless"])]
)
def test_a_retreat_can_be_free_and_one_card_can_pay_two(empty_table, active, energy):
    table = empty_table
    table.put(table.them, "Budew PRE 4")
    leaving, coming = table.put(table.me, active, *energy), table.put(table.me, "Dreepy TWM 128")
    assert leaving.piece.card.retreat == 2 * len(energy)
    table.allows(actions.Retreat(coming, leaving.energy))


def test_any_number_of_items_but_one_supporter(table):
    table.play("Switch")
    table.play("Switch")
    table.play("Nemona")
    assert names(table.me.discard) == ["Nemona", "Switch", "Switch"]
    table.refuses(actions.PlayTrainer(table.hold("Nemona")), Rule.ONE_SUPPORTER)


def test_the_first_player_has_no_supporter_and_no_attack_on_turn_one(table):
    table.game.turn = Turn(1)
    table.me.board[0].attach(table.piece("Psychic Energy"))
    table.them.board[0].attach(table.piece("Fire Energy"))
    table.refuses(actions.PlayTrainer(table.hold("Nemona")), Rule.SUPPORTER_FIRST_TURN)
    table.refuses(table.attack(), Rule.ATTACK_FIRST_TURN)
    table.play("Carmine")  # Its text allows it.
    table.end_turn()
    table.play("Nemona")
    table.allows(table.attack())


def test_one_tool_on_a_pokemon_unless_a_house_rule_replaces_it(table):
    dreepy, duskull = table.me.board
    table.allows(actions.AttachTool(table.hold("Air Balloon"), dreepy))
    table.allows(actions.AttachTool(table.hold("Air Balloon"), duskull))
    second = actions.AttachTool(table.hold("Hero's Cape"), dreepy)
    table.refuses(second, Rule.ONE_TOOL)
    table.game.house_rules = ["replace-tools"]
    table.allows(second)
    assert (str(dreepy.tool), names(table.me.discard)) == ("Hero's Cape", ["Air Balloon"])


def test_one_stadium_a_turn_which_serves_both_and_discards_the_last(table):
    table.refuses(actions.UseStadium(), Rule.NO_SUCH_EFFECT)
    table.allows(actions.PlayStadium(table.hold("Artazon")))
    table.refuses(actions.PlayStadium(table.hold("Beach Court")), Rule.ONE_STADIUM)
    table.end_turn()
    table.them.deck.shuffle_in([table.piece("Budew PRE 4")])
    table.allows(actions.UseStadium())
    assert str(table.them.board[-1]) == "Budew"
    table.refuses(actions.UseStadium(), Rule.ALREADY_USED)
    table.refuses(actions.PlayStadium(table.hold("Artazon PAL 171")), Rule.SAME_STADIUM)
    table.allows(actions.PlayStadium(table.hold("Beach Court")))
    assert (names(table.me.discard), table.them.discard) == (["Artazon"], [])


def test_an_ability_works_once_for_each_pokemon(table):
    one, other = (table.put(table.me, "Drakloak TWM 129") for _ in range(2))
    (ability,) = one.piece.abilities
    table.allows(actions.UseAbility(one, ability))
    table.refuses(actions.UseAbility(one, ability), Rule.ALREADY_USED)
    table.refuses(actions.UseAbility(table.me.board[0], ability), Rule.NO_SUCH_EFFECT)
    table.allows(actions.UseAbility(other, ability))
    assert (len(table.me.hand), len(table.me.deck)) == (2, 8)


def test_some_abilities_work_only_when_active(table):
    mew = table.put(table.me, "Mew CEL 11")
    use = actions.UseAbility(mew, mew.piece.abilities[0])
    table.refuses(use, Rule.CARD_CONDITION)
    table.me.make_active(mew)
    table.allows(use)
