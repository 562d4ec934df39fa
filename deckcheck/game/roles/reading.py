"""Work out a card's uses from its effects, so that no card has to be labelled with its role.

`roles.uses_of` calls `read_uses`. With no game to look at, it assumes a typical turn.
"""

from collections.abc import Iterator
from typing import assert_never

from deckcheck import effects as fx
from deckcheck.cards.card import ENERGY_KINDS, TRAINER_KINDS, Category, Condition
from deckcheck.effects import Side, Spot, Stat, Zone
from deckcheck.game.roles.uses import CardRole, CardUse, Inflicter, Need

Needs = tuple[Need, ...]

_TYPICAL_AMOUNT = 3  # Assumed for an amount that depends on the game.
_TYPICAL_PRIZES_LEFT = 5
_MAX_TENS_OF_HP = 8
_USEFUL_CARDS_IN_HAND = 2  # These are lost when the hand is discarded or shuffled away.
_CHANCE_AMONG_TOP_CARDS = 0.7  # How often a few cards from the top hold what is sought.
_SOMETIMES = 0.5  # How often a condition holds. It also discounts other partial benefits.
_PRICE_FACTOR = 0.8  # For an effect that has a price.
_ENDS_TURN_FACTOR = 0.3  # For an effect that ends the turn.
# A stat that is not listed protects.
_ROLE_BY_STAT = {
    Stat.DAMAGE_DEALT: CardRole.STRENGTHEN,
    Stat.DAMAGE_DEALT_ANYWHERE: CardRole.STRENGTHEN,
    Stat.POISON: CardRole.STRENGTHEN,
    Stat.BURN: CardRole.STRENGTHEN,
    Stat.IGNORES_EFFECTS: CardRole.STRENGTHEN,
    Stat.ATTACKS_TWICE: CardRole.STRENGTHEN,
    Stat.ATTACKS_FIRST_TURN: CardRole.STRENGTHEN,
    Stat.ATTACK_COST: CardRole.ATTACH,
    Stat.ANY_ENERGY_LESS: CardRole.ATTACH,
    Stat.PROVIDES: CardRole.ATTACH,
    Stat.NO_ABILITIES: CardRole.HINDER,
    Stat.NO_TOOLS: CardRole.HINDER,
    Stat.NO_PLAYING: CardRole.HINDER,
    Stat.NO_RETREAT: CardRole.HINDER,
    Stat.NO_HEALING: CardRole.HINDER,
    Stat.NO_CURE_BY_EVOLVING: CardRole.HINDER,
    Stat.EVOLVES_AT_ONCE: CardRole.EVOLVE,
    Stat.EVOLVES_FIRST_TURN: CardRole.EVOLVE,
    Stat.RETREAT_COST: CardRole.SWITCH,
}
_CONDITIONS_WORSENED_BY_STAT = {
    Stat.POISON: (Condition.POISONED,),
    Stat.BURN: (Condition.BURNED,),
    Stat.NO_CURE_BY_EVOLVING: (),  # The modifier itself names the conditions.
}
# These differences do not make a step another kind of action.
_SAME_ZONES = {Zone.BOTTOM: Zone.DECK}
_SAME_STATS = {
    Stat.DAMAGE_DEALT_ANYWHERE: Stat.DAMAGE_DEALT,
    Stat.DAMAGE_FROM_OPPONENT: Stat.DAMAGE_TAKEN,
}
_EVENTS_CAUSED_BY_OPPONENT = (
    fx.Event.DAMAGED,
    fx.Event.KNOCKED_OUT,
    fx.Event.KNOCKED_OUT_BY_DAMAGE,
)
_STATS_MEASURED_IN_HP = (Stat.HP, Stat.DAMAGE_DEALT, Stat.DAMAGE_TAKEN, Stat.DAMAGE_FROM_OPPONENT)
_LESS_IS_BETTER = (
    Stat.RETREAT_COST,
    Stat.ATTACK_COST,
    Stat.DAMAGE_TAKEN,
    Stat.DAMAGE_FROM_OPPONENT,
)


