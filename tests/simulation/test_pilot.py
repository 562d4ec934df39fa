import pytest

from deckcheck.game import actions
from deckcheck.game.actions import AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.state import Decision, Question
from deckcheck.game.view import View
from deckcheck.simulation.goals import attack_goal
from deckcheck.simulation.pilot import Pilot
from deckcheck.simulation.pilot.effect_scores import score_damage
from deckcheck.simulation.pilot.usual import usual_damage
from tests.game.table import Table, card, names

DREEPY, DRAKLOAK, DRAGAPULT = "Dreepy TWM 128", "Drakloak TWM 129", "Dragapult ex TWM 130"
DUSKULL, DUSKNOIR, LATIAS = "Duskull SFA 18", "Dusknoir SFA 20", "Latias ex SSP 76"
FIRE, PSYCHIC = "Fire Energy", "Psychic Energy"
LINE = [DREEPY, DRAKLOAK, DRAGAPULT] * 3 + [FIRE, PSYCHIC] * 4


DIVE_BY_2, DIVE_BY_3 = (attack_goal("", "Dragapult ex", "Phantom Dive", turn) for turn in (2, 3))


def pilot_at(table, goal=None):
    me = table.me
    in_play = [each for pokemon in me.board for each in (pokemon.card, *pokemon.attached)]
    return Pilot(
        [*me.deck, *me.hand, *me.prizes, *me.discard, *in_play], goal, plays_to_win=not goal
    )


def next_action(table, goal=None):
    return pilot_at(table, goal).choose(View(table.game))


def play_the_turn(table, goal=None):
    game, pilot, done = table.game, pilot_at(table, goal), []
    turn = game.turn
    while game.decision and game.turn == turn:
        action = pilot.choose(View(game)) if game.decision.player == 0 else actions.Answer(0)
        actions.apply(game, action)
        done.append(action)
    return done


def test_it_plans_for_the_attack_that_does_most():
    plan = Pilot(list(map(card, LINE))).plan.lines

    assert plan.attacker.name == "Dragapult ex"
    assert plan.target[card(DREEPY)].attack.name == "Phantom Dive"


def test_it_plans_for_no_attack_that_the_decks_energy_cannot_pay():
    plan = Pilot([card(each) for each in LINE if each != FIRE]).plan.lines

    assert plan.target[card(DREEPY)].attack.name == "Jet Headbutt"


def test_a_goal_outranks_the_strongest_attacker():
    goal = attack_goal("", "Duskull", "Mumble", 2)

    assert Pilot(list(map(card, [*LINE, DUSKULL])), goal).plan.lines.attacker.name == "Duskull"


def test_it_uses_its_best_attack_and_puts_counters_where_they_knock_out():
    table = Table([DRAGAPULT], [DRAGAPULT, LATIAS, DUSKULL], deck=LINE)
    table.attach(table.me.board[0], FIRE, PSYCHIC)

    assert AttackWith("Phantom Dive") in play_the_turn(table)
    assert names(table.them.discard) == ["Duskull"]


def test_it_attaches_the_energy_that_the_attack_lacks():
    table = Table([DRAGAPULT, DREEPY], hand=[FIRE, PSYCHIC], deck=LINE)
    table.attach(table.me.board[0], FIRE)

    assert next_action(table) == table.playing("Psychic Energy")


@pytest.mark.parametrize("precious", [PSYCHIC, "Nemona"])
def test_it_pays_a_price_with_what_it_needs_least(precious):
    table = Table(hand=["Ultra Ball", precious, "Potion", "Potion"], deck=LINE)
    pilot = pilot_at(table)

    actions.apply(table.game, table.playing("Ultra Ball"))
    while table.game.decision.question is not Question.TURN:
        actions.apply(table.game, pilot.choose(View(table.game)))

    assert names(table.me.discard) == ["Potion", "Potion", "Ultra Ball"]


def test_it_does_not_retreat_for_a_knock_out_that_it_has_already():
    table = Table([DRAGAPULT, DRAGAPULT], [DUSKULL, DRAGAPULT], deck=LINE)
    for pokemon in table.me.board:
        table.attach(pokemon, FIRE, PSYCHIC)

    assert isinstance(next_action(table), AttackWith)


def test_it_retreats_for_an_attacker_that_is_ready():
    table = Table([DREEPY, DRAGAPULT], deck=LINE)
    table.attach(table.me.board[0], FIRE)
    table.attach(table.me.board[1], FIRE, PSYCHIC)

    assert next_action(table) == Retreat(table.me.board[1].number)


