"""The Supporters that draw, or that change the opponent's hand."""

from deckcheck.cards.card import Condition
from deckcheck.game.cards.shorthand import *


def _hands_to_the_bottom(my_count: Amount, their_count: Amount) -> CardText:
    renew = (shuffle_hand(Side.BOTH, Zone.BOTTOM), *both_draw(my_count, their_count))
    return does(If(Sum((MY_HAND, THEIR_HAND)), renew))


def _two_and_two_more(test: Amount) -> CardText:
    return does(Draw(2), If(test, (Draw(2),)))


HAND_SUPPORTERS: dict[str, CardText] = {
    # Drawing.
    **dict.fromkeys(("Barry", "Cheren", "Hau", "Hop", "Nemona", "Tierno", "Urbain"), does(Draw(3))),
    **{f"Friends in {region}": does(Draw(3)) for region in ("Galar", "Hisui", "Paldea", "Sinnoh")},
    **dict.fromkeys(
        ("Professor Juniper", "Professor Sycamore", "Professor's Research"),
        does(DISCARD_HAND, Draw(7)),
    ),
    **dict.fromkeys(("Shauna", "Youngster"), does(shuffle_hand(), Draw(5))),
    **dict.fromkeys(("Cynthia", "Professor Oak's New Theory"), does(shuffle_hand(), Draw(6))),
    "Atticus": does(
        shuffle_hand(),
        Draw(7),
        needs=InPlay(Side.THEIRS, Spot.ACTIVE, conditions=(Condition.POISONED,)),
    ),
    "Bianca": does(draw_until(6)),
    "Bill": does(Draw(2)),  # The oldest prints are Items, which do the same.
    "Billy & O'Nare": _two_and_two_more(Compare(MY_HAND, ">=", 10)),
    "Brassius": does(shuffle_hand(), Draw(Sum((Fact.MOVED, 1)))),
    "Carmine": does(DISCARD_HAND, Draw(5), on_first_turn=True),
    "Copycat": does(shuffle_hand(), Draw(THEIR_HAND)),
    "Dendra": does(Move(Zone.HAND, Zone.BOTTOM), if_so(draw_until(5))),
    "Drasna": does(shuffle_hand(), by_a_coin(Draw(8), Draw(3))),
    "Emcee's Hype": _two_and_two_more(Compare(THEIR_PRIZES, "<=", 3)),
    "Explorer's Guidance": does(look(6, keep(2), Zone.DISCARD)),
    "Grusha": does(If(Attached(MINE, ENERGY), (draw_until(5),), (draw_until(7),))),
    "Gwynn": does(
        Move(Zone.HAND, Zone.DISCARD, NO_RULE_BOX, 2, optional=True), Draw(Product((3, Fact.MOVED)))
    ),
    "Hassel": does(look(8, take(ANY_CARD, 3)), needs=LOST_A_POKEMON),
    "Iris's Fighting Spirit": discards_to_draw_until(6),
    "Jett": does(Draw(InPlay(Side.THEIRS, cards=MEGA_EX))),
    "Katy": does(shuffle_hand(), Draw(8), EndTurn()),
    "Kofu": does(Draw(4), price=Move(Zone.HAND, Zone.BOTTOM, count=2)),
    "Lacey": does(shuffle_hand(), If(Compare(THEIR_PRIZES, "<=", 3), (Draw(8),), (Draw(4),))),
    "Lillie": does(If(FIRST_TURN, (draw_until(8),), (draw_until(6),))),
    "Lillie's Determination": does(
        shuffle_hand(), If(Compare(MY_PRIZES, "=", 6), (Draw(8),), (Draw(6),))
    ),
    "Miriam": does(recover(POKEMON, 5, Zone.DECK), if_so(Draw(3))),
    "Morty's Conviction": does(Draw(THEIR_BENCH), price=discard()),
    "Naveen": does(
        discard_down_to(4),  # It has to draw at least one.
        Move(Zone.HAND, Zone.DISCARD, count=ALL, optional=True),
        draw_until(5),
        needs=DECK_SIZE,
    ),
    "Norman": _two_and_two_more(InPlay(Side.THEIRS, Spot.ACTIVE, EX)),
    "Parasol Lady": does(shuffle_hand(), If(FIRST_TURN_GOING_SECOND, (Draw(8),), (Draw(4),))),
    "Picnicker": does(by_a_coin(Draw(4), Draw(2))),
    "Professor Birch's Observations": does(shuffle_hand(), by_a_coin(Draw(7), Draw(4))),
    "Professor Kukui": does(Draw(2), this_turn(boost(20, MINE))),
    "Rika": does(look(4, keep(2), Zone.BOTTOM)),
    "Roark": does(Draw(2), recover(BASIC_ENERGY)),
    "Team Rocket's Ariana": does(
        If(mine(Cards(but_not=ROCKETS)), (draw_until(5),), (draw_until(8),))
    ),
    "Zisu": does(draw_until(Sum((THEIR_HAND, 1)))),
    # The opponent's hand.
    "Eri": does(
        RevealHand(), Move(Zone.HAND, Zone.DISCARD, ITEM, 2, optional=True, side=Side.THEIRS)
    ),
    "Harlequin": does(
        shuffle_hand(Side.BOTH), Flip(), If(Fact.HEADS, both_draw(5, 3), both_draw(3, 5))
    ),
    "Iono": _hands_to_the_bottom(MY_PRIZES, THEIR_PRIZES),
    "Judge": does(new_hands(4, 4)),
    "Marnie": _hands_to_the_bottom(5, 4),
    "N": does(new_hands(MY_PRIZES, THEIR_PRIZES)),
    "Roxanne": does(new_hands(6, 2), needs=Compare(THEIR_PRIZES, "<=", 3)),
    "Team Rocket's Archer": does(
        new_hands(5, 3), needs=Happened(Event.KNOCKED_OUT, ROCKETS, last_turn=True)
    ),
    "Xerosic's Machinations": does(discard_down_to(3, Side.THEIRS)),
}
