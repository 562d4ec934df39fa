"""A decision and its options, in plain words."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.cards.energy import type_names
from deckcheck.cli.common.terminal import coloured, lines, wrapped
from deckcheck.cli.play.table import name_of
from deckcheck.effects import Zone
from deckcheck.effects.words import card_in_words, steps_in_words
from deckcheck.game import actions, board, legality
from deckcheck.game.actions import Action, Answer, AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.library import CardDefinition, PlayableAttack, texts_of
from deckcheck.game.move_step import ZONE_NAMES
from deckcheck.game.perform_action import trainer_owner
from deckcheck.game.playability import BeforePlaying, cards_drawn
from deckcheck.game.state import Question
from deckcheck.game.view import View
from deckcheck.support import counted

_EMPTY_BENCH = "your Bench is empty, so you lose if your Active Pokémon is Knocked Out"
_DECK_OUT = "this may empty your deck, and you lose if you cannot draw at the start of a turn"
_LAST_CARDS = "your deck is empty, so you lose at the start of your next turn"
_DESTINATIONS = {
    Zone.HAND: "to take",
    Zone.ASIDE: "to take",
    Zone.DISCARD: "to discard",
    Zone.BENCH: "to put on the Bench",
    Zone.ATTACHED: "to attach",
    Zone.EVOLVING: "to evolve with",
}


class Option(NamedTuple):
    action: Action
    words: str
    warning: str = ""


def options_of(view: View) -> list[Option]:
    return [
        Option(each, _in_words(view, each), _warning(view, each)) for each in view.legal_actions()
    ]


def listed(options: Sequence[Option], suggestion: Action) -> str:
    def rows() -> Iterator[str]:
        for number, (action, words, warning) in enumerate(options, 1):
            yield wrapped(words, f"{'*' if action == suggestion else ' '}{number:>3}  ", " " * 8)
            if warning:
                text = wrapped(f"Careful: {warning}.", " " * 6, " " * 8)
                yield text.replace("Careful", coloured("warning", "Careful"), 1)

    return lines(rows())


def question_of(view: View) -> str:
    decision = view.decision
    source = f"{decision.owner.name or 'Retreating'}: " if decision.owner else ""
    match question := decision.question:
        case Question.TURN:
            return "What do you do?"
        case Question.GO_FIRST:
            return "You won the coin flip. Who goes first?"
        case Question.EXTRA_DRAWS:
            return "The opponent took more mulligans than you. How many cards do you draw for that?"
        case Question.STARTER:
            return "Which Basic Pokémon starts in the Active Spot?"
        case Question.BENCH_AT_SET_UP:
            return "Do you put a Basic Pokémon on your Bench?"
        case Question.CARD:
            return source + _which_card(decision.step, decision.left)
        case Question.RECEIVER:
            return f"{source}which Pokémon gets {decision.card}?"
        case Question.TARGET:
            steps = decision.step.steps if isinstance(decision.step, fx.Choose) else ()
            return f"{source}choose a Pokémon, to {steps_in_words(steps)}."
        case Question.NEW_ACTIVE:
            return f"{source}{'w' if source else 'W'}hich Pokémon goes to the Active Spot?"
        case Question.LEAVE_THE_BENCH:
            return "Your Bench is too full. Which Pokémon do you discard?"
        case Question.OPTION:
            return f"{source}what do you do?"
        case Question.ATTACK:
            return f"{source}which attack?"
    assert_never(question)


def _which_card(step: fx.Step | None, left: int) -> str:
    assert isinstance(step, fx.Move), "only a Move asks for a card"
    purpose = (
        _DESTINATIONS.get(step.to)
        or f"to put {'into' if step.to is Zone.DECK else 'on'} {ZONE_NAMES[step.to]}"
    )
    origin = f" from {ZONE_NAMES[step.from_zone]}" if step.from_zone in ZONE_NAMES else ""
    more = f" ({left} to go)" if 1 < left < fx.FULLEST_BOARD else ""
    return f"choose a card {purpose}{origin * (step.from_zone is not Zone.ASIDE)}{more}."


def _in_words(view: View, action: Action) -> str:
    game = view.game
    match action:
        case Play(_, onto):
            card = actions.card_of(game, action)
            assert card, "it is in the hand"
            return _playing(view, card, onto)
        case UseEffect(name, number):
            usable = legality.effect_named(game, name, number)
            assert usable, "it is in play"
            whose = f" of {name_of(game, game.in_play[number])}" if number else ""
            return f"Use {name}{whose}: {_effect(usable[0])}"
        case Retreat(to):
            cost = board.retreat_cost(game, view.mine.board[0])
            price = f"discarding {cost} Energy" if cost else "for free"
            return f"Retreat, {price}, and bring up {name_of(game, game.in_play[to])}"
        case AttackWith(name):
            attack = legality.attack_named(game, view.mine.board[0], name)
            assert attack, "the Active Pokémon has it"
            return f"Attack with {_attack(attack)}"
        case Pass():
            return "End your turn"
        case Answer(index):
            return _answer(view, view.decision.options[index])
    assert_never(action)


def _playing(view: View, card: CardDefinition, onto: int) -> str:
    if card.is_basic:
        return f"Put {card} on the Bench"
    if onto:
        pokemon = name_of(view.game, view.game.in_play[onto])
        return (
            f"Evolve {pokemon} into {card}"
            if card.is_an_evolution
            else f"Attach {card} to {pokemon}" + _what_it_does(card) * card.is_a_tool
        )
    if card.kind is Kind.STADIUM:
        return f"Play the Stadium {card}{_what_it_does(card)}"
    effect = card.uses.get(card.name)
    words = _effect(effect) if effect else "its effect is not known, so it does nothing here"
    return f"Play {card}: {words}"


def _what_it_does(card: CardDefinition) -> str:
    texts = filter(None, texts_of(card.card).values())
    return "".join(f". {card_in_words(text, card.kind).rstrip('.')}" for text in texts)


def _effect(effect: fx.Effect) -> str:
    return steps_in_words((effect.price, *effect.steps) if effect.price else effect.steps)


def _attack(attack: PlayableAttack) -> str:
    cost = ", ".join(type_names(attack.cost)) or "free"
    return f"{attack.name} ({cost}): {steps_in_words(attack.effect.steps)}"


def _answer(view: View, option: Any) -> str:
    game, question = view.game, view.decision.question
    if option is None:
        return "No more" if view.decision.taken or (view.mine.bench and not game.turn) else "None"
    match question:
        case Question.GO_FIRST:
            return "You" if option else "The opponent"
        case Question.EXTRA_DRAWS:
            return f"Draw {counted(option, 'card')}"
        case Question.STARTER | Question.BENCH_AT_SET_UP:
            return f"{option} ({option.card.hp} HP, retreats for {option.card.retreat})"
        case Question.CARD:
            card, holder = option
            return f"{card} on {_whose(view, holder)}" if holder else str(card)
        case Question.RECEIVER | Question.TARGET | Question.NEW_ACTIVE | Question.LEAVE_THE_BENCH:
            left = board.remaining_hp(game, game.in_play[option])
            return f"{_whose(view, option)}, {left} HP left"
        case Question.OPTION:
            words = steps_in_words(option)
            return words[0].upper() + words[1:]
        case Question.ATTACK:
            return _attack(option)
        case Question.TURN:
            raise AssertionError("it has no options")
    assert_never(question)


def _whose(view: View, number: int) -> str:
    pokemon = view.game.in_play[number]
    return "their " * (pokemon.owner != view.seat) + name_of(view.game, pokemon)


def _warning(view: View, action: Action) -> str:
    game, mine = view.game, view.mine
    if isinstance(action, Pass | AttackWith):
        basics = (card for card in mine.hand if card.is_basic)
        can_bench = any(not actions.refusal(game, Play(card.label)) for card in basics)
        return _EMPTY_BENCH if can_bench and not mine.bench else _LAST_CARDS * (not mine.deck)
    usable = (
        legality.effect_named(game, action.name, action.pokemon)
        if isinstance(action, UseEffect)
        else None
    )
    card = actions.card_of(game, action) if isinstance(action, Play) and not action.onto else None
    if card and card.kind is not Kind.STADIUM and card.name in card.uses:
        usable = card.uses[card.name], trainer_owner(view.seat, card)
    if not usable:
        return ""
    drawn = cards_drawn(BeforePlaying.outside_an_effect(game, usable[1]), usable[0].steps)
    return _DECK_OUT if drawn >= len(mine.deck) and drawn > 0 else ""
