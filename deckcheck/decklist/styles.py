"""How TCG Live and Limitless write a card's name and print."""

import re
from enum import StrEnum

from deckcheck.cards.card import Card, Kind
from deckcheck.cards.energy import TYPE_SYMBOLS
from deckcheck.cards.sets import CardSet

_TYPE_WORD = re.compile("|".join(TYPE_SYMBOLS))


class Style(StrEnum):
    LIVE = "live"
    LIMITLESS = "limitless"


def written_name(card: Card, style: Style) -> str:
    if style is Style.LIMITLESS:
        return card.name.replace("◇", "♢")
    name = f"Basic {card.name}" if card.is_basic_energy else card.name.replace("◇", "{*}")
    # These cards print a type symbol in their name, which Live writes in braces.
    typed_special = card.kind is Kind.SPECIAL_ENERGY and card.mark
    if card.is_basic_energy or typed_special or name.startswith(("Unit Energy", "Blend Energy")):
        return _TYPE_WORD.sub(lambda word: f"{{{TYPE_SYMBOLS[word[0]]}}}", name)
    return name


def written_print(card_set: CardSet, number: str, style: Style) -> str:
    code = card_set.code
    if style is Style.LIMITLESS:
        code = card_set.codes[0] if code.startswith("PR-") else code
    elif card_set.subset and (digits := number.removeprefix(card_set.subset)) != number:
        if card_set.subset_after and digits.isdigit():
            number = str(card_set.subset_after + int(digits))
        else:
            code, number = f"{code}-{card_set.subset}", digits
    return f"{code} {number}".rstrip()
