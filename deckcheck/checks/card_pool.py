"""How a deck's lines stand to a format's pool of cards, and which pool to offer cards from."""

from dataclasses import replace

from deckcheck.cards.card import Card, Tag
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import FormatOnDay


def rules_for_offers(deck: Deck, rules: FormatOnDay) -> FormatOnDay:
    """Return the rules that any card which we offer for this deck must meet.

    With no format named, a Standard deck is offered only Standard's cards. A few favourite
    cards are no deck yet, so a list must have more than half its size to count as one.
    """
    if rules.was_named or rules.limits_cards or 2 * deck.size <= rules.format.size:
        return rules
    standard = rules.in_format("standard")
    return rules if entries_out(deck, standard) else standard


def entries_out(deck: Deck, rules: FormatOnDay) -> list[Entry]:
    """Return the card lines that are surely banned or outside the format."""
    if rules.day < rules.format.known_from:
        return []

    def is_out(card: Card) -> bool:
        exclusion = rules.exclusion(card)
        return bool(exclusion and exclusion.is_sure)

    def is_banned(card: Card) -> bool:
        return bool((exclusion := rules.exclusion(card)) and exclusion.banned)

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
    if unseen := entry.match.unseen_set:
        return rules.may_admit(unseen)
    # A bare Pokémon name can mean a card that came after the data ends.
    uncited = entry.match.matched_by is MatchedBy.NAME and entry.match.set not in rules.cards.sets
    return uncited and entry.card.is_pokemon and any(map(rules.may_admit, rules.cards.later_sets))


def narrowed(deck: Deck, rules: FormatOnDay) -> Deck:
    """The deck with each bare name narrowed to the cards of that name that are legal here."""
    if not (rules.limits_cards and any(len(entry.match.cards) > 1 for entry in deck.inexact)):
        return deck
    return Deck(deck.listing, [_narrowed(entry, rules) for entry in deck.entries], deck.unread)


def _narrowed(entry: Entry, rules: FormatOnDay) -> Entry:
    match = entry.match
    several = match.cards if len(match.cards) > 1 else ()
    legal = tuple(card for card in several if not rules.exclusion(card))
    if not legal or legal == match.cards:
        return entry
    # For a Trainer or an Energy the name is enough, and means the legal card.
    doubt = f"only some cards named {match.card.name} are legal in {rules.format.title}"
    doubt = doubt if match.card.is_pokemon else match.doubt
    return replace(entry, match=replace(match, cards=legal, doubt=doubt))
