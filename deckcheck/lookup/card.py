"""A name's cards, their prints, and where each may be played."""

import datetime
from collections.abc import Sequence
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.effects.words import attack_in_words, card_in_words
from deckcheck.formats.format import TOURNAMENT_FORMATS
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import effect_of, gaps, texts_of
from deckcheck.support import DeckcheckError, listed, printable, shortened, suggested
from deckcheck.validation.pipeline import Pipeline


class Legality(NamedTuple):
    format: str
    title: str
    reason: str  # Empty when the card is legal.


class PrintedText(NamedTuple):
    """Each is empty where the card has no text, or it was not downloaded."""

    rules: str  # A Trainer's or an Energy's.
    abilities: Sequence[str]
    attacks: Sequence[str]


class CardEntry(NamedTuple):
    prints: Sequence[Card]  # Newest first.
    legality: Sequence[Legality]
    text: PrintedText
    in_our_words: PrintedText  # What the effects do, for each part that has no printed text.
    unplayed: Sequence[str]  # The parts that `simulate` does not play as printed.


class CardLookup(NamedTuple):
    entries: Sequence[CardEntry]
    day: datetime.date
    cards: CardDatabase
    notes: Sequence[str]


def look_up(pipeline: Pipeline, text: str) -> CardLookup:
    pipeline.update_if(lambda: _needs_newer_cards(pipeline, text))
    cards, day = pipeline.rules.cards, pipeline.rules.day
    match = pipeline.reader.resolver.match(text)
    if not match.is_known:
        hint = suggested(cards.suggestions(match.card.name))
        asked = printable(shortened(text, 60))
        raise DeckcheckError(
            f"no card is known as '{asked}'; {hint + ' If not: ' if hint else ''}"
            f"{cards.where_data_ends}; {cards.how_to_get_more}"
        )
    formats = [pipeline.rules.in_format(name) for name in TOURNAMENT_FORMATS]
    if pipeline.rules.limits_cards and pipeline.rules.format.name not in TOURNAMENT_FORMATS:
        formats.append(pipeline.rules)
    entries = [
        CardEntry(
            cards.reprints(card),
            [_legality(card, rules) for rules in formats],
            printed := _printed_text(card, cards),
            _in_our_words(card, printed),
            _unplayed(card),
        )
        for card in _cards_meant(match, cards)
    ]
    notes = [match.doubt] if match.doubt else []
    if match.matched_by is MatchedBy.NAME and match.number:
        notes.append(
            f"{match.set} {match.number} is not a known print of {match.card.name}".strip()
        )
    if not match.set and (longer := cards.names_containing(match.card.name)):
        notes.append(f"other cards with this in their name are {listed(longer[:5])}")
    notes += [doubt for rules in formats if (doubt := rules.date_doubt)]
    return CardLookup(entries, day, cards, notes)


def _needs_newer_cards(pipeline: Pipeline, text: str) -> bool:
    match = pipeline.reader.resolver.match(text)
    return not match.is_known or match.surely(pipeline.rules.may_be_reprinted)


def _cards_meant(match: Match, cards: CardDatabase) -> Sequence[Card]:
    """A bare `Darkness Energy` is the basic card in a list, but a look-up shows both."""
    if match.matched_by is MatchedBy.PRINT or not match.card.is_basic_energy:
        return match.cards
    special = [card for card in cards.named(match.card.name) if not card.is_basic_energy]
    return [match.card, *special[:1]]


def _printed_text(card: Card, cards: CardDatabase) -> PrintedText:
    parts = iter(cards.printed_text(card))
    return PrintedText(
        rules="" if card.is_pokemon else next(parts, ""),
        abilities=[next(parts, "") for _ in card.abilities],
        attacks=[next(parts, "") for _ in card.attacks],
    )


def _in_our_words(card: Card, printed: PrintedText) -> PrintedText:
    texts = [card_in_words(text, card.kind) if text else "" for text in texts_of(card).values()]
    effects = (attack.effect and effect_of(card, attack) for attack in card.attacks)
    attacks = [attack_in_words(effect) if effect else "" for effect in effects]

    def where_lacking(ours: Sequence[str], theirs: Sequence[str]) -> list[str]:
        return ["" if text else words for words, text in zip(ours, theirs, strict=False)]

    return PrintedText(
        rules="" if card.is_pokemon or printed.rules else "".join(texts),
        abilities=where_lacking(texts, printed.abilities),
        attacks=where_lacking(attacks, printed.attacks),
    )


def _unplayed(card: Card) -> list[str]:
    lacks_its_numbers = card.is_pokemon and not card.hp
    return [card.name] if lacks_its_numbers else gaps(card)


def _legality(card: Card, rules: FormatOnDay) -> Legality:
    exclusion = rules.exclusion(card)
    reason = exclusion.reason if exclusion else ""
    if not reason and rules.bars_rule_box(card):
        reason = "it has a Rule Box" if card.has_rule_box else "it is an ACE SPEC"
    if rules.day < rules.format.known_from:
        reason = "not known for this date"
    return Legality(rules.format.name, rules.format.title, reason)
