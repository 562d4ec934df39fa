"""Write out the effects of Items, keyed by card name."""

from dataclasses import replace

from deckcheck.game.cards.shorthand import *

ITEMS: dict[str, CardText] = {
    # Drawing.
    "Professor Oak": does(DISCARD_HAND, Draw(7)),
    # Finding Pokémon.
    "Fighting Gong": does(search(either(basic("F"), basic_energy("F")))),
    "Mega Signal": does(search(MEGA_EX)),
    "Poké Pad": does(search(NO_RULE_BOX)),
    "Pokémon Communication": does(Move(Zone.HAND, Zone.DECK, POKEMON), if_so(search(POKEMON))),
    "Team Rocket's Great Ball": does(
        by_coin_flip(
            search(pokemon(named="Team Rocket's", evolution=True)),
            search(basic(named="Team Rocket's")),
        )
    ),
    # Finding other cards.
    "Team Rocket's Transceiver": does(search(ROCKET_SUPPORTER)),
    "Trainers' Mail": does(look(4, take(replace(TRAINER, but_not=Cards(name="Trainers' Mail"))))),
    # The discard pile.
    "Great Haul Net": does(
        one_or_both(recover(pokemon("W"), 3, Zone.DECK), recover(basic_energy("W"), 3, Zone.DECK))
    ),
    "Sacred Ash": does(recover(POKEMON, 5, Zone.DECK)),
    # Attached cards.
    "Blowtorch": does(
        OneOf(
            (
                (discard_attached(either(TOOL, ANY_SPECIAL_ENERGY), THEIRS),),
                (Move(Zone.STADIUM, Zone.DISCARD),),
            )
        ),
        price=discard(1, basic_energy("R")),
    ),
    "Wondrous Patch": does(attach(basic_energy("P"), Zone.DISCARD, benched(pokemon("P")))),
    # Moving and evolving Pokémon.
    "Escape Rope": does(PUSH, SWITCH),
    "Rare Candy": does(
        Move(Zone.HAND, Zone.EVOLVING, STAGE_2, onto=mine(BASIC_POKEMON), skips_a_stage=True)
    ),
    # Damage, healing and Special Conditions.
    "Arven's Sandwich": does(
        If(active(pokemon(named="Arven's")), (Heal(100, MY_ACTIVE),), (Heal(30, MY_ACTIVE),))
    ),
    "Iron Defender": does(Lasting(armor(30, mine(pokemon("M"))), Until.THEIR_NEXT_TURN)),
    "Jumbo Ice Cream": does(Heal(80, active(having=Compare(HAS_ENERGY, ">=", 3)))),
    "Premium Power Pro": does(this_turn(boost(30, mine(pokemon("F"))))),
    # Hands and Prizes.
    "Redeemable Ticket": does(
        Move(Zone.PRIZES, Zone.BOTTOM, count=ALL, at_random=True),
        Move(Zone.TOP, Zone.PRIZES, count=Fact.MOVED),
    ),
    "Special Red Card": does(
        shuffle_hand(Side.THEIRS, Zone.BOTTOM),
        if_so(Draw(3, Side.THEIRS)),
        needs=Compare(THEIR_PRIZES, "<=", 3),
    ),
}
