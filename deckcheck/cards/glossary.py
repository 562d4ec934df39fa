"""Load the glossary of game terms and the summary of the rules, for `explain` and `play`.

Both come in English and in Czech. A question is answered in the language in which it was asked.
"""

from functools import cache
from typing import NamedTuple

from deckcheck.cards.names import fold
from deckcheck.cards.sets import DATA
from deckcheck.support.data import load_builtin

ENGLISH, CZECH = "en", "cs"
_GLOSSARY_FILES = {ENGLISH: "glossary.yaml", CZECH: "glossary.cs.yaml"}


class Word(NamedTuple):
    """A term of the game, explained in a few sentences."""

    word: str  # The entry's key, which is English in every language.
    title: str
    meaning: str
    also: tuple[str, ...]  # The term's other forms.


class RulesSummary(NamedTuple):
    """The whole game in order, as chapters of glossary entries."""

    opening: str
    chapters: dict[str, list[Word]]  # By their titles.
    closing: str


@cache
def glossary(language: str = ENGLISH) -> tuple[Word, ...]:
    """Return every entry of a language's glossary."""
    words = []
    for word, entry in load_builtin(DATA / _GLOSSARY_FILES[language]).items():
        title = entry.get("title", word.replace("-", " ").capitalize())
        forms = tuple(entry.get("also", ()))
        if language != ENGLISH:
            term_without_its_english, _, _ = title.partition(" (")
            forms = (term_without_its_english, *forms)
        words.append(Word(word, title, entry["meaning"], forms))
    return tuple(words)


def find_glossary_entry(written: str) -> Word | None:
    """Return the glossary entry for a term in any of its forms and languages, or None."""
    # An exact form comes first, or the Czech "energie" would be taken for the English "energies".
    for make_key in (fold, _fold_without_plural):
        for language in _GLOSSARY_FILES:
            for entry in glossary(language):
                if make_key(written) in map(make_key, (entry.word, *entry.also)):
                    return entry
    return None


def find_rules_summary(written: str) -> RulesSummary | None:
    """Return the summary of the rules if these words ask for it, in their language."""
    summary = load_builtin(DATA / "rules.yaml")
    for language, questions in summary["asked_as"].items():
        if _fold_without_plural(written) in map(_fold_without_plural, questions):
            entries = {entry.word: entry for entry in glossary(language)}
            chapters = {
                chapter["title"][language]: [entries[word] for word in chapter["words"]]
                for chapter in summary["chapters"]
            }
            opening, closing = summary["opening"][language], summary["closing"][language]
            return RulesSummary(opening, chapters, closing)
    return None


def _fold_without_plural(written: str) -> str:
    """Return a term's look-up key, which ignores case, accents, punctuation and a final "s"."""
    return fold(written).removesuffix("s")
