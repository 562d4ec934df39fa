"""Advise on a deck that has too few cards that draw or search."""

import re

from deckcheck.cards.card import Category, Kind
from deckcheck.checks.card_pool import rules_for_offers
from deckcheck.checks.finding import Findings, advice, copies_in, rule
from deckcheck.checks.first_decks import (
    DRAW_CARDS,
    SEARCH_CARDS,
    is_nearly_whole,
    scale_to_deck_size,
)
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.format import HAND_SIZE
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import (
    DRAW_AND_SEARCH_ROLES,
    CardRole,
    common_cards,
    live_uses,
    main_role_of,
    roles_of,
    uses_of,
)
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support import counted

_FEWEST_THAT_DRAW_OR_SEARCH = 8
_FEWEST_THAT_DRAW = 3
_SEEN_BY_TURN_2 = HAND_SIZE + 2
_TAKES_FROM_THE_DECK = r"(?i)\bdraw|(?:search|top .* of) your deck"


@rule("few-draw-cards", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if few cards draw or search, and name some to add.

    You draw only one card a turn, which is too slow to find your evolutions and Energy. So a deck
    needs cards that draw more cards, or that search the deck. You get this advice when fewer than 8
    cards draw or search, counting Pokémon whose Abilities do, or when fewer than 3 cards draw.

    Example: 4 Dreepy TWM 128; 4 Potion SVI 188; 52 Psychic Energy
    To mend it: Play about 8 Supporters that draw cards, and 6 Items that find Pokémon.
    """
    if not is_nearly_whole(deck, rules):
        return
    cards = [entry.match.card for entry in deck.entries]
    fewest = scale_to_deck_size(_FEWEST_THAT_DRAW_OR_SEARCH, rules)
    fewest_that_draw = scale_to_deck_size(_FEWEST_THAT_DRAW, rules)
    draw_or_search = draw = 0
    for entry in deck.entries:
        if DRAW_AND_SEARCH_ROLES.isdisjoint(roles_of(entry.match.card)):
            continue
        roles = {use.role for use in live_uses(entry.match.card, cards)}
        if not roles.isdisjoint(DRAW_AND_SEARCH_ROLES):
            draw_or_search += entry.copies
        if CardRole.DRAW in roles:
            draw += entry.copies
        if draw_or_search >= fewest and draw >= fewest_that_draw:
            return
    unsure = copies_in(entry for entry in deck.entries if _may_draw(entry, rules))
    if draw_or_search + unsure < fewest:
        summary = _describe_shortage(draw_or_search, "draw or search", deck)
    elif draw + unsure < fewest_that_draw:
        summary = _describe_shortage(draw, "draw", deck)
    else:
        return
    lacking = {
        CardRole.DRAW: scale_to_deck_size(DRAW_CARDS, rules) - draw,
        CardRole.FIND_POKEMON: scale_to_deck_size(SEARCH_CARDS, rules) - (draw_or_search - draw),
    }
    to_add = {role: count for role, count in lacking.items() if count > 0}
    offer_rules = rules_for_offers(deck, rules)
    additions = (_describe_addition(role, count, offer_rules) for role, count in to_add.items())
    yield advice(summary, "add " + ", and ".join(additions)).with_weight(sum(to_add.values()) / 2)


def _describe_shortage(count: int, verb: str, deck: Deck) -> str:
    """Say how few cards can do what `verb` says, and how often none of them comes early."""
    if not count:
        return f"no card can {verb}, so you see just one new card a turn"
    stuck = float(mulligan_chance(deck.size, count, min(_SEEN_BY_TURN_2, deck.size)))
    return (
        f"only {counted(count, 'card')} can {verb}, "
        f"so in {stuck:.0%} of games you have none of them by turn 2"
    )


def _may_draw(entry: Entry, rules: FormatOnDay) -> bool:
    """Return whether a card whose effect is not known might draw or search.

    Its printed text decides, if the data has it. Otherwise it gets the benefit of the doubt.
    """
    card = entry.card
    if not entry.match.is_known:
        return card.category is Category.TRAINER
    if uses_of(card) or not (card.category is Category.TRAINER or card.abilities):
        return False
    if text := rules.cards.printed_text(card):
        return bool(re.search(_TAKES_FROM_THE_DECK, " ".join(text)))
    return card.kind not in (Kind.TOOL, Kind.STADIUM)


def _describe_addition(role: CardRole, count: int, rules: FormatOnDay) -> str:
    """Say how many cards of a role to add, with up to two legal examples."""
    names = [card.name for card in common_cards(rules) if main_role_of(card) is role][:2]
    job = "to draw more" if role is CardRole.DRAW else "to find Pokémon"
    examples = f", such as {' or '.join(names)}" if names else ""
    return f"{counted(count, 'card')} {job}{examples}"
