"""Drafts a deck for each choice of types, and lets games decide among the best few."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, zip_longest
from typing import NamedTuple

from deckcheck.building.attackers import Attackers, attackers_of
from deckcheck.building.draft import Draft
from deckcheck.building.finals import Evenness, by_strength, the_most_even
from deckcheck.building.ratings import pokemon_rating
from deckcheck.building.wishes import Start, Wishes, starts_for, usual_start
from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.checks.finding import Finding, Severity
from deckcheck.checks.first_decks import BASICS, FEWEST_BASICS, scaled
from deckcheck.checks.referee import check_deck
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import NEVER_ENTER_PLAY
from deckcheck.simulation.workers import Progress
from deckcheck.support import DeckcheckError, counted, grouped, listed

_SECOND_TYPE = 0.87  # Its Energy is the wrong one at times.
_CHOICES_OF_TYPES, _DRAFTED_IN_FULL, _FINALISTS = 6, 8, 5
_FINALISTS_FOR_EVENNESS = 3
_CLOSE_ENOUGH = 0.75  # To the best rating, for a place in the finals.
_UNEVENNESS = 0.5
_EVEN_ENOUGH, _MOST_TRIES = 0.1, 2
HALF_A_DECK = 30
_ANY_BOX_MAY_GET = ("balance", "few-draw-cards")

Team = list[tuple[Start, Draft]]


class Built(NamedTuple):
    copies: Counter[Card]
    start: Start
    advice: Sequence[Finding]  # What the box could not cure.


class Result(NamedTuple):
    decks: list[tuple[Built, Attackers]]
    evenness: Evenness | None  # If there are several.


def build(
    owned: Mapping[Card, int], rules: FormatOnDay, wishes: Wishes, decks: int, progress: Progress
) -> Result:
    """The wishes are for the first deck. No card but basic Energy is in two of them."""
    box = playable_part(owned, rules)
    _require_starters(box, owned, rules, decks)
    finalists = _finalists_from(box, rules, wishes, decks)
    if not finalists:
        raise DeckcheckError(
            f"the box lacks Basic Pokémon for {counted(decks, 'deck')}: "
            "too few of them have an attack that one or two types of Energy pay for"
            + ("" if rules.format.size <= HALF_A_DECK else "; `--format half` needs fewer")
        )
    if decks == 1:
        order = by_strength([team[0].copies for team in finalists], rules, progress)
        return Result([_first_reliable([finalists[i][0] for i in order], wishes, rules)], None)
    tried = []
    while finalists:
        even = the_most_even([[b.copies for b in team] for team in finalists], rules, progress)
        tried.append((team := finalists[even.team], even))
        star = _star_of(team[even.leader], wishes)
        if even.lead <= _EVEN_ENOUGH or len(tried) == _MOST_TRIES or not star:
            break
        # No deck of this box can stand up to that card, so it stays out.
        box = Counter({card: copies for card, copies in box.items() if card.name != star.name})
        finalists = _finalists_from(box, rules, wishes, decks)
    team, even = min(tried, key=lambda each: each[1].lead)
    led = [
        (built, attackers_of(built.copies, built.start, kept, rules))
        for built, kept in zip_longest(team, [wishes.kept])
    ]
    return Result(led, even)


def _first_reliable(
    decks: Sequence[Built], wishes: Wishes, rules: FormatOnDay
) -> tuple[Built, Attackers]:
    """The first deck that gets its main attacker out often enough, or else the nearest to it."""
    tried = []
    for built in decks:
        attackers = attackers_of(built.copies, built.start, wishes.kept, rules)
        if attackers.is_reliable:
            return built, attackers
        tried.append((built, attackers))
    return max(tried, key=lambda each: each[1].rate)


def playable_part(owned: Mapping[Card, int], rules: FormatOnDay) -> Counter[Card]:
    """In an order of its own, so that the order of the collection's lines changes nothing."""
    cards = (
        card
        for card in owned
        if not card.is_basic_energy
        and card.kind not in NEVER_ENTER_PLAY
        and not card.half
        and rules.allows(card)
        if not card.is_pokemon or (card.hp and (card.is_starter or card.evolves_from))
    )
    return Counter({card: owned[card] for card in sorted(cards, key=str)})


def drafted(box: Counter[Card], rules: FormatOnDay, start: Start) -> Counter[Card]:
    [(_, draft)] = _completed(_with_pokemon(box, rules, [start]))
    return draft.copies


def _star_of(built: Built, wishes: Wishes) -> Card | None:
    """Its best Pokémon that was not asked for, and that no other one evolves from."""
    cards = [*wishes.favourites, *(wishes.kept.cards() if wishes.kept else ())]
    cards += [card for card in built.copies if wishes.type and wishes.type in card.types][:1]
    stay = {card.name for card in cards} | {card.evolves_from for card in built.copies}
    free = (card for card in built.copies if card.is_pokemon and card.name not in stay)
    types = frozenset(built.start.types)
    return max(free, key=lambda card: pokemon_rating(card, types).worth, default=None)


