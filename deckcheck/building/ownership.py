"""The words by which a collection's file shows that an entry is no card to play with."""

import re
from collections.abc import Iterable

from deckcheck.support import DeckcheckError
from deckcheck.tables.rows import Sheet, sheet_in_text
from deckcheck.text.words import Meaning, wording

ON_A_WISH_LIST = "it is on a wish list or another list, and not in the collection"
ASIAN = "it is an Asian print, and those have their own sets and numbers"
_SOUVENIR = "it is an oversized, souvenir or digital card, which cannot be played"

_STRUCTURED_SUFFIX = r"(?i)\.(jsonl?|ya?ml|toml|xml)$"
_STRUCTURED_STARTS = {"JSON": r'\s*(?:\[\s*)*(?:\{\s*"|\[\s*")', "XML": r"\s*<\?xml"}
_HEADING = re.compile(r"[^:]{1,60}:?\W*")
_BESIDE_A_STATUS = (Meaning.FILLER, Meaning.DECK, Meaning.CARD, Meaning.AND)
_SIGNS = {
    ASIAN: re.compile(r"(?i)(?:^|[(\[])(?:jp|kr|cn)(?:$|[)\]])|\b(?:japanese|korean|chinese)\b"),
    _SOUVENIR: re.compile(r"(?i)world champ|pocket|prox[yi]|^p(?:romos?)?-[ab]$"),
}


def heads_a_wish_list(text: str) -> bool:
    """Whether a heading, a sheet's name or a folder's says that its cards are not owned."""
    words = wording(text)
    is_lacking = words.says(Meaning.LACKING, *_BESIDE_A_STATUS)
    return bool(_HEADING.fullmatch(text)) and (words.has(Meaning.WISH) or is_lacking)


def why_not_owned(labels: Iterable[str]) -> str:
    """By what is written beside the card's name: its set, its status, its variant or a remark."""
    return next(filter(None, map(_why_not, labels)), "")


def sheet_of_a_collection(path: str, text: str) -> Sheet:
    """Split a collection's text into rows. Refuse one that is neither a table nor a typed list.

    Read as lines, a tag or a note in a structured file would be counted as a card of that name.
    """
    suffix = re.search(_STRUCTURED_SUFFIX, path)
    kinds = (kind for kind, start in _STRUCTURED_STARTS.items() if re.match(start, text))
    if kind := next(kinds, suffix[1].upper() if suffix else None):
        raise DeckcheckError(
            f"a collection in {kind} cannot be read; "
            "export it as CSV or .xlsx, or type lines such as `4 Fuecoco SVI 36`"
        )
    sheet = sheet_in_text(text)
    if sheet.text.startswith("idProduct") and "name" not in sheet.text.partition("\n")[0].lower():
        raise DeckcheckError(
            "Cardmarket's export holds only Cardmarket's own ids, and no names or sets; "
            "use another tracker's export, or type lines such as `4 Fuecoco SVI 36`"
        )
    return sheet


def _why_not(label: str) -> str:
    words = wording(label)
    if words.says(Meaning.WISH, *_BESIDE_A_STATUS):
        return ON_A_WISH_LIST
    # `Sold on eBay` goes on in lower case, and the set Lost Origin does not.
    opening = wording(re.split(r" [a-zà-ž(–-]|[,:;]", label)[0])
    is_of_a_part = wording(re.split("[,:;(–-]", label.strip("()[]"))[0]).has(Meaning.PART)
    is_lacking = any(part.says(Meaning.LACKING, *_BESIDE_A_STATUS) for part in (words, opening))
    if is_lacking and not is_of_a_part:
        return f"it is marked '{label.strip('()[]')}'"
    if words.has(Meaning.OVERSIZED):
        return _SOUVENIR
    return next((why for why, sign in _SIGNS.items() if sign.search(label)), "")
