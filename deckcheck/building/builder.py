"""Draft a deck from a collection for each choice of types, and let games pick the best.

The `build` command calls `build`. `wishes` says what each draft starts from, `draft` picks the
cards, `finals` plays the games, and `proposal` then explains the result. The "box" is the part of
the collection that can be played, and a "team" is one or more decks that are draft_deck from it
together.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, combinations_with_replacement, zip_longest
from typing import NamedTuple

from deckcheck.building.attackers import Attackers, choose_attackers
from deckcheck.building.draft import Draft
from deckcheck.building.finals import Evenness, find_most_even_team, rank_by_strength
from deckcheck.building.ratings import rate_pokemon
from deckcheck.building.wishes import Start, Wishes, starts_for_wishes, usual_start
from deckcheck.cards.card import EVOLUTION_KINDS, Card
from deckcheck.cards.energy import EVERY_TYPE
from deckcheck.checks.finding import Finding, Severity
from deckcheck.checks.first_decks import BASICS, FEWEST_BASICS, scale_to_deck_size
from deckcheck.checks.referee import check_deck
from deckcheck.decklist.deck import deck_of
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import UNPLAYABLE_KINDS
from deckcheck.simulation.workers import Progress
from deckcheck.support import DeckcheckError, counted, grouped, listed

HALF_A_DECK = 30

_SECOND_TYPE_FACTOR = 0.87  # A deck of two types sometimes draws the wrong Energy.
_UNEVENNESS_PENALTY = 0.5  # A team loses this share of the gap between its decks' ratings.
_MAX_STARTS = 6
_MAX_TEAMS_COMPLETED = 8
_MAX_FINALISTS_FOR_STRENGTH, _MAX_FINALISTS_FOR_EVENNESS = 5, 3
_FINALIST_SHARE_OF_BEST = 0.75  # A finalist needs this share of the best rating.
_ACCEPTABLE_LEAD = 0.1  # Decks are even enough if neither wins over 60% of their games.
_MAX_TRIES_FOR_EVENNESS = 2
_TOLERATED_ADVICE = ("balance", "few-draw-cards")  # A deck from any box may get this advice.

Team = list[tuple[Start, Draft]]


class Built(NamedTuple):
    """A finished deck, with the start that it was drafted from."""

    copies: Counter[Card]
    start: Start
    advice: Sequence[Finding]  # The advice that the box has no cards to follow.


class Result(NamedTuple):
    """The decks that were built, each with its best attackers."""

    decks: list[tuple[Built, Attackers]]
    evenness: Evenness | None  # It is None if only one deck was built.


def build(
    owned: Mapping[Card, int], rules: FormatOnDay, wishes: Wishes, decks: int, progress: Progress
) -> Result:
    """Build one strong deck from the owned cards, or several decks that are evenly matched.

    The wishes apply to the first deck. The decks share no copy of a card. Only basic Energy need
    not be owned.
    """
    box = playable_part(owned, rules)
    _require_starters(box, owned, rules, decks)
    finalists = _draft_finalists(box, rules, wishes, decks)
    if not finalists:
        hint = "; `--format half` needs fewer" if rules.format.size > HALF_A_DECK else ""
        raise DeckcheckError(
            f"the box lacks Basic Pokémon for {counted(decks, 'deck')}: "
            f"too few of them have an attack that one or two types of Energy pay for{hint}"
        )
    if decks == 1:
        order = rank_by_strength([team[0].copies for team in finalists], rules, progress)
        ranked = [finalists[index][0] for index in order]
        return Result([_first_reliable_deck(ranked, wishes, rules)], None)
    team, evenness = _choose_even_team(finalists, box, rules, wishes, progress)
    with_attackers = [
        (built, choose_attackers(built.copies, built.start, kept, rules))
        for built, kept in zip_longest(team, [wishes.kept])
    ]
    return Result(with_attackers, evenness)


def _choose_even_team(
    finalists: list[list[Built]],
    box: Counter[Card],
    rules: FormatOnDay,
    wishes: Wishes,
    progress: Progress,
) -> tuple[list[Built], Evenness]:
    """Return the team whose decks are the most evenly matched in games, and how even they are.

    If even that team is one-sided, draft again without the leading deck's strongest Pokémon.
    """
    tried: list[tuple[list[Built], Evenness]] = []
    while finalists:
        teams = [[built.copies for built in team] for team in finalists]
        evenness = find_most_even_team(teams, rules, progress)
        team = finalists[evenness.team]
        tried.append((team, evenness))
        strongest = _strongest_removable_pokemon(team[evenness.leader], wishes)
        is_last_try = len(tried) == _MAX_TRIES_FOR_EVENNESS
        if evenness.lead <= _ACCEPTABLE_LEAD or is_last_try or not strongest:
            break
        # No deck from this box can stand up to that card, so it is left out.
        box = Counter({card: copies for card, copies in box.items() if card.name != strongest.name})
        finalists = _draft_finalists(box, rules, wishes, len(team))
    return min(tried, key=lambda attempt: attempt[1].lead)


def _first_reliable_deck(
    decks: Sequence[Built], wishes: Wishes, rules: FormatOnDay
) -> tuple[Built, Attackers]:
    """Return the first deck whose main attacker is reliable, or else the one that comes nearest."""
    tried = []
    for built in decks:
        attackers = choose_attackers(built.copies, built.start, wishes.kept, rules)
        if attackers.is_reliable:
            return built, attackers
        tried.append((built, attackers))
    return max(tried, key=lambda attempt: attempt[1].rate)


def playable_part(owned: Mapping[Card, int], rules: FormatOnDay) -> Counter[Card]:
    """Return the owned cards that a draft may pick from.

    They are sorted, so that the order of the collection's lines does not affect the deck.
    """
    cards = [card for card in owned if _can_be_drafted(card, rules)]
    return Counter({card: owned[card] for card in sorted(cards, key=str)})


def _can_be_drafted(card: Card, rules: FormatOnDay) -> bool:
    """Return whether a card is legal and playable alone. Basic Energy is added separately."""
    if card.is_basic_energy or card.kind in UNPLAYABLE_KINDS or card.half:
        return False
    if card.is_pokemon and not (card.hp and (card.is_starter or card.evolves_from)):
        return False
    return rules.allows(card)


def draft_deck(box: Counter[Card], rules: FormatOnDay, start: Start) -> Counter[Card]:
    """Draft one whole deck from a start, without playing any games, and return its cards."""
    [(_, draft)] = _complete_drafts(_draft_pokemon(box, rules, [start]))
    return draft.copies


def _strongest_removable_pokemon(built: Built, wishes: Wishes) -> Card | None:
    """Return a deck's best Pokémon that was not asked for and that no other one evolves from."""
    asked_for = list(wishes.favourites)
    if wishes.kept:
        asked_for += wishes.kept.cards()
    if wishes.type:
        asked_for += [card for card in built.copies if wishes.type in card.types][:1]
    needed = {card.name for card in asked_for} | {card.evolves_from for card in built.copies}
    removable = (card for card in built.copies if card.is_pokemon and card.name not in needed)
    types = frozenset(built.start.types)
    return max(removable, key=lambda card: rate_pokemon(card, types).worth, default=None)