def read_uses(text: fx.CardText) -> tuple[CardUse, ...]:
    """Return the uses of a card that has these effects and modifiers."""
    holder_needs = (text.attaches_to,) if text.attaches_to else ()
    uses = [CardUse(CardRole.ATTACH, 0, holder_needs)] if holder_needs else []
    for effect in text.effects:
        condition_needs = _find_needs(effect.needs)
        needs = (*holder_needs, *condition_needs, *_find_needs(effect.subject))
        if effect.price and effect.price.cards != fx.ANY_CARD:
            needs += (effect.price.cards,)
        # A condition that the deck's own cards can meet is listed as a need, and not discounted.
        factor = 1 if effect.needs == 1 or condition_needs else _SOMETIMES
        if fx.EndTurn() in fx.nested_parts(effect.steps):
            factor *= _ENDS_TURN_FACTOR
        if effect.price:
            factor *= _PRICE_FACTOR
        for use in _read_steps(effect.steps, needs, factor):
            if effect.when in _EVENTS_CAUSED_BY_OPPONENT:
                use = use._replace(reliability=use.reliability * _SOMETIMES)
            uses.append(use)
    for modifier in text.modifiers:
        use = _read_modifier(modifier, holder_needs)
        uses.append(use._replace(action=_modifier_label(modifier)))
    return tuple(uses)


class _TypicalTurn(fx.Estimator):
    """An estimator of what an effect's amounts come to in a typical turn."""

    def typical_value(self, reading: fx.Reading) -> float:
        """Return the typical value of a number that would be read off the game."""
        if reading == fx.MY_PRIZES:
            return _TYPICAL_PRIZES_LEFT
        return 1 if isinstance(reading, fx.InPlay) and reading.cards else _TYPICAL_AMOUNT

    def worth_of_plain_step(
        self, step: fx.PlainStep, scope: fx.EstimateScope, rest: fx.Steps
    ) -> float:
        """Return 0 for every step, since this estimator is only asked for amounts."""
        return 0

    def estimate(self, amount: fx.Amount) -> float:
        """Return the typical value of an amount, taking `ALL` to mean a few."""
        return _TYPICAL_AMOUNT if amount == fx.ALL else self.amount(amount, fx.EstimateScope())


_TYPICAL_TURN = _TypicalTurn()


def _read_steps(steps: fx.Steps, needs: Needs, factor: float) -> Iterator[CardUse]:
    """Yield a use for each step that has one. Each gets these needs, and is scaled by `factor`."""
    previous_needs = needs
    cards_given_up = 0
    has_searched = False
    for placed in fx.outline(steps):
        if _gives_up_the_hand(placed.step):
            cards_given_up = _USEFUL_CARDS_IN_HAND
            continue
        use = _read_step(placed)
        if use is None:
            continue
        action = action_label(placed.step)
        if has_searched and use.role is CardRole.DRAW and action == "aside to hand":
            continue  # Taking the cards that a search has just found draws nothing.
        if action == "deck to aside":
            has_searched = True

        # A step after "if you do" needs whatever the step before it needed.
        step_needs = previous_needs if fx.Fact.MOVED in placed.tests else needs
        for amount in (*placed.chosen_groups, *placed.tests):
            step_needs += _find_needs(amount)
        step_needs = _drop_needless_inflicters(use.role, step_needs + use.needs)
        previous_needs = step_needs

        net_size = use.size - cards_given_up if use.role is CardRole.DRAW else use.size
        times = factor * _TYPICAL_TURN.expected_runs(placed)
        yield use._replace(
            size=max(net_size, use.size / 2) * times,
            needs=step_needs,
            action=action,
            reliability=use.reliability * min(times, 1),
        )


def action_label(step: fx.PlainStep | fx.Flip) -> str:
    """Return a label for what a step does, without its numbers and its choice of cards."""
    match step:
        case fx.Move(from_zone, to_zone):
            source = _SAME_ZONES.get(from_zone, from_zone)
            destination = _SAME_ZONES.get(to_zone, to_zone)
            label = f"{source} to {destination}"
            return f"whole {label}" if _gives_up_the_hand(step) else label
        case fx.Switch(they_choose=True):
            return "push"
        case fx.Lasting(modifier):
            return _modifier_label(modifier)
    return type(step).__name__


def _modifier_label(modifier: fx.Modifier) -> str:
    """Return a label for what a modifier does. Closely related stats share one."""
    # A plain string, since loading a stored `Stat` would import all the effects.
    return str(_SAME_STATS.get(modifier.stat, modifier.stat))


