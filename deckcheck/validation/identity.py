"""Which lists are one person's, and who on the roster that is. Nobody is merged on a guess."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import PurePath
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.decklist.details import NOBODY, Player
from deckcheck.sources.submission import NoList, label_of
from deckcheck.support import nearest
from deckcheck.validation.reading import LoadedDeck

Name = frozenset[str]  # Its words, in any order and with any accents.
NO_ID = "no Player ID is given"
_MOST_NAMED = 3
_ALIKE = 80  # Of 100, for two spellings of a word.
_GENERATIONS = frozenset({"jr", "sr", "ii", "iii"})


class Claim(NamedTuple):
    """Who a list says that it is from."""

    player: Player
    clues: Sequence[str] = ()  # Such as the file's name, which may have a known name or ID in it.
    may_be_a_decks_name: bool = False

    @classmethod
    def of(cls, sent: LoadedDeck | NoList) -> "Claim":
        row, title = (
            (sent.submission.row, sent.title) if isinstance(sent, LoadedDeck) else (sent.row, None)
        )
        path = PurePath(sent.path)
        clues = [title] if row else [path.stem, sent.place, title, path.parent.name]
        # Outside an event's file, a `Name:` may well be the deck's, or one owner's.
        is_plain_file = isinstance(sent, LoadedDeck) and sent.submission.is_plain_file
        return cls(sent.player, list(filter(None, clues)), is_plain_file)


@dataclass(eq=False)
class Identity:
    registered: Player = NOBODY
    sender: Player = NOBODY
    claims: list[int] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.registered.name or self.sender.name

    @property
    def id(self) -> str:
        return self.registered.id or self.sender.id

    def answers_to(self, id_or_name: str) -> bool:
        """Return whether this is the person's Player ID, or their whole name."""
        if id_or_name.isdigit():
            return bool(self.id) and self.id.lstrip("0") == id_or_name.lstrip("0")
        return _words(id_or_name) in (_words(self.name), _words(self.sender.name))

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)


def identities(roster: Sequence[Player], claims: Sequence[Claim]) -> list[Identity]:
    """Everyone on the roster or in the claims, once, each with the numbers of their claims."""
    register = Register(roster)
    # The surest go first, so that a list with no ID or no name can join its sender's others.
    order = [(not each.player.id, not each.player.name) for each in claims]
    for number in sorted(range(len(claims)), key=order.__getitem__):
        register.add(number, claims[number])
    register.warn_of_lookalikes()
    for each in register.everyone:
        each.claims.sort()
    return register.everyone


