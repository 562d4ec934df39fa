"""Reads effects.yaml, and joins a card with its effects."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from deckcheck.cards.card import EVOLUTION_KINDS, Attack, Card, Condition, Kind, Tag
from deckcheck.cards.energy import energy_unit
from deckcheck.game import board_steps, card_steps
from deckcheck.game.card_steps import Fetch, Who, Zone
from deckcheck.game.effects import Conditional, OnHeads
from deckcheck.game.pieces import Bonus, Effect, Move, Payment, Piece, Step, Timing
from deckcheck.game.selectors import selector
from deckcheck.game.situations import situation
from deckcheck.support.data import load_builtin

Record = Mapping[str, Any]

_EFFECT_KEYS = ("do", "if", "discard_first", "use")
_ARGUMENT_TYPES: dict[str, Callable[[Any], object]] = {
    "onto": selector,
    **dict.fromkeys(("to", "origin", "rest", "attachments"), Zone),
    "who": Who,
}


def _fetch(cards: str, **arguments: Any) -> Step:
    return Fetch(selector(cards), **{"onto": selector("card"), **arguments})


def _bonus(to: str = "card", against: str = "card", **changes: int) -> Bonus:
    return Bonus(selector(to), selector(against), **changes)


# A step is a mapping whose first key is its verb; the other keys are its arguments.
VERBS: dict[str, Callable[..., Step]] = {
    "draw": card_steps.Draw,
    "draw_until": lambda size, **more: card_steps.Draw(until=size, **more),
    "draw_per_prize": lambda who: card_steps.Draw(per_prize=True, who=Who(who)),
    "discard_hand": lambda who: card_steps.PutHandAway(Zone.DISCARD, Who(who)),
    "shuffle_in": lambda who, to=Zone.DECK: card_steps.PutHandAway(to, Who(who)),
    "opponent_discards_to": lambda size: card_steps.OpponentDiscards(selector("card"), size),
    "search": lambda cards, **more: _fetch(cards, origin=Zone.DECK, **more),
    "look": lambda top, take, **more: _fetch(take, origin=Zone.DECK, top=top, **more),
    "recover": lambda cards, **more: _fetch(cards, origin=Zone.DISCARD, **more),
    "attach": lambda cards, **more: _fetch(cards, **{"to": Zone.POKEMON, **more}),
    "switch": lambda cards: board_steps.Switch(selector(cards)),
    "gust": lambda cards: board_steps.Gust(selector(cards)),
    "heal": board_steps.Heal,
    "cure": lambda _: board_steps.Cure(),
    "inflict": lambda condition: board_steps.Inflict(Condition(condition)),
    "counters": board_steps.Counters,
    "rare_candy": lambda _: board_steps.RareCandy(),
    "discard_energy": lambda cards, **more: board_steps.DiscardEnergy(selector(cards), **more),
    "move_energy": lambda cards: board_steps.MoveEnergy(selector(cards)),
    "pick_up": lambda cards, **more: board_steps.PickUp(selector(cards), **more),
    "knock_out": lambda _: board_steps.KnockOutSelf(),
    "boost": lambda bonus: board_steps.Boost(_bonus(**bonus)),
}


@cache
def effect_records() -> dict[str, dict[str, Record]]:
    records: dict[str, dict[str, Record]] = load_builtin(Path(__file__).with_name("effects.yaml"))
    return records


def make_piece(card: Card, basics_beneath: Sequence[str], *, with_effects: bool = True) -> Piece:
    records = effect_records() if with_effects and Tag.NOT_A_REPRINT not in card.tags else {}
    if card.is_pokemon:
        return _pokemon(
            card, basics_beneath, records.get("abilities", {}), records.get("attacks", {})
        )
    record = None if card.is_basic_energy else records.get("cards", {}).get(card.name)
    if record is None:
        return Piece(card, card.name, unmodelled=not card.is_basic_energy)
    traits = {key: value for key, value in record.items() if key not in _EFFECT_KEYS}
    if "bonus" in traits:
        traits["bonus"] = _bonus(**traits["bonus"])
    if "attaches_to" in traits:
        traits["attaches_to"] = selector(traits["attaches_to"])
    if more := traits.get("provides_more"):
        traits["provides_more"] = (selector(more["to"]), tuple(map(energy_unit, more["units"])))
    return Piece(card, card.name, effect=_effect(card.name, record), **traits)


def _pokemon(
    card: Card, basics_beneath: Sequence[str], abilities: Record, attacks: Record
) -> Piece:
    known = {
        a: abilities[key] for a in card.abilities if (key := f"{card.name} / {a}") in abilities
    }
    effects = (_effect(name, record) for name, record in known.items())
    bonuses = (_bonus(**record["bonus"]) for record in known.values() if "bonus" in record)
    enters_play = card.is_starter or card.kind in EVOLUTION_KINDS
    return Piece(
        card,
        card.name,
        moves=[_move(card, a, attacks.get(f"{card.name} / {a.name}", {})) for a in card.attacks],
        abilities=list(filter(None, effects)),
        bonus=next(bonuses, None),
        candy_basics=frozenset(basics_beneath),
        unmodelled=len(known) < len(card.abilities) or not enters_play,
    )


def _move(card: Card, attack: Attack, record: Record) -> Move:
    once = "GX attack" if attack.name.endswith("GX") else ""
    if card.kind is Kind.VSTAR and "Star" in attack.name:
        once = "VSTAR Power"
    return Move(attack, attack.base_damage, _effect(attack.name, record), once)


def _effect(name: str, record: Record) -> Effect | None:
    if "do" not in record:
        return None
    payment = record.get("discard_first")
    return Effect(
        name,
        [_step(step) for step in record["do"]],
        only_if=situation(record["if"]) if "if" in record else None,
        payment=payment and Payment(selector(payment.get("cards", "card")), payment["copies"]),
        timing=Timing(record.get("use", Timing.ONCE)),
    )


def _step(record: Record) -> Step:
    (verb, subject), *others = record.items()
    arguments = {
        key: _ARGUMENT_TYPES[key](value) if key in _ARGUMENT_TYPES else value
        for key, value in others
    }
    condition, on_heads = arguments.pop("if", None), arguments.pop("on_heads", False)
    step = VERBS[verb](subject, **arguments)
    step = OnHeads(step) if on_heads else step
    return Conditional(situation(str(condition)), step) if condition else step