def _gives_up_the_hand(step: fx.Step) -> bool:
    """Return whether the step discards its owner's whole hand, or puts it into the deck."""
    return (
        isinstance(step, fx.Move)
        and (step.from_zone, step.count) == (Zone.HAND, fx.ALL)
        and step.to in (Zone.DISCARD, Zone.DECK, Zone.BOTTOM)
        and step.side is not Side.THEIRS
    )


def _read_step(placed: fx.OutlinedStep) -> CardUse | None:
    """Return the use of one step taken alone, or None if it gives the card no role."""
    match step := placed.step:
        case fx.Move():
            return _read_move(step, placed.resolve_it(step.holders))
        case fx.Draw(count, side):
            if side is Side.THEIRS:
                return None
            size = _TYPICAL_AMOUNT if fx.fills_the_hand(step) else _TYPICAL_TURN.estimate(count)
            return CardUse(CardRole.DRAW, size, _find_needs(count))
        case fx.Heal(amount, to, to_move):
            if to_move:
                return None
            hp = amount if isinstance(amount, int) else 10 * _TYPICAL_AMOUNT
            return CardUse(CardRole.HEAL, _hp_to_size(hp), _find_needs(to))
        case fx.Cure(to):
            return CardUse(CardRole.HEAL, 1, _find_needs(to))
        case fx.Switch(who, they_choose) if who.side is Side.THEIRS:
            return CardUse(CardRole.GUST, _SOMETIMES if they_choose else 1)
        case fx.Switch(who) | fx.PickUp(who):
            return CardUse(CardRole.SWITCH, 1, _find_needs(who))
        case fx.Inflict(_, to) | fx.KnockOut(to):
            return None if placed.resolve_it(to).side is Side.MINE else CardUse(CardRole.HINDER, 1)
        case fx.PutCounters(counters, to):
            if placed.resolve_it(to).side is Side.MINE:
                return None
            return CardUse(CardRole.STRENGTHEN, _TYPICAL_TURN.estimate(counters))
        case fx.Lasting(modifier):
            use = _read_modifier(modifier, ())
            return use._replace(size=use.size * _SOMETIMES)
        case fx.Flip() | fx.Damage() | fx.UseAttack() | fx.RevealHand() | fx.EndTurn():
            return None
    assert_never(step)


def _read_move(move: fx.Move, holders: fx.InPlay) -> CardUse | None:
    """Return the use of a Move step, or None. `holders` are the Pokémon it takes cards from."""
    if move.side is Side.THEIRS or holders.side is not Side.MINE:
        return CardUse(CardRole.HINDER, 1)
    from_zone = move.from_zone
    card_needs = () if move.cards == fx.ANY_CARD else (move.cards,)
    if from_zone is Zone.ATTACHED:
        size = _SOMETIMES
    else:
        size = min(_TYPICAL_TURN.estimate(move.count), _TYPICAL_AMOUNT)
    reliability = _CHANCE_AMONG_TOP_CARDS if card_needs and from_zone is Zone.ASIDE else 1
    size *= reliability

    if move.to in (Zone.ATTACHED, Zone.EVOLVING):
        role = CardRole.ATTACH if move.to is Zone.ATTACHED else CardRole.EVOLVE
        needs = (*_find_needs(move.onto), *card_needs)
        searches = from_zone is Zone.DECK
        return CardUse(role, size, needs, searches, fetches=move.cards, reliability=reliability)
    if from_zone is Zone.DISCARD:
        if move.to is not Zone.HAND:
            size *= _SOMETIMES
        return CardUse(CardRole.RECOVER, size, card_needs, fetches=move.cards)
    searches_deck = from_zone is Zone.DECK and move.to is not Zone.DISCARD
    takes_from_top = from_zone in (Zone.ASIDE, Zone.TOP) and move.to in (Zone.HAND, Zone.BENCH)
    if searches_deck or (takes_from_top and card_needs):
        role = _search_role(move.cards)
        return CardUse(
            role, size, card_needs, searches=True, fetches=move.cards, reliability=reliability
        )
    return CardUse(CardRole.DRAW, size) if takes_from_top else None


