import re

from deckcheck.cards.card import Category, Kind
from deckcheck.checks.card_pool import rules_for_offers
from deckcheck.checks.finding import Findings, advice, copies_in, rule
from deckcheck.checks.first_decks import (
    DRAW_CARDS,
    SEARCH_CARDS,
    is_nearly_whole,
    scaled,
)
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.format import HAND_SIZE
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.roles import (
    CARD_FLOW,
    CardRole,
    common_cards,
    live_uses,
    role_of,
    roles_of,
    uses_of,
)
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.support import counted

_FEWEST, _FEWEST_THAT_DRAW = 8, 3
_SEEN_BY_TURN_2 = HAND_SIZE + 2
_TAKES_FROM_THE_DECK = r"(?i)\bdraw|(?:search|top .* of) your deck"


@rule("few-draw-cards", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """One card a turn is too slow to find evolutions and Energy. It appears when fewer than 8 cards
    draw or search, Abilities included, or fewer than 3 draw.

    Example: 4 Dreepy TWM 128; 4 Potion SVI 188; 52 Psychic Energy
    To mend it: Play about 8 Supporters that draw cards, and 6 Items that find Pokémon.
    """
    if not is_nearly_whole(deck, rules):
        return
    cards = [entry.match.card for entry in deck.entries]
    fewest, fewest_that_draw = scaled(_FEWEST, rules), scaled(_FEWEST_THAT_DRAW, rules)
    flow = draw = 0
    for entry in deck.entries:
        if CARD_FLOW.isdisjoint(roles_of(entry.match.card)):
            continue
        roles = {use.role for use in live_uses(entry.match.card, cards)}
        flow += entry.copies * (not roles.isdisjoint(CARD_FLOW))
        draw += entry.copies * (CardRole.DRAW in roles)
        if flow >= fewest and draw >= fewest_that_draw:
            return
    unsure = copies_in(entry for entry in deck.entries if _may_draw(entry, rules))
    if flow + unsure >= fewest and draw + unsure >= fewest_that_draw:
        return
    count, verb = (draw, "draw") if flow + unsure >= fewest else (flow, "draw or search")
    stuck = float(mulligan_chance(deck.size, count, min(_SEEN_BY_TURN_2, deck.size)))
    more = {
        CardRole.DRAW: scaled(DRAW_CARDS, rules) - draw,
        CardRole.FIND_POKEMON: scaled(SEARCH_CARDS, rules) - (flow - draw),
    }
    pool = rules_for_offers(deck, rules)
    yield advice(
        f"only {counted(count, 'card')} can {verb}, so in {stuck:.0%} of games none comes by turn 2"
        if count
        else f"no card can {verb}, so you see just one new card a turn",
        "add " + ", and ".join(_cure(role, n, pool) for role, n in more.items() if n > 0),
    ).weighing(sum(max(count, 0) for count in more.values()) / 2)


def _may_draw(entry: Entry, rules: FormatOnDay) -> bool:
    """A card whose effect is not known gets the benefit of the doubt, unless its text is here."""
    card = entry.card
    if not entry.match.is_known:
        return card.category is Category.TRAINER
    if uses_of(card) or not (card.category is Category.TRAINER or card.abilities):
        return False
    if text := rules.cards.printed_text(card):
        return bool(re.search(_TAKES_FROM_THE_DECK, " ".join(text)))
    return card.kind not in (Kind.TOOL, Kind.STADIUM)


def _cure(role: CardRole, count: int, rules: FormatOnDay) -> str:
    names = [card.name for card in common_cards(rules) if role_of(card) is role][:2]
    what = "that draw" if role is CardRole.DRAW else "that find Pokémon"
    return f"{count} {what}" + (f", such as {' or '.join(names)}" if names else "")
