"""Made-up cards to try the written ones on, and a table set for one written card."""

from functools import cache
from typing import NamedTuple

import pytest

from deckcheck.cards.card import Attack, Kind, Tag
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES
from deckcheck.effects import Effect
from deckcheck.game.cards import WRITTEN
from deckcheck.game.cards.energy import SPECIAL_ENERGY
from deckcheck.game.cards.items import ITEMS
from deckcheck.game.cards.supporters import SUPPORTERS
from deckcheck.game.cards.tools_and_stadiums import STADIUMS, TOOLS
from tests.decks import offline_pipeline
from tests.game.table import Table, card, made_up

COVERED = set()


def covers(*written_names):
    COVERED.update(written_names)
    return lambda test: test


def cases(arguments, *rows):
    """Parametrize a test. A row starts with the name of a written card, or with several."""
    rows = [
        (name, *row[1:])
        for row in rows
        for name in ([row[0]] if isinstance(row[0], str) else row[0])
    ]
    COVERED.update(row[0] for row in rows)
    return pytest.mark.parametrize(f"name, {arguments}", rows, ids=[row[0] for row in rows])


def mon(name, types="C", hp=300, kind=Kind.BASIC, tag=None, **facts):
    facts = {"attacks": (Attack("Hit", "", "50"),), "retreat": 3} | facts
    return made_up(name, kind, types=types, hp=hp, tags=frozenset([tag] if tag else []), **facts)


PLAIN, OTHER, FOE, SPARE = map(mon, ("Plain", "Other", "Foe", "Spare"))
GRASS, FIGHTER, PSYCHIC = mon("Grass", "G", 70), mon("Fighter", "F", 80), mon("Psychic", "P", 90)
SMALL, MEDIUM = mon("Small", hp=100), mon("Medium", hp=110)
WATER, SPARK = mon("Water", "W", 120), mon("Spark", "L", 130)
DARK, DRAGON, FIRE = mon("Dark", "D"), mon("Dragon", "N"), mon("Fire", "R")
EX, MEGA, V = mon("Big ex"), mon("Mega Big ex"), mon("Big V")
TERA, FUTURE = mon("Tera ex", tag=Tag.TERA), mon("Future", tag=Tag.FUTURE)
ANCIENT, FUSION = mon("Ancient", tag=Tag.ANCIENT), mon("Fusion", tag=Tag.FUSION_STRIKE)
GIFTED = mon("Gifted", abilities=("Gift",))
HOPS, ROCKETS, MARNIES, CYNTHIAS, ETHANS, LILLIES, NS = (
    mon(f"{owner}'s Pal")
    for owner in ("Hop", "Team Rocket", "Marnie", "Cynthia", "Ethan", "Lillie", "N")
)
MIDDLE = mon("Middle", "M", kind=Kind.STAGE_1, evolves_from="Plain")
TOP = mon("Top", "R", kind=Kind.STAGE_2, evolves_from="Middle", basics=("Plain",))

JUNK, GADGET = made_up("Junk", Kind.ITEM), made_up("Gadget", Kind.ITEM)
CHARM, PLACE = made_up("Charm", Kind.TOOL), made_up("Place", Kind.STADIUM)
FRIEND, GRUNT, ADVENTURE = (
    made_up(name, Kind.SUPPORTER)
    for name in ("Pen Pal", "Team Rocket's Pen Pal", "Ethan's Adventure")
)
ODD = made_up("Odd Energy", Kind.SPECIAL_ENERGY, provides=("C",))
G, R, W, L, P, F, D, M = (card(f"{TYPE_NAMES[symbol]} Energy") for symbol in "GRWLPFDM")

BASICS = {
    PLAIN,
    GRASS,
    FIGHTER,
    PSYCHIC,
    SMALL,
    MEDIUM,
    WATER,
    SPARK,
    DARK,
    DRAGON,
    FIRE,
    EX,
    MEGA,
    V,
    TERA,
}
BASICS |= {FUTURE, ANCIENT, FUSION, GIFTED, HOPS, ROCKETS, MARNIES, CYNTHIAS, ETHANS, LILLIES, NS}
EVOLUTIONS, EXES = {MIDDLE, TOP}, {EX, MEGA, TERA}
POKEMON = BASICS | EVOLUTIONS
NO_RULE_BOX = POKEMON - EXES - {V}
COLORLESS = {each for each in POKEMON if each.card.types == "C"}
SUPPORTER_CARDS = {FRIEND, GRUNT, ADVENTURE}
TRAINERS = {GADGET, CHARM, PLACE} | SUPPORTER_CARDS
BASIC_ENERGY = {G, R, W, L, P, F, D, M}
ENERGY = BASIC_ENERGY | {ODD}
EVERYTHING = POKEMON | TRAINERS | ENERGY