class Register:
    """The people of a run, as far as they are known. Claims may be added in any order."""

    def __init__(self, roster: Iterable[Player] = ()) -> None:
        self._first_lists: dict[Identity, str] = {}
        self.everyone: list[Identity] = []
        self._by_id: dict[str, list[Identity]] = defaultdict(list)
        self._by_name: dict[Name, list[Identity]] = defaultdict(list)
        self._by_word: dict[str, list[Identity]] = defaultdict(list)
        self._nameless_by_email: dict[str, Identity] = {}
        for player in roster:
            same = [each for each in self._with_id(player.id) if _agree(each.name, player.name)]
            if not same:
                self._index(self._new(player))

    def earlier_list(self, deck: LoadedDeck) -> str:
        """Add a deck's sender, and return where their first list was, unless this is it."""
        if not (self.everyone or any(deck.player)):
            return ""  # Most folders name no player at all.
        identity = self.add(len(self._first_lists), Claim.of(deck))
        if identity in self._first_lists:
            return self._first_lists[identity]
        self._first_lists[identity] = label_of(PurePath(deck.path).name, NOBODY, deck.place)
        return ""

    def add(self, number: int, claim: Claim) -> Identity:
        """Return whose the claim is: someone who is known already, or someone new."""
        player = claim.player
        found = self._by_its_id(player) if player.id else self._by_its_name(claim)
        is_nameless = player.email and not (player.name or player.id)
        if (
            is_nameless
            and not found
            and (found := self._nameless_by_email.get(player.email.lower()))
        ):
            found.warn("only their address says that these lists are one player's")
        identity = found or self._new(NOBODY)
        if is_nameless:
            self._nameless_by_email[player.email.lower()] = identity
        identity.sender = player.completed_by(identity.sender)
        identity.claims.append(number)
        if not claim.may_be_a_decks_name or identity.id:
            self._index(identity)
        return identity

    def warn_of_lookalikes(self) -> None:
        for sharers in self._by_id.values():
            for each in sharers if len(sharers) > 1 else ():
                others = (other.name for other in sharers[:_MOST_NAMED] if other is not each)
                each.warn(f"the ID {each.id} is also given for {', '.join(others)}")
        for namesakes in self._by_name.values():
            for each in namesakes if len(namesakes) > 1 else ():
                for other in namesakes[:_MOST_NAMED]:
                    if other is not each and (warning := _namesake_warning(each, other)):
                        each.warn(warning)
        for each in self.everyone:
            if not each.id:
                each.warn(NO_ID)

    def _by_its_id(self, player: Player) -> Identity | None:
        holders = self._with_id(player.id)
        if same := [each for each in holders if _agree(each.name, player.name)]:
            return same[0]
        if same := [
            each for each in holders if each.claims and _agree(each.sender.name, player.name)
        ]:
            return same[0]
        namesakes = [each for each in self._by_name[_words(player.name)] if any(each.registered)]
        if len(namesakes) == 1 and (holders or not namesakes[0].id):
            if holders:  # A child may have typed a brother's ID.
                namesakes[0].warn(
                    f"their list has the ID of {holders[0].name}; it was matched by name"
                )
                holders[0].warn(f"the ID {player.id} is also on the list of {player.name}")
            return namesakes[0]
        if len(holders) == 1 and not holders[0].claims and _resemble(holders[0].name, player.name):
            holders[0].warn(f"the list with their ID is in the name of {player.name}")
            return holders[0]
        return None if holders else self._earlier_without_an_id(player)

    def _earlier_without_an_id(self, player: Player) -> Identity | None:
        """Return the one sender of this name, if they gave no ID and nothing tells them apart."""
        namesakes = self._by_name[_words(player.name)] if player.name else []
        if len(namesakes) == 1 and not namesakes[0].id and _may_be_one(namesakes[0], player):
            return namesakes[0]
        return None

    def _by_its_name(self, claim: Claim) -> Identity | None:
        player = claim.player
        namesakes = [each for each in self._by_name[_words(player.name)] if player.name]
        namesakes = [each for each in namesakes if _may_be_one(each, player)]
        namesakes = [each for each in namesakes if each.name == player.name] or namesakes
        if claim.may_be_a_decks_name:
            namesakes = [each for each in namesakes if any(each.registered)]
        found = namesakes if len(namesakes) == 1 else self._by_clues(claim)
        if len(found) != 1:
            return None
        if found[0].id and not any(found[0].id in clue for clue in claim.clues):
            found[0].warn("a list with no Player ID was matched to them by name")
        return found[0]

    def _by_clues(self, claim: Claim) -> list[Identity]:
        """Those whose ID or whole name is in a clue, as in `Alex Doe - deck.txt`."""
        for clue in claim.clues if claim.may_be_a_decks_name or not claim.player.name else ():
            words = _words(clue) | _words(re.sub(r"(?<=[a-z])(?=[A-Z\d])|[()\[\]#/]", " ", clue))
            sharing = {each for word in words for each in self._by_word.get(word, ())}
            ids = (word for word in words if re.fullmatch(r"\d{6,7}", word))
            found = [each for id in ids for each in self._with_id(id)]
            if found := found or [each for each in sharing if _words(each.name) <= words]:
                return found
        return []

    def _with_id(self, id: str) -> list[Identity]:
        return self._by_id[id.lstrip("0")] if id else []

    def _new(self, registered: Player) -> Identity:
        self.everyone.append(Identity(registered))
        return self.everyone[-1]

    def _index(self, identity: Identity) -> None:
        namesakes = self._by_name[_words(identity.name)] if identity.name else []
        for known in (self._with_id(identity.id), namesakes):
            if identity not in known:
                known.append(identity)
        for word in _words(identity.name):
            self._by_word[word].append(identity)


@lru_cache(maxsize=1 << 14)
def _words(name: str) -> Name:
    return frozenset(filter(None, map(fold, re.split(r"[\s,._-]+", name.replace("ł", "l")))))


def _agree(one: str, other: str) -> bool:
    """Whether two names under one ID are one person's: `Alex` and `Doe, Alex`."""
    is_a_generation_apart = not _GENERATIONS.isdisjoint(_words(one) ^ _words(other))
    return (
        _words(one) <= _words(other) or _words(other) <= _words(one)
    ) and not is_a_generation_apart


def _resemble(one: str, other: str) -> bool:
    """Whether one name may be a nickname or a slip for the other: `Bob Ray` and `Robert Ray`."""
    return any(nearest(word, list(_words(other)), _ALIKE) for word in _words(one))


def _may_be_one(known: Identity, other: Player) -> bool:
    """Whether nothing tells two of one name apart. With no roster, an address or an accent does."""
    one = known.sender
    facts = [(one.born, other.born), (one.division, other.division)]
    if not any(known.registered):
        facts.append((one.email, other.email))
        letters = [sorted(filter(str.isalpha, each.name.lower())) for each in (one, other)]
        if letters[0] != letters[1] and not (one.name.isascii() or other.name.isascii()):
            return False
    return all(fold(mine) == fold(theirs) for mine, theirs in facts if mine and theirs)


def _namesake_warning(one: Identity, other: Identity) -> str:
    from rapidfuzz.distance import DamerauLevenshtein

    if one.id and other.id and DamerauLevenshtein.distance(one.id, other.id) == 1:
        return (
            f"{other.name} also has the ID {other.id}, which differs by a digit; it may be a slip"
        )
    # Namesakes with their own IDs are no concern, unless only one of them is registered.
    if one.id and other.id and any(one.registered) == any(other.registered):
        return ""
    return f"there is another {other.name}" + (f", with the ID {other.id}" if other.id else "")
