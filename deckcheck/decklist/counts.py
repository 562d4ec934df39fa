"""Decide whether a number in prose is a count of the card beside it, for `claims.py`.

A rank, a year, a time, a score or a version is not: `Top 8`, `1st`, `3:33`, `5-2`, `v2.1`.
"""

import re
from itertools import pairwise

from deckcheck.cards.mentions import Mention
from deckcheck.text.words import Meaning, number_named, wording

_TOKEN = r"[^\W\d_]+(?:['’]s)?|[$€£#]?\d+(?:[:./-]\d+)*(?:st|nd|rd|th|%)?|\S"
_COUNT = r"[1-5]?\d(?:\.\d)?|([1-4])-([1-4])"
_AFTER_A_NAME = re.compile(
    r"[ (\[:=*.,;|+–—-]*(?:[x×] ?\d\d?\b|\d\d? ?[x×](?!\w))"
    r"|[ (\[:=*.,;|+–—-]+(?:[x×] )?(?P<count>\d\d?(?![:./-]?\w)|[^\W\d]+)(?: (?P<next>[^\W\d]+))?"
)
_ONE_MORE = r"(\w+)[ -](?:an?|the|of) $"  # As in `added a`, `plus a` or `one-of`.
_PUNCTUATION = frozenset('×*.:,;|)]"~_–—-')
_USUAL_COPIES = 4
_MAX_NUMBER_WORD = 10  # The names of larger numbers are often other words too: once, elf.
_CONTEXT_LENGTH = 60  # This many characters are searched on each side of a name.
# A name that the data lacks may have this many words before the known part, as in
# `2 Team Rocket's Mewtwo ex`.
_MAX_UNKNOWN_WORDS = 3
_COUNTS_SOMETHING_ELSE = (Meaning.MATCH, Meaning.RANK, Meaning.DECK, Meaning.MONTHS, Meaning.PLAYER)
_ENDS_THE_SEARCH = (*_COUNTS_SOMETHING_ELSE, Meaning.AND, Meaning.FILLER)


def quote_with_count(text: str, mention: Mention) -> str:
    """Return a mention with the count before or after it, as typed, or "" if it has no count."""
    if not mention.cards:
        return ""
    before = text[max(0, mention.start - _CONTEXT_LENGTH) : mention.start]
    start = _find_count_start(before, mention)
    if start is not None:
        return before[start:] + mention.text
    next_word = text[mention.end : mention.end + _CONTEXT_LENGTH].strip().partition(" ")[0]
    added = re.search(_ONE_MORE, before)
    if added and not wording(next_word).has(Meaning.DECK) and not _needs_adjacent_count(mention):
        is_first = not before[: added.start()].strip()
        words = wording(added[1])
        if words.has(Meaning.MORE, Meaning.NUMBERS) or (is_first and words.has(Meaning.AND)):
            return added[0] + mention.text
    if mention.omits_word_energy:
        return ""
    after = _AFTER_A_NAME.match(text, mention.end)
    if after and _is_a_trailing_count(after, mention):
        end = after.end("count") if after["count"] else after.end()
        return text[mention.start : end]
    return ""


def quote_with_small_count(text: str, word: Mention) -> str:
    """Return a possible name with the count from 1 to 4 right beside it, or "" if it has none."""
    text_before = text[max(0, word.start - _CONTEXT_LENGTH) : word.start]
    before = re.search(r"(?<![\w.:/-])(\w+?)[x×]? (?:[x×] )?$", text_before)
    if before and (before[1] in ("1", "2", "3", "4") or _is_a_small_number_word(before[1].lower())):
        if _introduces_a_rank(text[: word.start].removesuffix(before[0])):
            return ""
        return before[0] + word.text
    after = re.match(r"[ (:-]+[x×]? ?[1-4][x×]?\)?$| [x×] ?[1-4]\b", text[word.end :])
    return word.text + after[0] if after else ""


def count_in_a_mention(mention: str) -> int:
    """Return the count in a text that `quote_with_count` gave, or 1 if it has none."""
    without_print = re.sub(r"\S*[A-Z]{2}\w*[ -]?\d+$|\d+/\d+", "", mention)
    for word in re.findall(r"\d{1,9}|[^\W\d]+", without_print):
        count = int(word) if word.isdigit() else number_named(word)
        if count:
            return count
    return 1


def is_a_placing(text: str, mention: Mention) -> bool:
    """Return whether what looks like a print is a tournament placing, as in `Placed 12/128`."""
    before = wording(
        " ".join(text[max(0, mention.start - _CONTEXT_LENGTH) : mention.start].split()[-1:])
    )
    is_ranked = before.has(Meaning.RANK) and not before.has(Meaning.NUMBER, Meaning.STATUS)
    return is_ranked and mention.text[0].isdigit()