def _draft_finalists(
    box: Counter[Card], rules: FormatOnDay, wishes: Wishes, decks: int
) -> list[list[Built]]:
    """Draft many teams of this many decks, and return the best few, the highest rated first."""
    choices = _type_choices(rules)
    usual_starts = [usual_start(types, rules) for types in choices]
    wished_starts = starts_for_wishes(wishes, box, rules, choices)
    first_starts = _most_promising_starts(box, rules, wished_starts or usual_starts)
    other_starts = _most_promising_starts(box, rules, usual_starts) if decks > 1 else []
    teams = [
        _draft_pokemon(box, rules, [first, *others])
        for first in first_starts
        for others in combinations_with_replacement(other_starts, decks - 1)
    ]
    teams = [team for team in teams if all(_has_starter(draft) for _, draft in team)]
    if not teams:
        return []
    teams.sort(key=lambda team: _rate_team(team, rules), reverse=True)
    if decks > 1:  # The same types in another order make nearly the same decks.
        by_types = grouped(
            (tuple(sorted(start.types for start, _ in team)), team) for team in teams
        )
        teams = [similar_teams[0] for similar_teams in by_types.values()]
    return _select_finalists(teams[:_MAX_TEAMS_COMPLETED], rules)


def _type_choices(rules: FormatOnDay) -> list[str]:
    """Return, as symbols, every type and pair of types whose basic Energy the format allows."""
    types = [symbol for symbol in EVERY_TYPE if rules.allows(rules.cards.basic_energy(symbol))]
    if not types:
        raise DeckcheckError(f"{rules.description} allows no basic Energy to build with")
    return [*types, *map("".join, combinations(types, 2))]


def _most_promising_starts(
    box: Counter[Card], rules: FormatOnDay, starts: Sequence[Start]
) -> list[Start]:
    """Draft the Pokémon for each start, and return the few starts that rate best.

    Of starts that give the same Pokémon, as when a second type adds none, only the best is kept.
    """
    teams = (_draft_pokemon(box, rules, [start]) for start in starts)
    distinct: dict[object, Start] = {}
    for [(start, draft)] in sorted(teams, key=lambda team: _rate_team(team, rules), reverse=True):
        distinct.setdefault(frozenset(draft.copies.items()), start)
    return list(distinct.values())[:_MAX_STARTS]