@pytest.mark.parametrize(("damage", "is_used"), [(0, False), (100, True)])
def test_it_gives_up_a_prize_only_for_more_in_return(damage, is_used):
    table = Table([DRAGAPULT, DUSKNOIR], [LATIAS, DRAGAPULT], deck=LINE)
    table.them.board[0].damage = damage

    assert isinstance(next_action(table), UseEffect) is is_used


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
    iris = card("Iris's Fighting Spirit")
    table = Table(hand=[iris, *[DRAGAPULT] * others], deck=LINE * 2)

    assert (next_action(table) == Play(iris.label)) is is_played


def test_it_fetches_nothing_that_its_supporter_would_discard():
    table = Table(hand=["Evolution Incense", "Professor's Research"], deck=LINE * 2, turn=2)

    assert next_action(table) == Play(card("Professor's Research").label)


def test_it_does_not_draw_its_last_cards():
    table = Table(hand=["Professor's Research"], deck=LINE[:7])

    assert next_action(table) == Pass()


def test_it_does_not_start_a_pokemon_whose_ability_works_on_benching():
    table = Table([], hand=["Lumineon V BRS 40", DUSKULL], deck=LINE, turn=0)
    table.game.decision = Decision(0, Question.STARTER, tuple(table.me.hand))

    assert next_action(table) == actions.Answer(1)


def test_it_takes_the_knock_out_that_wins_over_one_that_gives_more():
    table = Table([DRAGAPULT], [DUSKULL, DRAGAPULT], hand=["Boss's Orders"], prizes=[FIRE])
    table.attach(table.me.active, FIRE)
    table.them.bench[0].damage = 200

    assert play_the_turn(table) == [AttackWith("Jet Headbutt")]
    assert table.game.outcome.winner == 0


def test_it_gives_up_all_its_energy_for_the_knock_out_that_wins():
    table = Table(["Raging Bolt ex TEF 123"], [LATIAS, LATIAS], prizes=[FIRE] * 2)
    table.attach(table.me.active, "Lightning Energy", "Fighting Energy", FIRE)
    play_the_turn(table)

    assert table.game.outcome.winner == 0


def test_coins_count_by_their_chances():
    (fury_cutter,) = card("Zangoose SSP 149").attacks

    assert usual_damage(fury_cutter.effect.steps) == pytest.approx(46.25)


def test_only_rare_candy_meets_the_deadline_so_the_stage_1_waits():
    table = Table(
        hand=[DRAKLOAK, "Rare Candy", "Ultra Ball", "Potion", "Potion", PSYCHIC], deck=LINE
    )
    table.attach(table.me.active, FIRE)

    assert play_the_turn(table, DIVE_BY_2)[-1] == AttackWith("Phantom Dive")


def test_a_search_takes_the_attackers_line_over_a_side_pokemon():
    deck = [*LINE, "Budew PRE 4", DUSKULL, "Dusclops SFA 19", DUSKNOIR] * 2
    table = Table([DUSKULL], hand=["Buddy-Buddy Poffin"], deck=deck, turn=1)
    play_the_turn(table, DIVE_BY_3)

    assert names(table.me.bench) == ["Dreepy", "Dreepy"]


def test_crispin_and_the_turns_energy_are_planned_together():
    table = Table([DRAGAPULT], hand=["Crispin", "Darkness Energy"], deck=LINE, turn=5)

    assert play_the_turn(table, DIVE_BY_3)[-1] == AttackWith("Phantom Dive")


def test_it_searches_for_a_card_that_searches():
    deck = [*LINE, "Lumineon V BRS 40", "Crispin"]
    table = Table([DRAGAPULT], hand=["Ultra Ball", "Potion", "Potion"], deck=deck, turn=5)

    assert play_the_turn(table, DIVE_BY_3)[-1] == AttackWith("Phantom Dive")


def test_the_goals_energy_is_not_spent_on_a_retreat():
    table = Table([DREEPY, "Budew PRE 4"], hand=[FIRE], deck=LINE, turn=2)
    play_the_turn(table, DIVE_BY_3)

    assert [names(each.attached) for each in table.me.board if each.name == "Dreepy"] == [[FIRE]]


def test_the_next_piece_is_not_shuffled_away():
    hand = [DRAGAPULT, PSYCHIC, "Youngster"]
    table = Table([DRAKLOAK], hand=hand, deck=["Potion"] * 30 + LINE[:3], turn=3)
    table.me.active.turn_played = 3
    table.attach(table.me.active, FIRE)

    assert Play(card("Youngster").label) not in play_the_turn(table, DIVE_BY_3)


def test_a_tool_that_lowers_the_cost_is_played_for_the_goal():
    table = Table([DRAGAPULT], hand=["Sparkling Crystal", FIRE], deck=LINE, turn=5)

    assert play_the_turn(table, DIVE_BY_3)[-1] == AttackWith("Phantom Dive")


