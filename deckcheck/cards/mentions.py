"""Finds every card that a text mentions, by name or by print. It knows nothing of lists."""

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
_LEFT_OFF = r"'s\b| [◇★]"
_PRINT = re.compile(
    r"(?<![\w/.-])(?:(?P<code>[\w.-]{2,12})(?: EN)?[ ,;|#(\[-]{1,3}|(?P<glued>[A-Z]{3,4})|)"
    r"(?P<number>[A-Z]{0,4}\d{1,3}[ab]?)(?:/[A-Z]{0,2}(?P<size>\d{1,3}))?(?![\w/]|[:.-]\d)"
)
_CAPITALISED = r"(?<![\w'’])[A-ZÀ-Þ][\w'’-]+(?: [A-ZÀ-Þ][\w'’-]+){0,3}"
_NEARLY = 85  # Of 100, for two spellings that are alike.
_MOST_WORDS, _WORDS_OF_ENERGY = 10, 5
_SHORTEST_PART = 3  # `Poke Stop` is PokéStop, but `be a` is not Bea.
_SHORTEST_TYPO = 5  # Letters. Any shorter word is close to some name.
_SMALLEST_SET = 61  # A smaller number after a slash is likelier a date's or a score's.


class Mention(NamedTuple):
    start: int
    end: int
    text: str
    cards: Sequence[Card] = ()  # The prints of the name. None if the mention is a print.
    prints: Sequence[str] = ()  # What a print can stand for, as in `TWM 128`.
    is_ordinary: bool = False  # One word, which is also an ordinary word or a person's name.
    lacks_energy: bool = False  # The name of an Energy without that word: `Fire`, `Jet`.

    @property
    def is_a_pokemon(self) -> bool:
        return bool(self.cards) and self.cards[0].is_pokemon


