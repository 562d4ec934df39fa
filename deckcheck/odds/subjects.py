"""Find the cards of a deck that a name, a short name or a group in a query stands for.

`query.Parser` calls this for each name that it reads.
"""

import re
from collections import defaultdict
from collections.abc import Callable

from deckcheck.cards.card import Card
from deckcheck.cards.names import fold, is_short_for, lookup_key, narrow_by_spelling, spaced_words
from deckcheck.game.roles import CardRole, uses_of
from deckcheck.odds.opening import GROUPS, Opening
from deckcheck.odds.question import Subject
from deckcheck.support import DeckcheckError, grouped, listed, nearest, printable

# The groups that depend on what a card's effect does.
_ROLES: dict[str, Callable[[Card], bool]] = {
    "@draw": lambda card: any(
        use.role is CardRole.DRAW and not use.searches for use in uses_of(card)
    ),
    "@search": lambda card: any(use.searches for use in uses_of(card)),
}
_GROUPS_IN_WORDS = {
    "@basic": ("a Basic Pokémon", "Basic Pokémon"),
    "@pokemon": ("a Pokémon", "Pokémon"),
    "@trainer": ("a Trainer", "Trainers"),
    "@supporter": ("a Supporter", "Supporters"),
    "@item": ("an Item", "Items"),
    "@tool": ("a Tool", "Tools"),
    "@stadium": ("a Stadium", "Stadiums"),
    "@energy": ("an Energy", "Energy cards"),
}
_SHORTEST_PREFIX = 3


class SubjectFinder:
    """A lookup from the names and groups in a query to the piles of one deck."""

    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._piles: dict[str, int] = defaultdict(int)
        for index, pile in enumerate(opening.piles):
            self._piles[pile.card.name] |= 1 << index
        self._names = grouped((lookup_key(name), name) for name in self._piles)
        # The length of the deck's longest name, in words.
        self.most_words = max(len(re.split("[ -]", name)) for name in self._piles)

    def find_by_name(self, typed: str) -> Subject | None:
        """Return the deck's card that has this whole name, or None."""
        alike = self._names.get(lookup_key(typed))
        if not alike:
            return None
        names = sorted(narrow_by_spelling(typed, alike))
        words = listed(names, "or")
        return Subject(sum(self._piles[name] for name in names), words, words)

    def find_by_short_name(self, typed: str) -> Subject:
        """Return the one card that a short name fits, or raise `DeckcheckError`."""
        names = self._names_that_fit(typed)
        if len(names) == 1:
            return Subject(self._piles[names[0]], names[0], names[0])
        if names:
            raise DeckcheckError(f"'{printable(typed)}' may be short for {listed(names, 'or')}")
        name = re.sub(r" [A-Z]{2,3} \d+$", "", typed)
        if self.find_by_name(name):
            raise DeckcheckError(
                f"a query takes a card's name without its set and number; write `{printable(name)}`"
            )
        (closest,) = nearest(typed, self._piles, 0, limit=1)
        raise DeckcheckError(f"the deck has no '{printable(typed)}'; the nearest name is {closest}")

    def find_group(self, typed: str) -> Subject:
        """Return a group such as @basic, or raise `DeckcheckError` if there is none.

        A group from the config outranks @draw and @search.
        """
        opening, name = self._opening, typed.lower()
        for built_in in (f"@{fold(name)}", f"@{fold(name)[:-1]}"):
            if built_in in GROUPS:
                return Subject(opening.piles_where(GROUPS[built_in]), *_GROUPS_IN_WORDS[built_in])
        if name in opening.groups:
            piles = 0
            for member in filter(None, map(self.find_by_name, opening.groups[name])):
                piles |= member.piles
        elif name in _ROLES:
            piles = opening.piles_where(_ROLES[name])
        else:
            known = dict.fromkeys([*GROUPS, *_ROLES, *opening.groups])
            raise DeckcheckError(f"no such group; they are {' '.join(known)}")
        members = list(dict.fromkeys(pile.card.name for pile in opening.piles_in(piles)))
        note = f"Here {name} is {listed(members) if members else 'no card of the deck'}."
        return Subject(piles, f"a card of {name}", f"cards of {name}", note)

    def _names_that_fit(self, typed: str) -> list[str]:
        """Return the deck's names that `typed` may be short for.

        These are the names that have its words or, failing that, words that start with them, as
        `Fez` does for Fezandipiti ex.
        """
        cards = self._opening.cards
        namesakes = cards.named(typed) if cards else ()
        names = sorted(name for name in self._piles if is_short_for(typed, name))
        if namesakes:
            # `Lillie` may be short for her Determination, but a Switch is no Energy Switch.
            is_a_pokemon = namesakes[0].is_pokemon
            return [name for name in names if is_a_pokemon or fold(name).startswith(fold(typed))]
        words = spaced_words([typed])[0].strip("_").split("_")
        if names or len(words[0]) < _SHORTEST_PREFIX:
            return names
        pattern = "".join(f"_{re.escape(word)}[^_]*" for word in words)
        return sorted(name for name in self._piles if re.search(pattern, spaced_words([name])[0]))
