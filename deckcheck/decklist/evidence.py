"""Whether a line holds a card is decided by the card data, and not by the line's shape."""

import re

from deckcheck.cards.card import Category
from deckcheck.decklist.citations import SECOND_COUNT
from deckcheck.decklist.deck import Match, MatchedBy
from deckcheck.decklist.details import detail_in
from deckcheck.decklist.lines import (
    MAX_CARD_TEXT,
    ParsedLine,
    Role,
    parse_content,
    without_emphasis,
)
from deckcheck.decklist.resolver import Resolver
from deckcheck.support import pattern
from deckcheck.support.dates import MONTH

_USUAL_SIZE = 60
_NOT_COUNTS = {151, *range(1996, 2100)}  # `151 Charizard deck` and `2026 Regionals` are prose.
_PROSE_WORD = pattern(
    rf"(?i)\b(?:{MONTH}|deck(?:list)?s?|lists?|prizes?|place|rounds?|wins?|loss(?:es)?|games?"
    r"|players?|years?|minutes|points|bal[ií]\w+)\b"
)
_COUNT = r"(?i:[x×]?\d{1,3}(?:[.,]\d)?[x×]?|one|two|three|four|five|an?|jed\w+|dv[aě]|tři|čtyři)"
_LEADING = pattern(rf"^(?:#[^\s,;]+|[\W_]|\d(?=[A-Z])|(?:{_COUNT}|more|another|extra)(?![^\W_]))+")
_TRAILING = pattern(rf"(?:[\W_]|x\d|(?<![^\W_])(?:{_COUNT}|x))+$")
_LAST_COUNT = pattern(rf"\W+(?:x )?{_COUNT}\W*$")
_AFTER_A_COUNT = pattern(rf"(?<![\w:/-])(?![Aa]n? ){_COUNT}\W+(?=(\w[^,;+]*))")
_SIGNED_COUNT = pattern(r"[+−–-]\d\d?[x×]? +[^\W\d]")
_HTML_TAG = pattern(r"</?\w+>")
_VERSION_OR_SCORE = pattern(r" \d(?:[.-]\d)+$")
_NO_COPIES = pattern(r"0+[x×]?[ ,;]")
_SET_CODE = pattern(r"\b(?:[A-Z\d]{2,}\S* \S*|[a-z]+\d\S*-)\d{1,3}\b")
_LONGEST_LABEL, _LONGEST_NAME = 2, 6  # In words.


def weighed(line: ParsedLine, resolver: Resolver) -> ParsedLine:
    """The line with the role that the cards support. Only a card line keeps its count."""
    if line.role is Role.CARD and not line.needs_evidence:
        if line.copies in _NOT_COUNTS:
            return _as_prose(line)
        is_exported = line.text.rpartition(" ")[0].rpartition(" ")[2] in resolver.cards.sets
        is_odd = not is_exported and (line.copies > _USUAL_SIZE or _PROSE_WORD.search(line.text))
        return _as_prose(line) if is_odd and fits_no_card(line.text, resolver) else line
    if line.role is not Role.PROSE:
        return line
    if detail_in(line.text):
        return line._replace(role=Role.DETAIL)
    return _weighed_prose(line, resolver)


def counts_as_a_card(line: ParsedLine, whole: str, resolver: Resolver) -> bool:
    """Whether the number in a line such as `Riolu (4)` is a count. In `Riolu SVI 4` it is not."""
    if detail_in(whole) or line.copies > _USUAL_SIZE:
        return False
    match = resolver.match(line.text)
    if whole.endswith(f"{line.text} {line.copies}") and (
        match.remarks or (match.set and not match.number)
    ):
        return False
    return _is_evidence(match, line.text) or (
        whole.endswith(")") and not _PROSE_WORD.search(whole) and _is_a_near_miss(match, resolver)
    )


def fits_no_card(text: str, resolver: Resolver) -> bool:
    match = resolver.match(text)
    return not (_is_evidence(match, text) or _is_a_near_miss(match, resolver))


