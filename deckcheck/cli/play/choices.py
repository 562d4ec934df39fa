"""Put a game's pending decision and its options into plain words, for `HumanPlayer` to show."""

from collections.abc import Sequence
from typing import Any, NamedTuple, assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import Kind
from deckcheck.cards.energy import type_names
from deckcheck.cli.common.terminal import coloured, join_lines, wrapped
from deckcheck.cli.play.table import name_with_place
from deckcheck.effects import Zone
from deckcheck.effects.words import describe_card_text, describe_steps
from deckcheck.game import actions, board, legality
from deckcheck.game.actions import Action, Answer, AttackWith, Pass, Play, Retreat, UseEffect
from deckcheck.game.library import CardDefinition, PlayableAttack, texts_of
from deckcheck.game.move_step import ZONE_NAMES
from deckcheck.game.perform_action import trainer_owner
from deckcheck.game.playability import TrainerPlayedContext, cards_drawn
from deckcheck.game.state import Question
from deckcheck.game.view import View
from deckcheck.support import counted

_EMPTY_BENCH = "your Bench is empty, so you lose if your Active Pokémon is Knocked Out"
_MAY_EMPTY_DECK = "this may empty your deck, and you lose if you cannot draw at the start of a turn"
_EMPTY_DECK = "your deck is empty, so you lose at the start of your next turn"
_DESTINATIONS = {
    Zone.HAND: "to take",
    Zone.ASIDE: "to take",
    Zone.DISCARD: "to discard",
    Zone.BENCH: "to put on the Bench",
    Zone.ATTACHED: "to attach",
    Zone.EVOLVING: "to evolve with",
}


class Option(NamedTuple):
    """A legal action, as it is offered to the player."""

    action: Action
    description: str
    warning: str = ""


def list_options(view: View) -> list[Option]:
    """Return an option for each action that is legal now."""
    return [
        Option(action, _describe_action(view, action), _warn_of_losing(view, action))
        for action in view.legal_actions()
    ]


def format_options(options: Sequence[Option], suggestion: Action) -> str:
    """Return the numbered options with their warnings, and a * before the suggested one."""
    rows = []
    for number, option in enumerate(options, 1):
        marker = "*" if option.action == suggestion else " "
        rows.append(wrapped(option.description, f"{marker}{number:>3}  ", " " * 8))
        if option.warning:
            text = wrapped(f"Careful: {option.warning}.", " " * 6, " " * 8)
            rows.append(text.replace("Careful", coloured("warning", "Careful"), 1))
    return join_lines(rows)


def describe_decision(view: View) -> str:
    """Return the pending decision as a question, after the name of any card that asks it."""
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
            return source + _describe_card_choice(decision.step, decision.left)
        case Question.RECEIVER:
            return f"{source}which Pokémon gets {decision.card}?"
        case Question.TARGET:
            steps = decision.step.steps if isinstance(decision.step, fx.Choose) else ()
            return f"{source}choose a Pokémon, to {describe_steps(steps)}."
        case Question.NEW_ACTIVE:
            which = f"{source}which" if source else "Which"
            return f"{which} Pokémon goes to the Active Spot?"
        case Question.LEAVE_THE_BENCH:
            return "Your Bench is too full. Which Pokémon do you discard?"
        case Question.OPTION:
            return f"{source}what do you do?"
        case Question.ATTACK:
            return f"{source}which attack?"
    assert_never(question)


def _describe_card_choice(step: fx.Step | None, choices_left: int) -> str:
    """Ask for a card to move, as in "choose a card to take from your deck (2 to go)."."""
    assert isinstance(step, fx.Move), "only a Move asks for a card"
    preposition = "into" if step.to is Zone.DECK else "on"
    purpose = _DESTINATIONS.get(step.to) or f"to put {preposition} {ZONE_NAMES[step.to]}"
    text = f"choose a card {purpose}"
    if step.from_zone in ZONE_NAMES and step.from_zone is not Zone.ASIDE:
        text += f" from {ZONE_NAMES[step.from_zone]}"
    if 1 < choices_left < fx.FULLEST_BOARD:
        text += f" ({choices_left} to go)"
    return f"{text}."


def _describe_action(view: View, action: Action) -> str:
    """Return the text of one option, such as "Retreat, for free, and bring up Budew (Bench 1)"."""
    game = view.game
    match action:
        case Play(_, onto):
            card = actions.find_card_in_hand(game, action)
            assert card, "it is in the hand"
            return _describe_play(view, card, onto)
        case UseEffect(name, number):
            usable = legality.effect_named(game, name, number)
            assert usable, "it is in play"
            effect, _ = usable
            whose = f" of {name_with_place(game, game.in_play[number])}" if number else ""
            return f"Use {name}{whose}: {_describe_effect(effect)}"
        case Retreat(to):
            cost = board.retreat_cost(game, view.mine.board[0])
            price = f"discarding {cost} Energy" if cost else "for free"
            return f"Retreat, {price}, and bring up {name_with_place(game, game.in_play[to])}"
        case AttackWith(name):
            attack = legality.attack_named(game, view.mine.board[0], name)
            assert attack, "the Active Pokémon has it"
            return f"Attack with {_describe_attack(attack)}"
        case Pass():
            return "End your turn"
        case Answer(index):
            return _describe_answer(view, view.decision.options[index])
    assert_never(action)