def _search_role(cards: fx.Cards) -> CardRole:
    """Return the role of a search for these cards. Of several kinds, the first decides."""
    if cards == fx.ANY_CARD:
        return CardRole.DRAW
    if cards.either:
        cards = cards.either[0]
    if cards.category is Category.ENERGY or cards.kind in ENERGY_KINDS:
        return CardRole.FIND_ENERGY
    if cards.category is Category.TRAINER or cards.kind in TRAINER_KINDS:
        return CardRole.FIND_TRAINERS
    return CardRole.FIND_POKEMON


def _read_modifier(modifier: fx.Modifier, needs: Needs) -> CardUse:
    """Return the use of a modifier, whose own needs are added to those that are given."""
    stat = modifier.stat
    role = _ROLE_BY_STAT.get(stat, CardRole.PROTECT)
    if stat in _CONDITIONS_WORSENED_BY_STAT:  # It is meant for the opponent's Pokémon.
        conditions = _CONDITIONS_WORSENED_BY_STAT[stat] or modifier.conditions
        return CardUse(role, _SOMETIMES, (*needs, Inflicter(conditions, on_own_side=False)))
    numbers = [part for part in fx.nested_parts(modifier.amount) if isinstance(part, int)]
    amount = numbers[0] if numbers else 1  # In "30 less for each …", this is -30.
    does_harm = amount > 0 if stat in _LESS_IS_BETTER else amount < 0
    # A Stadium that does harm is meant for the opponent's Pokémon, so the deck needs no such card.
    if role is CardRole.HINDER or (does_harm and stat is not Stat.PRIZES_GIVEN):
        return CardUse(CardRole.HINDER, 1, needs)
    is_conditional = modifier.against or modifier.when != 1 or modifier.to.conditions
    reliability = _SOMETIMES if is_conditional else 1
    size = _hp_to_size(abs(amount)) if stat in _STATS_MEASURED_IN_HP else 1
    pokemon_needs = _find_needs(modifier.to)
    if stat is Stat.PRIZES_GIVEN and modifier.to.side is Side.THEIRS and modifier.against:
        pokemon_needs = (modifier.against,)  # The deck needs the attacker that earns the Prizes.
    needs = _drop_needless_inflicters(role, (*needs, *_find_needs(modifier.when), *pokemon_needs))
    return CardUse(role, reliability * size, needs, reliability=reliability)


def _drop_needless_inflicters(role: CardRole, needs: Needs) -> Needs:
    """Return the needs, less any for a Special Condition if the role is to heal or protect.

    Such a card is a cure for a condition that the opponent gives, so the deck need not give it.
    """
    if role in (CardRole.HEAL, CardRole.PROTECT):
        return tuple(need for need in needs if not isinstance(need, Inflicter))
    return needs


def _find_needs(amount: fx.Amount) -> Needs:
    """Return what the owner's deck must hold for this amount to be anything but 0."""
    match amount:
        case fx.InPlay(Side.MINE, spot, cards, having, conditions):
            kinds = (cards,) if cards and spot is not Spot.IT else ()
            inflicters = (Inflicter(conditions, on_own_side=True),) if conditions else ()
            return (*inflicters, *_find_needs(having), *kinds)
        case fx.InPlay(Side.THEIRS, conditions=conditions) if conditions:
            return (Inflicter(conditions, on_own_side=False),)
        case fx.Attached(fx.InPlay(Side.MINE), cards) | fx.InZone(
            Zone.HAND | Zone.DISCARD, fx.Cards() as cards, Side.MINE
        ):
            return () if cards == fx.ANY_CARD else (cards,)
        case fx.Compare(left, ">" | ">=" | "=" as relation, int(right)) if right or relation == ">":
            return _find_needs(left)
        case fx.Happened(fx.Event.PLAYED | fx.Event.KNOCKED_OUT, fx.Cards() as cards):
            return (cards,)
        case fx.Sum((size, fx.Product((-1, _)))):  # As in "until you have one for each".
            return _find_needs(size)
        case fx.Product(factors):
            return tuple(need for factor in factors for need in _find_needs(factor))
    return ()


def _hp_to_size(hp: float) -> float:
    """Convert HP or damage to a use's size, which is in tens and has an upper limit."""
    return min(hp / 10, _MAX_TENS_OF_HP)
