"""Define the Energy types and their symbols, and recognise basic Energy in many languages."""

import re

TYPE_NAMES = {
    "G": "Grass",
    "R": "Fire",
    "W": "Water",
    "L": "Lightning",
    "P": "Psychic",
    "F": "Fighting",
    "D": "Darkness",
    "M": "Metal",
    "Y": "Fairy",
    "N": "Dragon",
    "C": "Colorless",
}
TYPE_SYMBOLS = {name: symbol for symbol, name in TYPE_NAMES.items()}
COLORLESS = "C"
EVERY_TYPE = "GRWLPFDMY"  # The types that have a basic Energy.

# Each type's name as `fold` gives it, in English, Czech, German, French, Spanish, Italian,
# Portuguese and Chinese.
_TYPE_WORDS = {
    "G": "grass leaf travni travna listova pflanze pflanzen plante planta erba grama 草",
    "R": "fire ohniva ohnova feuer feu fuego fuoco fogo 火",
    "W": "water vodni wasser eau agua acqua 水",
    "L": "lightning electric bleskova elektricka elektro electrique rayo lampo raios 雷",
    "P": "psychic psychicka psycho psy psiquica psico 超",
    "F": "fighting bojova kampf combat lucha lotta luta 斗",
    "D": "darkness dark temna finsternis obscurite oscura oscurita escuridao 恶",
    "M": "metal steel kovova ocelova metall metalica metallo 钢",
    "Y": "fairy vili feen fee hada folletto fada 妖",
}
_SYMBOL_OF_WORD = {word: symbol for symbol, words in _TYPE_WORDS.items() for word in words.split()}
_CZECH_PLURAL = "(?:ych|ich|ou|e)$"
_BASIC = "(?:basic|basica|basis|debase|base|zakladni(?:ch)?|基本)?"
_ENERGY = "(?:energy|energies|energie|energii|energia|能量)"
_BASIC_ENERGY = re.compile(rf"{_BASIC}(?:(.+?){_ENERGY}|{_ENERGY}{_BASIC}(?:de)?(.+?)){_BASIC}")


def basic_energy_symbol(folded_name: str) -> str | None:
    """Return the type symbol of the basic Energy that a folded name stands for, or None."""
    match = _BASIC_ENERGY.fullmatch(folded_name)
    if not match:
        return None
    word = match[1] or match[2]
    singular = re.sub(_CZECH_PLURAL, lambda ending: "i" if ending[0] == "ich" else "a", word)
    return _SYMBOL_OF_WORD.get(word) or _SYMBOL_OF_WORD.get(singular)


def type_names(symbols: str) -> list[str]:
    """Return the name of the type for each symbol: `["Fire", "Water"]` for "RW"."""
    return [TYPE_NAMES[symbol] for symbol in symbols]


def unit_name(symbols: str) -> str:
    """Return the types that one unit of Energy can be, such as "Psychic or Darkness"."""
    return "any type" if symbols == EVERY_TYPE else " or ".join(type_names(symbols))


def parse_energy_unit(written: str) -> str:
    """Return the type symbols of a unit of Energy written `Fire`, `Psychic/Darkness` or `Any`."""
    if written == "Any":
        return EVERY_TYPE
    return "".join(TYPE_SYMBOLS[name] for name in written.split("/"))
