"""Turn a source's card fields and texts into a `Card`'s facts.

The download, the card files and the tool that builds the bundled table share these functions, so
every source is read in the same way.
"""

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


def clean_text(text: str | None) -> str:
    """Clean a source's text for the card table, removing HTML and the table's separators."""
    plain = strip_html(text or "")
    return printable(" ".join(plain.replace("|", " ").replace("’", "'").split()))


def strip_html(text: str) -> str:
    """Remove the HTML that the newest sets' texts have. A type becomes `{R}`, as in older sets."""
    if "<" not in text and "&" not in text:
        return text
    import html

    text = re.sub(_SYMBOL_IN_HTML, lambda match: f"{{{TYPE_SYMBOLS[match[1]]}}}", text)
    text = re.sub(r"(?i)<br ?/?>|</(?:p|li|div)>", " ", text)
    text = re.sub(r"</?[A-Za-z][^<>]*>", "", text)
    return html.unescape(text)


def card_name(source_name: str, kind: Kind, *, pokemon: bool) -> str:
    """Return a source's name for a card in the spelling that the card table uses."""
    name = standard_spelling(clean_text(source_name), pokemon=pokemon)
    if kind is Kind.LEVEL_UP and not name.endswith("LV.X"):
        return f"{name} LV.X"
    return name.removeprefix("Basic ") if kind is Kind.BASIC_ENERGY else name


def basic_energy_type(name: str) -> str:
    """Return the type symbol if the name is exactly that of a basic Energy, and otherwise ""."""
    match = re.fullmatch(_BASIC_ENERGY, name)
    return TYPE_SYMBOLS[match[1]] if match else ""


def symbols(types: Iterable[str] | None) -> str:
    """Return the symbols of the named types as one string, leaving out unknown names."""
    return "".join(TYPE_SYMBOLS.get(name, "") for name in types or ())


def format_weakness_or_resistance(
    pairs: Iterable[tuple[str | None, str | None]], usual_amount: str
) -> str:
    """Format a Weakness or a Resistance as the card table has it, such as "D×2" or "FP-30".

    Each pair is a type's name and an amount. `usual_amount` replaces a missing or odd amount.
    """
    types, amount = "", usual_amount
    for type_name, value in pairs:
        types += TYPE_SYMBOLS.get(type_name or "", "")
        written = normalise_signs(value)
        amount = written if re.fullmatch(r"[×+-]\d+", written) else usual_amount
    return types + amount if types else ""


def with_energy_provided(card: Card, text: str | None) -> Card:
    """Return the card with the Energy that it provides, leaving out what depends on a condition."""
    if card.is_basic_energy:
        return replace(card, provides=(basic_energy_type(card.name),))
    if card.kind is not Kind.SPECIAL_ENERGY:
        return card
    units: tuple[str, ...] = (basic_energy_type(card.name) or COLORLESS,)
    for sentence in split_sentences(text):
        clause = re.search(_PROVIDES, sentence)
        if clause and not re.search(_CONDITIONAL, sentence):
            units = _parse_provided_units(clause[1]) or units
    tags = card.tags
    if text and "every type" in text:
        tags |= {Tag.ANY_TYPE}
    return replace(card, provides=units, tags=tags)


def _parse_provided_units(clause: str) -> tuple[str, ...]:
    """Return the types that each unit of Energy can be, from the words that follow "provides"."""
    clause = re.sub(r"\{(\w)\}", lambda symbol: TYPE_NAMES.get(symbol[1], ""), clause)
    types = EVERY_TYPE if "every type" in clause else symbols(re.findall(_TYPE, clause))
    amount = re.search(_AMOUNT, clause)
    if amount and types:
        return (types,) * int(amount[1])
    return tuple(types)


def split_sentences(text: str | None) -> list[str]:
    """Split a card's text into cleaned sentences, without their full stops or outer brackets."""
    return [sentence.strip(" ().") for sentence in re.split(r"\.(?! [a-z])", clean_text(text))]


def normalise_signs(value: str | None) -> str:
    """Return a damage or an amount with its signs written as `×`, `+` and `-`."""
    return (value or "").strip().translate(str.maketrans("x＋−", "×+-"))
