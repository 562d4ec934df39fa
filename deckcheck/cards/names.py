"""Normalise card names for showing, for looking up and for counting.

`standard_spelling` gives the name to show. `fold` gives a forgiving key to look a name up by, and
`limit_key` gives a stricter one by which the copies of a card are counted.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice

from deckcheck.cards.energy import TYPE_NAMES, basic_energy_symbol

_TYPE_IN_BRACES = r"\{([a-z])\}"
_SPELT_OUT = {
    "{*}": "prismstar",
    "◇": "prismstar",
    "♢": "prismstar",
    "♦": "prismstar",
    "◆": "prismstar",
    "◊": "prismstar",
    "⬦": "prismstar",
    "★": "star",
    "☆": "star",
    "♀": "f",
    "♂": "m",
    " female": "f",
    " male": "m",
    "&": "and",
    "unown !": "unownexclamation",
    "unown [!]": "unownexclamation",
    "unown ?": "unownquestion",
    "unown [?]": "unownquestion",
}
_SYMBOL = re.compile("|".join(map(re.escape, _SPELT_OUT)))
_NOT_IN_THE_NAME = re.compile(r" (?:lv\.? ?(?:x|\d+)\b|δ|team flare (?:hyper )?gear)|[^\w\n]|_")
_POSSESSIVE = r"['’]s\b"
_SUBTITLE = r" \((?!HANDY).*\)$"
OWNER = r"(?i)^.+?['’]s "  # Matches the `Iono's ` of `Iono's Bellibolt`.
_MEGA_AND_EX = r"(?i)^mega |(?: [xyz])?[ -]ex$"
_FORM = (
    r"(?i)^(?:alolan|galarian|hisuian|paldean|bloodmoon|black|white|heat|wash|frost|fan|mow"
    r"|\w+ (?:forme|mask|strike|rider|mane|wings)) | \w+ form$"
)
_PLURALS = (("ies", "y"), ("es", ""), ("s", ""), ("y", ""), ("ů", ""))
_OLD_SUFFIX = r" (EX|GX)$"
_STAR = r" (?:☆|★|Star)(?: δ)?$"


@lru_cache(maxsize=1 << 13)
def fold(name: str) -> str:
    """Return a name's look-up key, without case, accents, spaces, punctuation, levels or labels."""
    return _fold_lines(name.replace("\n", " "))


def fold_all(names: Iterable[str]) -> list[str]:
    """Return `fold` of each name, in one pass, which is several times quicker for a whole table."""
    return _fold_lines("\n".join(names)).split("\n")


def _fold_lines(text: str) -> str:
    """Turn each line of a text into its look-up key, keeping the line breaks."""
    text = unicodedata.normalize("NFKD", text).casefold()
    if "{" in text:
        text = re.sub(
            _TYPE_IN_BRACES, lambda match: TYPE_NAMES.get(match[1].upper(), match[1]).lower(), text
        )
    text = _SYMBOL.sub(lambda symbol: _SPELT_OUT[symbol[0]], text)
    return _NOT_IN_THE_NAME.sub("", text)


def lookup_key(name: str) -> str:
    """Return `fold(name)`, except that all the ways to write a basic Energy give the same key."""
    key = fold(name)
    symbol = basic_energy_symbol(key)
    return fold(f"{TYPE_NAMES[symbol]} Energy") if symbol else key


def singulars(name: str) -> list[str]:
    """Return the names that this one may be the plural of, in English or Czech."""
    return [
        name.removesuffix(plural) + singular
        for plural, singular in _PLURALS
        if name.endswith(plural)
    ]


def species_names(name: str, *, any_word: bool = False) -> list[str]:
    """Return the names that a Pokémon's species may have, from the most to the least specific.

    With `any_word`, each single word of the name is tried as well.
    """
    with_form = re.sub(_MEGA_AND_EX, "", re.sub(OWNER, "", name))
    # Some species have been printed only as ex.
    names = [with_form, re.sub(_FORM, "", with_form), f"{with_form} ex"]
    if any_word:
        names += reversed(with_form.split())
    return list(dict.fromkeys(names))


def limit_key(name: str) -> str:
    """Return the key under which a card counts towards the limit on copies of one name.

    It is like `fold`, but Mewtwo-EX is not Mewtwo ex, and Unown [V] is not Unown V.
    """
    if name.endswith("-EX"):
        return fold(name) + "-EX"
    if name.endswith("[V]"):
        return fold(name) + "]"
    return fold(name)


def standard_spelling(name: str, *, pokemon: bool) -> str:
    """Return the one spelling that we use for a name which the sources spell in several ways."""
    name = re.sub(_SUBTITLE, "", " ".join(name.replace("’", "'").split()))
    if not pokemon:
        return name
    name = re.sub(_STAR, " ★", name).removesuffix(" δ")
    name = re.sub(" ?([♀♂])", r" \1", name)
    return re.sub(_OLD_SUFFIX, r"-\1", name)


def narrow_by_spelling(typed: str, names: Collection[str]) -> Collection[str]:
    """Narrow names with the same key to those spelt as typed, or return them all if none is.

    For example, Mewtwo ex and Mewtwo-EX have the same key, as do Gengar and Gengar LV.X.
    """
    spelling = standard_spelling(typed, pokemon=True)
    if spelling in names:
        return {spelling}
    letters = _strip_case_and_punctuation(spelling)
    return {name for name in names if _strip_case_and_punctuation(name) == letters} or names


def is_short_for(typed: str, name: str) -> bool:
    """Return whether the typed words appear together in a longer name: Poffin, Boss, Poké Turn."""
    short, whole = spaced_words([typed, name])
    return short != whole and short in whole


def spaced_words(names: Iterable[str]) -> list[str]:
    """Return each name in a form for searching by whole words, such as `_boss_orders_`.

    The words are folded, lose any possessive ending, and stand between underscores.
    """
    split_names = [re.sub(_POSSESSIVE, "", name).split() for name in names]
    folded_words = iter(fold_all(word for words in split_names for word in words))
    return [
        "_" + "_".join(filter(None, islice(folded_words, len(words)))) + "_"
        for words in split_names
    ]


def _strip_case_and_punctuation(name: str) -> str:
    """Return the name in lower case with only its letters, digits and any `[`, as in Unown [V]."""
    return re.sub(r"[^\w\[]", "", name.casefold())
