"""Finds the cards that meet all the conditions of a `search`, and puts them in order."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.energy import unit_name
from deckcheck.cards.names import fold
from deckcheck.effects.briefs import move_in_brief, text_in_brief
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import texts_of
from deckcheck.game.roles.likeness import Likeness
from deckcheck.game.roles.searches import Search, searches_for
from deckcheck.lookup import conditions
from deckcheck.lookup.card import cards_named, is_unknown
from deckcheck.lookup.conditions import Condition
from deckcheck.support import counted, grouped, listed
from deckcheck.validation.pipeline import Pipeline

_MOST_NAMES_IN_A_NOTE = 3


class Query(NamedTuple):
    """What the user asked for. A card must meet every field, by any one of its values."""

    words: Sequence[str] = ()
    kinds: Sequence[str] = ()
    types: Sequence[str] = ()
    hp: Sequence[str] = ()
    retreat: Sequence[str] = ()
    text: Sequence[str] = ()
    does: Sequence[str] = ()
    finds: Sequence[str] = ()
    like: Sequence[str] = ()


class SearchResult(NamedTuple):
    cards: Sequence[Card]  # The newest print of each, in the order to show them.
    notes: Sequence[str]
    why_empty: str
    rules: FormatOnDay
    targets: Sequence[Card]  # The cards of `--finds`.


def get_the_cards_for(query: Query, pipeline: Pipeline) -> None:
    """Download newer cards if the answer to this query needs them."""
    pipeline.update_if(
        lambda: (
            bool(query.text and not pipeline.rules.cards.table.texts)
            or (pipeline.rules.limits_cards and pipeline.rules.may_lack_a_legal_set)
            or any(is_unknown(name, pipeline) for name in (*query.finds, *query.like))
        )
    )


def search(query: Query, pipeline: Pipeline, owned: Condition | None = None) -> SearchResult:
    """Return the cards that fit a query, in the format and on the date of the pipeline."""
    rules, cards = pipeline.rules, pipeline.rules.cards
    notes = []

    def card_meant(name: str) -> Card:
        meant = cards_named(name, pipeline)
        card = next(filter(rules.allows, meant), meant[0])
        if len(meant) > 1 or fold(card.name) not in fold(name):
            notes.append(f"'{name}' is taken to mean {card}")
        return card

    targets, originals = list(map(card_meant, query.finds)), list(map(card_meant, query.like))
    likenesses = [Likeness(original, cards.sample, cards) for original in originals]
    for original in originals:
        if None in texts_of(original).values():
            notes.append(f"deckcheck has not compiled what {original.name} does")

    # The quickest come first, since the later ones see only the cards that are left.
    wanted = [
        query.words and conditions.named(query.words, cards),
        query.kinds and conditions.of_kind(query.kinds),
        query.types and conditions.of_type(query.types),
        query.hp and conditions.with_hp(query.hp),
        query.retreat and conditions.with_retreat_cost(query.retreat),
        owned,
        query.does and conditions.doing(query.does),
        targets and conditions.finding(targets, cards),
        likenesses and conditions.like(likenesses),
        query.text and conditions.with_text(query.text, cards),
        rules.limits_cards and conditions.legal_in(rules),
    ]
    required = [condition for condition in wanted if isinstance(condition, Condition)]
    by_doubt = grouped(_judged(required, cards))
    found = by_doubt.pop("", [])
    found.sort(key=_order(query, targets, likenesses, rules))
    notes += [_doubt_note(reason, doubtful) for reason, doubtful in by_doubt.items()]
    if rules.limits_cards and rules.may_lack_a_legal_set:
        notes.append(f"{cards.where_data_ends}, so newer cards are not shown")
    if rules.date_doubt:
        notes.append(rules.date_doubt)
    return SearchResult(found, notes, "" if found else _why_empty(required, cards), rules, targets)


def in_a_few_words(card: Card, result: SearchResult) -> str:
    """Return what a card does. After `--finds`, that is how it finds the card."""
    if way := _best_search(card, result.targets, result.rules.cards):
        how = " (not always)" if way.has_a_condition else ""
        if not way.is_sure:
            how = " (by a coin)" if way.is_of_the_whole_deck else " from a few cards"
        return f"{'attack: ' if way.attack else ''}{move_in_brief(way.move)}{how}"
    texts = [
        (name, text_in_brief(text) if text else "not compiled")
        for name, text in texts_of(card).items()
    ]
    if not card.is_pokemon:
        provides = f"provides {' + '.join(map(unit_name, card.provides))}" if card.provides else ""
        return "; ".join(filter(None, [provides, *(brief for _, brief in texts)]))
    attacks = [f"{attack.name} {attack.damage}".strip() for attack in card.attacks]
    return "; ".join([*(f"{name}: {brief}" for name, brief in texts), *attacks])


def _judged(required: Sequence[Condition], cards: CardDatabase) -> Iterator[tuple[str, Card]]:
    """Yield each card that fails no condition, with the reason if it is not sure to meet them."""
    quick_looks = [condition.may_fit for condition in required if condition.may_fit]
    for card in cards.distinct_cards(quick_looks):
        doubt = ""
        for condition in required:
            fits = condition.fits(card)
            if fits is False:
                break
            if fits is None:
                doubt = doubt or condition.why_unknown
        else:
            yield doubt, card


def _order(
    query: Query, targets: Sequence[Card], likenesses: Sequence[Likeness], rules: FormatOnDay
) -> Callable[[Card], tuple[object, ...]]:
    """Return a sort key that puts the best answers first, and then the cards of today."""
    words = fold("".join(query.words))
    first_mark = rules.in_format("standard").first_mark

    def key(card: Card) -> tuple[object, ...]:
        way = _best_search(card, targets, rules.cards)
        return (
            -max((likeness.of(card) for likeness in likenesses), default=0),
            way.rank if way else (),
            fold(card.name) != words,
            words not in fold(card.name),
            card.mark < first_mark,
            card.is_pokemon and bool(query.does or targets),
            card.name,
        )

    return key


def _best_search(card: Card, targets: Sequence[Card], cards: CardDatabase) -> Search | None:
    return next((way for target in targets for way in searches_for(target, card, cards)), None)


def _doubt_note(reason: str, cards: Sequence[Card]) -> str:
    names = f" ({listed(map(str, cards))})" if len(cards) <= _MOST_NAMES_IN_A_NOTE else ""
    return f"{counted(len(cards), 'more card')} may fit{names}, but {reason}"


def _why_empty(required: Sequence[Condition], cards: CardDatabase) -> str:
    """Name the first condition that leaves no card, and those that some cards did meet."""
    for count in range(len(required) - 1, 0, -1):
        if any(not doubt for doubt, _ in _judged(required[:count], cards)):
            met = listed(condition.label for condition in required[:count])
            return f"some cards fit {met}, but none of them fits {required[count].label}"
    return f"no card fits {required[0].label}"
