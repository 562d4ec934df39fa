"""Advise on cards that cannot get into play because the cards that they need are missing."""

from deckcheck.cards.card import HALVES, Card, Kind, Tag
from deckcheck.cards.names import limit_key
from deckcheck.checks.finding import Finding, Findings, advice, copies_in, rule
from deckcheck.checks.first_decks import is_built_to_search, is_nearly_whole
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import grouped, listed

_RARE_CANDY = limit_key("Rare Candy")
_V_UNION_PIECES = 4


@rule("evolution-line", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice on broken evolution lines, mixed V-UNION pieces and unpaired halves.

    An evolved Pokémon is played on top of the Pokémon that it evolves from. The deck does not have
    that Pokémon, so this one may never get into play. For a Stage 2, its Basic Pokémon and a Rare
    Candy are enough. In the same way, the four pieces of a V-UNION must be of one artwork, and a
    Legendary Stadium needs both of its halves. In a format for beginners, you also get this advice
    when a stage has more copies than the stage below it.

    Example: 2 Charmeleon MEW 5
    To mend it: Add the Pokémon that is named after "Evolves from" on the card, unless another card
    puts this one into play.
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
        # An assumed card's earlier stage is only a guess, so it gets no advice.
        is_evolution = (
            entry.match.card.evolves_from and entry.match.matched_by is not MatchedBy.ASSUMED
        )
        if is_evolution and not entry.match.possibly(can_enter_play):
            yield _missing_stage_advice(entry, deck, rules)
    yield from _find_mixed_v_unions(deck)
    yield from _find_unpaired_halves(deck)
    if rules.format.is_for_beginners:
        yield from _find_top_heavy_lines(deck, rules)


def _missing_stage_advice(entry: Entry, deck: Deck, rules: FormatOnDay) -> Finding:
    """Make the advice for a Pokémon that has nothing to evolve from."""
    card, present = entry.card, deck.copies_by_name
    basics = rules.cards.basics_beneath(card)
    hint = f"add {entry.copies} {card.evolves_from}"
    if basics and _RARE_CANDY not in present:
        hint += " or Rare Candy"
    if basics and not any(limit_key(basic) in present for basic in basics):
        hint += f", and {entry.copies} {basics[0]}"
    summary = f"{card.name} evolves from {card.evolves_from}, which the deck lacks"
    return advice(summary, hint, [entry]).with_weight(entry.copies)


def _find_top_heavy_lines(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice on each stage that has more copies than the stage below it."""
    if not is_nearly_whole(deck, rules) or is_built_to_search(deck, rules):
        return
    present = deck.copies_by_name
    by_lower_stage = grouped(
        (entry.card.evolves_from, entry)
        for entry in deck.entries
        if entry.match.card.evolves_from and entry.match.is_known
    )
    for lower_name, entries in by_lower_stage.items():
        upper_copies = copies_in(entries)
        lower_copies = present.get(limit_key(lower_name), 0)
        if not 0 < lower_copies < upper_copies:
            continue
        candy = present.get(_RARE_CANDY, 0) if entries[0].card.kind is Kind.STAGE_2 else 0
        # Say nothing if the lower stage is at its limit, as with Eevee and its many evolutions.
        if lower_copies + candy < min(upper_copies, rules.format.copies or upper_copies):
            names = listed(dict.fromkeys(entry.card.name for entry in entries))
            spare = upper_copies - lower_copies - candy
            summary = (
                f"{upper_copies} {names} evolve from only {lower_copies} {lower_name}, "
                f"so {spare} may never leave your hand"
            )
            hint = f"play at least as many of the lower stage: add {spare} {lower_name}"
            yield advice(summary, f"{hint}, or cut {spare}", entries).with_weight(spare)


def _find_mixed_v_unions(deck: Deck) -> Findings:
    """Give advice on V-UNION pieces whose numbers are too far apart to share an artwork."""
    v_unions = [entry for entry in deck.entries if entry.match.card.kind is Kind.V_UNION]
    cited = (
        entry
        for entry in v_unions
        if entry.match.matched_by is MatchedBy.PRINT and entry.card.number.isdigit()
    )
    pieces = grouped((entry.card.name, entry) for entry in cited)
    for name, entries in pieces.items():
        numbers = [int(entry.card.number) for entry in entries]
        if max(numbers) - min(numbers) >= _V_UNION_PIECES:
            summary = f"these pieces of {name} have different artwork and do not fit together"
            yield advice(
                summary,
                "use the four pieces of one artwork, which have four consecutive numbers",
                entries,
            )


def _find_unpaired_halves(deck: Deck) -> Findings:
    """Give advice on a two-part card that has more copies of one half than of the other."""
    if deck.possible_tags.isdisjoint(HALVES):
        return
    halves = grouped((entry.card.name, entry) for entry in deck.entries if entry.card.half)
    for name, entries in halves.items():
        if any(len(entry.match.cards) > 1 for entry in entries):
            continue  # A bare name may stand for both halves.
        first_halves = copies_in(entry for entry in entries if entry.card.half is Tag.FIRST_HALF)
        second_halves = copies_in(entries) - first_halves
        if spare := abs(first_halves - second_halves):
            summary = (
                f"{name} is played as two halves together, and {spare} of these have no partner"
            )
            hint = "play as many of one half as of the other"
            yield advice(summary, hint, entries).with_weight(spare)
