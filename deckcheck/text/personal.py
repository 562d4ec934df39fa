"""Find what may be a date of birth or a contact detail, so that reports can leave it out."""

import re

from deckcheck.text.words import Meaning, has_whole_word, month_named, wording

HIDDEN = "…"
_YEAR = r"(?:19|20)\d\d"
_EMAIL_ADDRESS = r"[^\s@<>(),;]{1,64}@[\w-]+(?:\.[\w-]+)+"
_NUMERIC_DATE = (
    rf"(?<!\d)(?:{_YEAR}(?:[-/._年 ] ?\d\d?[-/._月 ] ?\d\d?|[01]\d[0-3]\d)|[0-3]\d[0-3]\d{_YEAR}"
    rf"|\d\d?([./_-]) ?\d\d?\1 ?(?:\d\d){{1,2}}"
    rf"|\d\d?\W{{1,2}}(?:\d\d?|[IVX]+)\W{{1,2}}{_YEAR})(?!\d)"
)
_DATES_WITH_A_MONTH_NAME = (
    r"(?<!\d)\d\d?(?:st|nd|rd|th|er)?\W{0,2}(?:of |de )?([^\W\d]{3,12})(?:\W{0,2}(?:de )?\d{2,4})?",
    r"\b([^\W\d]{3,12})\W{1,2}\d\d?(?:st|nd|rd|th)?(?!\d)(?:\W{1,2}\d{2,4})?",
)
# A Player ID has seven digits. So a telephone number needs nine or more, unless it starts with `+`
# or its digits are grouped in the usual way.
_TELEPHONE = (
    r"(?<![\w/])(?:\d(?:[ ./()-]{0,2}\d){8,14}|\+\d(?:[ ./()-]{0,2}\d){6,14}"
    r"|\d{3,4}[ .-]\d{4}|\d\d(?:[ .-]\d\d){3})(?![\w/])"
)
_POSTCODE = r"\b(?:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d|\d{5}|\d{3} \d\d)\b"
_STREET_SUFFIX = (
    r"(?i)\w(?:stra(?:ße|sse|at)|str\.|gasse|allee|platz|weg|laan|plein|gatan|vägen)(?!\w)"
)


def has_contact_details(text: str) -> bool:
    """Return whether a text may hold an e-mail address, a telephone number or a street address."""
    if "@" in text and re.search(_EMAIL_ADDRESS, text):
        return True
    label, colon, _ = text.partition(":")
    if colon and wording(label).has(Meaning.CONTACT):
        return True
    if not re.search(r"\d", text):
        return False
    # Short words for a street end many others, as "St" ends "Nest".
    if has_whole_word(text, Meaning.STREET) or wording(text).has(Meaning.CONTACT):
        return True
    return bool(re.search(f"{_TELEPHONE}|{_POSTCODE}", text) or re.search(_STREET_SUFFIX, text))


def mask_dates_and_emails(text: str) -> str:
    """Replace each e-mail address and each date with `…`, whatever its label says."""
    if "@" in text:
        text = re.sub(_EMAIL_ADDRESS, HIDDEN, text)
    if not re.search(r"\d", text):
        return text
    text = re.sub(_NUMERIC_DATE, HIDDEN, text)
    for pattern in _DATES_WITH_A_MONTH_NAME:
        text = re.sub(pattern, lambda found: HIDDEN if month_named(found[1]) else found[0], text)
    return text