def _finalists_from(
    box: Counter[Card], rules: FormatOnDay, wishes: Wishes, decks: int
) -> list[list[Built]]:
    choices = _choices_of_types(rules)
    usual = [usual_start(types, rules) for types in choices]
    firsts = _the_likeliest(box, rules, starts_for(wishes, box, rules, choices) or usual)
    others = _the_likeliest(box, rules, usual) if decks > 1 else []
    teams = [
        _with_pokemon(box, rules, [first, *rest])
        for first in firsts
        for rest in combinations_with_replacement(others, decks - 1)
    ]
    teams = [team for team in teams if all(map(_has_a_starter, team))]
    teams.sort(key=lambda team: team_rating(team, rules), reverse=True)
    if decks > 1:  # The same types in another order make nearly the same decks.
        alike = grouped((tuple(sorted(start.types for start, _ in team)), team) for team in teams)
        teams = [best for best, *_ in alike.values()]
    return _finalists(teams[:_DRAFTED_IN_FULL], rules) if teams else []


def _choices_of_types(rules: FormatOnDay) -> list[str]:
    types = [each for each in EVERY_TYPE if rules.allows(rules.cards.basic_energy(each))]
    if not types:
        raise DeckcheckError(f"{rules.description} allows no basic Energy to build with")
    return [*types, *map("".join, combinations(types, 2))]


def _the_likeliest(box: Counter[Card], rules: FormatOnDay, starts: Sequence[Start]) -> list[Start]:
    """A second type that adds no Pokémon gives the same draft, and is dropped."""
    teams = (_with_pokemon(box, rules, [start]) for start in starts)
    distinct: dict[object, Start] = {}
    for [(start, draft)] in sorted(teams, key=lambda team: team_rating(team, rules), reverse=True):
        distinct.setdefault(frozenset(draft.copies.items()), start)
    return list(distinct.values())[:_CHOICES_OF_TYPES]


def _with_pokemon(box: Counter[Card], rules: FormatOnDay, starts: Sequence[Start]) -> Team:
    shared = box.copy()
    team = [(start, start.begun(shared, rules)) for start in starts]
    _in_turns(draft.pick_pokemon(start.quotas.pokemon) for start, draft in team)
    return team


def _completed(team: Team) -> Team:
    _in_turns(draft.complete() for _, draft in reversed(team))  # Who picked last now picks first.
    return team


def _in_turns(pickers: Iterable[Iterator[None]]) -> None:
    for _ in zip_longest(*pickers):
        pass


def _has_a_starter(member: tuple[Start, Draft]) -> bool:
    return any(card.is_starter for card in member[1].copies)


def team_rating(team: Team, rules: FormatOnDay) -> float:
    """By the weakest of the decks, less the gap to the strongest."""

    def worth(draft: Draft) -> float:
        basics = sum(copies for card, copies in draft.copies.items() if card.is_starter)
        enough = min(basics / max(scaled(FEWEST_BASICS, rules), 1), 1)
        return draft.worth * enough * _SECOND_TYPE ** (len(draft.types) - 1)

    worths = [worth(draft) for _, draft in team]
    return min(worths) - _UNEVENNESS * (max(worths) - min(worths))


def _finalists(teams: Sequence[Team], rules: FormatOnDay) -> list[list[Built]]:
    """The best by their ratings, of those that need the least advice."""
    promises = [team_rating(team, rules) for team in teams]
    built = [[_judged(start, draft, rules) for start, draft in _completed(team)] for team in teams]
    faults = [
        sum(f.weight + 1 for each in team for f in each.advice if f.code not in _ANY_BOX_MAY_GET)
        for team in built
    ]
    sound = [index for index, each in enumerate(faults) if each == min(faults)]
    best = promises[sound[0]]
    close = (index for index in sound if promises[index] >= best - abs(best) * (1 - _CLOSE_ENOUGH))
    distinct = {frozenset(frozenset(b.copies.items()) for b in built[i]): built[i] for i in close}
    return list(distinct.values())[: _FINALISTS if len(teams[0]) == 1 else _FINALISTS_FOR_EVENNESS]


def _judged(start: Start, draft: Draft, rules: FormatOnDay) -> Built:
    findings = check_deck(deck_of(draft.copies), rules.for_beginners).findings
    return Built(draft.copies, start, [f for f in findings if f.severity is Severity.ADVICE])


def _require_starters(
    box: Counter[Card], owned: Mapping[Card, int], rules: FormatOnDay, decks: int
) -> None:
    if (starters := sum(copies for card, copies in box.items() if card.is_starter)) >= decks:
        return
    barred = any(card.is_starter and not rules.allows(card) for card in owned)
    where = f" that {rules.description} allows" if barred else ""
    has = f"only {starters}" if starters else "no"
    evolving = (card for card in box if card.kind in EVOLUTION_KINDS)
    wanted = dict.fromkeys(
        name
        for card in evolving
        for name in rules.cards.basics_beneath(card) or [card.evolves_from]
    )
    such_as = f", such as {listed(list(wanted)[:3], 'or')}" if wanted else ""
    raise DeckcheckError(
        f"the box has {has} Basic Pokémon{where}, and no deck can start without one; "
        f"get about {scaled(BASICS, rules) * decks} of one or two types{such_as}"
    )
