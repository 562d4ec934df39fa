"""Facts read from a source's card text and fields, the same way for every source."""

import re
from collections.abc import Iterable
from dataclasses import replace

from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.energy import COLORLESS, EVERY_TYPE, TYPE_NAMES, TYPE_SYMBOLS
from deckcheck.cards.names import standard_spelling
from deckcheck.support import printable

_TYPE = "|".join(TYPE_SYMBOLS)
_SYMBOL_IN_HTML = rf"<span [^<>]*energy-symbol ({_TYPE})[^<>]*>[^<>]*</span>"
_BASIC_ENERGY = rf"(?:Basic )?({_TYPE}) Energy"
_PROVIDES = r"(?:[Pp]rovides|counts as) (.*?)(?: only while| when |$)"
_CONDITIONAL = r"\b[Ii]f\b|already|has δ|^While this card is attached to an? (?!Pok)"
_AMOUNT = r"\b([1-4]) (?:Energy|in any|[A-Z])"


def cell(text: str | None) -> str:
    """A source's text without its HTML, or the characters that separate the card table's cells."""
    plain = without_html(text or "")
    return printable(" ".join(plain.replace("|", " ").replace("’", "'").split()))


def without_html(text: str) -> str:
    """The newest sets' texts have tags. A type's symbol becomes `{R}`, as in the older ones."""
    if "<" not in text and "&" not in text:
        return text
    import html

    text = re.sub(_SYMBOL_IN_HTML, lambda found: f"{{{TYPE_SYMBOLS[found[1]]}}}", text)
    text = re.sub(r"</?[A-Za-z][^<>]*>", "", re.sub(r"(?i)<br ?/?>|</(?:p|li|div)>", " ", text))
    return html.unescape(text)


def card_name(source_name: str, kind: Kind, *, pokemon: bool) -> str:
    name = standard_spelling(cell(source_name), pokemon=pokemon)
    if kind is Kind.LEVEL_UP and not name.endswith("LV.X"):
        return f"{name} LV.X"
    return name.removeprefix("Basic ") if kind is Kind.BASIC_ENERGY else name


def basic_energy_type(name: str) -> str:
    """The type symbol if the name is exactly that of a basic Energy."""
    found = re.fullmatch(_BASIC_ENERGY, name)
    return TYPE_SYMBOLS[found[1]] if found else ""


def symbols(types: Iterable[str] | None) -> str:
    return "".join(TYPE_SYMBOLS.get(name, "") for name in types or ())


def modifier(pairs: Iterable[tuple[str | None, str | None]], usual: str) -> str:
    """Weakness or Resistance as the card table has it: "D×2", "FP-30"."""
    types, amount = "", usual
    for type_name, value in pairs:
        types += TYPE_SYMBOLS.get(type_name or "", "")
        written = ascii_signs(value)
        amount = written if re.fullmatch(r"[×+-]\d+", written) else usual
    return types + amount if types else ""


def with_energy_provided(card: Card, text: str | None) -> Card:
    """Add what an Energy provides when attached, leaving out what needs an "if"."""
    if card.is_basic_energy:
        return replace(card, provides=(basic_energy_type(card.name),))
    if card.kind is not Kind.SPECIAL_ENERGY:
        return card
    units: tuple[str, ...] = (basic_energy_type(card.name) or COLORLESS,)
    for sentence in sentences_in(text):
        clause = re.search(_PROVIDES, sentence)
        if clause and not re.search(_CONDITIONAL, sentence):
            units = _units(clause[1]) or units
    any_type = {Tag.ANY_TYPE} if "every type" in (text or "") else set()
    return replace(card, provides=units, tags=card.tags | any_type)


def _units(clause: str) -> tuple[str, ...]:
    clause = re.sub(r"\{(\w)\}", lambda symbol: TYPE_NAMES.get(symbol[1], ""), clause)
    types = EVERY_TYPE if "every type" in clause else symbols(re.findall(_TYPE, clause))
    amount = re.search(_AMOUNT, clause)
    return (types,) * int(amount[1]) if amount and types else tuple(types)


def sentences_in(text: str | None) -> list[str]:
    return [sentence.strip(" ().") for sentence in re.split(r"\.(?! [a-z])", cell(text))]


def ascii_signs(value: str | None) -> str:
    return (value or "").strip().translate(str.maketrans("x＋−", "×+-"))
