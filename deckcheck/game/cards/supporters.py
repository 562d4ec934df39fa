"""Supporters."""

from deckcheck.cards.card import Condition
from deckcheck.cards.effects.steps import (
    ALL,
    Draw,
    Flip,
    Heal,
    If,
    Inflict,
    Lasting,
    Modifier,
    Move,
    OneOf,
    PickUp,
    RevealHand,
    Stat,
    Step,
    Switch,
    Text,
    Until,
)
from deckcheck.cards.effects.values import (
    ANY_CARD,
    BASIC_ENERGY,
    BASIC_POKEMON,
    ENERGY,
    IT,
    MINE,
    MY_ACTIVE,
    MY_BENCH,
    POKEMON,
    THEIR_BENCH,
    THEIRS,
    TRAINER,
    Amount,
    Cards,
    Compare,
    Event,
    Fact,
    Happened,
    InPlay,
    InZone,
    Measure,
    Product,
    Side,
    Spot,
    Sum,
    Zone,
)
from deckcheck.game.cards.shorthand import (
    ANCIENT,
    BEHIND,
    DISCARD_HAND,
    EVOLUTION,
    EX,
    GUST,
    HAND_SIZE,
    IS_DAMAGED,
    ITEM,
    LOST_A_POKEMON,
    MEGA_EX,
    NO_RULE_BOX,
    PRIZES,
    PUSH,
    REMAINING_HP,
    ROCKETS,
    STADIUM,
    STAGE_1,
    STAGE_2,
    SUPPORTER,
    SWITCH,
    TERA,
    THEIR_HAND_SIZE,
    THEIR_PRIZES,
    TOOL,
    V,
    active,
    attach,
    basic,
    basic_energy,
    benched,
    boost,
    both_draw,
    choose,
    discard,
    discard_down_to,
    does,
    draw_until,
    either,
    heal_one,
    if_so,
    keep,
    look,
    mine,
    move_energy,
    new_hands,
    pokemon,
    recover,
    search,
    shuffle_hand,
    take,
    this_turn,
)


def _hands_to_the_bottom(my_count: Amount, their_count: Amount) -> Text:
    renew = (shuffle_hand(Side.BOTH, Zone.BOTTOM), *both_draw(my_count, their_count))
    return does(If(Sum((HAND_SIZE, THEIR_HAND_SIZE)), renew))


def _shield(stat: Stat, against: Cards) -> Step:
    return Lasting(Modifier(stat, to=IT, against=against), Until.THEIR_NEXT_TURN)


def _charge_ancients(up_to: int) -> Step:
    return choose(mine(ANCIENT), attach(BASIC_ENERGY, Zone.DISCARD, IT), up_to=up_to)


_DARK_FROM_DECK = attach(basic_energy("D"), Zone.DECK, IT)

