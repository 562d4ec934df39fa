"""Work out which lists come from the same person, and who on the roster that is.

The pipeline uses this to notice a player's second list, and `events/` uses it to match lists to
the roster. Two people are never merged on a guess.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.details import NOBODY, Player
from deckcheck.sources.submission import NoList, format_label
from deckcheck.support import nearest
from deckcheck.validation.reading import LoadedDeck

NameWords = frozenset[str]  # The words of a name, without their order, case or accents.
NO_ID = "no Player ID is given"
_MOST_NAMED = 3  # A person is warned about at most this many lookalikes.
_LEAST_SIMILARITY = 80  # Two spellings of one word score at least this, out of 100.
_GENERATION_SUFFIXES = frozenset({"jr", "sr", "ii", "iii"})


class Claim(NamedTuple):
    """What a list says about who sent it."""

    player: Player
    clues: Sequence[str] = ()  # Texts that may hold a known name or ID, such as the file's name.
    may_be_a_decks_name: bool = False  # The name may be the deck's, and not the player's.

    @classmethod
    def of(cls, sent: LoadedDeck | NoList) -> "Claim":
        """Return the claim that a deck, or a submission with no list, makes about its sender."""
        if isinstance(sent, LoadedDeck):
            row, title = sent.submission.row, sent.title
            # Outside an event's file, a `Name:` may be the deck's, or one owner's for many decks.
            may_be_a_decks_name = sent.submission.is_plain_file
        else:
            row, title = sent.row, None
            may_be_a_decks_name = False
        path = PurePath(sent.path)
        clues = [title] if row else [path.stem, sent.place, title, path.parent.name]
        return cls(sent.player, list(filter(None, clues)), may_be_a_decks_name)


@dataclass(eq=False)
class Identity:
    """One person, as the roster and their own lists describe them."""

    registered: Player = NOBODY  # The details on the roster.
    sender: Player = NOBODY  # The details on their lists.
    claims: list[int] = field(default_factory=list)  # The numbers of the claims that are theirs.
    warnings: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.registered.name or self.sender.name

    @property
    def id(self) -> str:
        return self.registered.id or self.sender.id

    @property
    def is_on_roster(self) -> bool:
        return any(self.registered)

    def answers_to(self, id_or_name: str) -> bool:
        """Return whether this is the person's Player ID, or their whole name."""
        if id_or_name.isdigit():
            return bool(self.id) and self.id.lstrip("0") == id_or_name.lstrip("0")
        return _name_words(id_or_name) in (_name_words(self.name), _name_words(self.sender.name))

    def warn(self, warning: str) -> None:
        """Record a warning about this person, unless it is a repeat."""
        if warning not in self.warnings:
            self.warnings.append(warning)


def identify_people(roster: Sequence[Player], claims: Sequence[Claim]) -> list[Identity]:
    """Return each person on the roster or in the claims once, with the indexes of their claims."""
    register = Register(roster)
    # The surest go first, so that a list with no ID or no name can join its sender's others.
    order = [(not claim.player.id, not claim.player.name) for claim in claims]
    for number in sorted(range(len(claims)), key=order.__getitem__):
        register.add(number, claims[number])
    register.warn_of_lookalikes()
    for person in register.everyone:
        person.claims.sort()
    return register.everyone


