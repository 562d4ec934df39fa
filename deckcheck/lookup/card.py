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
from deckcheck.support import DeckcheckError, counted, listed, printable, shortened, suggested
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
    """Return the cards that a name means. With a format, only the legal ones if there are any."""
    pipeline.update_if(lambda: _needs_newer_cards(pipeline, text))
    rules, cards = pipeline.rules, pipeline.rules.cards
    match = _known_match(text, pipeline)
    meant = _cards_meant(match, cards)
    notes = [match.doubt] if match.doubt else []
    legal = list(filter(rules.allows, meant))
    if legal and len(legal) < len(meant):
        left_out = counted(len(meant) - len(legal), "card")
        notes.append(f"this leaves out {left_out} of this name that {rules.format.title} lacks")
    if match.matched_by is MatchedBy.NAME and match.number:
        notes.append(
            f"{match.set} {match.number} is not a known print of {match.card.name}".strip()
        )
    if not match.set and (others := _other_names(text, match.card.name, rules)):
        notes.append(f"other cards with this in their name are {listed(others[:5])}")
    notes += [doubt for shown in _formats_shown(rules) if (doubt := shown.date_doubt)]
    return CardLookup([entry_for(card, rules) for card in legal or meant], rules.day, cards, notes)


def entry_for(card: Card, rules: FormatOnDay) -> CardEntry:
    """Return all that there is to show about a card."""
    printed = _printed_text(card, rules.cards)
    return CardEntry(
        rules.cards.reprints(card),
        [_legality(card, shown) for shown in _formats_shown(rules)],
        printed,
        _in_our_words(card, printed),
        _unplayed(card),
    )


def cards_named(text: str, pipeline: Pipeline) -> Sequence[Card]:
    """Return the cards that a name, a short name or a print can mean, the newest first."""
    return _known_match(text, pipeline).cards


def is_unknown(text: str, pipeline: Pipeline) -> bool:
    return not _match(text, pipeline).is_known


def _match(text: str, pipeline: Pipeline) -> Match:
    """Read a name as a list's line is read, or else as short for the likeliest longer name."""
    resolver, rules = pipeline.reader.resolver, pipeline.rules
    match = resolver.match(text)
    if match.is_known or not (names := rules.cards.names_containing(text)):
        return match
    return resolver.match(next(filter(rules.newest_legal_print, names), names[0]))


def _known_match(text: str, pipeline: Pipeline) -> Match:
    match, cards = _match(text, pipeline), pipeline.rules.cards
    if not match.is_known:
        hint = suggested(cards.suggestions(match.card.name))
        asked = printable(shortened(text, 60))
        raise DeckcheckError(
            f"no card is known as '{asked}'; {hint + ' If not: ' if hint else ''}"
            f"{cards.where_data_ends}; {cards.how_to_get_more}"
        )
    return match


def _other_names(text: str, name: str, rules: FormatOnDay) -> list[str]:
    """Return the other names, legal in the format, that the user's words may be short for."""
    names = rules.cards.names_containing(text) or rules.cards.names_containing(name)
    return [other for other in names if other != name and rules.newest_legal_print(other)]


def _formats_shown(rules: FormatOnDay) -> list[FormatOnDay]:
    formats = [rules.in_format(name) for name in TOURNAMENT_FORMATS]
    if rules.limits_cards and rules.format.name not in TOURNAMENT_FORMATS:
        formats.append(rules)
    return formats


def _needs_newer_cards(pipeline: Pipeline, text: str) -> bool:
    match, rules = _match(text, pipeline), pipeline.rules
    return not match.is_known or match.surely(rules.may_be_reprinted)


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
