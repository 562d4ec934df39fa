"""Parse text with tables of templates.

A template is a regular expression in which a full stop is literal, brackets only group, and
`<phrase>` stands for another table. A `<phrase>` cannot be inside a group. Each template maps to
its meaning: a value, or a function that is given the meanings of the template's phrases and may
refuse by returning None. The first template that fits wins.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Set
from functools import lru_cache
from typing import Any, TypeAlias

Templates: TypeAlias = Mapping[str, Callable[..., object] | object]
# A phrase is a table of templates, or a function that parses the text itself.
Phrase: TypeAlias = Templates | Callable[[str], object]

_CACHE_SIZE = 4096


class _Template:
    """A template, split into its phrases and the patterns for the words around them."""

    def __init__(self, template: str) -> None:
        pieces = re.split(r"<(\w+)>", template)
        words = [re.sub(r"(?<!\\)\(", "(?:", piece).replace(".", r"\.") for piece in pieces[::2]]
        words[-1] += r"\Z"
        self.phrases: list[str] = pieces[1::2]
        self.words = [re.compile(pattern) for pattern in words]
        # A quick test, in which any text will do for each phrase.
        self.could_fit = re.compile(".+".join(words)).match


class Grammar:
    """A set of named phrases. `read(name, text)` parses a text as one of them."""

    def __init__(self, phrases: Mapping[str, Phrase], long_phrases: Set[str]) -> None:
        """Compile the templates. Only the `long_phrases` may run past the end of a sentence."""
        self._long_phrases = long_phrases
        self._phrases = {
            name: phrase
            if callable(phrase)
            else [(_Template(template), meaning) for template, meaning in phrase.items()]
            for name, phrase in phrases.items()
        }
        # Backtracking tries the same piece of text as the same phrase many times.
        self.read = lru_cache(_CACHE_SIZE)(self._read)

    def _read(self, name: str, text: str) -> Any:
        """Return the meaning of the whole text as the named phrase, or None if it is not one."""
        phrase = self._phrases[name]
        if callable(phrase):
            return phrase(text)
        for template, meaning in phrase:
            if template.could_fit(text) and (opening := template.words[0].match(text)):
                for parts in self._match_phrases(template, 0, text, opening.end()):
                    value = meaning(*parts) if callable(meaning) else meaning
                    if value is not None:
                        return value
        return None

    def _match_phrases(
        self, template: _Template, index: int, text: str, start: int
    ) -> Iterator[tuple[object, ...]]:
        """Yield each way to read `text[start:]` as the template's phrases from `index` onward.

        Each result holds one meaning for each of those phrases. Shorter matches come first.
        """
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
                for rest in self._match_phrases(template, index + 1, text, words.end()):
                    yield (part, *rest)