class Register:
    """The people of a run, as far as they are known. Claims may be added in any order."""

    def __init__(self, roster: Iterable[Player] = ()) -> None:
        self._first_lists: dict[Identity, str] = {}
        self.everyone: list[Identity] = []
        self._by_id: dict[str, list[Identity]] = defaultdict(list)
        self._by_name: dict[NameWords, list[Identity]] = defaultdict(list)
        self._by_word: dict[str, list[Identity]] = defaultdict(list)
        self._nameless_by_email: dict[str, Identity] = {}
        for player in roster:
            holders = self._people_with_id(player.id)
            if not any(_names_agree(holder.name, player.name) for holder in holders):
                self._index(self._add_person(player))

    def record_list(self, deck: LoadedDeck) -> str:
        """Record who sent a deck. Return the label of their first list, or "" if this is it."""
        if not (self.everyone or any(deck.player)):
            return ""  # Most folders name no player at all.
        person = self.add(len(self._first_lists), Claim.of(deck))
        if person in self._first_lists:
            return self._first_lists[person]
        self._first_lists[person] = format_label(PurePath(deck.path).name, NOBODY, deck.place)
        return ""

    def add(self, number: int, claim: Claim) -> Identity:
        """Assign a numbered claim to a known person or to a new one, and return that person."""
        player = claim.player
        person = self._match_by_id(player) if player.id else self._match_by_name(claim)
        has_only_an_email = player.email and not (player.name or player.id)
        if has_only_an_email and not person:
            person = self._nameless_by_email.get(player.email.lower())
            if person:
                person.warn("these lists were matched to one player by their email address alone")
        if not person:
            person = self._add_person(NOBODY)
        if has_only_an_email:
            self._nameless_by_email[player.email.lower()] = person
        person.sender = player.completed_by(person.sender)
        person.claims.append(number)
        if not claim.may_be_a_decks_name or person.id:
            self._index(person)
        return person

    def warn_of_lookalikes(self) -> None:
        """Add a warning to each person who shares an ID or a name, or who has no ID."""
        for holders in self._by_id.values():
            if len(holders) < 2:
                continue
            for person in holders:
                others = (other.name for other in holders[:_MOST_NAMED] if other is not person)
                person.warn(f"the ID {person.id} is also given for {', '.join(others)}")
        for namesakes in self._by_name.values():
            for person in namesakes:
                for other in namesakes[:_MOST_NAMED]:
                    if other is not person and (warning := _namesake_warning(person, other)):
                        person.warn(warning)
        for person in self.everyone:
            if not person.id:
                person.warn(NO_ID)

    def _match_by_id(self, player: Player) -> Identity | None:
        """Return the known person who sent a list that has a Player ID, or None.

        If the ID and the name point to different people, the match comes with a warning.
        """
        holders = self._people_with_id(player.id)
        for holder in holders:
            if _names_agree(holder.name, player.name):
                return holder
        for holder in holders:
            if holder.claims and _names_agree(holder.sender.name, player.name):
                return holder
        namesakes = [
            person for person in self._by_name[_name_words(player.name)] if person.is_on_roster
        ]
        if len(namesakes) == 1 and (holders or not namesakes[0].id):
            if holders:  # A child may have typed a brother's ID.
                namesakes[0].warn(
                    f"their list has the ID of {holders[0].name}; it was matched by name"
                )
                holders[0].warn(f"the ID {player.id} is also on the list of {player.name}")
            return namesakes[0]
        if not holders:
            return self._match_sender_without_id(player)
        holder = holders[0]
        if len(holders) == 1 and not holder.claims and _names_resemble(holder.name, player.name):
            holder.warn(f"the list with their ID is in the name of {player.name}")
            return holder
        return None

    def _match_sender_without_id(self, player: Player) -> Identity | None:
        """Return the only person of this name, if they have no ID and no detail differs."""
        namesakes = self._people_named(player.name)
        if len(namesakes) != 1 or namesakes[0].id:
            return None
        return namesakes[0] if _may_be_same_person(namesakes[0], player) else None

    def _match_by_name(self, claim: Claim) -> Identity | None:
        """Return the only known person who fits a claim that has no Player ID, or None."""
        player = claim.player
        namesakes = [
            person
            for person in self._people_named(player.name)
            if _may_be_same_person(person, player)
        ]
        namesakes = [person for person in namesakes if person.name == player.name] or namesakes
        if claim.may_be_a_decks_name:
            namesakes = [person for person in namesakes if person.is_on_roster]
        candidates = namesakes if len(namesakes) == 1 else self._people_in_clues(claim)
        if len(candidates) != 1:
            return None
        person = candidates[0]
        if person.id and not any(person.id in clue for clue in claim.clues):
            person.warn("a list with no Player ID was matched to them by name")
        return person

    def _people_in_clues(self, claim: Claim) -> list[Identity]:
        """Return the people whose ID or whole name is in a clue, as in `Alex Doe - deck.txt`.

        The clues count only if the claim has no name that is surely a player's.
        """
        if claim.player.name and not claim.may_be_a_decks_name:
            return []
        for clue in claim.clues:
            spaced_clue = re.sub(r"(?<=[a-z])(?=[A-Z\d])|[()\[\]#/]", " ", clue)
            words = _name_words(clue) | _name_words(spaced_clue)
            ids = (word for word in words if re.fullmatch(r"\d{6,7}", word))
            if holders := [person for id in ids for person in self._people_with_id(id)]:
                return holders
            candidates = {person for word in words for person in self._by_word.get(word, ())}
            if named := [person for person in candidates if _name_words(person.name) <= words]:
                return named
        return []

    def _people_with_id(self, id: str) -> list[Identity]:
        return self._by_id[id.lstrip("0")] if id else []

    def _people_named(self, name: str) -> list[Identity]:
        return self._by_name[_name_words(name)] if name else []

    def _add_person(self, registered: Player) -> Identity:
        person = Identity(registered)
        self.everyone.append(person)
        return person

    def _index(self, person: Identity) -> None:
        """Make a person findable by their ID, by their name and by each word of it."""
        for people in (self._people_with_id(person.id), self._people_named(person.name)):
            if person not in people:
                people.append(person)
        for word in _name_words(person.name):
            self._by_word[word].append(person)


