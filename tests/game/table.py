"""A board that a test sets up by hand, with the choices and the coins scripted."""

from functools import cache

from deckcheck.cards.card import Card, Kind
from deckcheck.game import actions, board_changes, flow, legality, running, settling
from deckcheck.game.library import CardDefinition
from deckcheck.game.state import (
    Decision,
    EffectKind,
    EffectLocals,
    EffectOwner,
    Game,
    PlayerState,
    Question,
    TurnFlag,
)
from tests.decks import offline_pipeline

_ON_POKEMON = (Question.RECEIVER, Question.TARGET, Question.NEW_ACTIVE, Question.LEAVE_THE_BENCH)


def made_up(name, kind=Kind.BASIC, basics=(), **facts):
    """Make up a card that the bundled table lacks, with any effects written for its name."""
    if kind not in (Kind.ITEM, Kind.TOOL, Kind.SUPPORTER, Kind.STADIUM, Kind.SPECIAL_ENERGY):
        facts = {"hp": 100, "types": "C"} | facts
    return CardDefinition(Card(name, kind, **facts), basics)


@cache
def card(text):
    if isinstance(text, CardDefinition):
        return text
    resolver = offline_pipeline().reader.resolver
    match = resolver.match(text)
    assert match.is_known and not match.doubt, f"the bundled table has no {text}"
    return CardDefinition(match.card, resolver.cards.basics_beneath(match.card))


def names(cards):
    return [each.name for each in cards]


class ScriptedGame(Game):
    """Flips `coins`, such as "HT", and tails once they run out."""

    __slots__ = ("coins",)

    def flip_is_heads(self):
        heads, self.coins = self.coins[:1] == "H", self.coins[1:]
        return heads


class Table:
    """It is my turn, and by default late enough to evolve. A deck is written top first.

    `choose` answers the decisions in order, but not those that have only one option. An answer is a
    card's, a Pokémon's or an attack's name, a Pokémon itself, None for "no more", or for a OneOf
    the index of one of the step's options. With no answers left, the first option is taken.
    """

    def __init__(
        self,
        mine=("Dreepy TWM 128",),
        theirs=("Latias ex SSP 76",),
        *,
        turn=3,
        format=None,
        **piles,
    ):
        filler = ["Fairy Energy"]
        players = []
        for whose in ("", "their_"):
            own = {
                zone: piles.pop(whose + zone, usual)
                for zone, usual in {
                    "hand": [],
                    "discard": [],
                    "deck": filler * 20,
                    "prizes": filler * 6,
                }.items()
            }
            own = {zone: list(map(card, cards)) for zone, cards in own.items()}
            own["deck"].reverse()
            players.append(PlayerState(**own, needs_shuffle=False))
        assert not piles, f"no such piles: {piles}"
        format = format or offline_pipeline().rules.format
        self.game = game = ScriptedGame(
            format, tuple(players), seed=1, first=int(turn % 2 == 0), log=[]
        )
        self.me, self.them = players
        for index, pokemon in enumerate((mine, theirs)):
            for each in pokemon:
                board_changes.put_into_play(game, index, card(each))
        game.turn, game.coins, game.decision = turn, "", Decision(0, Question.TURN)

    def attach(self, pokemon, *cards):
        for each in cards:
            board_changes.attach(self.game, pokemon, card(each), from_hand=False)

    def set_stadium(self, stadium, owner=0):
        board_changes.set_stadium(self.game, (card(stadium), owner))

    def playing(self, name, onto=None):
        """Return the action of playing a card from the hand, by default onto the Active Pokémon."""
        player = self.game.players[self.game.current_player]
        found = next((each for each in player.hand if name in (each.name, each)), None) or card(
            name
        )
        needs_one = onto or found.goes_on_a_pokemon
        return actions.Play(found.label, (onto or player.board[0]).number if needs_one else 0)

    def using(self, name, pokemon=None):
        """Return the action of using an Ability, a Tool or the Stadium."""
        owners = (owner for _, owner in legality.effects_in_play(self.game))
        uses = (actions.UseEffect(name, owner.pokemon) for owner in owners if owner.name == name)
        return (
            actions.UseEffect(name, pokemon.number)
            if pokemon
            else next(uses, actions.UseEffect(name))
        )

    def refusal(self, action):
        return actions.refusal(self.game, action)

    def play(self, name, onto=None, **script):
        self.do(self.playing(name, onto), **script)

    def use(self, name, pokemon=None, **script):
        self.do(self.using(name, pokemon), **script)

    def attack(self, name, **script):
        """Attack, which ends the turn: the Checkup is done and the opponent draws a card."""
        self.do(actions.AttackWith(name), **script)

    def retreat(self, to, **script):
        self.do(actions.Retreat(to.number), **script)

    def end_turn(self, **script):
        self.do(actions.Pass(), **script)

    def run(self, effect, *, cost="", ends_turn=False, choose=(), coins=""):
        """Run an effect as the mover's attack. Knock Outs are settled, but the turn goes on."""
        game = self.game
        attacker = game.players[game.current_player].board[0]
        game.coins, game.decision = coins, None
        if ends_turn:
            game.used.add(TurnFlag.TURN_IS_OVER)
        game.push(settling.settle)
        running.start_effect(
            game,
            effect,
            EffectOwner(game.current_player, attacker.number, EffectKind.ATTACK, "Test"),
            EffectLocals(cost=cost),
        )
        flow.advance(game)
        self._answer(choose)

    def do(self, action, choose=(), coins=""):
        self.game.coins = coins
        actions.apply(self.game, action)
        self._answer(choose)

    def _answer(self, choose):
        answers = list(choose)
        while (decision := self.game.decision) and decision.question is not Question.TURN:
            option = self._option(decision, answers.pop(0)) if answers else decision.options[0]
            actions.apply(self.game, actions.Answer(decision.options.index(option)))
        assert not answers, f"nothing asked for {answers}"

    def _option(self, decision, answer):
        if decision.question is Question.OPTION:
            return decision.step.options[answer]
        for option in decision.options:
            if option is None or answer is None:
                known_as = [option]
            elif decision.question in _ON_POKEMON:
                known_as = [pokemon := self.game.in_play[option], pokemon.name]
            elif decision.question is Question.CARD:
                known_as = [option[0], option[0].name, self.game.in_play.get(option[1], "")]
            else:
                known_as = [option, getattr(option, "name", "")]
            if answer in known_as:
                return option
        raise AssertionError(f"{answer} is not among {decision.question}'s {decision.options}")