def test_a_search_for_a_trainer_is_followed_through_to_what_that_trainer_finds():
    hand = ["Team Rocket's Petrel", "Nemona", "Potion", "Potion"]
    table = Table([DRAKLOAK], hand=hand, deck=[*["Potion"] * 30, "Ultra Ball", *LINE[:3]], turn=5)
    table.attach(table.me.active, FIRE, PSYCHIC)

    assert play_the_turn(table, DIVE_BY_3)[-1] == AttackWith("Phantom Dive")


def test_it_searches_for_a_supporter_that_may_be_played_in_the_first_turn():
    hand = ["Pokégear 3.0"]
    table = Table([DUSKULL], hand=hand, deck=["Nemona", "Carmine", *LINE], turn=1)

    assert Play(card("Carmine").label) in play_the_turn(table, DIVE_BY_3)


def test_it_goes_on_setting_up_when_the_goal_is_out_of_reach():
    table = Table([DUSKULL], hand=[DREEPY], deck=LINE, turn=3)
    play_the_turn(table, DIVE_BY_2)

    assert names(table.me.bench) == ["Dreepy"]


def test_an_ability_is_not_trusted_to_find_the_partner_that_it_needs():
    applin, dipplin, thwackey = "Applin SCR 12", "Dipplin TWM 18", "Thwackey TWM 15"
    deck = ["Potion"] * 30 + [thwackey, dipplin, "Grass Energy"] * 3
    table = Table(
        [applin, thwackey, thwackey, "Grookey TWM 14"], hand=["Evolution Incense"], deck=deck
    )
    done = play_the_turn(table, attack_goal("", "Dipplin", "Do the Wave", 2))

    assert done[-1] == AttackWith("Do the Wave")


def test_a_pokemon_that_needs_every_turns_energy_is_fetched_at_once():
    hand = ["Team Rocket's Petrel", "Nemona", FIRE, PSYCHIC]
    deck = [*["Potion"] * 30, "Buddy-Buddy Poffin", DREEPY]
    table = Table(["Budew PRE 4"], hand=hand, deck=deck, turn=3)
    play_the_turn(table, attack_goal("", "Dreepy", "Bite", 3))

    assert [len(each.attached) for each in table.me.board if each.name == "Dreepy"] == [1]


def test_cards_that_are_shuffled_in_may_be_drawn_again():
    table = Table(hand=[DRAGAPULT, "Youngster"], deck=["Rare Candy"] * 4 + ["Potion"] * 6)
    table.attach(table.me.active, FIRE, PSYCHIC)

    assert next_action(table, DIVE_BY_2) == Play(card("Youngster").label)


def test_while_only_the_goal_matters_it_does_not_switch_abilities_off():
    table = Table(hand=["Team Rocket's Watchtower"], deck=LINE, turn=1)

    assert next_action(table, DIVE_BY_3) == Pass()


def test_healing_past_full_hp_is_worth_no_more_than_healing_to_it():
    table = Table([DRAGAPULT])
    pokemon = table.me.active
    pokemon.damage = 30

    assert score_damage(table.game, pokemon, 50, earlier=-60) == score_damage(
        table.game, pokemon, 50, earlier=-30
    )


@pytest.mark.parametrize(("threat", "retreats"), [([FIRE] * 2, True), ([], False)])
def test_it_takes_a_doomed_pokemon_out_of_the_next_attack(threat, retreats):
    table = Table([LATIAS, DREEPY], ["Gouging Fire ex TEF 38"], turn=9)
    table.me.active.damage = 190
    table.attach(table.them.active, *threat)

    assert any(isinstance(action, Retreat) for action in play_the_turn(table)) == retreats


def test_a_settled_goal_is_met_without_a_search_or_a_draw():
    hand = [DRAGAPULT, PSYCHIC, "Ultra Ball", "Professor's Research", FIRE, FIRE]
    table = Table([DRAKLOAK], hand=hand, deck=LINE, turn=5)
    table.attach(table.me.active, FIRE)

    evolution, attachment, attack = play_the_turn(table, DIVE_BY_3)[:3]

    assert (evolution.card, attachment.card) == (card(DRAGAPULT).label, card(PSYCHIC).label)
    assert attack == AttackWith("Phantom Dive")


def test_rare_candy_is_played_for_the_energy_that_the_evolution_brings():
    hand = ["Rare Candy", "Charizard ex OBF 125"]
    table = Table(["Charmander MEW 4"], hand=hand, deck=[FIRE] * 9, turn=3)
    goal = attack_goal("", "Charizard ex", "Burning Darkness", 2)

    assert AttackWith("Burning Darkness") in play_the_turn(table, goal)


def test_it_prefers_an_energy_whose_effect_helps_the_attacker():
    table = Table(
        ["Zangoose SVI 147"], hand=["Powerful Colorless Energy", FIRE, FIRE], deck=[FIRE] * 20
    )
    assert next_action(table).card.startswith("Powerful Colorless Energy")
