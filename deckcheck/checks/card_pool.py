"""Compare a deck's lines with a format's card pool, for the pipeline and for the rules."""

from dataclasses import replace

from deckcheck.cards.card import Card, Tag
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import FormatOnDay


def rules_for_offers(deck: Deck, rules: FormatOnDay) -> FormatOnDay:
    """Return the rules that a card must meet to be suggested for this deck.

    With no format named, a Standard deck is offered only Standard's cards. A few favourite cards
    are not yet a deck, so a list must have more than half its size to count as one.
    """
    if rules.was_named or rules.limits_cards or 2 * deck.size <= rules.format.size:
        return rules
    standard = rules.in_format("standard")
    return rules if excluded_entries(deck, standard) else standard


def excluded_entries(deck: Deck, rules: FormatOnDay) -> list[Entry]:
    """Return the card lines that are surely banned or outside the format."""
    if rules.day < rules.format.known_from:
        return []

    def is_out(card: Card) -> bool:
        exclusion = rules.exclusion(card)
        return bool(exclusion and exclusion.is_sure)

    def is_banned(card: Card) -> bool:
        exclusion = rules.exclusion(card)
        return bool(exclusion and exclusion.banned)

    return [
        entry
        for entry in deck.entries
        if entry.match.is_known
        and not entry.is_a_guess
        and entry.match.surely(is_out)
        and (is_banned(entry.card) or not may_be_a_new_print(entry, rules))
    ]


def may_be_a_new_print(entry: Entry, rules: FormatOnDay) -> bool:
    """Return whether the line may mean a legal print that the card data lacks."""
    if entry.card.is_basic_energy or Tag.BARRED in entry.card.tags:
        return False
    if entry.match.unseen_set:
        return rules.may_admit(entry.match.unseen_set)
    # A bare Pokémon name can mean a card that came after the data ends.
    is_bare_name = (
        entry.match.matched_by is MatchedBy.NAME and entry.match.set not in rules.cards.sets
    )
    return (
        is_bare_name and entry.card.is_pokemon and any(map(rules.may_admit, rules.cards.later_sets))
    )


def narrow_to_legal_cards(deck: Deck, rules: FormatOnDay) -> Deck:
    """Return the deck with each bare name narrowed to the legal cards of that name."""
    if not (rules.limits_cards and any(len(entry.match.cards) > 1 for entry in deck.inexact)):
        return deck
    return Deck(deck.listing, [_narrow_entry(entry, rules) for entry in deck.entries], deck.unread)


def _narrow_entry(entry: Entry, rules: FormatOnDay) -> Entry:
    """Return the entry without its illegal candidates, unless that would leave none."""
    match = entry.match
    if len(match.cards) == 1:
        return entry
    legal = tuple(card for card in match.cards if not rules.exclusion(card))
    if not legal or legal == match.cards:
        return entry
    # For a Trainer or an Energy the name is enough, and means the legal card.
    doubt = match.doubt
    if match.card.is_pokemon:
        doubt = f"only some cards named {match.card.name} are legal in {rules.format.title}"
    return replace(entry, match=replace(match, cards=legal, doubt=doubt))
