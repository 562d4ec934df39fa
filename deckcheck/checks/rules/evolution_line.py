from deckcheck.cards.card import HALVES, Card, Kind, Tag
from deckcheck.cards.names import limit_key
from deckcheck.checks.finding import Findings, advice, copies_in, rule
from deckcheck.checks.first_decks import is_built_to_search, is_nearly_whole
from deckcheck.decklist.deck import Deck, MatchedBy
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import grouped, listed

_RARE_CANDY = limit_key("Rare Candy")
_V_UNION_PIECES = 4


@rule("evolution-line", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """The deck has nothing that this Pokémon evolves from, so it may never reach play. A Basic
    Pokémon with Rare Candy counts for a Stage 2. The pieces of a V-UNION must share one artwork,
    and a Legendary Stadium needs both of its halves.
    In a beginners' format it also appears when a stage has more copies than the one below.

    Example: 2 Charmeleon MEW 5
    To mend it: Add the earlier stage, unless another card puts this one into play.
    """
    present = deck.copies_by_name

    def can_enter_play(card: Card) -> bool:
        if card.kind is Kind.BASIC or not card.evolves_from or Tag.OPTIONAL_STARTER in card.tags:
            return True
        if limit_key(card.evolves_from) in present:
            return True
        return _RARE_CANDY in present and any(
            limit_key(basic) in present for basic in rules.cards.basics_beneath(card)
        )

    for entry in deck.entries:
        # An assumed card's earlier stage is a guess, and no ground for advice.
        is_evolution = (
            entry.match.card.evolves_from and entry.match.matched_by is not MatchedBy.ASSUMED
        )
        if is_evolution and not entry.match.possibly(can_enter_play):
            card = entry.card
            basics = rules.cards.basics_beneath(card)
            shortcut = " or Rare Candy" * bool(basics and _RARE_CANDY not in present)
            has_a_basic = not basics or any(limit_key(each) in present for each in basics)
            below = "" if has_a_basic else f", and {entry.copies} {basics[0]}"
            summary = f"{card.name} evolves from {card.evolves_from}, which the deck lacks"
            cure = f"add {entry.copies} {card.evolves_from}{shortcut}{below}"
            yield advice(summary, cure, [entry]).weighing(entry.copies)
    yield from _mixed_v_unions(deck)
    yield from _unpaired_halves(deck)
    if rules.format.is_for_beginners:
        yield from _widening_lines(deck, rules)


def _widening_lines(deck: Deck, rules: FormatOnDay) -> Findings:
    if not is_nearly_whole(deck, rules) or is_built_to_search(deck, rules):
        return
    present = deck.copies_by_name
    known = (e for e in deck.entries if e.match.card.evolves_from and e.match.is_known)
    for below, entries in grouped((entry.card.evolves_from, entry) for entry in known).items():
        above, beneath = copies_in(entries), present.get(limit_key(below), 0)
        if not 0 < beneath < above:
            continue
        candy = present.get(_RARE_CANDY, 0) if entries[0].card.kind is Kind.STAGE_2 else 0
        # No more of it would be legal, as with Eevee and its many evolutions.
        if beneath + candy < min(above, rules.format.copies or above):
            names = listed(dict.fromkeys(entry.card.name for entry in entries))
            spare = above - beneath - candy
            yield advice(
                f"{above} {names} evolve from only {beneath} {below}, so {spare} may never "
                "leave your hand",
                f"play at least as many of the lower stage: add {spare} {below}, or cut {spare}",
                entries,
            ).weighing(spare)


def _mixed_v_unions(deck: Deck) -> Findings:
    v_unions = [entry for entry in deck.entries if entry.match.card.kind is Kind.V_UNION]
    cited = (
        e for e in v_unions if e.match.matched_by is MatchedBy.PRINT and e.card.number.isdigit()
    )
    pieces = grouped((entry.card.name, entry) for entry in cited)
    for name, entries in pieces.items():
        numbers = [int(entry.card.number) for entry in entries]
        if max(numbers) - min(numbers) >= _V_UNION_PIECES:
            summary = f"these pieces of {name} have different artwork and do not fit together"
            yield advice(summary, "use four consecutive numbers", entries)


def _unpaired_halves(deck: Deck) -> Findings:
    if deck.possible_tags.isdisjoint(HALVES):
        return
    halves = grouped((entry.card.name, entry) for entry in deck.entries if entry.card.half)
    for name, entries in halves.items():
        if any(len(entry.match.cards) > 1 for entry in entries):
            continue  # A bare name may stand for both halves.
        first = copies_in(entry for entry in entries if entry.card.half is Tag.FIRST_HALF)
        if spare := abs(copies_in(entries) - 2 * first):
            summary = (
                f"{name} is played as two halves together, and {spare} of these have no partner"
            )
            yield advice(summary, "play as many of one half as of the other", entries).weighing(
                spare
            )
