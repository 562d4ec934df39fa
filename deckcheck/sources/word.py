"""Reads the text of a Word document."""

import io
import re
from typing import Any

from deckcheck.support import DeckcheckError

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SPACING = {
    f"{_WORD}tab": "\t",
    f"{_WORD}br": "\n",
    f"{_WORD}cr": "\n",
    f"{_WORD}noBreakHyphen": "-",
}


def text_of_docx(data: bytes) -> str:
    """Every paragraph, with those in tables, text boxes, headers and footers."""
    import docx

    try:
        document = docx.Document(io.BytesIO(data))
        related = (each.target_part for each in document.part.rels.values() if not each.is_external)
        margins = [part.element for part in related if re.search("header|footer", part.partname)]
        return "".join(_text_of(each) for each in (*margins, document.element.body))
    except Exception as error:  # python-docx raises whatever its parsers do.
        raise DeckcheckError("the document is damaged; save it again, or as plain text") from error


def _text_of(element: Any) -> str:
    if element.tag in (_FALLBACK, f"{_WORD}pPr", f"{_WORD}moveFrom"):
        return ""  # A text box's second copy, tab stops, and text that was moved away.
    if element.tag == f"{_WORD}t":
        return str(element.text or "")
    parts = [_text_of(child) for child in element]
    if element.tag == f"{_WORD}tr":
        cells = [part.strip("\n") for part, child in zip(parts, element, strict=True) if len(child)]
        # A row of short cells is a table's, and one of whole paragraphs only lays them out.
        return ("\n" if any("\n" in cell for cell in cells) else "\t").join(cells).lstrip(
            "\t"
        ) + "\n"
    text = _SPACING.get(element.tag, "".join(parts))
    if element.tag == f"{_WORD}r" and element.find(f"{_WORD}rPr/{_WORD}strike") is not None:
        return f"~~{text}~~"
    if element.tag == f"{_WORD}txbxContent":
        return f"\n{text}"
    return f"{text}\n" if element.tag == f"{_WORD}p" else text
