import pytest

from deckcheck.cards.card import Kind
from deckcheck.game import actions
from deckcheck.game.actions import AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.state import Decision, Question
from deckcheck.simulation.goals import usual_goal
from deckcheck.simulation.pilot.answers import answer
from deckcheck.simulation.pilot.judge import Evaluator
from deckcheck.simulation.pilot.plan import Plan
from deckcheck.simulation.pilot.turn import next_action
from tests.game.table import Table, card, made_up, names

DREEPY, DRAKLOAK, DRAGAPULT = "Dreepy TWM 128", "Drakloak TWM 129", "Dragapult ex TWM 130"
DUSKULL, DUSKNOIR, LATIAS = "Duskull SFA 18", "Dusknoir SFA 20", "Latias ex SSP 76"
FIRE, PSYCHIC = "Fire Energy", "Psychic Energy"
LINE = [DREEPY, DRAKLOAK, DRAGAPULT] * 3 + [FIRE, PSYCHIC] * 4


def plan_of(table):
    me = table.me
    in_play = [each for pokemon in me.board for each in (pokemon.card, *pokemon.attached)]
    return Plan([*me.deck, *me.hand, *me.prizes, *me.discard, *in_play])


def play_the_turn(table):
    game, plan, done = table.game, plan_of(table), []
    turn = game.turn
    while game.decision and game.turn == turn:
        is_mine = game.decision.player == 0
        action = next_action(game, plan) if is_mine else actions.Answer(0)
        actions.apply(game, action)
        done.append(action)
    return done


def test_it_plans_for_the_attack_that_does_most():
    plan = Plan(list(map(card, LINE)))

    assert plan.attacker.name == "Dragapult ex"
    assert plan.aim[card(DREEPY)].attack.name == "Phantom Dive"


def test_it_plans_for_no_attack_that_the_decks_energy_cannot_pay():
    plan = Plan([card(each) for each in LINE if each != FIRE])

    assert plan.aim[card(DREEPY)].attack.name == "Jet Headbutt"


def test_a_goal_outranks_the_strongest_attacker():
    goal = usual_goal(card(DUSKULL).card, "Mumble", has_candy=False)

    assert Plan(list(map(card, [*LINE, DUSKULL])), goal).attacker.name == "Duskull"


def test_it_uses_its_best_attack_and_puts_counters_where_they_knock_out():
    table = Table([DRAGAPULT], [DRAGAPULT, LATIAS, DUSKULL], deck=LINE)
    table.attach(table.me.board[0], FIRE, PSYCHIC)

    assert AttackWith("Phantom Dive") in play_the_turn(table)
    assert names(table.them.discard) == ["Duskull"]


def test_it_attaches_the_energy_that_the_attack_lacks():
    table = Table([DRAGAPULT, DREEPY], hand=[FIRE, PSYCHIC], deck=LINE)
    table.attach(table.me.board[0], FIRE)

    assert next_action(table.game, plan_of(table)) == table.playing("Psychic Energy")


@pytest.mark.parametrize("precious", [PSYCHIC, "Unfair Stamp"])
def test_it_pays_a_price_with_what_it_needs_least(precious):
    table = Table(hand=["Ultra Ball", precious, "Potion", "Potion"], deck=LINE)
    plan = plan_of(table)

    actions.apply(table.game, table.playing("Ultra Ball"))
    while table.game.decision.question is not Question.TURN:
        actions.apply(table.game, next_action(table.game, plan))

    assert names(table.me.discard) == ["Potion", "Potion", "Ultra Ball"]


def test_it_does_not_retreat_for_a_knock_out_that_it_has_already():
    table = Table([DRAGAPULT, DRAGAPULT], [DUSKULL, DRAGAPULT], deck=LINE)
    for pokemon in table.me.board:
        table.attach(pokemon, FIRE, PSYCHIC)

    assert isinstance(next_action(table.game, plan_of(table)), AttackWith)


def test_it_retreats_for_an_attacker_that_is_ready():
    table = Table([DREEPY, DRAGAPULT], deck=LINE)
    table.attach(table.me.board[0], FIRE)
    table.attach(table.me.board[1], FIRE, PSYCHIC)

    assert next_action(table.game, plan_of(table)) == Retreat(table.me.board[1].number)


@pytest.mark.parametrize(("energy", "is_used"), [([FIRE, PSYCHIC], False), ([], True)])
def test_it_gives_up_a_prize_only_for_a_pokemon_that_its_attack_would_not_take(energy, is_used):
    table = Table([DRAGAPULT, DUSKNOIR], [LATIAS, DRAGAPULT], deck=LINE)
    table.attach(table.me.board[0], *energy)
    table.them.board[0].damage = 100

    assert isinstance(next_action(table.game, plan_of(table)), UseEffect) is is_used


def test_it_pulls_in_a_pokemon_that_it_can_knock_out():
    table = Table([DRAGAPULT], [DRAGAPULT, LATIAS], hand=["Boss's Orders"], deck=LINE)
    table.attach(table.me.board[0], FIRE)
    table.them.board[1].damage = 150

    play_the_turn(table)

    assert names(table.them.discard) == ["Latias ex"]


@pytest.mark.parametrize(("bench_damage", "is_played"), [((150, 150), True), ((150, 0), False)])
def test_it_pushes_out_only_if_any_replacement_suits_it_better(bench_damage, is_played):
    table = Table([DRAGAPULT], [LATIAS] * 3, hand=["Repel"], deck=LINE)
    table.attach(table.me.active, FIRE)
    for pokemon, damage in zip(table.them.bench, bench_damage, strict=True):
        pokemon.damage = damage

    assert (Play(card("Repel").label) in play_the_turn(table)) is is_played


@pytest.mark.parametrize(("others", "is_played"), [(5, True), (7, False)])
def test_it_counts_the_cards_it_gives_up_before_drawing_until(others, is_played):
    iris = made_up("Iris's Fighting Spirit", Kind.SUPPORTER)
    table = Table(hand=[iris, *[DRAGAPULT] * others], deck=LINE)

    assert (next_action(table.game, plan_of(table)) == Play(iris.label)) is is_played


def test_it_fetches_nothing_that_its_supporter_would_discard():
    table = Table(hand=["Evolution Incense", "Professor's Research"], deck=LINE * 2, turn=2)

    assert next_action(table.game, plan_of(table)) == Play(card("Professor's Research").label)


def test_it_does_not_draw_its_last_cards():
    table = Table(hand=["Professor's Research"], deck=LINE[:7])

    assert next_action(table.game, plan_of(table)) == Pass()


def test_it_does_not_start_a_pokemon_whose_ability_works_on_benching():
    table = Table(deck=[*LINE, "Lumineon V BRS 40", DUSKULL])
    decision = Decision(0, Question.STARTER, (card("Lumineon V BRS 40"), card(DUSKULL)))

    assert answer(decision, Evaluator(table.game, 0, plan_of(table))) == 1
