"""Counts the mentions: whatever a line mentions, and the deck does not count, is a doubt.

Every line passes through `Auditor.unclaimed`, whatever role it was given. So a wrong guess at a
role can cost a doubt, but never a card.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckcheck.cards.mentions import Mention, Scanner
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import SUBTITLES, without_labels
from deckcheck.decklist.counts import (
    count_beside,
    counts_as_words,
    is_a_placing,
    small_count_beside,
)
from deckcheck.decklist.deck import Match
from deckcheck.decklist.lines import PRICE, ParsedLine, Role, split_comment
from deckcheck.tables.cells import is_a_no
from deckcheck.text.dates import without_dates
from deckcheck.text.words import Meaning, wording

A_NUMBER = "a number"
_HOLD_NO_WORDS = (Role.BLANK, Role.COMMENT, Role.HEADER, Role.TOTAL)  # But those of words.yaml.
_KNOWN_NUMBER = (
    r"(?i)\b(?:(?:19|20)\d\d|151|\d+0 ?HP|HP ?\d+0|1st ed\w*|(?:stage|psa|cgc|bgs|lv\.?) ?\d+"
    r"|\d+[.,]\d\d)\b|_a\d\b"
)
_FINISH = re.compile(r"(?i) (?:pattern|holo|reverse|foil)")
_LABEL = r"(\S+(?: \S+)?)(?::| [-–—]) "  # As in `Tech: Budew`.
_KINDS = (Meaning.CARD, Meaning.TRAINER, Meaning.ENERGY)
_WORDS_OF_A_DECKS_NAME = 2  # After its first Pokémon, as in `Dragapult Dusknoir deck`.
# A score, a placing or a version. An evolution line, such as 2-1-1, has no number above 4.
_A_RESULT = (
    r"(?<![\d–-])(?![1-4]-[1-4]-[1-4])\d\d?[-–]\d\d?\b|\b\d+(?:st|nd|rd|th)\b"
    r"|\b(?i:top|round|v|r) ?\d|(?i:deck|list):"
)
_A_SMALL_COUNT = r"(?<![\d.:/-])[1-4](?![\d.:/])"
_AN_ARTICLE = r"\b(?:an?|either) (?:[a-z]+ )?$"  # As in `a gold Switch`.
_BRACKETED = r" ?[(\[].*"
_REMARK = r" ?[(\[].*|, .*| [-–—] .*"
_FEWEST_WORDS_OF_PROSE = 3
_LONGEST_SIGNATURE = 4  # A short word on its own, such as Alex, starts some name by chance.


class Auditor:
    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner

    def unclaimed(self, line: ParsedLine, match: Match | None = None) -> tuple[str, ...]:
        """What the line mentions and does not count. `match` is its card, if it counts one."""
        if line.role in _HOLD_NO_WORDS:
            return ()
        found = list(self._on_a_cards_line(line.text, match) if match else self._in_prose(line))
        for cell in line.other_cells:
            found += self._in_a_cell(split_comment(cell)[0], match)
        return tuple(found)

    def _in_prose(self, line: ParsedLine) -> Iterator[str]:
        text = without_dates(line.text)  # `24 mars 2013` has no Mars in it.
        mentions = self._scanner.scan(text)
        is_a_detail = line.role in (Role.DETAIL, Role.DETAIL_BESIDE)
        is_a_card = not is_a_detail and _is_a_card_with_no_count(text, line.role, mentions)
        for mention in mentions:
            if is_a_placing(text, mention):
                continue
            is_a_person = is_a_detail and " " not in mention.text
            is_meant = is_a_card or (
                not is_a_detail and _is_meant_as_a_card(text, line.role, mention)
            )
            yield from _unless_excused(text, mention, is_meant, is_a_person)
        yield from self._lookalikes(text, line.role, mentions)

    def _in_a_cell(self, text: str, match: Match | None) -> Iterator[str]:
        mentions = self._scanner.scan(text)
        for mention in mentions:
            is_own = match and (
                _is_the_card(mention, match) or self._is_a_label(text, mention, match)
            )
            if not is_own or count_beside(text, mention):
                yield from _unless_excused(text, mention)
        yield from self._lookalikes(text, Role.DETAIL, mentions)

    def _lookalikes(self, text: str, role: Role, mentions: Sequence[Mention]) -> Iterator[str]:
        """Yield the short, misspelt and unknown names that the text shows to be cards'."""
        if role is not Role.PROSE and not (
            re.search(_A_SMALL_COUNT, text) or _adds_something(text)
        ):
            return  # Comparing words with every name is slow.
        for word in self._scanner.lookalikes(text):
            if any(
                other.start < word.end and word.start < other.end
                for other in mentions
                if _is_firm(other, word)
            ):
                continue
            if counted := small_count_beside(text, word):
                is_all_it_says = role is Role.PROSE and text == counted and counted != word.text
                if word.cards or is_all_it_says or _adds_something(text):
                    yield counted
            elif word.cards and role not in (Role.DETAIL, Role.DETAIL_BESIDE):
                is_alone = role is Role.PROSE and (
                    len(word.text) > _LONGEST_SIGNATURE or " ex" in text
                )
                if (
                    is_alone and _is_just_names(re.sub(_REMARK, "", text), 0, [word])
                ) or _is_meant_as_a_card(text, role, word):
                    yield word.text

    def _on_a_cards_line(self, text: str, match: Match) -> Iterator[str]:
        """The card claims its name once, its print, and its own subtitle, finish and set name."""
        citation, name = match.citation, self._cited_words(match)
        digits = _digits(f"{citation.name} {citation.code} {citation.number} {citation.set_size}")
        rest, strays = text, []
        for mention in self._scanner.scan(text):
            if mention.lacks_energy or (mention.prints and not _is_the_card(mention, match)):
                continue  # Its count or its number is found below, unless it is the one cited.
            if mention.cards and fold(mention.text) in name:
                name = name.replace(fold(mention.text), "", 1)
            elif mention.cards and not self._is_harmless(text, mention, match):
                strays.append(mention.text)
            digits -= _digits(mention.text)
            rest = rest.replace(mention.text, " ", 1)
        yield from strays
        if not strays and self._has_a_stray_number(rest, digits, match):
            cited = [each.text for each in self._scanner.scan(rest) if each.prints]
            yield cited[-1] if cited else A_NUMBER

    def _cited_words(self, match: Match) -> str:
        """The name and the set as the line has them, folded. A Trainer Kit is named for a card."""
        citation = match.citation
        marks = [label for label in citation.labels if len(label) == 1]
        is_a_set = self._scanner.cards.sets.by_code(citation.code) or citation.code[:3] == "TK-"
        return fold(" ".join([citation.name, *marks, citation.code if is_a_set else ""]))

    def _is_harmless(self, text: str, mention: Mention, match: Match) -> bool:
        # Some sites write `Team Rocket's Giovanni Giovanni`.
        is_an_echo = text[: mention.start].endswith(f" {mention.text} ")
        is_an_echo = is_an_echo and match.card.name.endswith(f" {mention.text}")
        return (
            is_an_echo or self._is_a_label(text, mention, match) or _is_a_plain_word(text, mention)
        )

    def _has_a_stray_number(self, text: str, claimed: Counter[str], match: Match) -> bool:
        """Whether more digits are left than the card's name and print account for."""
        citation, sets = match.citation, self._scanner.cards.sets
        is_bare = citation.number.isdigit() and not (citation.code or citation.set_size)
        if is_bare and re.search(rf"[+(\[&/] ?{citation.number}\b", text):
            return True  # `Fire Energy 2` cites a print, but `Fire Energy + 2` adds to the count.
        own_set = sets[match.card.set].name if match.card.set in sets else ""
        text = re.sub(_KNOWN_NUMBER, "", re.sub(PRICE, "", text.replace(own_set or "\0", "")))
        return bool(_digits(text) - claimed) or counts_as_words(text)

    def _is_a_label(self, text: str, mention: Mention, match: Match) -> bool:
        """Whether the name is the card's own subtitle or foil pattern."""
        key, sets = fold(mention.text), self._scanner.cards.sets
        if key in map(fold, SUBTITLES.get(match.card.name, ())):
            return True
        is_named_so = _FINISH.match(text, mention.end)
        is_set_apart = text[: mention.start][-1:] in "([" and text[mention.end :][:1] in ")]"
        own = [sets[match.set]] if match.set in sets else []
        finishes = [name for each in (sets if is_named_so else own) for name in each.finishes]
        return bool(is_named_so or is_set_apart) and key in map(fold, finishes)


