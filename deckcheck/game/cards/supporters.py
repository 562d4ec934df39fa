"""Supporters."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.hand_supporters import HAND_SUPPORTERS
from deckcheck.game.cards.shorthand import *


def _shield(stat: Stat, against: Cards) -> Step:
    return Lasting(Modifier(stat, to=IT, against=against), Until.THEIR_NEXT_TURN)


def _charge_ancients(up_to: int) -> Step:
    return choose(mine(ANCIENT), attach(BASIC_ENERGY, Zone.DISCARD, IT), up_to=up_to)


_EARLIER_STUDENTS = InZone(Zone.DISCARD, Cards(name="Paldean Student"))
_DARK_FROM_DECK = attach(basic_energy("D"), Zone.DECK, IT)

SUPPORTERS: dict[str, CardText] = {
    **HAND_SUPPORTERS,
    # Searching.
    "Arven": does(search(ITEM), search(TOOL)),
    "Bill's Transfer": does(look(8, take(POKEMON, ALL))),
    "Brock's Scouting": does(OneOf(((search(BASIC_POKEMON, 2),), (search(EVOLUTION),)))),
    "Canari": does(search(pokemon("L"), 4), price=discard()),
    "Cassiopeia": does(search(ANY_CARD, 2), needs=negated(MY_HAND)),
    "Ciphermaniac's Codebreaking": does(Move(Zone.DECK, Zone.TOP, count=2)),
    "Clavell": does(search(basic(hp_at_most=120), 3)),
    "Colress's Tenacity": does(search(STADIUM), search(ENERGY)),
    "Cyrano": does(search(EX, 3)),
    "Dawn": does(search(BASIC_POKEMON), search(STAGE_1), search(STAGE_2)),
    "Drayton": does(look(7, (take(POKEMON), take(TRAINER)))),
    "Ethan's Adventure": does(search(either(pokemon(named="Ethan's"), basic_energy("R")), 3)),
    "Firebreather": does(search(basic_energy("R"), 7)),
    "Hilda": does(search(EVOLUTION), search(ENERGY)),
    "Irida": does(search(pokemon("W")), search(ITEM)),
    "Jacq": does(search(EVOLUTION, 2)),
    "Lance": does(search(pokemon("N"), 3)),
    "Larry": does(by_a_coin(search(POKEMON, 2), search(BASIC_POKEMON))),
    "Larry's Skill": does(DISCARD_HAND, search(POKEMON), search(SUPPORTER), search(BASIC_ENERGY)),
    "Paldean Student": does(Move(Zone.DECK, Zone.HAND, NO_RULE_BOX, Sum((1, _EARLIER_STUDENTS)))),
    "Perrin": does(
        Move(Zone.HAND, Zone.DECK, POKEMON, 2, optional=True),
        if_so(Move(Zone.DECK, Zone.HAND, POKEMON, Fact.MOVED)),
    ),
    "Pokémon Collector": does(search(BASIC_POKEMON, 3)),
    "Professor Elm's Training Method": does(search(EVOLUTION)),
    "Salvatore": does(
        Move(
            Zone.DECK,
            Zone.EVOLVING,
            Cards(evolution=True, but_not=Cards(ability=True)),
            at_once=True,
        )
    ),
    **dict.fromkeys(("Skyla", "Team Rocket's Petrel"), does(search(TRAINER))),
    "Team Rocket's Proton": does(search(basic(named="Team Rocket's"), 3), on_first_turn=True),
    # The discard pile.
    "Klara": does(recover(POKEMON, 2), recover(BASIC_ENERGY, 2)),
    "Lana's Aid": does(recover(either(NO_RULE_BOX, BASIC_ENERGY), 3)),
    "Tarragon": does(recover(either(pokemon("F"), basic_energy("F")), 4)),
    "Tulip": does(recover(either(pokemon("P"), basic_energy("P")), 4)),
    # Energy.
    "Crispin": does(
        Move(Zone.DECK, Zone.ASIDE, BASIC_ENERGY, 2, optional=True, different_types=True),
        keep(1),
        attach(BASIC_ENERGY, Zone.ASIDE),
    ),
    "Geeta": does(
        choose(MINE, attach(BASIC_ENERGY, Zone.DECK, IT, 2)),
        this_turn(Modifier(Stat.NO_ATTACK, to=MINE)),
    ),
    # With the Active Pokémon, which is then Poisoned, or without it.
    "Janine's Secret Art": does(
        OneOf(
            (
                (choose(benched(pokemon("D")), _DARK_FROM_DECK, up_to=2),),
                (
                    choose(
                        active(pokemon("D")),
                        _DARK_FROM_DECK,
                        if_so(Inflict(Condition.POISONED, IT)),
                    ),
                    choose(benched(pokemon("D")), _DARK_FROM_DECK, up_to=1),
                ),
            )
        )
    ),
    "Mela": does(
        attach(basic_energy("R"), Zone.DISCARD), if_so(draw_until(6)), needs=LOST_A_POKEMON
    ),
    "Misty's Vitality": does(choose(MINE, attach(basic_energy("W"), Zone.DECK, IT, 4)), EndTurn()),
    "N's Plan": does(move_energy(ENERGY, MY_BENCH, MY_ACTIVE, 2)),
    "Philippe": does(choose(mine(pokemon("M")), attach(basic_energy("M"), Zone.DISCARD, IT, 2))),
    # Choosing a second Pokémon with no Energy left for it must not cost the draw.
    "Professor Sada's Vitality": does(
        If(
            Compare(InZone(Zone.DISCARD, BASIC_ENERGY), ">", 1),
            (_charge_ancients(2),),
            (_charge_ancients(1),),
        ),
        if_so(Draw(3)),
    ),
    "Rosa's Encouragement": does(
        choose(mine(STAGE_2), attach(BASIC_ENERGY, Zone.DISCARD, IT, 2)), needs=BEHIND
    ),
    "Waitress": does(look(6, attach(BASIC_ENERGY, Zone.ASIDE))),
    # Moving Pokémon.
    **dict.fromkeys(("Boss's Orders", "Lysandre"), does(GUST)),
    "Guzma": does(GUST, if_so(SWITCH)),
    "Lisia's Appeal": does(
        Switch(InPlay(Side.THEIRS, Spot.BENCH, BASIC_POKEMON)), if_so(Inflict(Condition.CONFUSED))
    ),
    "Penny": does(choose(mine(BASIC_POKEMON), PickUp(IT))),
    "Professor Turo's Scenario": does(choose(MINE, PickUp(IT, attachments_to=Zone.DISCARD))),
    "Ryme": does(Draw(3), PUSH),
    "Surfer": does(SWITCH, if_so(draw_until(5))),
    "Team Rocket's Giovanni": does(Switch(benched(ROCKETS)), if_so(GUST), needs=active(ROCKETS)),
    # Healing.
    "Bianca's Devotion": does(choose(mine(having=Compare(REMAINING_HP, "<=", 30)), Heal(ALL, IT))),
    "Clemont's Quick Wit": does(Heal(60, mine(pokemon("L")))),
    "Cook": does(Heal(70, MY_ACTIVE)),
    "Fennel": does(Heal(40, MINE)),
    "Jacinthe": does(heal_one(150, cards=pokemon("P"))),
    "Pokémon Center Lady": does(
        choose(
            mine(having=Sum((IS_DAMAGED, Measure(IT, "conditions")))),
            Heal(60, IT),
            Cure(IT),
        )
    ),
    "Wally's Compassion": does(
        heal_one(ALL, if_so(Move(Zone.ATTACHED, Zone.HAND, ENERGY, ALL, holders=IT)), cards=MEGA_EX)
    ),
    # Attacks.
    "Acerola's Mischief": does(
        choose(MINE, _shield(Stat.NO_DAMAGE, EX), _shield(Stat.NO_EFFECTS, EX)),
        needs=Compare(THEIR_PRIZES, "<=", 2),
    ),
    "Black Belt's Training": does(this_turn(boost(40, MINE, EX))),
    # All of theirs less the Bench is whichever is Active by then, and not the one that is now.
    "Briar": does(
        this_turn(Modifier(Stat.PRIZES_GIVEN, 1, THEIRS, TERA)),
        this_turn(Modifier(Stat.PRIZES_GIVEN, -1, THEIR_BENCH, TERA)),
        needs=Compare(THEIR_PRIZES, "=", 2),
    ),
    "Kieran": does(OneOf(((SWITCH,), (this_turn(boost(30, MINE, either(EX, V))),)))),
}
