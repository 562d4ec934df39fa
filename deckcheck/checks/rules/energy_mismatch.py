"""Advise on attackers that the deck's Energy cannot pay for, or can pay for too seldom."""

from collections.abc import Iterable, Iterator

from deckcheck.cards.card import ENERGY_KINDS, Card, Tag
from deckcheck.cards.energy import COLORLESS, TYPE_NAMES, type_names
from deckcheck.checks.energy_needs import (
    Costs,
    attack_costs,
    copied_attackers,
    count_basic_energy,
    count_cost_symbols,
    describe_energy,
    divide_by_weight,
    main_types,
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
from deckcheck.game.roles import DRAW_AND_SEARCH_ROLES, roles_of, uses_of
from deckcheck.support import first_few, listed

_MOST_NAMES = 3
_TURN = 4  # The advice gives the chance of drawing the Energy by this turn.
# A deck has enough of a type with this share of the count that would be advised.
_ENOUGH = 0.7
_ENOUGH_WITH_SEARCHES = 0.5
_DRAW_CARD_AS_ENERGY = 0.1  # In a deck that searches, a draw card counts as this much Energy.


@rule("energy-mismatch", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if a type of Energy that the attackers need is missing or scarce.

    An attack needs the types of Energy that are shown beside it on the card, and the deck's Energy
    cannot pay for any attack of this Pokémon. A Pokémon is not reported if it has an Ability, if it
    evolves in this deck, or if another Pokémon copies its attacks. In a format for beginners, you
    also get this advice when the deck has too little Energy of a type that many of its attackers
    need.

    Example: 4 Pikachu BS 58; 4 Lapras FO 10; 20 Lightning Energy
    To mend it: Add Energy of the missing type, or choose another Pokémon.
    """
    copied = copied_attackers(deck)
    shortages = list(_find_shortages(deck, rules, copied)) if rules.format.is_for_beginners else []
    yield from shortages
    reported_lines = {quote.line.number for finding in shortages for quote in finding.quotes}
    others = [
        entry
        for entry in deck.entries
        if entry.line.number not in reported_lines and entry not in copied
    ]
    yield from _find_stranded(deck, others)


def _find_stranded(deck: Deck, entries: Iterable[Entry]) -> Findings:
    """Give advice on the Pokémon among these entries that cannot pay for any attack."""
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

    stranded = [
        entry
        for entry in entries
        if is_stranded(entry.match.card) and entry.match.surely(is_stranded)
    ]
    if stranded:
        yield Finding(
            Severity.ADVICE,
            f"{len(stranded)} of the deck's Pokémon cannot attack with the Energy that it has",
            "add Energy of those types, or choose Pokémon that use the Energy you have",
            [Quote(entry.line, _describe_need(entry, available)) for entry in stranded],
        ).with_weight(copies_in(stranded))


def _find_shortages(deck: Deck, rules: FormatOnDay, copied: set[Entry]) -> Iterator[Finding]:
    """Give advice on each of the deck's main types that has too little Energy.

    The attackers in `copied` are ignored, since other Pokémon use their attacks.
    """
    if not is_nearly_whole(deck, rules) or unknown_copies(deck):
        return
    energy = count_basic_energy(deck)
    searches = is_built_to_search(deck, rules)
    share = _ENOUGH_WITH_SEARCHES if searches else _ENOUGH
    total = energy_to_play(deck, rules)
    if searches and _has_enough_sources(deck, "", total * share, searches=True):
        return  # There is enough for any type, whichever the attackers need.
    costs = {
        entry: cost for entry, cost in attack_costs(deck, energy).items() if entry not in copied
    }
    wanted = divide_by_weight(total, main_types(count_cost_symbols(costs), energy))
    for symbol, count in wanted.items():
        attackers = {entry: cost for entry, cost in costs.items() if symbol in cost}
        enough = count * share
        if energy[symbol] >= enough or all(entry.card.abilities for entry in attackers):
            continue
        if not _has_enough_sources(deck, symbol, enough, searches=searches):
            yield _shortage_advice(deck, symbol, attackers, wanted)


def _shortage_advice(deck: Deck, symbol: str, attackers: Costs, wanted: dict[str, int]) -> Finding:
    """Make the advice for one scarce type, from its attackers and the Energy counts to advise."""
    energy = count_basic_energy(deck)
    held, advised = energy[symbol], wanted[symbol]
    names = list(dict.fromkeys(entry.card.name for entry in attackers))
    needed = min(max(cost.count(symbol) for cost in attackers.values()), 2)

    def describe_odds(copies: int) -> str:
        odds = _chance_by_turn(deck.size, copies, needed)
        return f"you draw {needed} {TYPE_NAMES[symbol]} by turn {_TURN} in {odds:.0%} of games"

    verb = "needs" if len(names) == 1 else "need"
    supply = f"with {held} in the deck {describe_odds(held)}" if held else "the deck has none"
    summary = f"{first_few(names, _MOST_NAMES)} {verb} {TYPE_NAMES[symbol]} Energy, and {supply}"
    hint = f"play {describe_energy(wanted)}"
    if energy.total() > sum(wanted.values()):
        hint += f" in place of these {energy.total()}"
    return advice(summary, f"{hint}; then {describe_odds(advised)}", attackers).with_weight(
        advised - held
    )


def _has_enough_sources(deck: Deck, symbol: str, enough: float, *, searches: bool) -> bool:
    """Return whether a deck has `enough` Energy of a type, counting the cards that fetch it.

    In a deck that searches, Energy of any type counts, since such decks copy attacks or pay for
    them in unusual ways. Each card that draws or searches then counts a little too.
    """
    energy = (entry.match.card for entry in deck.entries if entry.match.card.kind in ENERGY_KINDS)
    wanted = {
        card
        for card in energy
        if searches or Tag.ANY_TYPE in card.tags or symbol in "".join(card.provides)
    }

    def worth(card: Card) -> float:
        if card in wanted:
            return 1
        for use in uses_of(card):
            if use.needs and any(map(use.needs[-1].matches, wanted)):
                return 1
        if wanted and searches and not DRAW_AND_SEARCH_ROLES.isdisjoint(roles_of(card)):
            return _DRAW_CARD_AS_ENERGY
        return 0

    total = 0.0
    for entry in reversed(deck.entries):  # Energy comes last in a list, and is usually enough.
        total += entry.copies * worth(entry.match.card)
        if total >= enough:
            return True
    return False


def _chance_by_turn(size: int, copies: int, needed: int) -> float:
    """Return the chance of drawing at least `needed` of a card's copies by turn `_TURN`."""
    # Few decks get this advice, so these are not imported at start-up.
    from deckcheck.odds.counting import chance
    from deckcheck.odds.formula import Count, Window

    seen = Window(0, min(HAND_SIZE + _TURN, size))
    first_pile = 0b1  # The deck is two piles: these copies, and all the other cards.
    return float(chance(Count(first_pile, seen, needed), [copies, size - copies]))


def _describe_need(entry: Entry, available: set[str]) -> str:
    """Say which types a Pokémon lacks, for the attack that lacks the fewest."""
    lacking = min((set(attack.cost) - available for attack in entry.card.attacks), key=len)
    types = type_names("".join(sorted(lacking - {COLORLESS})))
    return f"{entry.card.name} needs {listed(types) if types else 'any'} Energy"