THIS = "the card under test"
_KINDS = {
    Kind.ITEM: ITEMS,
    Kind.SUPPORTER: SUPPORTERS,
    Kind.TOOL: TOOLS,
    Kind.STADIUM: STADIUMS,
    Kind.SPECIAL_ENERGY: SPECIAL_ENERGY,
}
_UNITS = {
    "Double Colorless Energy": ("C", "C"),
    "Double Turbo Energy": ("C", "C"),
    "Legacy Energy": (EVERY_TYPE,),
    "Team Rocket's Energy": ("PD", "PD"),
}


@cache
def written(name, **facts):
    """Make a plain card with the written effect of this name, or else the bundled card's."""
    title, _, ability = name.partition(" / ")
    if name not in WRITTEN:
        prints = offline_pipeline().reader.resolver.cards.named(title)
        model = next(each for each in prints if not ability or ability in each.abilities)
        facts["effects"] = (model.effects[model.abilities.index(ability) if ability else 0],)
    if ability:
        return mon(title, abilities=(ability,), **facts)
    kind = next((kind for kind, texts in _KINDS.items() if name in texts), None) or model.kind
    units = _UNITS.get(name, ("C",)) if kind is Kind.SPECIAL_ENERGY else ()
    return made_up(name, kind, provides=units, **facts)


class Placed(NamedTuple):
    card: object
    attached: tuple
    damage: int
    conditions: frozenset


def on(pokemon, *attached, damage=0, conditions=()):
    """Describe a Pokémon in play with its attached cards, damage and Special Conditions."""
    return Placed(pokemon, attached, damage, frozenset(conditions))


class Trial(Table):
    """A table with a written card ready: in the hand, in the Stadium spot, or else in play.

    In `mine` and `theirs`, THIS stands for it. `by` is "evolving" or "benching" for an Ability
    that waits for that, and "attaching" for an Energy. `lost` was Knocked Out in the last turn,
    and `after` is a card played earlier in this one.
    """

    def __init__(
        self,
        name,
        mine=None,
        theirs=(FOE, SPARE),
        *,
        by="",
        facts=None,
        lost=None,
        after=None,
        prizes=6,
        their_prizes=6,
        **setup,
    ):
        stage = {"kind": Kind.STAGE_1, "evolves_from": "Plain"} if by == "evolving" else {}
        self.card = written(name, **stage, **(facts or {}))
        self.title = name.split(" / ")[-1]
        self.is_played = bool(by) or self.card.kind in (Kind.ITEM, Kind.SUPPORTER)
        is_in_play = self.card.card.is_pokemon and not by
        sides = [self.placed(side) for side in (mine or [THIS if is_in_play else PLAIN], theirs)]
        setup = {"deck": [JUNK] * 20, "their_deck": [JUNK] * 20} | setup
        super().__init__(
            *([each.card for each in side] for side in sides),
            prizes=[JUNK] * prizes,
            their_prizes=[JUNK] * their_prizes,
            **setup,
        )
        for player, side in zip((self.me, self.them), sides, strict=True):
            for pokemon, placed in zip(player.board, side, strict=True):
                self.attach(pokemon, *placed.attached)
                pokemon.damage, pokemon.conditions = placed.damage, placed.conditions
        if self.card.kind is Kind.STADIUM:
            self.set_stadium(self.card)
        if lost:
            self._lose(lost)
        if after:
            self.me.hand.append(after)
            self.play(after)
        if self.is_played:
            self.me.hand.append(self.card)

    def placed(self, side):
        def real(each):
            return self.card if each is THIS else each

        side = [each if isinstance(each, Placed) else on(each) for each in side]
        return [
            each._replace(card=real(each.card), attached=tuple(map(real, each.attached)))
            for each in side
        ]

    def _lose(self, pokemon):
        self.me.hand.append(pokemon)
        self.play(pokemon)
        self.end_turn()
        self.me.board[-1].damage = pokemon.card.hp
        self.run(Effect(()))
        self.end_turn()
        for pile in (self.me.hand, self.me.discard, self.them.hand):
            pile.clear()

    def action(self, onto=None):
        return self.playing(self.card, onto) if self.is_played else self.using(self.title)

    def go(self, onto=None, **script):
        self.do(self.action(onto), **script)
        assert not self.me.aside
        return self

    def go_if_allowed(self, **script):
        return self if self.refusal(self.action()) else self.go(**script)


def board_of(player):
    return [on(p.card, *p.attached, damage=p.damage, conditions=p.conditions) for p in player.board]