SUPPORTERS: dict[str, Text] = {
    # Drawing.
    **dict.fromkeys(
        ("Cheren", "Friends in Paldea", "Hau", "Hop", "Nemona", "Tierno"), does(Draw(3))
    ),
    **dict.fromkeys(
        ("Professor Juniper", "Professor Sycamore", "Professor's Research"),
        does(DISCARD_HAND, Draw(7)),
    ),
    **dict.fromkeys(("Shauna", "Youngster"), does(shuffle_hand(), Draw(5))),
    "Carmine": does(DISCARD_HAND, Draw(5), on_first_turn=True),
    "Cynthia": does(shuffle_hand(), Draw(6)),
    "Explorer's Guidance": does(look(6, keep(2), Zone.DISCARD)),
    "Gwynn": does(
        Move(Zone.HAND, Zone.DISCARD, NO_RULE_BOX, 2, optional=True), Draw(Product((3, Fact.MOVED)))
    ),
    "Hassel": does(look(8, take(ANY_CARD, 3)), needs=LOST_A_POKEMON),
    "Lacey": does(shuffle_hand(), If(Compare(THEIR_PRIZES, "<=", 3), (Draw(8),), (Draw(4),))),
    "Lillie's Determination": does(
        shuffle_hand(), If(Compare(PRIZES, "=", 6), (Draw(8),), (Draw(6),))
    ),
    "Morty's Conviction": does(Draw(THEIR_BENCH), price=discard()),
    "Rika": does(look(4, keep(2), Zone.BOTTOM)),
    "Roark": does(Draw(2), recover(BASIC_ENERGY)),
    "Team Rocket's Ariana": does(
        If(mine(Cards(but_not=ROCKETS)), (draw_until(5),), (draw_until(8),))
    ),
    "Zisu": does(draw_until(Sum((THEIR_HAND_SIZE, 1)))),
    # The opponent's hand.
    "Eri": does(
        RevealHand(), Move(Zone.HAND, Zone.DISCARD, ITEM, 2, optional=True, side=Side.THEIRS)
    ),
    "Harlequin": does(
        shuffle_hand(Side.BOTH), Flip(), If(Fact.HEADS, both_draw(5, 3), both_draw(3, 5))
    ),
    "Iono": _hands_to_the_bottom(PRIZES, THEIR_PRIZES),
    "Judge": does(new_hands(4, 4)),
    "Marnie": _hands_to_the_bottom(5, 4),
    "N": does(new_hands(PRIZES, THEIR_PRIZES)),
    "Roxanne": does(new_hands(6, 2), needs=Compare(THEIR_PRIZES, "<=", 3)),
    "Team Rocket's Archer": does(
        new_hands(5, 3), needs=Happened(Event.KNOCKED_OUT, ROCKETS, last_turn=True)
    ),
    "Xerosic's Machinations": does(discard_down_to(3, Side.THEIRS)),
    # Searching.
    "Arven": does(search(ITEM), search(TOOL)),
    "Brock's Scouting": does(OneOf(((search(BASIC_POKEMON, 2),), (search(EVOLUTION),)))),
    "Ciphermaniac's Codebreaking": does(Move(Zone.DECK, Zone.TOP, count=2)),
    "Clavell": does(search(basic(hp_at_most=120), 3)),
    "Colress's Tenacity": does(search(STADIUM), search(ENERGY)),
    "Cyrano": does(search(EX, 3)),
    "Dawn": does(search(BASIC_POKEMON), search(STAGE_1), search(STAGE_2)),
    "Ethan's Adventure": does(search(either(pokemon(named="Ethan's"), basic_energy("R")), 3)),
    "Hilda": does(search(EVOLUTION), search(ENERGY)),
    "Irida": does(search(pokemon("W")), search(ITEM)),
    "Jacq": does(search(EVOLUTION, 2)),
    "Lance": does(search(pokemon("N"), 3)),
    "Larry's Skill": does(DISCARD_HAND, search(POKEMON), search(SUPPORTER), search(BASIC_ENERGY)),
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
    "Klara": does(recover(POKEMON, 2), recover(BASIC_ENERGY, 2)),
    "Lana's Aid": does(recover(either(NO_RULE_BOX, BASIC_ENERGY), 3)),
    "Tarragon": does(recover(either(pokemon("F"), basic_energy("F")), 4)),
    # Energy.
    "Crispin": does(
        Move(Zone.DECK, Zone.ASIDE, BASIC_ENERGY, 2, optional=True, different_types=True),
        keep(1),
        attach(BASIC_ENERGY, Zone.ASIDE),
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
    "N's Plan": does(move_energy(ENERGY, MY_BENCH, MY_ACTIVE, 2)),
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
    "Cook": does(Heal(70, MY_ACTIVE)),
    "Fennel": does(Heal(40, MINE)),
    "Pokémon Center Lady": does(
        choose(
            mine(having=Sum((IS_DAMAGED, Measure(IT, "conditions")))),
            Heal(60, IT),
            Inflict(None, IT),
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