def adds_copies_in_words(text: str) -> bool:
    """Return whether a remark adds copies in words: `plus two gold`, but not `the gold one`."""
    words = re.findall(r"[^\W\d]+", text)
    counts = [
        index
        for index, word in enumerate(words)
        if 0 < (number_named(word) or 0) <= _MAX_NUMBER_WORD
    ]
    is_one_more = any(
        wording(word).has(Meaning.AND) and wording(following).has(Meaning.MORE)
        for word, following in pairwise(words)
    )
    return is_one_more or any(
        words[index].lower() != "one" or "the" not in words[:index][-2:] for index in counts
    )


def _find_count_start(before: str, mention: Mention) -> int | None:
    """Return the index in the text before a name at which its count starts, or None.

    The search goes back from the name, over `copies of the` and an adjective. If it finds no
    number, a word such as `another` serves as the count.
    """
    is_weak = _needs_adjacent_count(mention)
    unknown_words_left = 0 if is_weak else _MAX_UNKNOWN_WORDS
    adding_word_start = None
    for found in reversed(list(re.finditer(_TOKEN, before))):
        token, earlier = found[0], before[: found.start()]
        words = wording(token)
        if _is_a_count(token) or (_is_a_small_number_word(token) and not is_weak):
            has_times_sign = before.startswith(("x", "×"), found.end())
            is_a_place = before.startswith(". ", found.end()) and len(token) == 2  # As in `17. `.
            if not has_times_sign and (is_a_place or _introduces_a_rank(earlier)):
                return adding_word_start
            has_a_sign = earlier.endswith(tuple("+-−xX"))
            return found.start() - 1 if has_a_sign else found.start()
        if words.has(Meaning.MORE) and not is_weak:
            adding_word_start = found.start()
        elif token in _PUNCTUATION:
            if is_weak or not re.search(r"[\dx×]\W*$", earlier):
                break
        elif (
            words.has(Meaning.UNIT)
            or token.lower() == "basic"
            or (earlier.endswith("of ") and token == "the")
        ):
            continue
        elif unknown_words_left and token[0].isalpha() and not words.has(*_ENDS_THE_SEARCH):
            unknown_words_left = unknown_words_left - 1 if token[0].isupper() else 0
        else:
            break
    return adding_word_start


def _needs_adjacent_count(mention: Mention) -> bool:
    """Return whether a mention means a card only if a count stands right beside it.

    That holds for an Energy's name without the word `Energy`, such as `Fire`, and for an ordinary
    word in lower case, as in `at 10, will`.
    """
    return mention.omits_word_energy or (mention.is_ordinary_word and mention.text.islower())


def _introduces_a_rank(earlier: str) -> bool:
    """Return whether a number after this text is a rank, version or day: `Top 8`, `v2`, `Mar 3`."""
    word = re.search(r"([^\W\d]+)(\.? )?$", earlier)
    if not word or word[1] in "xX":
        return False
    is_a_month = word[1].istitle() and wording(word[1]).has(Meaning.MONTHS)
    return not word[2] or is_a_month or wording(word[1]).has(Meaning.RANK)


def _is_a_trailing_count(after: re.Match[str], mention: Mention) -> bool:
    """Return whether the text that `_AFTER_A_NAME` matched is a count of the mentioned card."""
    count, following = after["count"], wording(after["next"] or "")
    if count is None:
        return True
    if following.has(Meaning.UNIT, Meaning.MORE):
        return count.isdigit() or _is_a_small_number_word(count)
    # The number belongs to the next word, as in `Gardevoir 2 wins` or `ask the judge 2 questions`.
    if following.has(*_COUNTS_SOMETHING_ELSE) or (
        following.senses and _needs_adjacent_count(mention)
    ):
        return False
    if count.isdigit():
        return 0 < int(count) <= _USUAL_COPIES
    return count.lower() == "twice" or (count.lower() != "one" and _is_a_small_number_word(count))


def _is_a_count(token: str) -> bool:
    """Return whether a token is a number below 60, or a range such as `2-4`. `4-2` is a score."""
    found = re.fullmatch(_COUNT, token)
    return bool(found and token != "0" and (not found[1] or found[1] <= found[2]))


def _is_a_small_number_word(word: str) -> bool:
    """Return whether a word spells out a number from one to four."""
    return 0 < (number_named(word) or 0) <= _USUAL_COPIES
