"""Finds what may be a day of birth or an e-mail address in a person's text."""

import re

from deckcheck.text.words import month_named

HIDDEN = "…"
_YEAR = r"(?:19|20)\d\d"
_ADDRESS = r"[^\s@<>(),;]{1,64}@[\w-]+(?:\.[\w-]+)+"
_IN_DIGITS = (
    rf"(?<!\d)(?:{_YEAR}(?:[-/._年 ] ?\d\d?[-/._月 ] ?\d\d?|[01]\d[0-3]\d)|[0-3]\d[0-3]\d{_YEAR}"
    rf"|\d\d?([./_-]) ?\d\d?\1 ?(?:\d\d){{1,2}}"
    rf"|\d\d?\W{{1,2}}(?:\d\d?|[IVX]+)\W{{1,2}}{_YEAR})(?!\d)"
)
_BESIDE_A_WORD = (
    r"(?<!\d)\d\d?(?:st|nd|rd|th|er)?\W{0,2}(?:of |de )?([^\W\d]{3,12})(?:\W{0,2}(?:de )?\d{2,4})?",
    r"\b([^\W\d]{3,12})\W{1,2}\d\d?(?:st|nd|rd|th)?(?!\d)(?:\W{1,2}\d{2,4})?",
)


def masked(text: str) -> str:
    """The text with `…` for each address, and for each date, whatever its label."""
    if "@" in text:
        text = re.sub(_ADDRESS, HIDDEN, text)
    if not re.search(r"\d", text):
        return text
    text = re.sub(_IN_DIGITS, HIDDEN, text)
    for pattern in _BESIDE_A_WORD:
        text = re.sub(pattern, lambda found: HIDDEN if month_named(found[1]) else found[0], text)
    return text
