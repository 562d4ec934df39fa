"""Reads text by tables of templates.

A template is a regular expression in which a full stop is literal, brackets only group, and
`<phrase>` stands, outside any group, for another table. Its meaning is a value, or a function of
what the phrases in it mean, which may refuse with None. The first template that fits wins.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from functools import lru_cache
from typing import Any, TypeAlias

Templates: TypeAlias = Mapping[str, Callable[..., object] | object]
Phrase: TypeAlias = Templates | Callable[[str], object]

_REMEMBERED = 4096


class _Template:
    def __init__(self, template: str) -> None:
        pieces = re.split(r"<(\w+)>", template)
        words = [re.sub(r"(?<!\\)\(", "(?:", each).replace(".", r"\.") for each in pieces[::2]]
        words[-1] += r"\Z"
        self.phrases: list[str] = pieces[1::2]
        self.words = [re.compile(each) for each in words]
        self.could_fit = re.compile(".+".join(words)).match


class Grammar:
    def __init__(self, phrases: Mapping[str, Phrase], long_phrases: Set[str]) -> None:
        """Only the long phrases may run over the end of a sentence."""
        self._long_phrases = long_phrases
        self._phrases = {
            name: phrase
            if callable(phrase)
            else [(_Template(template), meaning) for template, meaning in phrase.items()]
            for name, phrase in phrases.items()
        }
        self.read = lru_cache(_REMEMBERED)(self._read)

    def _read(self, name: str, text: str) -> Any:
        """What the whole of the text means as that phrase, or None."""
        phrase = self._phrases[name]
        if callable(phrase):
            return phrase(text)
        for template, meaning in phrase:
            if template.could_fit(text) and (opening := template.words[0].match(text)):
                for parts in self._readings(template, 0, text, opening.end()):
                    value = meaning(*parts) if callable(meaning) else meaning
                    if value is not None:
                        return value
        return None

    def _readings(
        self, template: _Template, index: int, text: str, start: int
    ) -> Iterator[tuple[object, ...]]:
        if index == len(template.phrases):
            yield ()
            return
        end = start
        while end < len(text) and (words := template.words[index + 1].search(text, end + 1)):
            end = words.start()
            name, span = template.phrases[index], text[start:end]
            if ". " in span and name not in self._long_phrases:
                return
            part = self.read(name, span)
            if part is not None:
                for rest in self._readings(template, index + 1, text, words.end()):
                    yield (part, *rest)