def _describe_play(view: View, card: CardDefinition, onto: int) -> str:
    """Describe playing a card from the hand. `onto` numbers the Pokémon it goes on, or is 0."""
    if card.is_basic:
        return f"Put {card} on the Bench"
    if onto:
        pokemon = name_with_place(view.game, view.game.in_play[onto])
        if card.is_an_evolution:
            return f"Evolve {pokemon} into {card}"
        text = _describe_card_text(card) if card.is_a_tool else ""
        return f"Attach {card} to {pokemon}{text}"
    if card.kind is Kind.STADIUM:
        return f"Play the Stadium {card}{_describe_card_text(card)}"
    effect = card.uses.get(card.name)
    words = (
        _describe_effect(effect) if effect else "its effect is not known, so it does nothing here"
    )
    return f"Play {card}: {words}"


def _describe_card_text(card: CardDefinition) -> str:
    """Describe what a Tool or a Stadium does, with ". " before each of its texts."""
    texts = filter(None, texts_of(card.card).values())
    return "".join(f". {describe_card_text(text, card.kind).rstrip('.')}" for text in texts)


def _describe_effect(effect: fx.Effect) -> str:
    """Put an effect into words, with any cost first."""
    return describe_steps((effect.price, *effect.steps) if effect.price else effect.steps)


def _describe_attack(attack: PlayableAttack) -> str:
    """Return an attack's name, its Energy cost and what it does."""
    cost = ", ".join(type_names(attack.cost)) or "free"
    return f"{attack.name} ({cost}): {describe_steps(attack.effect.steps)}"


def _describe_answer(view: View, option: Any) -> str:
    """Describe one possible answer to the pending question. An option of None declines."""
    game, question = view.game, view.decision.question
    if option is None:
        has_benched_at_set_up = view.mine.bench and not game.turn
        return "No more" if view.decision.taken or has_benched_at_set_up else "None"
    match question:
        case Question.GO_FIRST:
            return "You" if option else "The opponent"
        case Question.EXTRA_DRAWS:
            return f"Draw {counted(option, 'card')}"
        case Question.STARTER | Question.BENCH_AT_SET_UP:
            return f"{option} ({option.card.hp} HP, retreats for {option.card.retreat})"
        case Question.CARD:
            card, holder = option
            return f"{card} on {_name_with_owner(view, holder)}" if holder else str(card)
        case Question.RECEIVER | Question.TARGET | Question.NEW_ACTIVE | Question.LEAVE_THE_BENCH:
            left = board.remaining_hp(game, game.in_play[option])
            return f"{_name_with_owner(view, option)}, {left} HP left"
        case Question.OPTION:
            words = describe_steps(option)
            return words[0].upper() + words[1:]
        case Question.ATTACK:
            return _describe_attack(option)
        case Question.TURN:
            raise AssertionError("it has no options")
    assert_never(question)


def _name_with_owner(view: View, number: int) -> str:
    """Name the Pokémon in play with this number, with "their" in front if it is the opponent's."""
    pokemon = view.game.in_play[number]
    name = name_with_place(view.game, pokemon)
    return name if pokemon.owner == view.seat else f"their {name}"


def _warn_of_losing(view: View, action: Action) -> str:
    """Return a warning if an action risks a loss by an empty Bench or deck, and "" otherwise."""
    game, mine = view.game, view.mine
    if isinstance(action, Pass | AttackWith):
        basics = (card for card in mine.hand if card.is_basic)
        can_bench = any(not actions.refusal(game, Play(card.label)) for card in basics)
        if can_bench and not mine.bench:
            return _EMPTY_BENCH
        return "" if mine.deck else _EMPTY_DECK
    usable = None
    if isinstance(action, UseEffect):
        usable = legality.effect_named(game, action.name, action.pokemon)
    elif isinstance(action, Play) and not action.onto:
        card = actions.find_card_in_hand(game, action)
        if card and card.kind is not Kind.STADIUM and card.name in card.uses:
            usable = card.uses[card.name], trainer_owner(view.seat, card)
    if not usable:
        return ""
    effect, owner = usable
    drawn = cards_drawn(TrainerPlayedContext.outside_an_effect(game, owner), effect.steps)
    return _MAY_EMPTY_DECK if drawn > 0 and drawn >= len(mine.deck) else ""