class Scanner:
    def __init__(self, cards: CardDatabase) -> None:
        self.cards = cards

    def scan(self, text: str) -> list[Mention]:
        """The mentions in a line, in order. Web and e-mail addresses mention nothing."""
        text = re.sub(_ADDRESS, lambda address: "/" * len(address[0]), text)
        names = list(self._names(text))
        prints = list(self._prints(text, {name.end for name in names}))
        # The MEW of `MEW 4` is a set.
        starts = {each.start for each in prints}
        names = [name for name in names if not (name.start in starts and name.text.isupper())]
        return sorted([*names, *prints], key=lambda mention: mention.start)

    def lookalikes(self, text: str) -> Iterator[Mention]:
        """Yield each run of capitalised words, with a card if it is a short or a misspelt name.

        Most such words are no card's, so each is ordinary unless it is spelt nearly as a name is.
        """
        text = re.sub(_ADDRESS, lambda address: "/" * len(address[0]), text)
        for found in re.finditer(_CAPITALISED, text):
            words = found[0].split()
            while words and wording(words[0]).has(*Meaning):  # As in `Forgot Fez`.
                del words[0]
            typed = " ".join(words)
            if typed:
                misspelt = (
                    self.cards.names_like(typed, _NEARLY) if len(typed) >= _SHORTEST_TYPO else []
                )
                names = misspelt or self._longer_names(typed)
                cards = self.cards.named(names[0]) if names else ()
                start = found.end() - len(typed)
                yield Mention(start, found.end(), typed, cards, is_ordinary=not misspelt)

    def _longer_names(self, typed: str) -> list[str]:
        cards = self.cards
        if typed.startswith("TM "):
            return cards.names_containing("Technical Machine")
        *others, last = typed.removeprefix("Tera ").split()
        clipped = cards.names_clipped_to(last)
        return cards.names_abbreviated_as(typed) or [
            name for name in clipped if all(fold(word) in fold(name) for word in others)
        ]

    def _names(self, text: str) -> Iterator[Mention]:
        """From left to right, the longest name that starts at each word."""
        words, start = list(re.finditer(_WORD, text)), 0
        while start < len(words):
            for end in range(self._end_of_run(text, words, start), start, -1):
                if mention := self._name(text, words[start:end]):
                    yield mention
                    start = end - 1
                    break
            start += 1

    def _end_of_run(self, text: str, words: Sequence[re.Match[str]], start: int) -> int:
        """Return how far a name could reach: not past a comma, or words that start no name."""
        end, limit = start + 1, min(len(words), start + _MOST_WORDS)
        key = fold(words[start][0])
        while end < limit and _WITHIN_A_NAME.fullmatch(
            text, words[end - 1].end(), words[end].start()
        ):
            # Basic Energy has more spellings than are listed, all of a few words.
            if not self._starts_a_name(key) and not _has_energy(
                words[start : start + _WORDS_OF_ENERGY]
            ):
                break
            key += fold(words[end][0])
            end += 1
        return end

    def _starts_a_name(self, key: str) -> bool:
        place = bisect_left(self._sorted_keys, key)
        return place < len(self._sorted_keys) and self._sorted_keys[place].startswith(key)

    def _name(self, text: str, words: Sequence[re.Match[str]]) -> Mention | None:
        start, end = words[0].start(), words[-1].end()
        key = "".join([fold(word[0]) for word in words])
        if key.endswith("x") and text[end : end + 1].isdigit() and self._named(key[:-1]):
            key, end = key[:-1], end - 1  # `Ultra Ballx2`
        keys = [lookup_key(key)] if "energ" in key else []
        cards = next(filter(None, map(self._named, [*keys, key, *singulars(key)])), ())
        is_in_english = bool(cards)
        cards = cards or self.cards.translated(key)
        if not cards:
            cards = self._named(f"{key}energy")
            return Mention(start, end, text[start:end], cards, lacks_energy=True) if cards else None
        is_split = is_in_english and len(words) > len(re.findall(_WORD, cards[0].name))
        if is_split and min(len(word[0]) for word in words) < _SHORTEST_PART and not keys:
            return None
        is_ordinary = len(words) == 1 and (
            not is_in_english
            or fold(re.sub(_LEFT_OFF, "", cards[0].name)) in self._ordinary
            or text[start:end].endswith(("'s", "’s"))  # An owner, as in `Iono's Bellibolt`.
        )
        return Mention(start, end, text[start:end], cards, is_ordinary=is_ordinary)

    def _named(self, key: str) -> Sequence[Card]:
        return self.cards.with_key(key) or self.cards.with_key(self._shortened.get(key, ""))

    def _prints(self, text: str, ends_of_names: set[int]) -> Iterator[Mention]:
        sets, position = self.cards.sets, 0
        while found := _PRINT.search(text, position):
            code, size = found["code"] or found["glued"] or "", int(found["size"] or 0)
            # `par 3` and `LC 2` are prints only after a name.
            is_clear = (code.isupper() and len(code) > 2) or found.start() - 1 in ends_of_names
            numberings = list(sets.by_code(code)) if is_clear and not code.isdigit() else []
            if "-" in found[0] and (by_id := sets.by_id(code)):
                numberings.append(by_id)
            if not code and size >= _SMALLEST_SET:
                numberings += sets.by_size(size)
            if prints := self._possible_prints(numberings, found["number"]):
                yield Mention(found.start(), found.end(), found[0], prints=prints)
            position = found.end() if prints else found.start() + 1

    def _possible_prints(self, numberings: Sequence[Numbering], number: str) -> list[str]:
        codes = {f"{each.set.code} {each.number(number)}": each.set for each in numberings}
        return [
            code
            for code, card_set in codes.items()
            if self.cards.may_lack_cards_of(card_set) or self.cards.printed_as(code)
        ]

    @cached_property
    def _shortened(self) -> dict[str, str]:
        """The keys of names as people shorten them, `Boss Orders`, each with its whole key."""
        names = [name for name in self.cards.names if re.search(_LEFT_OFF, name)]
        short = fold_all(re.sub(_LEFT_OFF, "", name) for name in names)
        return dict(zip(short, fold_all(names), strict=True))

    @cached_property
    def _sorted_keys(self) -> list[str]:
        return sorted([*self.cards.keys(), *self._shortened])

    @cached_property
    def _ordinary(self) -> set[str]:
        return set(fold_all(load_builtin(DATA / "ordinary_names.yaml")))


def _has_energy(words: Sequence[re.Match[str]]) -> bool:
    return any("energ" in fold(word[0]) for word in words)