def names_a_card(text: str, resolver: Resolver) -> bool:
    if not text:
        return False
    match = resolver.match(text)
    is_a_lone_word = match.card.category is Category.ENERGY and text.isalpha()  # Fire, Rainbow
    return _is_evidence(match, text) and not is_a_lone_word


def _weighed_prose(line: ParsedLine, resolver: Resolver) -> ParsedLine:
    doubtful, text = (
        line._replace(role=Role.DOUBTFUL),
        _HTML_TAG.sub("", without_emphasis(line.text)),
    )
    if len(text) > MAX_CARD_TEXT:
        return doubtful if parse_content(text[:MAX_CARD_TEXT]).copies else line
    if _NO_COPIES.match(text):
        return line
    if _SIGNED_COUNT.match(text):
        return doubtful
    text = _VERSION_OR_SCORE.sub("", text) if not names_a_card(text, resolver) else text
    bare = _LEADING.sub("", text)
    for name in dict.fromkeys([text, bare, _LAST_COUNT.sub("", bare), _TRAILING.sub("", bare)]):
        if names_a_card(name, resolver) or (
            _has_a_count(text, name) and _is_a_type(name, resolver)
        ):
            match = resolver.match(name)
            # Decks are named after Pokémon. With a count or a print beside it, it is a card.
            is_a_name = match.card.is_pokemon or match.remarks
            is_cited = match.set and match.number and match.set in resolver.cards.sets
            is_counted = _has_a_count(text, name) or SECOND_COUNT.search(text)
            is_title = bool(is_a_name) and not (is_cited or is_counted)
            return doubtful._replace(may_be_title=is_title)
    label, _, after = text.partition(": ")
    if len(label.split()) <= _LONGEST_LABEL and names_a_card(after, resolver):
        # `Tech: Budew` is a card, but above the cards so is `Deck: Dragapult ex` a title.
        match = resolver.match(after)
        return doubtful._replace(may_be_title=match.card.is_pokemon and not match.number)
    for found in _AFTER_A_COUNT.finditer(text):
        label = text[: found.start()].strip()
        is_label = label.endswith(":") or len(label.split()) <= _LONGEST_LABEL
        if is_label and _starts_with_a_card(found[1].strip(), resolver):
            # `Add 1 Budew` is a card, but `Top 8 Gardevoir` may be a title.
            is_a_rank = _PROSE_WORD.search(label) or re.search(r"(?i)\b(?:top|day|week)$", label)
            return doubtful._replace(may_be_title=bool(is_a_rank) and not label.endswith(":"))
    is_a_nickname = resolver.match(text).is_a_guess and not resolver.match(text).number
    return (doubtful if is_a_nickname else line)._replace(may_be_title=True)


def _starts_with_a_card(text: str, resolver: Resolver) -> bool:
    words = text.split()[:_LONGEST_NAME]
    starts = [" ".join(words[:length]) for length in range(1, len(words) + 1)]
    return any(names_a_card(start, resolver) for start in starts) or _is_a_type(text, resolver)


def _has_a_count(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w)(?!an? |A |151){_COUNT}(?![a-z\d])", text.replace(name, " ")))


def _is_a_type(text: str, resolver: Resolver) -> bool:
    return bool(text) and resolver.match(text).card.is_basic_energy


def _is_evidence(match: Match, text: str) -> bool:
    if match.matched_by is MatchedBy.NONE:
        return False
    if match.matched_by is MatchedBy.ASSUMED:
        is_named = match.card.is_pokemon and not match.unseen_set
        return is_named or bool(_SET_CODE.search(text))
    return not match.is_a_guess or bool(_SET_CODE.search(text))


def _is_a_near_miss(match: Match, resolver: Resolver) -> bool:
    return match.is_a_guess or bool(resolver.cards.suggestions(match.card.name, cutoff=85))


def _as_prose(line: ParsedLine) -> ParsedLine:
    text = f"{line.copies} {line.text}"
    return ParsedLine(Role.PROSE, text=text, comment=line.comment, may_be_title=True)
