"""Check that a deck has a Basic Pokémon to start the game with."""

from deckcheck.cards.card import Card, Category, Kind, Tag
from deckcheck.checks.finding import Doubt, Findings, ambiguous, error, rule
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import FormatOnDay


@rule("no-basic-pokemon", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report a deck with no Basic Pokémon, or a doubt if an unclear line may be one.

    A deck needs at least one Basic Pokémon to start the game with. Such a card says BASIC in its
    top left corner. Fossils, dolls, Restored Pokémon, LEGEND halves and V-UNION pieces do not
    count, nor does Shedinja VIV 66.

    Example: 4 Drakloak TWM 129
    To mend it: Add Basic Pokémon. `deckcheck mulligan` shows how many are enough.
    """
    if deck.starters and any(entry.match.surely(_is_starter) for entry in deck.entries):
        return
    possible_starters = [entry for entry in deck.entries if entry.match.possibly(_is_starter)]
    if possible_starters:
        for entry in possible_starters:
            yield ambiguous(entry, "whether they are Basic")
    elif any(map(_may_be_an_unknown_pokemon, deck.entries)) or _may_lack_a_line(deck, rules):
        yield Doubt("no card is known for sure to be a Basic Pokémon", rules.cards.how_to_get_more)
    else:
        help = "add a Pokémon that has BASIC in its top left corner; most decks play 8 or more"
        if any(Tag.CANNOT_START in entry.card.tags for entry in deck.entries):
            help = "Shedinja's Ability keeps it from starting a game; add another Basic Pokémon"
        yield error("no Basic Pokémon that can start a game", help)


def _may_lack_a_line(deck: Deck, rules: FormatOnDay) -> bool:
    """Return whether a line that was not counted may be a card of the deck."""
    return deck.size < rules.format.size and any(unread.mentions for unread in deck.unread)


def _is_starter(card: Card) -> bool:
    return card.is_starter


def _may_be_an_unknown_pokemon(entry: Entry) -> bool:
    """Return whether a line may be a Pokémon whose stage is not known."""
    match = entry.match
    is_unnamed = match.matched_by is MatchedBy.NONE or not (match.is_known or match.citation.name)
    if is_unnamed or (match.is_a_guess and entry.is_a_guess):
        return entry.section in (None, Category.POKEMON)
    return entry.card.kind is Kind.SOME_POKEMON