def _unless_excused(
    text: str, mention: Mention, is_a_card: bool = False, is_a_person: bool = False
) -> Iterator[str]:
    """With no count, a Pokémon's name may be a deck's, and an ordinary word may be just that."""
    counted = count_beside(text, mention)
    may_be_excused = mention.is_a_pokemon or mention.is_ordinary or is_a_person
    if (
        counted
        or mention.prints
        or not (mention.lacks_energy or (may_be_excused and not is_a_card))
    ):
        yield counted or mention.text


def _is_meant_as_a_card(text: str, role: Role, mention: Mention) -> bool:
    """Return whether a name with no count is a card's, and not a deck's or an ordinary word.

    An ordinary word needs "a" or a word of adding before it. Any other name is a deck's only in a
    title or a cell that adds nothing, or in talk of decks and matches.
    """
    next_words = " ".join(text[mention.end :].split()[:_WORDS_OF_A_DECKS_NAME])
    is_of_decks = (
        wording(text[: mention.start]).has(Meaning.MATCH, Meaning.ARCHETYPE)
        or wording(re.split("[,.;]", next_words)[0]).has(Meaning.MATCH, Meaning.DECK)
        or re.search(_A_RESULT, text)
    )
    is_one_of_them = mention.text[0].isupper() and re.search(_AN_ARTICLE, text[: mention.start])
    if is_one_of_them and not is_of_decks and role is not Role.BESIDE:
        return True
    if mention.is_ordinary:
        before = wording(" ".join(text[: mention.start].split()[-3:])).senses
        last = next((word for word in reversed(before) if Meaning.FILLER not in word), ())
        return Meaning.MORE in last and mention.text[0].isupper()
    if _adds_something(text):
        return not is_of_decks or _adds_something(text.partition(" ")[0])
    return role is Role.PROSE and not is_of_decks


