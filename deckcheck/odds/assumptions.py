"""What figures worked out from a list take for granted."""

from collections.abc import Iterable, Sequence

from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.support import listed, shortened


def assumptions_about(deck: Deck, *, keep_optional: bool) -> list[str]:
    entries = deck.entries
    notes = []
    if assumed := [
        e for e in entries if e.match.matched_by is MatchedBy.ASSUMED and not _unplaced(e.card)
    ]:
        guesses = (f"{entry.card.name} ({entry.card.kind})" for entry in assumed)
        notes.append(f"Newer than the card data, and assumed: {_some(guesses)}.")
    if unplaced := [entry.card.name for entry in entries if _unplaced(entry.card)]:
        notes.append(
            f"Kind unknown, so in no group such as @basic or @supporter: {_some(unplaced)}."
        )
    if vague := [e for e in entries if len({(c.kind, c.is_starter) for c in e.match.cards}) > 1]:
        picks = (f"{entry.card} ({entry.card.kind})" for entry in vague)
        notes.append(f"Cards of one name differ; taken to be {_some(picks)}.")
    if misread := [entry.match.doubt for entry in entries if entry.match.is_a_guess]:
        notes.append(f"{_some(misread)}.")
    return notes + _set_up_notes(entries, keep_optional)


def _set_up_notes(entries: Sequence[Entry], keep_optional: bool) -> list[str]:
    def tagged(tag: Tag) -> list[str]:
        return [entry.card.name for entry in entries if tag in entry.card.tags]

    notes = []
    if optional := tagged(Tag.OPTIONAL_STARTER):
        choice = "is kept" if keep_optional else "is a mulligan; --keep-optional keeps it"
        notes.append(
            f"{_some(optional)} may start the game. A hand with no other starter {choice}."
        )
    if keep_optional and (second := tagged(Tag.STARTS_GOING_SECOND)):
        notes.append(f"{_some(second)} starts only when you go second, which is assumed.")
    if barred := tagged(Tag.CANNOT_START):
        notes.append(f"{_some(barred)} cannot start a game, so it is not counted as a Basic.")
    return notes


def _unplaced(card: Card) -> bool:
    return card.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER)


def _some(items: Iterable[str]) -> str:
    return shortened(listed(dict.fromkeys(items)), 1500)
