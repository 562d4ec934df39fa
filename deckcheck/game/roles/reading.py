"""Reads a card's roles from its effects, so that no card needs a label."""

from collections.abc import Iterator
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import ENERGY_KINDS, TRAINER_KINDS, Category, Condition
from deckcheck.effects import Side, Spot, Stat, Zone
from deckcheck.game.roles.uses import CardRole, CardUse, Inflicter, Need

Needs = tuple[Need, ...]

_USUAL_AMOUNT = 3  # Of one that depends on the game.
_USUAL_PRIZES = 5
_MOST_TENS = 8
_HAND_GIVEN_UP = 2  # The useful cards in a hand that is discarded or shuffled away.
_AMONG_THE_TOP = 0.7  # How often a few cards from the top hold what is sought.
_AT_TIMES = 0.5  # How often a condition holds.
_HAS_A_PRICE, _ENDS_THE_TURN = 0.8, 0.3
_ROLES_OF_STATS = {
    **dict.fromkeys([Stat.DAMAGE_DEALT, Stat.DAMAGE_DEALT_ANYWHERE], CardRole.STRENGTHEN),
    **dict.fromkeys([Stat.POISON, Stat.BURN, Stat.IGNORES_EFFECTS], CardRole.STRENGTHEN),
    **dict.fromkeys([Stat.ATTACKS_TWICE, Stat.ATTACKS_FIRST_TURN], CardRole.STRENGTHEN),
    **dict.fromkeys([Stat.ATTACK_COST, Stat.ANY_ENERGY_LESS, Stat.PROVIDES], CardRole.ATTACH),
    **dict.fromkeys([Stat.NO_ABILITIES, Stat.NO_TOOLS, Stat.NO_PLAYING], CardRole.HINDER),
    **dict.fromkeys([Stat.NO_RETREAT, Stat.NO_HEALING, Stat.NO_CURE_BY_EVOLVING], CardRole.HINDER),
    **dict.fromkeys([Stat.EVOLVES_AT_ONCE, Stat.EVOLVES_FIRST_TURN], CardRole.EVOLVE),
    Stat.RETREAT_COST: CardRole.SWITCH,
}
_WORSEN_A_CONDITION = {
    Stat.POISON: (Condition.POISONED,),
    Stat.BURN: (Condition.BURNED,),
    Stat.NO_CURE_BY_EVOLVING: (),  # The modifier names them.
}
# These differences do not make a step another kind of action.
_SAME_ZONES = {Zone.BOTTOM: Zone.DECK}
_SAME_STATS = {
    Stat.DAMAGE_DEALT_ANYWHERE: Stat.DAMAGE_DEALT,
    Stat.DAMAGE_FROM_OPPONENT: Stat.DAMAGE_TAKEN,
}
_UP_TO_THE_OPPONENT = (fx.Event.DAMAGED, fx.Event.KNOCKED_OUT, fx.Event.KNOCKED_OUT_BY_DAMAGE)
_IN_HP = (Stat.HP, Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN, Stat.DAMAGE_FROM_OPPONENT)
_LESS_IS_BETTER = (
    Stat.RETREAT_COST,
    Stat.ATTACK_COST,
    Stat.DAMAGE_TAKEN,
    Stat.DAMAGE_FROM_OPPONENT,
)


def uses_in(text: fx.CardText) -> tuple[CardUse, ...]:
    """What a card with this text is for."""
    needs = (text.attaches_to,) if text.attaches_to else ()
    uses = [CardUse(CardRole.ATTACH, 0, needs)] if needs else []
    for effect in text.effects:
        paid = (effect.price.cards,) if effect.price and effect.price.cards != fx.ANY_CARD else ()
        subject = _needed_for(effect.subject)
        share = 1 if effect.needs == 1 or _needed_for(effect.needs) else _AT_TIMES
        share *= _ENDS_THE_TURN if fx.EndTurn() in fx.parts(effect.steps) else 1
        share *= _HAS_A_PRICE if effect.price else 1
        all_needs = (*needs, *_needed_for(effect.needs), *subject, *paid)
        for use in _in_steps(effect.steps, all_needs, share):
            if effect.when in _UP_TO_THE_OPPONENT:
                use = use._replace(reliability=use.reliability * _AT_TIMES)
            uses.append(use)
    for modifier in text.modifiers:
        use = _of_a_modifier(modifier, needs)
        uses.append(use._replace(action=_action_of_a_modifier(modifier)))
    return tuple(uses)


class _Usual(fx.Estimator):
    """The numbers of an ordinary turn."""

    def usual(self, reading: fx.Reading) -> float:
        if reading == fx.MY_PRIZES:
            return _USUAL_PRIZES
        return 1 if isinstance(reading, fx.InPlay) and reading.cards else _USUAL_AMOUNT

    def plain(self, step: fx.PlainStep, scope: fx.Guess, rest: fx.Steps) -> float:
        return 0  # Only its amounts are asked for.

    def size(self, amount: fx.Amount) -> float:
        return _USUAL_AMOUNT if amount == fx.ALL else self.amount(amount, fx.Guess())


