"""The words by which a collection's file shows that an entry is no card to play with."""

from collections.abc import Iterable

from deckcheck.support import pattern

ON_A_WISH_LIST = "it is on a wish list or another list, and not in the collection"
ASIAN = "it is an Asian print, and those have their own sets and numbers"

_WISH_LIST = pattern(r"(?i)\b(?:wish|want|watch|shopping) ?list|^\W*want(?:s|ed)?\W*$|\bto buy\b")
_HEADING = pattern(r"[^:]{1,40}:?\W*")
_SIGNS = {
    ON_A_WISH_LIST: _WISH_LIST,
    ASIAN: pattern(r"(?i)(?:^|[(\[])(?:jp|kr|cn)(?:$|[)\]])|\b(?:japanese|korean|chinese)\b"),
    "it is an oversized, souvenir or digital card, which cannot be played": pattern(
        r"(?i)jumbo|oversize|world champ|pocket|^p(?:romos?)?-[ab]$"
    ),
}


def heads_a_wish_list(text: str) -> bool:
    return bool(_HEADING.fullmatch(text) and _WISH_LIST.search(text))


def why_not_owned(labels: Iterable[str]) -> str:
    """By what is written beside the card's name: its set, or a remark."""
    return next((why for each in labels for why, sign in _SIGNS.items() if sign.search(each)), "")
