"""Remove what a web page, a chat, Markdown or a keyboard adds to a line, before it is parsed."""

import re
import unicodedata

_TAG_NAMES = (
    "a|b|i|u|p|br|em|strong|span|font|small|div|li|ul|ol|h[1-6r]|t[drh]|table|tbody|thead|pre|code"
    "|section|article|html|head|body|title"
)
# A tag needs a known name or an attribute, so that `<Ultra Ball>` is not taken for one.
_TAG = rf"(?i)</?(?:{_TAG_NAMES}) ?/?>|<\w+ [^<>=]*=[^<>]*>|<!doctype[^<>]*>"
_FORUM_TAG = (
    r"(?i)\[(?:\*|/?(?:list|code|quote|spoiler|url|color|size)(?:=[^][]*)?)\]"
    r"|\[([biu])\](?=.*\[/\1\])|\[/[biu]\]"
)
_BREAK = r"(?i)<br ?/?>|</(?:li|p|div|tr|h\d)>"
_CELL_END = r"(?i)</t[dh]>|(?<=\d)</span>"
_STRUCK_OUT = r"(?i)</?(?:s|del|strike)>"
_ANCHOR = r'(?i)<a [^<>]*href="([^" ]+)"[^<>]*>([^<>]+)</a>'
_TIME = r"(?:[\d./-]{6,10},? (?:at )?)?\d\d?[:.]\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\.?)?"
_CHAT = rf"\W?(?:\[{_TIME}(?:, [\d./-]+)?\]|{_TIME}(?: -)?) (?:[^:<>]{{1,40}}:|<\S+>)(?= )"
_EMPHASIS = r"(?<![\w{])(\*{1,3}|_{1,3}|`)(?=[^\s*])(.+?)(?<=[^\s{])\1(?!\w)"
_LINK = r"\[([^][]+)\]\((\S+)\)"
_BULLET = r"^(?:[-–—+>] |\*(?!\*) ?|[•·◦▪‣] ?|o (?=\d)|\d{1,2}[.)] (?=[\d*]|.* x ?\d+$))+"
_TICK = r"(?:\[[ xX✓]?\]|[^\x00-\x7f\w−–×€£¥]+) ?"
_KEYCAP = "\ufe0f\u20e3"  # These characters turn the digit before them into an emoji.
_EMPTY_CELLS = ",;|\t "
_QUOTES = '"“”„'


def tidy(raw: str) -> str:
    """Normalise a line's spaces, letters and digits, whatever keyboard or editor made it."""
    return without_invisibles(unicodedata.normalize("NFKC", raw).replace(_KEYCAP, ""))


def without_invisibles(text: str, keep: str = "") -> str:
    """Remove invisible characters, except those in `keep`, and collapse runs of spaces."""
    if not text.isprintable():
        visible_chars = (
            char for char in text if char in keep or unicodedata.category(char) != "Cf"
        )
        text = "".join(visible_chars).replace("\x1a", "")
    return " ".join(text.split())


def strip_markup(raw: str) -> tuple[str, list[str]]:
    """Remove chat, forum, HTML and spreadsheet markup from a line.

    Return the chat's time and sender, or "" if there are none, and the lines that a reader would
    see. There is always at least one line, and there are more if HTML breaks it.
    """
    chat = re.match(_CHAT, raw)
    chat_prefix = chat[0] if chat else ""
    text = raw.removeprefix(chat_prefix)
    if "[" in text:
        text = re.sub(_FORUM_TAG, "", text)
    lines = [text]
    if "<" in text or "&" in text:
        import html

        # Links and struck-out text become Markdown, which is read later.
        text = re.sub(_ANCHOR, r"[\2](\1)", text)
        text = re.sub(_STRUCK_OUT, "~~", text)
        text = re.sub(_CELL_END, " ", text)
        lines = [html.unescape(re.sub(_TAG, "", line)) for line in re.split(_BREAK, text)]
    return chat_prefix, list(filter(None, map(_strip_cell_marks, lines))) or [""]


def strip_markdown(text: str) -> tuple[str, list[str]]:
    """Return a text without Markdown, and the ticks and URLs in it, which its owner will want."""
    plain = re.sub(_BULLET, "", without_emphasis(re.sub(_LINK, r"\1", text)))
    urls = [url for _, url in re.findall(_LINK, text)]
    if tick := re.match(_TICK, plain):
        return plain[tick.end() :], [tick[0].strip(), *urls]
    return plain, urls


def without_emphasis(text: str) -> str:
    """Remove Markdown's marks for bold, italics and code, also if one is inside another."""
    return re.sub(_EMPHASIS, r"\2", re.sub(_EMPHASIS, r"\2", text))


def _strip_cell_marks(line: str) -> str:
    """Remove a spreadsheet's empty cells, and the quotes that it puts round a copied cell."""
    line = line.strip(_EMPTY_CELLS)
    inner = line.strip(_QUOTES)
    return line if any(quote in inner for quote in _QUOTES) else inner