@lru_cache(maxsize=1 << 14)
def _name_words(name: str) -> NameWords:
    """Return the set of words in a name, without case or accents."""
    return frozenset(filter(None, map(fold, re.split(r"[\s,._-]+", name.replace("ł", "l")))))


def _names_agree(first: str, second: str) -> bool:
    """Return whether two names under one ID are one person's, as `Alex` and `Doe, Alex` are."""
    first_words, second_words = _name_words(first), _name_words(second)
    if _GENERATION_SUFFIXES & (first_words ^ second_words):
        return False
    return first_words <= second_words or second_words <= first_words


def _names_resemble(first: str, second: str) -> bool:
    """Return whether two names share a word, or nearly, as `Bob Ray` and `Robert Ray` do."""
    second_words = list(_name_words(second))
    return any(nearest(word, second_words, _LEAST_SIMILARITY) for word in _name_words(first))


def _may_be_same_person(known: Identity, other: Player) -> bool:
    """Return whether no detail tells a known person from a player of the same name.

    The birth date and the division always count. For someone who is not on the roster, so do the
    email address and the accents in the name.
    """
    sender = known.sender
    details = [(sender.born, other.born), (sender.division, other.division)]
    if not known.is_on_roster:
        details.append((sender.email, other.email))
        both_have_accents = not (sender.name.isascii() or other.name.isascii())
        if both_have_accents and _sorted_letters(sender.name) != _sorted_letters(other.name):
            return False
    return all(fold(first) == fold(second) for first, second in details if first and second)


def _sorted_letters(name: str) -> list[str]:
    return sorted(filter(str.isalpha, name.lower()))


def _namesake_warning(person: Identity, other: Identity) -> str:
    """Return a warning that another person has the same name, or "" if none is needed."""
    from rapidfuzz.distance import DamerauLevenshtein

    if person.id and other.id:
        if DamerauLevenshtein.distance(person.id, other.id) == 1:
            return (
                f"{other.name} also has the ID {other.id}, which differs by a digit; "
                "it may be a typing mistake"
            )
        # Namesakes with their own IDs are no concern, unless only one of them is registered.
        if person.is_on_roster == other.is_on_roster:
            return ""
    with_id = f", with the ID {other.id}" if other.id else ""
    return f"there is another {other.name}{with_id}"
