"""Items."""

from dataclasses import replace

from deckcheck.cards.card import Condition, Tag
from deckcheck.game.cards.shorthand import *

# Unlike ALL, it lets the player say who comes first when there is too little to go round.
_FULLEST_BOARD = 9

ITEMS: dict[str, CardText] = {
    # Drawing.
    "Acro Bike": does(look(2, keep(1), Zone.DISCARD)),
    "Awakening Drum": does(Draw(mine(ANCIENT))),
    "Professor Oak": does(DISCARD_HAND, Draw(7)),
    # Finding Pokémon.
    "Battle VIP Pass": does(search(BASIC_POKEMON, 2, Zone.BENCH), needs=FIRST_TURN),
    "Buddy-Buddy Poffin": does(search(basic(hp_at_most=70), 2, Zone.BENCH)),
    "Bug Catching Set": does(look(7, take(either(pokemon("G"), basic_energy("G")), 2))),
    "Dusk Ball": does(look(7, take(POKEMON), at=Zone.BOTTOM)),
    "Evolution Incense": does(search(EVOLUTION)),
    "Fighting Gong": does(search(either(basic("F"), basic_energy("F")))),
    "Fog Crystal": does(search(either(basic("P"), basic_energy("P")))),
    "Great Ball": does(look(7, take(POKEMON))),
    "Hop's Bag": does(search(basic(named="Hop's"), 2, Zone.BENCH)),
    "Hyper Aroma": does(search(STAGE_1, 3)),
    "Level Ball": does(search(pokemon(hp_at_most=90))),
    "Master Ball": does(search(POKEMON)),
    "Mega Signal": does(search(MEGA_EX)),
    "Nest Ball": does(search(BASIC_POKEMON, to=Zone.BENCH)),
    "Poké Ball": does(on_heads(search(POKEMON))),
    "Poké Pad": does(search(NO_RULE_BOX)),
    "Pokémon Communication": does(Move(Zone.HAND, Zone.DECK, POKEMON), if_so(search(POKEMON))),
    "Precious Trolley": does(search(BASIC_POKEMON, ALL, Zone.BENCH)),
    "Quick Ball": does(search(BASIC_POKEMON), price=discard()),
    "Team Rocket's Great Ball": does(
        by_a_coin(
            search(pokemon(named="Team Rocket's", evolution=True)),
            search(basic(named="Team Rocket's")),
        )
    ),
    "Techno Radar": does(search(FUTURE, 2), price=discard()),
    "Tera Orb": does(search(TERA)),
    "Timer Ball": does(
        Flip(2), If(Fact.HEADS, (Move(Zone.DECK, Zone.HAND, EVOLUTION, Fact.HEADS),))
    ),
    "Ultra Ball": does(search(POKEMON), price=discard(2)),
    # Finding other cards.
    "Boxed Order": does(search(ITEM, 2), EndTurn()),
    "Call Bell": does(search(SUPPORTER), needs=FIRST_TURN_GOING_SECOND),
    "Earthen Vessel": does(search(BASIC_ENERGY, 2), price=discard()),
    "Energy Search": does(search(BASIC_ENERGY)),
    "Energy Search Pro": does(
        Move(Zone.DECK, Zone.HAND, BASIC_ENERGY, ALL, optional=True, different_types=True)
    ),
    "Letter of Encouragement": does(search(BASIC_ENERGY, 3), needs=LOST_A_POKEMON),
    "Pokégear 3.0": does(look(7, take(SUPPORTER))),
    "Professor's Letter": does(search(BASIC_ENERGY, 2)),
    "Roto-Stick": does(look(4, take(SUPPORTER, ALL))),
    "Secret Box": does(*map(search, (ITEM, TOOL, SUPPORTER, STADIUM)), price=discard(3)),
    "Team Rocket's Transceiver": does(search(ROCKET_SUPPORTER)),
    "Trainers' Mail": does(look(4, take(replace(TRAINER, but_not=Cards(name="Trainers' Mail"))))),
    "Treasure Tracker": does(search(TOOL, 5)),
    # The discard pile.
    "Energy Recycler": does(recover(BASIC_ENERGY, 5, Zone.DECK)),
    "Energy Retrieval": does(recover(BASIC_ENERGY, 2)),
    "Great Haul Net": does(
        recover(pokemon("W"), 3, Zone.DECK), recover(basic_energy("W"), 3, Zone.DECK)
    ),
    "Max Rod": does(recover(POKEMON_OR_BASIC_ENERGY, 5)),
    "Miracle Headset": does(recover(SUPPORTER, 2)),
    "Nemona's Backpack": does(recover(Cards(name="Nemona"), 2)),
    "Night Stretcher": does(recover(POKEMON_OR_BASIC_ENERGY)),
    "Pal Pad": does(recover(SUPPORTER, 2, Zone.DECK)),
    "Sacred Ash": does(recover(POKEMON, 5, Zone.DECK)),
    "Super Rod": does(recover(POKEMON_OR_BASIC_ENERGY, 3, Zone.DECK)),
    "Superior Energy Retrieval": does(recover(BASIC_ENERGY, 4), price=discard(2)),
    "VS Seeker": does(recover(SUPPORTER)),
    # Attached cards.
    "Blowtorch": does(
        OneOf(((strip(either(TOOL, SPECIAL), THEIRS),), (Move(Zone.STADIUM, Zone.DISCARD),))),
        price=discard(1, basic_energy("R")),
    ),
    "Crushing Hammer": does(on_heads(strip(ENERGY, THEIRS))),
    "Dark Patch": does(attach(basic_energy("D"), Zone.DISCARD, benched(pokemon("D")))),
    "Electric Generator": does(
        look(5, attach(basic_energy("L"), Zone.ASIDE, benched(pokemon("L")), 2)),
        needs=benched(pokemon("L")),
    ),
    "Energy Sticker": does(on_heads(attach(BASIC_ENERGY, Zone.DISCARD, MY_BENCH))),
    "Energy Switch": does(move_energy(BASIC_ENERGY, MINE, MINE)),
    "Enhanced Hammer": does(strip(SPECIAL, THEIRS)),
    "Glass Trumpet": does(
        choose(benched(pokemon("C")), attach(BASIC_ENERGY, Zone.DISCARD, IT), up_to=2),
        needs=mine(TERA),
    ),
    "N's PP Up": does(attach(BASIC_ENERGY, Zone.DISCARD, benched(pokemon(named="N's")))),
    "Reboot Pod": does(
        Choose(mine(FUTURE), (attach(BASIC_ENERGY, Zone.DISCARD, IT),), _FULLEST_BOARD)
    ),
    "Tool Scrapper": does(strip(TOOL, EVERYONE, 2)),
    "Wondrous Patch": does(attach(basic_energy("P"), Zone.DISCARD, benched(pokemon("P")))),
    # Moving and evolving Pokémon.
    "Counter Catcher": does(GUST, needs=BEHIND),
    "Escape Rope": does(PUSH, SWITCH),
    "Pokémon Catcher": does(on_heads(GUST)),
    "Prime Catcher": does(GUST, if_so(SWITCH)),
    "Rare Candy": does(
        Move(Zone.HAND, Zone.EVOLVING, STAGE_2, onto=mine(BASIC_POKEMON), skips_a_stage=True)
    ),
    "Repel": does(PUSH),
    "Scoop Up Cyclone": does(choose(MINE, PickUp(IT))),
    "Switch": does(SWITCH),
    # Damage, healing and Special Conditions.
    "Arven's Sandwich": does(
        If(active(pokemon(named="Arven's")), (Heal(100, MY_ACTIVE),), (Heal(30, MY_ACTIVE),))
    ),
    "Dangerous Laser": does(Inflict(Condition.BURNED), Inflict(Condition.CONFUSED)),
    "Dragon Elixir": does(Heal(60, active(pokemon("N")))),
    "Full Heal": does(Cure(MY_ACTIVE)),
    "Iron Defender": does(Lasting(armor(30, mine(pokemon("M"))), Until.THEIR_NEXT_TURN)),
    "Jumbo Ice Cream": does(Heal(80, active(having=Compare(HAS_ENERGY, ">=", 3)))),
    "Picnic Basket": does(Heal(30, EVERYONE)),
    "Potion": does(heal_one(30)),
    "Power Tablet": does(this_turn(boost(30, mine(pokemon(tag=Tag.FUSION_STRIKE))))),
    "Premium Power Pro": does(this_turn(boost(30, mine(pokemon("F"))))),
    "Super Potion": does(heal_one(60, if_so(strip(ENERGY, IT)))),
    # Hands and Prizes.
    "Hand Trimmer": does(discard_down_to(5, Side.THEIRS), discard_down_to(5)),
    "Meddling Memo": does(shuffle_hand(Side.THEIRS, Zone.BOTTOM), Draw(Fact.MOVED, Side.THEIRS)),
    "Redeemable Ticket": does(
        Move(Zone.PRIZES, Zone.BOTTOM, count=ALL, at_random=True),
        Move(Zone.TOP, Zone.PRIZES, count=Fact.MOVED),
    ),
    "Special Red Card": does(
        shuffle_hand(Side.THEIRS, Zone.BOTTOM),
        if_so(Draw(3, Side.THEIRS)),
        needs=Compare(THEIR_PRIZES, "<=", 3),
    ),
    "Unfair Stamp": does(new_hands(5, 2), needs=LOST_A_POKEMON),
}
