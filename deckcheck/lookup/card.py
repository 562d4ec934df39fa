"""Look a card up by name, with its prints, its text and the formats that allow it.

The `card` command shows the result. `search` and `play` use these look-ups too.
"""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.effects.words import describe_attack, describe_card_text
from deckcheck.formats.format import TOURNAMENT_FORMATS
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import effect_of, gaps, texts_of
from deckcheck.support import (
    DeckcheckError,
    counted,
    format_suggestions,
    listed,
    printable,
    shortened,
)
from deckcheck.validation.pipeline import Pipeline


class Legality(NamedTuple):
    """Whether one format allows a card."""

    format: str
    title: str
    reason: str  # Why the card is not legal. It is empty if the card is legal.


class PrintedText(NamedTuple):
    """The texts on a card. Each is empty if the card has none, or if it was not downloaded."""

    rules: str  # The text of a Trainer or an Energy.
    abilities: Sequence[str]
    attacks: Sequence[str]


class CardEntry(NamedTuple):
    """Everything that is shown about one card."""

    prints: Sequence[Card]  # The newest comes first.
    legality: Sequence[Legality]
    text: PrintedText
    in_our_words: PrintedText  # What the effects do, for each part that has no printed text.
    unplayed: Sequence[str]  # The parts that `simulate` does not play as printed.


class CardLookup(NamedTuple):
    """The cards that a name can mean, with notes for the user about the look-up."""

    entries: Sequence[CardEntry]
    day: datetime.date
    cards: CardDatabase
    notes: Sequence[str]


def look_up(pipeline: Pipeline, text: str) -> CardLookup:
    """Return the cards that a name can mean, after downloading newer cards if it needs them.

    If the format allows some of them, the others are left out.
    """
    pipeline.update_if(lambda: _needs_newer_cards(pipeline, text))
    rules, cards = pipeline.rules, pipeline.rules.cards
    match = _require_known_match(text, pipeline)
    meant = _cards_to_show(match, cards)
    notes = [match.doubt] if match.doubt else []
    legal = list(filter(rules.allows, meant))
    if legal and len(legal) < len(meant):
        left_out = counted(len(meant) - len(legal), "card")
        notes.append(f"this leaves out {left_out} of this name that {rules.format.title} lacks")
    if match.matched_by is MatchedBy.NAME and match.number:
        notes.append(
            f"{match.set} {match.number} is not a known print of {match.card.name}".strip()
        )
    if not match.set and (others := _find_other_names(text, match.card.name, rules)):
        notes.append(f"other cards with this in their name are {listed(others[:5])}")
    notes += [shown.date_doubt for shown in _formats_to_show(rules) if shown.date_doubt]
    return CardLookup([entry_for(card, rules) for card in legal or meant], rules.day, cards, notes)


def entry_for(card: Card, rules: FormatOnDay) -> CardEntry:
    """Return all that there is to show about a card."""
    printed = _split_printed_text(card, rules.cards)
    return CardEntry(
        rules.cards.reprints(card),
        [_judge_legality(card, shown) for shown in _formats_to_show(rules)],
        printed,
        _describe_effects(card, printed),
        _unsimulated_parts(card),
    )


def cards_named(text: str, pipeline: Pipeline) -> Sequence[Card]:
    """Return the cards that a name, a short name or a print can mean, the newest first."""
    return _require_known_match(text, pipeline).cards


def is_unknown(text: str, pipeline: Pipeline) -> bool:
    """Return whether the card data has no card that this name, short name or print can mean."""
    return not _match_name(text, pipeline).is_known


def _match_name(text: str, pipeline: Pipeline) -> Match:
    """Match a name as a list's line is matched, or else as part of the likeliest longer name."""
    resolver, rules = pipeline.reader.resolver, pipeline.rules
    match = resolver.match(text)
    if match.is_known:
        return match
    longer_names = rules.cards.names_containing(text)
    if not longer_names:
        return match
    legal_names = filter(rules.newest_legal_print, longer_names)
    return resolver.match(next(legal_names, longer_names[0]))