def _adds_something(text: str) -> bool:
    return bool(re.match(r"\W?\+", text)) or wording(text).has(Meaning.MORE)


def _is_firm(mention: Mention, lookalike: Mention) -> bool:
    """Return whether a mention explains a lookalike: `Bloodmoon Ursa` is more than its `Moon`."""
    return mention.text == lookalike.text or not (mention.is_ordinary or mention.lacks_energy)


def _is_a_card_with_no_count(text: str, role: Role, mentions: Sequence[Mention]) -> bool:
    """Whether the text is just names, where they can be no deck's and no person's."""
    found = re.match(_LABEL, text)
    label = wording(found[1] if found else "")
    has_a_pokemon = any(each.is_a_pokemon for each in mentions)
    is_labelled_so = label.has(Meaning.MORE) or (label.has(*_KINDS) and not has_a_pokemon)
    is_a_line = role is Role.PROSE or (role is Role.TITLE and not has_a_pokemon)
    is_a_person = re.search(r"\d{5}", text) or (
        all(each.is_ordinary for each in mentions)
        and any(one.end + 1 == other.start for one, other in pairwise(mentions))
    )
    if not (is_labelled_so or is_a_line) or is_a_person or is_a_no(text):
        return False
    start = found.end() if found and not label.has(Meaning.DECK, Meaning.ARCHETYPE) else 0
    if role is Role.PROSE and mentions and not mentions[0].start:
        text = re.sub(_BRACKETED, "", text)
    return _is_just_names(text, start, mentions)


def _is_just_names(text: str, start: int, mentions: Sequence[Mention]) -> bool:
    """Whether names are all that the text has from `start` on."""
    for mention in reversed(mentions):
        text = text[: mention.start] + " " * len(mention.text) + text[mention.end :]
    words = wording(without_labels(re.sub(r"[()\[\]]", " ", text[start:])))
    is_named = any(mention.start >= start and not mention.lacks_energy for mention in mentions)
    return is_named and (not words.senses or words.is_only(Meaning.AND, Meaning.MORE))


def _is_the_card(mention: Mention, match: Match) -> bool:
    cited = f"{match.set} {match.number}"
    return cited in mention.prints or any(card.name == match.card.name for card in mention.cards)


def _is_a_plain_word(text: str, mention: Mention) -> bool:
    """Whether a remark has the name as an ordinary word, `ask the judge`, or says who gave it."""
    before = text[: mention.start].split()[-1:]
    remark = re.split(r"[(\[,;—–]| - ", text[: mention.end])[-1] + text[mention.end :]
    is_in_prose = mention.text.islower() and len(remark.split()) >= _FEWEST_WORDS_OF_PROSE
    is_a_giver = wording("".join(before)).is_only(Meaning.GIVER)
    return mention.is_ordinary and (is_in_prose or is_a_giver)


def _digits(text: str) -> Counter[str]:
    """Zeros are left out, since they pad numbers."""
    return Counter(re.findall("[1-9]", text))