_USUAL = _Usual()


def _in_steps(steps: fx.Steps, needs: Needs, share: float) -> Iterator[CardUse]:
    latest, hand_given_up, has_searched = needs, 0, False
    for placed in fx.outline(steps):
        if _gives_up_the_hand(placed.step):
            hand_given_up = _HAND_GIVEN_UP
        elif use := _of_a_step(placed):
            if (
                has_searched
                and use.role is CardRole.DRAW
                and action_of(placed.step) == "aside to hand"
            ):
                continue  # Taking the cards that a search has just found draws nothing.
            has_searched = has_searched or action_of(placed.step) == "deck to aside"
            # "If you do" needs whatever the step before it needed.
            earlier = latest if fx.Fact.MOVED in placed.tests else needs
            chosen = (need for among in placed.chosen for need in _needed_for(among))
            tested = (need for test in placed.tests for need in _needed_for(test))
            latest = _for_its_role(use.role, (*earlier, *chosen, *tested, *use.needs))
            size = max(use.size - hand_given_up * (use.role is CardRole.DRAW), use.size / 2)
            times = share * _USUAL.share(placed)
            yield use._replace(
                size=size * times,
                needs=latest,
                action=action_of(placed.step),
                reliability=use.reliability * min(times, 1),
            )


def action_of(step: fx.PlainStep | fx.Flip) -> str:
    """Return a label for what a step does, without its numbers and its choice of cards."""
    match step:
        case fx.Move(from_zone, to_zone):
            source, destination = (_SAME_ZONES.get(zone, zone) for zone in (from_zone, to_zone))
            return f"{'whole ' if _gives_up_the_hand(step) else ''}{source} to {destination}"
        case fx.Switch(they_choose=True):
            return "push"
        case fx.Lasting(modifier):
            return _action_of_a_modifier(modifier)
    return type(step).__name__


def _action_of_a_modifier(modifier: fx.Modifier) -> str:
    return _SAME_STATS.get(modifier.stat, modifier.stat)


def _gives_up_the_hand(step: fx.Step) -> bool:
    return (
        isinstance(step, fx.Move)
        and (step.from_zone, step.count) == (Zone.HAND, fx.ALL)
        and step.to in (Zone.DISCARD, Zone.DECK, Zone.BOTTOM)
        and step.side is not Side.THEIRS
    )


def _of_a_step(placed: fx.Placed) -> CardUse | None:
    match step := placed.step:
        case fx.Move():
            return _of_a_move(step, placed.meaning(step.holders))
        case fx.Draw(count, side):
            size = _USUAL_AMOUNT if fx.fills_the_hand(step) else _USUAL.size(count)
            return None if side is Side.THEIRS else CardUse(CardRole.DRAW, size, _needed_for(count))
        case fx.Heal(amount, to, to_move):
            size = _tens(amount if isinstance(amount, int) else 10 * _USUAL_AMOUNT)
            return None if to_move else CardUse(CardRole.HEAL, size, _needed_for(to))
        case fx.Cure(to):
            return CardUse(CardRole.HEAL, 1, _needed_for(to))
        case fx.Switch(who, they_choose) if who.side is Side.THEIRS:
            return CardUse(CardRole.GUST, _AT_TIMES if they_choose else 1)
        case fx.Switch(who) | fx.PickUp(who):
            return CardUse(CardRole.SWITCH, 1, _needed_for(who))
        case fx.Inflict(_, to) | fx.KnockOut(to):
            return None if placed.meaning(to).side is Side.MINE else CardUse(CardRole.HINDER, 1)
        case fx.PutCounters(counters, to):
            is_mine = placed.meaning(to).side is Side.MINE
            return None if is_mine else CardUse(CardRole.STRENGTHEN, _USUAL.size(counters))
        case fx.Lasting(modifier):
            use = _of_a_modifier(modifier, ())
            return use._replace(size=use.size * _AT_TIMES)
        case fx.Flip() | fx.Damage() | fx.UseAttack() | fx.RevealHand() | fx.EndTurn():
            return None
    assert_never(step)