def _require_known_match(text: str, pipeline: Pipeline) -> Match:
    """Return the match for a name. If no card has it, raise an error that suggests others."""
    match, cards = _match_name(text, pipeline), pipeline.rules.cards
    if not match.is_known:
        hint = format_suggestions(cards.suggestions(match.card.name))
        asked = printable(shortened(text, 60))
        suggestion = f"{hint} If not: " if hint else ""
        raise DeckcheckError(
            f"no card is known as '{asked}'; {suggestion}"
            f"{cards.where_data_ends}; {cards.how_to_get_more}"
        )
    return match


def _find_other_names(text: str, name: str, rules: FormatOnDay) -> list[str]:
    """Return the other names, legal in the format, that the user's words may be short for."""
    names = rules.cards.names_containing(text) or rules.cards.names_containing(name)
    return [other for other in names if other != name and rules.newest_legal_print(other)]


def _formats_to_show(rules: FormatOnDay) -> list[FormatOnDay]:
    """Return the tournament formats, and the chosen format too if it limits the card pool."""
    formats = [rules.in_format(name) for name in TOURNAMENT_FORMATS]
    if rules.limits_cards and rules.format.name not in TOURNAMENT_FORMATS:
        formats.append(rules)
    return formats


def _needs_newer_cards(pipeline: Pipeline, text: str) -> bool:
    """Return whether the name is unknown, or a newer reprint could make the card legal."""
    match, rules = _match_name(text, pipeline), pipeline.rules
    return not match.is_known or match.surely(rules.may_be_reprinted)


def _cards_to_show(match: Match, cards: CardDatabase) -> Sequence[Card]:
    """Return a match's cards, adding the Special Energy that shares a basic Energy's name.

    In a list a bare `Darkness Energy` is the basic card, but a look-up shows both.
    """
    if match.matched_by is MatchedBy.PRINT or not match.card.is_basic_energy:
        return match.cards
    special = [card for card in cards.named(match.card.name) if not card.is_basic_energy]
    return [match.card, *special[:1]]


def _split_printed_text(card: Card, cards: CardDatabase) -> PrintedText:
    """Return a card's downloaded text, split into its rules, its Abilities and its attacks."""
    parts = iter(cards.printed_text(card))
    return PrintedText(
        rules="" if card.is_pokemon else next(parts, ""),
        abilities=[next(parts, "") for _ in card.abilities],
        attacks=[next(parts, "") for _ in card.attacks],
    )


def _describe_effects(card: Card, printed: PrintedText) -> PrintedText:
    """Describe in deckcheck's own words each part of a card that has no printed text."""
    texts = [
        describe_card_text(text, card.kind) if text else "" for text in texts_of(card).values()
    ]
    attacks = []
    for attack in card.attacks:
        effect = effect_of(card, attack) if attack.effect else None
        attacks.append(describe_attack(effect) if effect else "")
    return PrintedText(
        rules="" if card.is_pokemon or printed.rules else "".join(texts),
        abilities=_blank_where_printed(texts, printed.abilities),
        attacks=_blank_where_printed(attacks, printed.attacks),
    )


def _blank_where_printed(descriptions: Sequence[str], printed: Sequence[str]) -> list[str]:
    """Return the descriptions, with an empty string in place of each that has a printed text."""
    pairs = zip(descriptions, printed, strict=False)
    return ["" if text else description for description, text in pairs]


def _unsimulated_parts(card: Card) -> list[str]:
    """Return the names of the parts of a card that `simulate` does not play as printed."""
    if card.is_pokemon and not card.hp:  # The data lacks its numbers, so none of it is played.
        return [card.name]
    return gaps(card)


def _judge_legality(card: Card, rules: FormatOnDay) -> Legality:
    """Return whether a format allows a card, with the reason if it does not."""
    exclusion = rules.exclusion(card)
    reason = exclusion.reason if exclusion else ""
    if not reason and rules.bars_rule_box(card):
        reason = "it has a Rule Box" if card.has_rule_box else "it is an ACE SPEC"
    if rules.day < rules.format.known_from:
        reason = "not known for this date"
    return Legality(rules.format.name, rules.format.title, reason)
