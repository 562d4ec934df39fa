from collections.abc import Iterable, Iterator
from itertools import accumulate
from math import comb

from deckcheck.cards.card import ENERGY_KINDS, Card, Tag
from deckcheck.cards.energy import COLORLESS, TYPE_NAMES, type_names
from deckcheck.checks.energy_needs import (
    Costs,
    attack_costs,
    basic_types,
    copied_attackers,
    demand,
    in_words,
    main_types,
    shared_out,
)
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, advice, copies_in, rule
from deckcheck.checks.first_decks import (
    energy_to_play,
    is_built_to_search,
    is_nearly_whole,
    unknown_copies,
)
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.format import HAND_SIZE
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import CARD_FLOW, roles_of, uses_of
from deckcheck.support import listed

_TURN = 4
_ENOUGH, _ENOUGH_TO_SEARCH = 0.7, 0.5  # Of the count that would be advised.
_DRAW_CARD_AS_ENERGY = 0.1


@rule("energy-mismatch", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The deck's Energy can pay for none of this Pokémon's attacks. Pokémon that have an Ability,
    or that evolve in this deck, or whose attacks another copies, are left out.
    In a beginners' format it also appears when there
    is too little Energy of a type that many of the attackers need.

    Example: 4 Pikachu BS 58; 4 Lapras FO 10; 20 Lightning Energy
    To mend it: Add Energy of the missing type, or choose another Pokémon.
    """
    copied = copied_attackers(deck)
    shortages = list(_shortages(deck, rules, copied)) if rules.format.is_for_beginners else []
    yield from shortages
    told = {quote.line.number for finding in shortages for quote in finding.quotes}
    others = [e for e in deck.entries if e.line.number not in told and e not in copied]
    yield from _stranded(deck, others)


def _stranded(deck: Deck, entries: Iterable[Entry]) -> Findings:
    energy = [entry.match.card for entry in deck.entries if entry.match.card.kind in ENERGY_KINDS]
    if any(Tag.ANY_TYPE in card.tags or not card.provides for card in energy):
        return
    available = {symbol for card in energy for unit in card.provides for symbol in unit}
    if energy:
        available.add(COLORLESS)
    evolving = {entry.match.card.evolves_from for entry in deck.entries}

    def is_stranded(card: Card) -> bool:
        # A Pokémon with an Ability, or one that evolves, has another job than attacking.
        if not card.attacks or card.abilities or card.name in evolving:
            return False
        return not any(available.issuperset(attack.cost) for attack in card.attacks)

    stranded = [e for e in entries if is_stranded(e.match.card) and e.match.surely(is_stranded)]
    if stranded:
        yield Finding(
            Severity.ADVICE,
            f"the deck's Energy pays for no attack of {len(stranded)} of its Pokémon",
            "add Energy of those types, or choose Pokémon that use the Energy you have",
            [Quote(entry.line, _needs(entry, available)) for entry in stranded],
        ).weighing(copies_in(stranded))


def _shortages(deck: Deck, rules: FormatOnDay, copied: set[Entry]) -> Iterator[Finding]:
    if not is_nearly_whole(deck, rules) or unknown_copies(deck):
        return
    energy, searches = basic_types(deck), is_built_to_search(deck, rules)
    share = _ENOUGH_TO_SEARCH if searches else _ENOUGH
    most = energy_to_play(deck, rules)
    if searches and _has_sources(deck, "", most * share, searches=True):
        return  # There is enough for any type, whichever the attackers need.
    costs = {
        entry: cost for entry, cost in attack_costs(deck, energy).items() if entry not in copied
    }
    wanted = shared_out(most, main_types(demand(costs), energy))
    for symbol, count in wanted.items():
        users = {entry: cost for entry, cost in costs.items() if symbol in cost}
        enough = count * share
        if energy[symbol] >= enough or all(entry.card.abilities for entry in users):
            continue
        if not _has_sources(deck, symbol, enough, searches=searches):
            yield _shortage(deck, symbol, users, wanted)


def _shortage(deck: Deck, symbol: str, users: Costs, wanted: dict[str, int]) -> Finding:
    energy = basic_types(deck)
    have, count = energy[symbol], wanted[symbol]
    names = list(dict.fromkeys(entry.card.name for entry in users))
    who = listed(names if len(names) < 4 else [*names[:2], f"{len(names) - 2} more"])
    needed = min(max(cost.count(symbol) for cost in users.values()), 2)
    now, then = (
        f"you draw {needed} by turn {_TURN} in {_chance_by_turn(deck.size, n, needed):.0%} of games"
        for n in (have, count)
    )
    instead = f" in place of these {energy.total()}" * (energy.total() > sum(wanted.values()))
    return advice(
        f"{who} need{'s' * (len(names) == 1)} {TYPE_NAMES[symbol]} Energy, and "
        + (f"with {have} in the deck {now}" if have else "the deck has none"),
        f"play {in_words(wanted)}{instead}; then {then}",
        users,
    ).weighing(count - have)


def _has_sources(deck: Deck, symbol: str, enough: float, *, searches: bool) -> bool:
    """The Energy of a type counts, and the cards that fetch it.

    In a deck that searches, any Energy may do, as attacks are copied or paid for oddly, and each
    card that draws counts a little.
    """
    wanted = {
        card
        for entry in deck.entries
        if (card := entry.match.card).kind in ENERGY_KINDS
        if searches or Tag.ANY_TYPE in card.tags or symbol in "".join(card.provides)
    }

    def worth(card: Card) -> float:
        if card in wanted or any(
            t.needs and any(map(t.needs[-1].admit, wanted)) for t in uses_of(card)
        ):
            return 1
        helps = wanted and searches and not CARD_FLOW.isdisjoint(roles_of(card))
        return _DRAW_CARD_AS_ENERGY if helps else 0

    # Energy comes last in a list, and is usually enough.
    sums = accumulate(entry.copies * worth(entry.match.card) for entry in reversed(deck.entries))
    return any(total >= enough for total in sums)


def _chance_by_turn(size: int, copies: int, needed: int) -> float:
    seen = min(HAND_SIZE + _TURN, size)
    fewer = sum(comb(copies, n) * comb(size - copies, seen - n) for n in range(needed))
    return 1 - fewer / comb(size, seen)


def _needs(entry: Entry, available: set[str]) -> str:
    lacking = min((set(attack.cost) - available for attack in entry.card.attacks), key=len)
    types = type_names("".join(sorted(lacking - {COLORLESS})))
    return f"{entry.card.name} needs {listed(types) if types else 'any'} Energy"
