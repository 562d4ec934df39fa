"""Find the cards that meet every condition of a query, and sort them for the `search` command."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.energy import unit_name
from deckcheck.cards.names import fold
from deckcheck.effects.briefs import summarize_card_text, summarize_move
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import texts_of
from deckcheck.game.roles.likeness import Likeness
from deckcheck.game.roles.searches import Search, searches_for
from deckcheck.lookup import conditions
from deckcheck.lookup.card import cards_named, is_unknown
from deckcheck.lookup.conditions import Condition
from deckcheck.support import counted, grouped, listed
from deckcheck.validation.pipeline import Pipeline

_MAX_NAMES_IN_NOTE = 3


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
    """The cards that a search found, with notes for the user."""

    cards: Sequence[Card]  # The newest print of each, in the order to show them.
    notes: Sequence[str]
    why_empty: str  # Which condition left no card. It is empty if any card was found.
    rules: FormatOnDay
    targets: Sequence[Card]  # The cards that `--finds` names.


def update_cards_for_query(query: Query, pipeline: Pipeline) -> None:
    """Download newer cards if the answer to this query needs them."""
    pipeline.update_if(lambda: _needs_newer_cards(query, pipeline))


def _needs_newer_cards(query: Query, pipeline: Pipeline) -> bool:
    """Return whether the data lacks the printed text, a legal set or a card that a query needs."""
    rules = pipeline.rules
    if query.text and not rules.cards.table.texts:
        return True
    if rules.limits_cards and rules.may_lack_a_legal_set:
        return True
    return any(is_unknown(name, pipeline) for name in (*query.finds, *query.like))


def search(query: Query, pipeline: Pipeline, owned: Condition | None = None) -> SearchResult:
    """Return the cards that fit a query, in the format and on the date of the pipeline."""
    rules, cards = pipeline.rules, pipeline.rules.cards
    notes = []

    def choose_card(name: str) -> Card:
        """Return the card that a name most likely means, and add a note if that is a guess."""
        meant = cards_named(name, pipeline)
        card = next(filter(rules.allows, meant), meant[0])
        if len(meant) > 1 or fold(card.name) not in fold(name):
            notes.append(f"'{name}' is taken to mean {card}")
        return card

    targets = [choose_card(name) for name in query.finds]
    originals = [choose_card(name) for name in query.like]
    likenesses = [Likeness(original, cards.sample, cards) for original in originals]
    for original in originals:
        if None in texts_of(original).values():
            notes.append(f"deckcheck has not compiled what {original.name} does")

    required = list(_make_conditions(query, owned, targets, likenesses, rules))
    by_doubt = grouped(_find_candidates(required, cards))
    found = by_doubt.pop("", [])
    found.sort(key=_make_sort_key(query, targets, likenesses, rules))
    notes += [_describe_doubtful(reason, doubtful) for reason, doubtful in by_doubt.items()]
    if rules.limits_cards and rules.may_lack_a_legal_set:
        notes.append(f"{cards.where_data_ends}, so newer cards are not shown")
    if rules.date_doubt:
        notes.append(rules.date_doubt)
    why_empty = "" if found else _explain_empty_result(required, cards)
    return SearchResult(found, notes, why_empty, rules, targets)


def describe_briefly(card: Card, result: SearchResult) -> str:
    """Say briefly what a card does. After `--finds`, say how it finds the card that was named."""
    if best_search := _find_best_search(card, result.targets, result.rules.cards):
        return _describe_search(best_search)
    briefs = {
        name: summarize_card_text(text) if text else "not compiled"
        for name, text in texts_of(card).items()
    }
    if not card.is_pokemon:
        provides = f"provides {' + '.join(map(unit_name, card.provides))}" if card.provides else ""
        return "; ".join(filter(None, [provides, *briefs.values()]))
    abilities = [f"{name}: {brief}" for name, brief in briefs.items()]
    attacks = [f"{attack.name} {attack.damage}".strip() for attack in card.attacks]
    return "; ".join([*abilities, *attacks])


def _describe_search(deck_search: Search) -> str:
    """Say briefly what a card's search of the deck takes, and how far it can be relied on."""
    if deck_search.is_sure:
        caveat = " (not always)" if deck_search.has_a_condition else ""
    elif deck_search.is_of_the_whole_deck:
        caveat = " (by a coin)"
    else:
        caveat = " from a few cards"
    prefix = "attack: " if deck_search.attack else ""
    return f"{prefix}{summarize_move(deck_search.move)}{caveat}"


