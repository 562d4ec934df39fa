"""List what the odds of a deck take for granted, so that reports can print it with the figures."""

from collections.abc import Iterable, Sequence

from deckcheck.cards.card import Kind, Tag
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.support import listed, shortened


def assumptions_about(deck: Deck, *, keep_optional: bool) -> list[str]:
    """Return a note for each guess about the deck's cards, and for each unusual starter.

    `keep_optional` says that a hand whose only starter is an optional one is kept.
    """
    assumed, unknown_kind, ambiguous, guessed = [], [], [], []
    for entry in deck.entries:
        card, match = entry.card, entry.match
        if card.kind in (Kind.SOME_POKEMON, Kind.SOME_TRAINER):
            unknown_kind.append(card.name)
        elif match.matched_by is MatchedBy.ASSUMED:
            assumed.append(f"{card.name} ({card.kind})")
        if len({(option.kind, option.is_starter) for option in match.cards}) > 1:
            ambiguous.append(f"{card} ({card.kind})")
        if match.is_a_guess:
            guessed.append(match.doubt)

    notes = []
    if assumed:
        notes.append(f"Newer than the card data, and assumed: {_list_briefly(assumed)}.")
    if unknown_kind:
        names = _list_briefly(unknown_kind)
        notes.append(f"Kind unknown, so in no group such as @basic or @supporter: {names}.")
    if ambiguous:
        notes.append(f"Cards of one name differ; taken to be {_list_briefly(ambiguous)}.")
    if guessed:
        notes.append(f"{_list_briefly(guessed)}.")
    return notes + _set_up_notes(deck.entries, keep_optional)


def _set_up_notes(entries: Sequence[Entry], keep_optional: bool) -> list[str]:
    """Return a note for each kind of card that bends the rules about starting a game."""

    def names_tagged(tag: Tag) -> list[str]:
        return [entry.card.name for entry in entries if tag in entry.card.tags]

    notes = []
    if optional := names_tagged(Tag.OPTIONAL_STARTER):
        choice = "is kept" if keep_optional else "is a mulligan; --keep-optional keeps it"
        notes.append(
            f"{_list_briefly(optional)} may start the game. A hand with no other starter {choice}."
        )
    if keep_optional and (second := names_tagged(Tag.STARTS_GOING_SECOND)):
        notes.append(f"{_list_briefly(second)} starts only when you go second, which is assumed.")
    if barred := names_tagged(Tag.CANNOT_START):
        names = _list_briefly(barred)
        notes.append(f"{names} cannot start a game, so it is not counted as a Basic.")
    return notes


def _list_briefly(items: Iterable[str]) -> str:
    """Join the distinct items with commas and "and", and cut off a very long result."""
    return shortened(listed(dict.fromkeys(items)), 1500)
