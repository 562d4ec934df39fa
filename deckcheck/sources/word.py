"""Read a Word document for `Opener`: its text, and whatever else in it could hold a card."""

import io
import re
from typing import Any

from deckcheck.decklist.reader import ExtraCell
from deckcheck.sources.submission import Submission, make_text_submission
from deckcheck.support import DeckcheckError

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_EXTENT = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}extent"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/picture}pic"
_SPACING = {
    f"{_WORD}tab": "\t",
    f"{_WORD}br": "\n",
    f"{_WORD}cr": "\n",
    f"{_WORD}noBreakHyphen": "-",
}
_NOTES = {"footnotes": "a footnote", "endnotes": "an endnote", "comments": "a comment"}
_COLOUR_BEHIND = (
    "ancestor-or-self::*/*/w:shd[not(@w:fill='auto' or @w:fill='FFFFFF' or @w:fill='ffffff')]"
    " | w:rPr/w:highlight | /*/w:background"
)
_UNITS_IN_AN_INCH = 914_400
_SQUARE_INCHES_OF_A_LOGO = 12  # A larger picture may be one of a list.
_SMALLEST_LEGIBLE_POINTS = 3


def read_docx(data: bytes) -> Submission:
    """Return a submission of every paragraph, including tables, text boxes, headers and footers.

    Text that is struck out or hidden comes between `~~`, so that its cards are reported but never
    counted. Raise `DeckcheckError` if the document is damaged.
    """
    import docx
    from docx.oxml import parse_xml

    try:
        document = docx.Document(io.BytesIO(data))
        reader = _TextReader(document.styles)
        parts = [link.target_part for link in document.part.rels.values() if not link.is_external]
        margins = [part.element for part in parts if re.search("header|footer", part.partname)]
        text = "".join(map(reader.extract_text, [*margins, document.element.body]))
        notes = [
            ExtraCell(title, reader.extract_text(parse_xml(part.blob)))
            for part in parts
            for kind, title in _NOTES.items()
            if re.search(rf"/{kind}\d*\.xml", part.partname)
        ]
        has_a_picture = any(map(_is_a_large_picture, document.element.body.iter(_EXTENT)))
    except Exception as error:  # python-docx raises whatever its parsers do.
        raise DeckcheckError("the document is damaged; save it again, or as plain text") from error
    unread = ["it has a large picture, which could not be read"] if has_a_picture else []
    return make_text_submission(text)._replace(beside=notes, unread_parts=unread)


class _TextReader:
    """A reader of one document's XML, which knows the styles that strike out or hide text."""

    def __init__(self, styles: Any) -> None:
        self._unseen_styles = {style.style_id for style in styles if _is_an_unseen_style(style)}

    def extract_text(self, element: Any) -> str:
        """Return the text in an XML element, with a line for each paragraph or table row."""
        if element.tag in (_FALLBACK, f"{_WORD}pPr", f"{_WORD}rPr", f"{_WORD}moveFrom"):
            return ""  # A text box's second copy, tab stops, and text that was moved away.
        if element.tag == f"{_WORD}t":
            return str(element.text or "")
        parts = [self.extract_text(child) for child in element]
        if element.tag == f"{_WORD}tr":
            cells = [
                part.strip("\n") for part, cell in zip(parts, element, strict=True) if len(cell)
            ]
            # One-line cells make a real table. Cells of several paragraphs only lay out the page.
            separator = "\n" if any("\n" in cell for cell in cells) else "\t"
            return separator.join(cells).lstrip("\t") + "\n"
        text = _SPACING.get(element.tag, "".join(parts))
        if element.tag == f"{_WORD}r" and text.strip() and self._is_unseen(element):
            return re.sub(r"[^\n]*\S[^\n]*", r"~~\g<0>~~", text)
        if element.tag == f"{_WORD}txbxContent":
            return f"\n{text}"
        return f"{text}\n" if element.tag == f"{_WORD}p" else text

    def _is_unseen(self, run: Any) -> bool:
        """Return whether a run is struck out, hidden, tiny, or white on a white page."""
        from docx.text.font import Font

        paragraph = next(run.iterancestors(f"{_WORD}p"), None)
        paragraph_style = None if paragraph is None else paragraph.style
        has_an_unseen_style = not self._unseen_styles.isdisjoint([run.style, paragraph_style])
        if run.rPr is None:
            return has_an_unseen_style
        font = Font(run)
        # Each switch is None if it is not set. False overrides the style.
        switches = [font.strike, font.double_strike, font.hidden]
        if any(switches) or (has_an_unseen_style and False not in switches):
            return True
        if font.size is not None and font.size.pt < _SMALLEST_LEGIBLE_POINTS:
            return True
        is_white = run.rPr.xpath("w:color/@w:val") in (["FFFFFF"], ["ffffff"])
        return is_white and not run.xpath(_COLOUR_BEHIND)


def _is_an_unseen_style(style: Any) -> bool:
    """Return whether a style, or the nearest one that it is based on, strikes or hides its text."""
    seen = set()
    while hasattr(style, "font") and style.style_id not in seen:
        switches = [style.font.strike, style.font.double_strike, style.font.hidden]
        if any(switch is not None for switch in switches):
            return any(switches)
        seen.add(style.style_id)
        style = style.base_style
    return False


def _is_a_large_picture(extent: Any) -> bool:
    """Return whether a drawing's `extent` element belongs to a picture larger than a logo."""
    square_inches = int(extent.get("cx", 0)) * int(extent.get("cy", 0)) / _UNITS_IN_AN_INCH**2
    is_a_picture = next(extent.getparent().iter(_PICTURE), None) is not None
    return is_a_picture and square_inches > _SQUARE_INCHES_OF_A_LOGO