def _make_conditions(
    query: Query,
    owned: Condition | None,
    targets: Sequence[Card],
    likenesses: Sequence[Likeness],
    rules: FormatOnDay,
) -> Iterator[Condition]:
    """Yield a condition for each option that was given, and one for the format.

    The quickest come first, since the later ones see only the cards that are left.
    """
    if query.words:
        yield conditions.matching_words(query.words, rules.cards)
    if query.kinds:
        yield conditions.of_kind(query.kinds)
    if query.types:
        yield conditions.of_type(query.types)
    if query.hp:
        yield conditions.with_hp(query.hp)
    if query.retreat:
        yield conditions.with_retreat_cost(query.retreat)
    if owned:
        yield owned
    if query.does:
        yield conditions.with_role(query.does)
    if targets:
        yield conditions.able_to_find(targets, rules.cards)
    if likenesses:
        yield conditions.similar_to(likenesses)
    if query.text:
        yield conditions.with_text(query.text, rules.cards)
    if rules.limits_cards:
        yield conditions.legal_in(rules)


def _find_candidates(
    required: Sequence[Condition], cards: CardDatabase
) -> Iterator[tuple[str, Card]]:
    """Yield (doubt, card) for each card that fails no condition.

    The doubt says why the card is not sure to meet them all. It is empty if the card is sure to.
    """
    quick_tests = [condition.may_fit for condition in required if condition.may_fit]
    for card in cards.distinct_cards(quick_tests):
        doubt = ""
        for condition in required:
            fits = condition.fits(card)
            if fits is False:
                break
            if fits is None:
                doubt = doubt or condition.why_unknown
        else:
            yield doubt, card


def _make_sort_key(
    query: Query, targets: Sequence[Card], likenesses: Sequence[Likeness], rules: FormatOnDay
) -> Callable[[Card], tuple[object, ...]]:
    """Return a sort key that puts the best answers first, and then cards with a Standard mark."""
    words = fold("".join(query.words))
    first_mark = rules.in_format("standard").first_mark

    def key(card: Card) -> tuple[object, ...]:
        best_search = _find_best_search(card, targets, rules.cards)
        return (
            -max((likeness.score(card) for likeness in likenesses), default=0),
            best_search.rank if best_search else (),
            fold(card.name) != words,
            words not in fold(card.name),
            card.mark < first_mark,
            card.is_pokemon and bool(query.does or targets),
            card.name,
        )

    return key


def _find_best_search(card: Card, targets: Sequence[Card], cards: CardDatabase) -> Search | None:
    """Return a card's surest way to fetch the first target that it can fetch, if there is one."""
    for target in targets:
        if searches := searches_for(target, card, cards):
            return searches[0]
    return None


def _describe_doubtful(reason: str, cards: Sequence[Card]) -> str:
    """Return a note on the cards that were left out because they are not sure to fit."""
    names = f" ({listed(map(str, cards))})" if len(cards) <= _MAX_NAMES_IN_NOTE else ""
    return f"{counted(len(cards), 'more card')} may fit{names}, but {reason}"


def _explain_empty_result(required: Sequence[Condition], cards: CardDatabase) -> str:
    """Name the first condition that leaves no card, and those that some cards did meet."""
    for count in range(len(required) - 1, 0, -1):
        if any(not doubt for doubt, _ in _find_candidates(required[:count], cards)):
            met = listed(condition.label for condition in required[:count])
            return f"some cards fit {met}, but none of them fits {required[count].label}"
    return f"no card fits {required[0].label}"
