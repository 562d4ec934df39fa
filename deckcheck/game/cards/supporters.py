"""Write out the effects of Supporters, keyed by card name."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *


def _shield(stat: Stat, against: Cards) -> Step:
    """Build a step that protects the chosen Pokémon from such cards in the opponent's next turn."""
    return Lasting(Modifier(stat, to=IT, against=against), Until.THEIR_NEXT_TURN)


def _charge_ancients(up_to: int) -> Step:
    """Build a step that gives Ancient Pokémon one Basic Energy each from the discard pile."""
    return choose(mine(ANCIENT), attach(BASIC_ENERGY, Zone.DISCARD, IT), up_to=up_to)


_EARLIER_STUDENTS = InZone(Zone.DISCARD, Cards(name="Paldean Student"))
_DARK_FROM_DECK = attach(basic_energy("D"), Zone.DECK, IT)

SUPPORTERS: dict[str, CardText] = {
    # Drawing.
    "Urbain": does(Draw(3)),
    "Brassius": does(shuffle_hand(), Draw(Sum((Fact.MOVED, 1)))),
    "Emcee's Hype": does(Draw(2), If(Compare(THEIR_PRIZES, "<=", 3), (Draw(2),))),
    "Gwynn": does(
        Move(Zone.HAND, Zone.DISCARD, NO_RULE_BOX, 2, optional=True), Draw(Product((3, Fact.MOVED)))
    ),
    "Jett": does(Draw(InPlay(Side.THEIRS, cards=MEGA_EX))),
    "Lillie's Determination": does(
        shuffle_hand(), If(Compare(MY_PRIZES, "=", 6), (Draw(8),), (Draw(6),))
    ),
    "Naveen": does(
        discard_down_to(4),  # The player must draw at least one card.
        Move(Zone.HAND, Zone.DISCARD, count=ALL, optional=True),
        draw_until(5),
        needs=DECK_SIZE,
    ),
    "Team Rocket's Ariana": does(
        If(mine(Cards(but_not=ROCKETS)), (draw_until(5),), (draw_until(8),))
    ),
    "Zisu": does(draw_until(Sum((THEIR_HAND, 1)))),
    # The opponent's hand.
    "Harlequin": does(
        shuffle_hand(Side.BOTH), Flip(), If(Fact.HEADS, both_draw(5, 3), both_draw(3, 5))
    ),
    "Team Rocket's Archer": does(
        new_hands(5, 3), needs=Happened(Event.KNOCKED_OUT, ROCKETS, last_turn=True)
    ),
    # Searching.
    "Canari": does(search(pokemon("L"), 4), price=discard()),
    "Dawn": does(search(BASIC_POKEMON), search(STAGE_1), search(STAGE_2)),
    "Ethan's Adventure": does(search(either(pokemon(named="Ethan's"), basic_energy("R")), 3)),
    "Firebreather": does(search(basic_energy("R"), 7)),
    "Hilda": does(search(EVOLUTION), search(ENERGY)),
    "Paldean Student": does(Move(Zone.DECK, Zone.HAND, NO_RULE_BOX, Sum((1, _EARLIER_STUDENTS)))),
    "Professor Elm's Training Method": does(search(EVOLUTION)),
    "Salvatore": does(
        Move(
            Zone.DECK,
            Zone.EVOLVING,
            Cards(evolution=True, but_not=Cards(ability=True)),
            at_once=True,
        )
    ),
    "Team Rocket's Petrel": does(search(TRAINER)),
    "Team Rocket's Proton": does(search(basic(named="Team Rocket's"), 3), on_first_turn=True),
    # The discard pile.
    "Tarragon": does(recover(either(pokemon("F"), basic_energy("F")), 4)),
    # Energy.
    # The player chooses only Benched Pokémon, or includes the Active one, which is then Poisoned.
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
        choose(mine(STAGE_2), attach(BASIC_ENERGY, Zone.DISCARD, IT, 2)), needs=HAS_MORE_PRIZES_LEFT
    ),
    "Waitress": does(look(6, attach(BASIC_ENERGY, Zone.ASIDE))),
    # Moving Pokémon.
    "Team Rocket's Giovanni": does(Switch(benched(ROCKETS)), if_so(GUST), needs=active(ROCKETS)),
    # Healing.
    "Fennel": does(Heal(40, MINE)),
    "Jacinthe": does(heal_one(150, cards=pokemon("P"))),
    "Wally's Compassion": does(
        heal_one(ALL, if_so(Move(Zone.ATTACHED, Zone.HAND, ENERGY, ALL, holders=IT)), cards=MEGA_EX)
    ),
    # Attacks.
    "Acerola's Mischief": does(
        choose(MINE, _shield(Stat.NO_DAMAGE, EX), _shield(Stat.NO_EFFECTS, EX)),
        needs=Compare(THEIR_PRIZES, "<=", 2),
    ),
}
