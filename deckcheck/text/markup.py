"""Takes off what a web page, a chat, Markdown or a keyboard adds to a line."""

import re
import unicodedata

_TAG_NAMES = (
    "a|b|i|u|p|br|em|strong|span|font|small|div|li|ul|ol|h[1-6r]|t[drh]|table|tbody|thead|pre|code"
    "|section|article|html|head|body|title"
)
# `<Ultra Ball>` is no tag.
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
_KEYCAP = "\ufe0f\u20e3"  # Makes an emoji of a digit.
_EMPTY_CELLS = ",;|\t "
_QUOTES = '"“”„'


def tidy(raw: str) -> str:
    """The line with plain spaces, letters and digits, whatever keyboard or editor made it."""
    return visible(unicodedata.normalize("NFKC", raw).replace(_KEYCAP, ""))


def visible(text: str, keep: str = "") -> str:
    """The text with single spaces, and with no invisible characters but those to `keep`."""
    if not text.isprintable():
        shown = (c for c in text if c in keep or unicodedata.category(c) != "Cf")
        text = "".join(shown).replace("\x1a", "")
    return " ".join(text.split())


def as_shown(raw: str) -> tuple[str, list[str]]:
    """A chat's time and sender, if the line has them, and the lines that a reader would see."""
    chat = re.match(_CHAT, raw)
    text = raw[chat.end() :] if chat else raw
    text = re.sub(_FORUM_TAG, "", text) if "[" in text else text
    lines = [text]
    if "<" in text or "&" in text:
        import html

        text = re.sub(_CELL_END, " ", re.sub(_STRUCK_OUT, "~~", re.sub(_ANCHOR, r"[\2](\1)", text)))
        lines = [html.unescape(re.sub(_TAG, "", line)) for line in re.split(_BREAK, text)]
    return chat[0] if chat else "", list(filter(None, map(_unquoted, lines))) or [""]


def unformatted(text: str) -> tuple[str, list[str]]:
    """The text without Markdown, and the marks that its owner will want kept: ticks and links."""
    plain = re.sub(_BULLET, "", without_emphasis(re.sub(_LINK, r"\1", text)))
    tick = re.match(_TICK, plain)
    marks = [tick[0].strip()] if tick else []
    return plain[tick.end() if tick else 0 :], marks + [url for _, url in re.findall(_LINK, text)]


def without_emphasis(text: str) -> str:
    """Markdown's bold, italics and code marks taken away."""
    return re.sub(_EMPHASIS, r"\2", re.sub(_EMPHASIS, r"\2", text))


def _unquoted(line: str) -> str:
    """Without a spreadsheet's empty cells, or the quotes that it puts round a copied cell."""
    line = line.strip(_EMPTY_CELLS)
    inner = line.strip(_QUOTES)
    return line if any(quote in inner for quote in _QUOTES) else inner
