"""Whether a number in prose is a count of the card beside it.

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
_BETWEEN = frozenset('×*.:,;|)]"~_–—-')
_USUAL_COPIES = 4
_TEN = 10  # The names of larger numbers are often other words too: once, elf.
_REACH = 60  # Characters.
_MOST_UNKNOWN_WORDS = 3  # Of a name that the data lacks, as in `2 Team Rocket's Mewtwo ex`.
_COUNTS_SOMETHING_ELSE = (Meaning.MATCH, Meaning.RANK, Meaning.DECK, Meaning.MONTHS, Meaning.PLAYER)
_ENDS_THE_SEARCH = (*_COUNTS_SOMETHING_ELSE, Meaning.AND, Meaning.FILLER)


def count_beside(text: str, mention: Mention) -> str:
    """The mention with its count, as they were typed, if it has a count on either side."""
    if not mention.cards:
        return ""
    before = text[max(0, mention.start - _REACH) : mention.start]
    if (start := _start_of_a_count(before, mention)) is not None:
        return before[start:] + mention.text
    is_a_decks = wording(text[mention.end : mention.end + _REACH].strip().partition(" ")[0]).has(
        Meaning.DECK
    )
    if (added := re.search(_ONE_MORE, before)) and not (is_a_decks or _is_weak(mention)):
        is_first = not before[: added.start()].strip()
        words = wording(added[1])
        if words.has(Meaning.MORE, Meaning.NUMBERS) or (is_first and words.has(Meaning.AND)):
            return added[0] + mention.text
    after = None if mention.lacks_energy else _AFTER_A_NAME.match(text, mention.end)
    if after and _ends_in_a_count(after, mention):
        return text[mention.start : max(after.end("count"), 0) or after.end()]
    return ""


def small_count_beside(text: str, word: Mention) -> str:
    """Return a word that may be a name with the count right beside it, if that is from 1 to 4."""
    before = re.search(
        r"(?<![\w.:/-])(\w+?)[x×]? (?:[x×] )?$", text[max(0, word.start - _REACH) : word.start]
    )
    if before and (before[1] in ("1", "2", "3", "4") or _is_a_small_number(before[1].lower())):
        return (
            ""
            if _makes_a_rank(text[: word.start].removesuffix(before[0]))
            else before[0] + word.text
        )
    after = re.match(r"[ (:-]+[x×]? ?[1-4][x×]?\)?$| [x×] ?[1-4]\b", text[word.end :])
    return word.text + after[0] if after else ""


def count_in_a_mention(mention: str) -> int:
    """Return the count of a text that `count_beside` gave, or 1 if it has none."""
    words = re.findall(r"\d{1,9}|[^\W\d]+", re.sub(r"\S*[A-Z]{2}\w*[ -]?\d+$|\d+/\d+", "", mention))
    counts = (int(word) if word.isdigit() else number_named(word) for word in words)
    return next(filter(None, counts), 1)


def is_a_placing(text: str, mention: Mention) -> bool:
    """Whether a print such as 12/128 is a place in a field of players: `Placed 12/128`."""
    before = wording(" ".join(text[max(0, mention.start - _REACH) : mention.start].split()[-1:]))
    is_ranked = before.has(Meaning.RANK) and not before.has(Meaning.NUMBER, Meaning.STATUS)
    return is_ranked and mention.text[0].isdigit()


def counts_as_words(text: str) -> bool:
    """Whether a remark adds copies in words: `plus two gold`, but not `the gold one`."""
    words = re.findall(r"[^\W\d]+", text)
    counts = [index for index, word in enumerate(words) if 0 < (number_named(word) or 0) <= _TEN]
    is_one_more = any(
        wording(word).has(Meaning.AND) and wording(following).has(Meaning.MORE)
        for word, following in pairwise(words)
    )
    return is_one_more or any(
        words[index].lower() != "one" or "the" not in words[:index][-2:] for index in counts
    )


def _start_of_a_count(before: str, mention: Mention) -> int | None:
    """Goes back from the name, over `more`, `copies of the` and an adjective, to a count."""
    tokens = list(re.finditer(_TOKEN, before))
    is_weak = _is_weak(mention)
    unknown_words = 0 if is_weak else _MOST_UNKNOWN_WORDS
    more = None
    while tokens:
        token = tokens.pop()
        words, earlier = wording(token[0]), before[: token.start()]
        if _is_a_count(token[0]) or (_is_a_small_number(token[0]) and not is_weak):
            is_marked = before.startswith(("x", "×"), token.end())
            is_a_place = before.startswith(". ", token.end()) and len(token[0]) == 2  # `17. `
            if not is_marked and (is_a_place or _makes_a_rank(earlier)):
                return more
            return token.start() - earlier.endswith(tuple("+-−xX"))
        if words.has(Meaning.MORE) and not is_weak:
            more = token.start()
        elif token[0] in _BETWEEN:
            if is_weak or not re.search(r"[\dx×]\W*$", earlier):
                break
        elif (
            words.has(Meaning.UNIT)
            or token[0].lower() == "basic"
            or (earlier.endswith("of ") and token[0] == "the")
        ):
            continue
        elif unknown_words and token[0][0].isalpha() and not words.has(*_ENDS_THE_SEARCH):
            unknown_words = unknown_words - 1 if token[0][0].isupper() else 0
        else:
            break
    return more


def _is_weak(mention: Mention) -> bool:
    """Whether it takes a count right beside it to make a card of the word: `at 10, will`."""
    return mention.lacks_energy or (mention.is_ordinary and mention.text.islower())


def _makes_a_rank(earlier: str) -> bool:
    """Whether a number after this text is a rank, a version or a day: `Top 8`, `v2`, `Mar 3`."""
    word = re.search(r"([^\W\d]+)(\.? )?$", earlier)
    if not word or word[1] in "xX":
        return False
    is_a_month = word[1].istitle() and wording(word[1]).has(Meaning.MONTHS)
    return not word[2] or is_a_month or wording(word[1]).has(Meaning.RANK)


def _ends_in_a_count(after: re.Match[str], mention: Mention) -> bool:
    count, following = after["count"], wording(after["next"] or "")
    if count is None:
        return True
    if following.has(Meaning.UNIT, Meaning.MORE):
        return count.isdigit() or _is_a_small_number(count)
    # `Gardevoir 2 Prize deck`, `ask the judge 2 questions`
    if following.has(*_COUNTS_SOMETHING_ELSE) or (following.senses and _is_weak(mention)):
        return False
    if count.isdigit():
        return 0 < int(count) <= _USUAL_COPIES
    return count.lower() == "twice" or (count.lower() != "one" and _is_a_small_number(count))


def _is_a_count(token: str) -> bool:
    """A number below 60, or a range of copies such as `2-4`. `4-2` is a score."""
    found = re.fullmatch(_COUNT, token)
    return bool(found and token != "0" and (not found[1] or found[1] <= found[2]))


def _is_a_small_number(word: str) -> bool:
    return 0 < (number_named(word) or 0) <= _USUAL_COPIES
