"""Card names: one spelling to show, a forgiving one to look up, and a strict one to count."""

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
OWNER = r"(?i)^.+?['’]s "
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
    """The look-up key: no case, accents, punctuation, levels or labels."""
    return _folded(name.replace("\n", " "))


def fold_all(names: Iterable[str]) -> list[str]:
    """In one pass, which is several times quicker for a whole table."""
    return _folded("\n".join(names)).split("\n")


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKD", text).casefold()
    if "{" in text:
        text = re.sub(_TYPE_IN_BRACES, lambda m: TYPE_NAMES.get(m[1].upper(), m[1]).lower(), text)
    text = _SYMBOL.sub(lambda symbol: _SPELT_OUT[symbol[0]], text)
    return _NOT_IN_THE_NAME.sub("", text)


def lookup_key(name: str) -> str:
    """Like `fold`, but every way to write a basic Energy has one key."""
    key = fold(name)
    symbol = basic_energy_symbol(key)
    return fold(f"{TYPE_NAMES[symbol]} Energy") if symbol else key


def singulars(name: str) -> list[str]:
    """What a name may be the plural of, in English or Czech."""
    return [name.removesuffix(many) + one for many, one in _PLURALS if name.endswith(many)]


def species_names(name: str, *, any_word: bool = False) -> list[str]:
    """What a Pokémon's species may be called, from the most to the least specific."""
    with_form = re.sub(_MEGA_AND_EX, "", re.sub(OWNER, "", name))
    # Some species have been printed only as ex.
    names = [with_form, re.sub(_FORM, "", with_form), f"{with_form} ex"]
    return list(dict.fromkeys([*names, *(reversed(with_form.split()) if any_word else ())]))


def limit_key(name: str) -> str:
    """Like `fold`, but Mewtwo-EX is not Mewtwo ex, and Unown [V] is not Unown V."""
    if name.endswith("-EX"):
        return fold(name) + "-EX"
    return fold(name) + "]" if name.endswith("[V]") else fold(name)


def standard_spelling(name: str, *, pokemon: bool) -> str:
    """One spelling for what the sources spell in several ways."""
    name = re.sub(_SUBTITLE, "", " ".join(name.replace("’", "'").split()))
    if not pokemon:
        return name
    name = re.sub(" ?([♀♂])", r" \1", re.sub(_STAR, " ★", name).removesuffix(" δ"))
    return re.sub(_OLD_SUFFIX, r"-\1", name)


def spelt_like(typed: str, names: Collection[str]) -> Collection[str]:
    """Of names that fold alike (Mewtwo ex, Mewtwo-EX; Gengar, Gengar LV.X), those typed so."""
    spelt = standard_spelling(typed, pokemon=True)
    if spelt in names:
        return {spelt}
    return {name for name in names if _letters(name) == _letters(spelt)} or names


def is_short_for(typed: str, name: str) -> bool:
    """Whether the typed words stand together in a longer name: Poffin, Boss, Poké Turn."""
    short, whole = spaced_words([typed, name])
    return short != whole and short in whole


def spaced_words(names: Iterable[str]) -> list[str]:
    """The folded words of each name between underscores, with no possessive endings."""
    words = [re.sub(_POSSESSIVE, "", name).split() for name in names]
    folded = iter(fold_all(word for name in words for word in name))
    return [f"_{'_'.join(filter(None, islice(folded, len(name))))}_" for name in words]


def _letters(name: str) -> str:
    return re.sub(r"[^\w\[]", "", name.casefold())
