"""Find the outs to a card: the card itself, and the cards of the deck that are sure to find it.

`query` calls this for `outs(…)`.
"""

from collections.abc import Iterable, Sequence

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.database import CardDatabase
from deckcheck.game.library import texts_of
from deckcheck.game.roles.searches import searches_for
from deckcheck.odds.opening import Opening
from deckcheck.odds.question import Subject
from deckcheck.support import listed


def outs_to(subjects: Sequence[Subject], opening: Opening, cards: CardDatabase) -> Subject:
    """Return the group of these cards and of all that search the whole deck for one of them.

    A Trainer, an Energy or a Basic Pokémon counts, unless it needs a coin flip or an attack.
    """
    wanted = 0
    for subject in subjects:
        wanted |= subject.piles
    targets = [card for pile in opening.piles_in(wanted) for card in pile.prints or [pile.card]]

    def certainty_of_searches(card: Card) -> list[bool]:
        """Return, for each search by which a card finds a target, whether it is sure to work."""
        searches = (search for target in targets for search in searches_for(target, card, cards))
        is_ready_at_once = card.kind is Kind.BASIC or not card.is_pokemon
        return [search.is_sure for search in searches if is_ready_at_once and not search.attack]

    outs = wanted | opening.piles_where(lambda card: any(certainty_of_searches(card)))
    others = [pile.card for pile in opening.piles_in(~outs)]
    name = listed((subject.singular for subject in subjects), "or")
    counted = (f"{pile.copies} {pile.card.name}" for pile in opening.piles_in(outs))
    note = f"The outs to {name} are {listed(counted)}."
    note += _describe_left_out(
        "may find it, but not for sure", filter(certainty_of_searches, others)
    )
    uncompiled = (
        card for card in others if not card.is_pokemon and None in texts_of(card).values()
    )
    note += _describe_left_out("has an effect that deckcheck does not know", uncompiled)
    return Subject(outs, f"an out to {name}", f"outs to {name}", note)


def _describe_left_out(reason: str, cards: Iterable[Card]) -> str:
    """Return a sentence, after a space, that says why these cards are not outs, or "" if none."""
    names = list(dict.fromkeys(card.name for card in cards))
    if not names:
        return ""
    pronoun = "each" if len(names) > 1 else "it"
    return f" Not counted, as {pronoun} {reason}: {listed(names)}."
