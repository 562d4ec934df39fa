"""Recognise the words that mark a collection's entry as not owned, or as not playable.

`collection` and `records` ask about each heading and label. This module also refuses the kinds of
file that cannot be read as a collection.
"""

import re
from collections.abc import Iterable

from deckcheck.support import DeckcheckError
from deckcheck.tables.rows import Sheet, parse_sheet
from deckcheck.text.words import Meaning, wording

ON_A_WISH_LIST = "it is on a wish list or another list, and not in the collection"
ASIAN_PRINT = "it is an Asian print, and those have their own sets and numbers"
_SOUVENIR = "it is an oversized, souvenir or digital card, which cannot be played"

_STRUCTURED_SUFFIX = r"(?i)\.(jsonl?|ya?ml|toml|xml)$"
_STRUCTURED_STARTS = {"JSON": r'\s*(?:\[\s*)*(?:\{\s*"|\[\s*")', "XML": r"\s*<\?xml"}
_HEADING = re.compile(r"[^:]{1,60}:?\W*")
_WORDS_AROUND_STATUS = (Meaning.FILLER, Meaning.DECK, Meaning.CARD, Meaning.AND)
_UNPLAYABLE_PATTERNS = {
    ASIAN_PRINT: re.compile(
        r"(?i)(?:^|[(\[])(?:jp|kr|cn)(?:$|[)\]])|\b(?:japanese|korean|chinese)\b"
    ),
    _SOUVENIR: re.compile(r"(?i)world champ|pocket|prox[yi]|^p(?:romos?)?-[ab]$"),
}


def is_wish_list_heading(text: str) -> bool:
    """Return whether a heading, or a sheet's or a folder's name, says its cards are not owned."""
    words = wording(text)
    is_lacking = words.says(Meaning.LACKING, *_WORDS_AROUND_STATUS)
    return bool(_HEADING.fullmatch(text)) and (words.has(Meaning.WISH) or is_lacking)


def why_not_owned(labels: Iterable[str]) -> str:
    """Return why the labels beside a card's name keep it from being counted, or else "".

    A label is the card's set, its status, its variant or a remark.
    """
    return next(filter(None, map(_why_label_excludes, labels)), "")


def parse_collection_text(path: str, text: str) -> Sheet:
    """Split a collection's text into rows. Refuse one that is neither a table nor a typed list.

    Read as lines, a tag or a note in a structured file would be counted as a card of that name.
    """
    suffix = re.search(_STRUCTURED_SUFFIX, path)
    kinds = (kind for kind, start in _STRUCTURED_STARTS.items() if re.match(start, text))
    kind = next(kinds, suffix[1].upper() if suffix else None)
    if kind:
        raise DeckcheckError(
            f"a collection in {kind} cannot be read; "
            "export it as CSV or .xlsx, or type lines such as `4 Fuecoco SVI 36`"
        )
    sheet = parse_sheet(text)
    if sheet.text.startswith("idProduct") and "name" not in sheet.text.partition("\n")[0].lower():
        raise DeckcheckError(
            "Cardmarket's export holds only Cardmarket's own ids, and no names or sets; "
            "use another tracker's export, or type lines such as `4 Fuecoco SVI 36`"
        )
    return sheet


def _why_label_excludes(label: str) -> str:
    """Return why one label keeps a card from being counted, or "" if it does not."""
    words = wording(label)
    if words.says(Meaning.WISH, *_WORDS_AROUND_STATUS):
        return ON_A_WISH_LIST
    # `Sold on eBay` goes on in lower case, whereas the name of the set Lost Origin does not.
    opening = wording(re.split(r" [a-zà-ž(–-]|[,:;]", label)[0])
    is_lacking = any(part.says(Meaning.LACKING, *_WORDS_AROUND_STATUS) for part in (words, opening))
    # A label may say that only a part of the card is missing, and the card is then still owned.
    first_clause = re.split("[,:;(–-]", label.strip("()[]"))[0]
    if is_lacking and not wording(first_clause).has(Meaning.PART):
        return f"it is marked '{label.strip('()[]')}'"
    if words.has(Meaning.OVERSIZED):
        return _SOUVENIR
    for reason, pattern in _UNPLAYABLE_PATTERNS.items():
        if pattern.search(label):
            return reason
    return ""