def _draft_pokemon(box: Counter[Card], rules: FormatOnDay, starts: Sequence[Start]) -> Team:
    """Begin a draft for each start, and let them take turns to pick Pokémon from a shared box."""
    shared_box = box.copy()
    team = [(start, start.begin_draft(shared_box, rules)) for start in starts]
    _take_turns(draft.pick_pokemon(start.quotas.pokemon) for start, draft in team)
    return team


def _complete_drafts(team: Team) -> Team:
    """Fill up a team's drafts in place, and return it. The one that picked last now picks first."""
    _take_turns(draft.complete() for _, draft in reversed(team))
    return team


def _take_turns(pickers: Iterable[Iterator[None]]) -> None:
    """Advance the generators one step each in turn, until all of them have finished."""
    for _ in zip_longest(*pickers):
        pass


def _has_starter(draft: Draft) -> bool:
    """Return whether a draft has a Basic Pokémon that can begin a game."""
    return any(card.is_starter for card in draft.copies)


def _rate_team(team: Team, rules: FormatOnDay) -> float:
    """Rate a team by its weakest deck, less a share of the gap to its strongest."""
    ratings = [_rate_draft(draft, rules) for _, draft in team]
    return min(ratings) - _UNEVENNESS_PENALTY * (max(ratings) - min(ratings))


def _rate_draft(draft: Draft, rules: FormatOnDay) -> float:
    """Return the worth of a draft's Pokémon, reduced for too few Basics and for a second type."""
    basics = sum(copies for card, copies in draft.copies.items() if card.is_starter)
    share_of_basics = min(basics / max(scale_to_deck_size(FEWEST_BASICS, rules), 1), 1)
    return draft.worth * share_of_basics * _SECOND_TYPE_FACTOR ** (len(draft.types) - 1)


def _select_finalists(teams: Sequence[Team], rules: FormatOnDay) -> list[list[Built]]:
    """Complete the teams, and return the best rated of those that need the least advice.

    The teams must be sorted with the best first. Teams with the same cards are returned once.
    """
    ratings = [_rate_team(team, rules) for team in teams]  # Completing a draft can change these.
    finished = [
        [_attach_advice(start, draft, rules) for start, draft in _complete_drafts(team)]
        for team in teams
    ]
    penalties = [_advice_penalty(team) for team in finished]
    soundest = [index for index, penalty in enumerate(penalties) if penalty == min(penalties)]
    best_rating = ratings[soundest[0]]
    min_rating = best_rating - abs(best_rating) * (1 - _FINALIST_SHARE_OF_BEST)
    distinct: dict[object, list[Built]] = {}
    for index in soundest:
        if ratings[index] >= min_rating:
            contents = frozenset(frozenset(built.copies.items()) for built in finished[index])
            distinct[contents] = finished[index]
    limit = _MAX_FINALISTS_FOR_STRENGTH if len(teams[0]) == 1 else _MAX_FINALISTS_FOR_EVENNESS
    return list(distinct.values())[:limit]


def _advice_penalty(team: Sequence[Built]) -> float:
    """Add up the advice on a team's decks by its weight, leaving out what any box may get."""
    advice = (finding for built in team for finding in built.advice)
    return sum(finding.weight + 1 for finding in advice if finding.code not in _TOLERATED_ADVICE)


def _attach_advice(start: Start, draft: Draft, rules: FormatOnDay) -> Built:
    """Check a finished draft as a beginner's deck, and return it with the advice that it gets."""
    findings = check_deck(deck_of(draft.copies), rules.for_beginners).findings
    advice = [finding for finding in findings if finding.severity is Severity.ADVICE]
    return Built(draft.copies, start, advice)


def _require_starters(
    box: Counter[Card], owned: Mapping[Card, int], rules: FormatOnDay, decks: int
) -> None:
    """Raise an error that says what to buy, unless the box has a Basic Pokémon for each deck."""
    starters = sum(copies for card, copies in box.items() if card.is_starter)
    if starters >= decks:
        return
    how_many = f"only {starters}" if starters else "no"
    owns_illegal_basics = any(card.is_starter and not rules.allows(card) for card in owned)
    in_format = f" that {rules.description} allows" if owns_illegal_basics else ""
    wanted: list[str] = []
    for card in box:
        if card.kind in EVOLUTION_KINDS:
            wanted += rules.cards.basics_beneath(card) or [card.evolves_from]
    examples = list(dict.fromkeys(wanted))[:3]
    such_as = f", such as {listed(examples, 'or')}" if examples else ""
    raise DeckcheckError(
        f"the box has {how_many} Basic Pokémon{in_format}, and no deck can start without one; "
        f"get about {scale_to_deck_size(BASICS, rules) * decks} of one or two types{such_as}"
    )