def _of_a_move(move: fx.Move, holders: fx.InPlay) -> CardUse | None:
    if move.side is Side.THEIRS or holders.side is not Side.MINE:
        return CardUse(CardRole.HINDER, 1)
    from_zone, cards = move.from_zone, () if move.cards == fx.ANY_CARD else (move.cards,)
    size = _AT_TIMES if from_zone is Zone.ATTACHED else min(_USUAL.size(move.count), _USUAL_AMOUNT)
    reliability = _AMONG_THE_TOP if cards and from_zone is Zone.ASIDE else 1
    size *= reliability
    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        role = CardRole.ATTACH if move.to is Zone.ATTACHED else CardRole.EVOLVE
        needs = (*_needed_for(move.onto), *cards)
        return CardUse(role, size, needs, from_zone is Zone.DECK, move.cards, "", reliability)
    if from_zone is Zone.DISCARD:
        size *= 1 if move.to is Zone.HAND else _AT_TIMES
        return CardUse(CardRole.RECOVER, size, cards, fetches=move.cards)
    is_a_search = from_zone is Zone.DECK and move.to is not Zone.DISCARD
    if is_a_search or (from_zone in (Zone.ASIDE, Zone.TOP) and move.to in (Zone.HAND, Zone.BENCH)):
        if not (is_a_search or cards):
            return CardUse(CardRole.DRAW, size)
        return CardUse(_finding(move.cards), size, cards, True, move.cards, "", reliability)
    return None


def _finding(cards: fx.Cards) -> CardRole:
    if cards == fx.ANY_CARD:
        return CardRole.DRAW
    cards = cards.either[0] if cards.either else cards
    if cards.category is Category.ENERGY or cards.kind in ENERGY_KINDS:
        return CardRole.FIND_ENERGY
    is_a_trainer = cards.category is Category.TRAINER or cards.kind in TRAINER_KINDS
    return CardRole.FIND_TRAINERS if is_a_trainer else CardRole.FIND_POKEMON


def _of_a_modifier(modifier: fx.Modifier, needs: Needs) -> CardUse:
    role = _ROLES_OF_STATS.get(modifier.stat, CardRole.PROTECT)
    if modifier.stat in _WORSEN_A_CONDITION:  # It is meant for the opponent's Pokémon.
        conditions = _WORSEN_A_CONDITION[modifier.stat] or modifier.conditions
        return CardUse(role, _AT_TIMES, (*needs, Inflicter(conditions, on_own_side=False)))
    numbers = [part for part in fx.parts(modifier.amount) if isinstance(part, int)]
    amount = next(iter(numbers), 1)  # Of "30 less for each", the -30.
    does_harm = amount > 0 if modifier.stat in _LESS_IS_BETTER else amount < 0
    # A Stadium that does harm is meant for the opponent's Pokémon, so the deck needs none.
    if role is CardRole.HINDER or (does_harm and modifier.stat is not Stat.PRIZES_GIVEN):
        return CardUse(CardRole.HINDER, 1, needs)
    share = _AT_TIMES if modifier.against or modifier.when != 1 or modifier.to.conditions else 1
    size = _tens(abs(amount)) if modifier.stat in _IN_HP else 1
    whose = _needed_for(modifier.to)
    if modifier.stat is Stat.PRIZES_GIVEN and modifier.to.side is Side.THEIRS and modifier.against:
        whose = (modifier.against,)
    needs = (*needs, *_needed_for(modifier.when), *whose)
    return CardUse(role, share * size, _for_its_role(role, needs), reliability=share)


def _for_its_role(role: CardRole, needs: Needs) -> Needs:
    """Leave out a Special Condition that the card is a cure for, since the opponent gives it."""
    if role in (CardRole.HEAL, CardRole.PROTECT):
        return tuple(need for need in needs if not isinstance(need, Inflicter))
    return needs


def _needed_for(amount: fx.Amount) -> Needs:
    """Return what the owner's deck must hold for this amount to be anything but 0."""
    match amount:
        case fx.InPlay(Side.MINE, spot, cards, having, conditions):
            kinds = (cards,) if cards and spot is not Spot.IT else ()
            inflicters = (Inflicter(conditions, on_own_side=True),) if conditions else ()
            return (*inflicters, *_needed_for(having), *kinds)
        case fx.InPlay(Side.THEIRS, conditions=conditions) if conditions:
            return (Inflicter(conditions, on_own_side=False),)
        case fx.Attached(fx.InPlay(Side.MINE), cards) | fx.InZone(
            Zone.HAND | Zone.DISCARD, fx.Cards() as cards, Side.MINE
        ):
            return () if cards == fx.ANY_CARD else (cards,)
        case fx.Compare(left, ">" | ">=" | "=" as relation, int(right)) if right or relation == ">":
            return _needed_for(left)
        case fx.Happened(fx.Event.PLAYED | fx.Event.KNOCKED_OUT, fx.Cards() as cards):
            return (cards,)
        case fx.Sum((size, fx.Product((-1, _)))):  # As in "until you have one for each".
            return _needed_for(size)
        case fx.Product(factors):
            return tuple(need for factor in factors for need in _needed_for(factor))
    return ()


def _tens(hp: float) -> float:
    return min(hp / 10, _MOST_TENS)
