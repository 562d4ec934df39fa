"""Find every card that a text mentions, by name or by print.

This module knows nothing of decklists. The reader uses it to notice cards that it did not count,
and `tables` uses it to find the columns that hold cards.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, fold_all, lookup_key, singulars
from deckcheck.cards.sets import DATA, Numbering
from deckcheck.support.data import load_builtin
from deckcheck.text.words import Meaning, wording

_WORD = r"(?<=\d)x(?=[A-Z])|v\d+|[^\W\d_]+(?:['’]s\b)?|\d+|[&◇♢★☆♀♂]|\{\S\}"
_WITHIN_A_NAME = re.compile(r"[ _.:!#'’-]{0,2}")
_ADDRESS = r"(?i)(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]*+@[\w.-]+"
_OFTEN_OMITTED = r"'s\b| [◇★]"  # The parts of a name that people leave off.
_PRINT = re.compile(
    r"(?<![\w/.-])(?:(?P<code>[\w.-]{2,12})(?: EN)?[ ,;|#(\[-]{1,3}|(?P<glued>[A-Z]{3,4})|)"
    r"(?P<number>[A-Z]{0,4}\d{1,3}[ab]?)(?:/[A-Z]{0,2}(?P<size>\d{1,3}))?(?![\w/]|[:.-]\d)"
)
_CAPITALISED = r"(?<![\w'’])[A-ZÀ-Þ][\w'’-]+(?: [A-ZÀ-Þ][\w'’-]+){0,3}"
_TYPO_CUTOFF = 85  # The least likeness, out of 100, of a misspelling to its name.
_MOST_WORDS_IN_A_NAME = 10
_MOST_WORDS_IN_AN_ENERGY_NAME = 5
_SHORTEST_PART = 3  # The letters in each part of a split word: `Poke Stop` counts, `be a` does not.
_SHORTEST_TYPO = 5  # Any word with fewer letters is close to some name.
_SMALLEST_SET = 61  # A smaller number after a slash is more likely part of a date or a score.


class Mention(NamedTuple):
    """A span of a text that names a card or cites a print."""

    start: int
    end: int
    text: str
    cards: Sequence[Card] = ()  # The prints of the name. Empty if the mention cites a print.
    prints: Sequence[str] = ()  # The codes that a cited print can stand for, such as `TWM 128`.
    is_ordinary_word: bool = (
        False  # It is one word that is also an ordinary word or a person's name.
    )
    omits_word_energy: bool = False  # It is the name of an Energy without that word: `Fire`, `Jet`.

    @property
    def is_a_pokemon(self) -> bool:
        return bool(self.cards) and self.cards[0].is_pokemon


class Scanner:
    """A finder of the card names and prints in free text."""

    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards

    def scan(self, text: str) -> list[Mention]:
        """Return the cards that a line mentions, in order. Web and e-mail addresses are ignored."""
        text = _mask_addresses(text)
        names = list(self._find_names(text))
        prints = list(self._find_prints(text, {name.end for name in names}))
        # The MEW of `MEW 4` is a set, and not the Pokémon.
        print_starts = {mention.start for mention in prints}
        names = [name for name in names if not (name.start in print_starts and name.text.isupper())]
        return sorted([*names, *prints], key=lambda mention: mention.start)

    def lookalikes(self, text: str) -> Iterator[Mention]:
        """Yield each run of capitalised words, with a card if it is a short or a misspelt name.

        Most such words name no card, so a run is marked ordinary unless it is spelt nearly like a
        card's name.
        """
        for match in re.finditer(_CAPITALISED, _mask_addresses(text)):
            words = match[0].split()
            while words and wording(words[0]).has(*Meaning):  # Drop the `Forgot` of `Forgot Fez`.
                del words[0]
            if not words:
                continue
            typed = " ".join(words)
            similar_names = []
            if len(typed) >= _SHORTEST_TYPO:
                similar_names = self.cards.names_like(typed, _TYPO_CUTOFF)
            names = similar_names or self._expand_nickname(typed)
            cards = self.cards.named(names[0]) if names else ()
            start = match.end() - len(typed)
            yield Mention(start, match.end(), typed, cards, is_ordinary_word=not similar_names)

    def _expand_nickname(self, typed: str) -> list[str]:
        """Return the card names that an abbreviation or a nickname may stand for."""
        if typed.startswith("TM "):
            return self.cards.names_containing("Technical Machine")
        *other_words, last_word = typed.removeprefix("Tera ").split()
        candidates = self.cards.names_clipped_to(last_word)
        return self.cards.names_abbreviated_as(typed) or [
            name for name in candidates if all(fold(word) in fold(name) for word in other_words)
        ]

    def _find_names(self, text: str) -> Iterator[Mention]:
        """Yield the card names in a text from left to right, taking the longest at each word."""
        words = list(re.finditer(_WORD, text))
        start = 0
        while start < len(words):
            for end in range(self._find_furthest_end(text, words, start), start, -1):
                if mention := self._match_name(text, words[start:end]):
                    yield mention
                    start = end - 1
                    break
            start += 1

    def _find_furthest_end(self, text: str, words: Sequence[re.Match[str]], start: int) -> int:
        """Return the index after the last word that a name beginning at `start` could reach.

        A name cannot run past a comma, or past words with which no known name begins.
        """
        end = start + 1
        limit = min(len(words), start + _MOST_WORDS_IN_A_NAME)
        key = fold(words[start][0])
        while end < limit:
            if not _WITHIN_A_NAME.fullmatch(text, words[end - 1].end(), words[end].start()):
                break
            # Basic Energy has more spellings than are listed, but all are only a few words long.
            if not (self._is_key_prefix(key) or _may_start_energy_name(words, start)):
                break
            key += fold(words[end][0])
            end += 1
        return end

    def _is_key_prefix(self, prefix: str) -> bool:
        """Return whether the look-up key of some known name starts with this prefix."""
        index = bisect_left(self._sorted_keys, prefix)
        return index < len(self._sorted_keys) and self._sorted_keys[index].startswith(prefix)

    def _match_name(self, text: str, words: Sequence[re.Match[str]]) -> Mention | None:
        """Return a mention if these words together are exactly a card's name, or else None."""
        start, end = words[0].start(), words[-1].end()
        key = "".join([fold(word[0]) for word in words])
        if key.endswith("x") and text[end : end + 1].isdigit() and self._look_up(key[:-1]):
            key, end = key[:-1], end - 1  # The x of `Ultra Ballx2` belongs to the count.
        may_be_energy = "energ" in key
        keys = [key, *singulars(key)]
        if may_be_energy:
            keys.insert(0, lookup_key(key))
        cards = next(filter(None, map(self._look_up, keys)), ())
        is_in_english = bool(cards)
        cards = cards or self.cards.translated(key)
        if not cards:
            cards = self._look_up(f"{key}energy")
            return (
                Mention(start, end, text[start:end], cards, omits_word_energy=True)
                if cards
                else None
            )
        is_split = is_in_english and len(words) > len(re.findall(_WORD, cards[0].name))
        if is_split and min(len(word[0]) for word in words) < _SHORTEST_PART and not may_be_energy:
            return None
        is_ordinary = len(words) == 1 and (
            not is_in_english
            or fold(re.sub(_OFTEN_OMITTED, "", cards[0].name)) in self._ordinary_word_keys
            or text[start:end].endswith(("'s", "’s"))  # It is an owner, as in `Iono's Bellibolt`.
        )
        return Mention(start, end, text[start:end], cards, is_ordinary_word=is_ordinary)

    def _look_up(self, key: str) -> Sequence[Card]:
        """Return the prints of the name that has this key, in its full or its shortened form."""
        prints = self.cards.prints_with_key(key)
        return prints or self.cards.prints_with_key(self._full_keys.get(key, ""))

    def _find_prints(self, text: str, name_ends: set[int]) -> Iterator[Mention]:
        """Yield the prints that a text cites. `name_ends` are the offsets where card names end."""
        sets = self.cards.sets
        position = 0
        while match := _PRINT.search(text, position):
            code = match["code"] or match["glued"] or ""
            set_size = int(match["size"] or 0)
            # `par 3` and `LC 2` are prints only after a name.
            may_be_code = (code.isupper() and len(code) > 2) or match.start() - 1 in name_ends
            numberings = list(sets.by_code(code)) if may_be_code and not code.isdigit() else []
            if "-" in match[0] and (numbering := sets.by_id(code)):
                numberings.append(numbering)
            if not code and set_size >= _SMALLEST_SET:
                numberings += sets.by_size(set_size)
            if prints := self._list_possible_prints(numberings, match["number"]):
                yield Mention(match.start(), match.end(), match[0], prints=prints)
                position = match.end()
            else:
                position = match.start() + 1

    def _list_possible_prints(self, numberings: Sequence[Numbering], number: str) -> list[str]:
        """Return this number's print code in each of the sets that has, or may have, that print."""
        sets_by_print = {
            f"{numbering.set.code} {numbering.number(number)}": numbering.set
            for numbering in numberings
        }
        return [
            print_code
            for print_code, card_set in sets_by_print.items()
            if self.cards.may_lack_cards_of(card_set)
            or self.cards.cards_with_print_code(print_code)
        ]

    @cached_property
    def _full_keys(self) -> dict[str, str]:
        """Map the key of each shortened name, such as `Boss Orders`, to the full name's key."""
        names = [name for name in self.cards.names if re.search(_OFTEN_OMITTED, name)]
        short_keys = fold_all(re.sub(_OFTEN_OMITTED, "", name) for name in names)
        return dict(zip(short_keys, fold_all(names), strict=True))

    @cached_property
    def _sorted_keys(self) -> list[str]:
        """Return the keys of all full and shortened names, sorted for a binary search."""
        return sorted([*self.cards.keys(), *self._full_keys])

    @cached_property
    def _ordinary_word_keys(self) -> set[str]:
        """Return the keys of the card names that are also ordinary words or people's names."""
        return set(fold_all(load_builtin(DATA / "ordinary_names.yaml")))


def _mask_addresses(text: str) -> str:
    """Replace web and e-mail addresses with slashes, so that all offsets stay the same."""
    return re.sub(_ADDRESS, lambda address: "/" * len(address[0]), text)


def _may_start_energy_name(words: Sequence[re.Match[str]], start: int) -> bool:
    """Return whether one of the first few words from `start` is a form of the word "Energy"."""
    nearby_words = words[start : start + _MOST_WORDS_IN_AN_ENERGY_NAME]
    return any("energ" in fold(word[0]) for word in nearby_words)
