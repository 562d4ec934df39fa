"""Find the cards that a line mentions but the deck does not count. Each of them is a doubt.

The resolver passes lines of every role to `Auditor.find_unclaimed`. So a wrong guess at a role can
cost a doubt, but never a card. A card line "claims" the words of its own name and print.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from deckcheck.cards.mentions import Mention, Scanner
from deckcheck.cards.names import fold
from deckcheck.decklist.citations import SUBTITLES, without_labels
from deckcheck.decklist.counts import (
    adds_copies_in_words,
    is_a_placing,
    quote_with_count,
    quote_with_small_count,
)
from deckcheck.decklist.deck import Match
from deckcheck.decklist.lines import PRICE, ParsedLine, Role, split_comment
from deckcheck.tables.cells import is_a_no
from deckcheck.text.dates import without_dates
from deckcheck.text.words import Meaning, wording

_STRAY_NUMBER = "a number"
# Outside a comment, these lines hold only the known heading words of words.yaml.
_UNAUDITED_ROLES = (Role.BLANK, Role.COMMENT, Role.HEADER, Role.TOTAL)
_DETAIL_ROLES = (Role.DETAIL, Role.DETAIL_BESIDE)
# These numbers are not counts: a year, the set 151, HP, an edition, a stage, a grade or a price.
_HARMLESS_NUMBER = (
    r"(?i)\b(?:(?:19|20)\d\d|151|\d+0 ?HP|HP ?\d+0|1st ed\w*|(?:stage|psa|cgc|bgs|lv\.?) ?\d+"
    r"|\d+[.,]\d\d)\b|_a\d\b"
)
_FINISH = re.compile(r"(?i) (?:pattern|holo|reverse|foil)")
_LABEL = r"(\S+(?: \S+)?)(?::| [-–—]) "  # As in `Tech: Budew`.
_CARD_WORDS = (Meaning.CARD, Meaning.TRAINER, Meaning.ENERGY)
# A deck's name has this many words after its first Pokémon, as in `Dragapult Dusknoir deck`.
_DECK_NAME_WORDS = 2
# A score, a placing or a version. An evolution line, such as 2-1-1, has no number above 4.
_RESULT = (
    r"(?<![\d–-])(?![1-4]-[1-4]-[1-4])\d\d?[-–]\d\d?\b|\b\d+(?:st|nd|rd|th)\b"
    r"|\b(?i:top|round|v|r) ?\d|(?i:deck|list):"
)
_SMALL_COUNT = r"(?<![\d.:/-])[1-4](?![\d.:/])"
_ARTICLE = r"\b(?:an?|either) (?:[a-z]+ )?$"  # As in `a gold Switch`.
_BRACKETED = r" ?[(\[].*"
_REMARK = r" ?[(\[].*|, .*| [-–—] .*"
_MIN_PROSE_WORDS = 3
_MAX_SIGNATURE_LENGTH = 4  # A word this short, such as Alex, may start a card's name by chance.


class Auditor:
    """A search of a list's lines for cards that are mentioned but not counted."""

    def __init__(self, scanner: Scanner) -> None:
        self._scanner = scanner

    def find_unclaimed(self, line: ParsedLine, match: Match | None = None) -> tuple[str, ...]:
        """Return the cards that a line mentions but does not count, as they were typed.

        `match` is the line's own card, if it counts one.
        """
        if line.role in _UNAUDITED_ROLES:
            return ()
        if match:
            found = list(self._audit_card_line(line.text, match))
        else:
            found = list(self._audit_prose(line))
        for cell in line.other_cells:
            found += self._audit_cell(split_comment(cell)[0], match)
        return tuple(found)

    def _audit_prose(self, line: ParsedLine) -> Iterator[str]:
        """Yield the cards that are mentioned on a line which counts no card."""
        text = without_dates(line.text)  # `24 mars 2013` does not mention the card Mars.
        mentions = self._scanner.scan(text)
        is_a_detail = line.role in _DETAIL_ROLES
        is_just_cards = not is_a_detail and _is_a_card_with_no_count(text, line.role, mentions)
        for mention in mentions:
            if is_a_placing(text, mention):
                continue
            if is_a_detail:
                yield from _report_unless_excused(
                    text, mention, may_be_a_person=" " not in mention.text
                )
            else:
                is_a_card = is_just_cards or _is_meant_as_a_card(text, line.role, mention)
                yield from _report_unless_excused(text, mention, is_a_card=is_a_card)
        yield from self._find_lookalikes(text, line.role, mentions)

    def _audit_cell(self, text: str, match: Match | None) -> Iterator[str]:
        """Yield the cards in an extra cell of a row. The row's own card needs a count to show."""
        mentions = self._scanner.scan(text)
        for mention in mentions:
            is_own = match and (
                _is_own_card(mention, match) or self._is_subtitle_or_finish(text, mention, match)
            )
            if not is_own or quote_with_count(text, mention):
                yield from _report_unless_excused(text, mention)
        yield from self._find_lookalikes(text, Role.DETAIL, mentions)

    def _find_lookalikes(self, text: str, role: Role, mentions: Sequence[Mention]) -> Iterator[str]:
        """Yield the short, misspelt and unknown names that the text uses as names of cards."""
        is_prose = role is Role.PROSE
        if not (is_prose or re.search(_SMALL_COUNT, text) or _adds_something(text)):
            return  # Comparing words with every name is slow.
        for word in self._scanner.lookalikes(text):
            if any(_explains_lookalike(mention, word) for mention in mentions):
                continue
            if with_count := quote_with_small_count(text, word):
                is_whole_line = is_prose and text == with_count and with_count != word.text
                if word.cards or is_whole_line or _adds_something(text):
                    yield with_count
            elif word.cards and role not in _DETAIL_ROLES:
                may_be_a_signature = len(word.text) <= _MAX_SIGNATURE_LENGTH and " ex" not in text
                stands_alone = (
                    is_prose
                    and not may_be_a_signature
                    and _is_just_names(re.sub(_REMARK, "", text), 0, [word])
                )
                if stands_alone or _is_meant_as_a_card(text, role, word):
                    yield word.text

    def _audit_card_line(self, text: str, match: Match) -> Iterator[str]:
        """Yield the other cards on a card's line, or else a print or a number that is left over.

        The card claims its name once, its print, and its own subtitle, finish and set name.
        """
        citation = match.citation
        own_words = self._cited_words(match)
        own_digits = _count_digits(
            f"{citation.name} {citation.code} {citation.number} {citation.set_size}"
        )
        rest, strays = text, []
        for mention in self._scanner.scan(text):
            if mention.omits_word_energy or (mention.prints and not _is_own_card(mention, match)):
                continue  # Its count or its number is found below, unless it is the one cited.
            if mention.cards and fold(mention.text) in own_words:
                own_words = own_words.replace(fold(mention.text), "", 1)
            elif mention.cards and not self._is_harmless(text, mention, match):
                strays.append(mention.text)
            own_digits -= _count_digits(mention.text)
            rest = rest.replace(mention.text, " ", 1)
        yield from strays
        if not strays and self._has_a_stray_number(rest, own_digits, match):
            prints = [mention.text for mention in self._scanner.scan(rest) if mention.prints]
            yield prints[-1] if prints else _STRAY_NUMBER

    def _cited_words(self, match: Match) -> str:
        """Return the card's name, regulation mark and set as the line has them, in one folded text.

        The set is included because a Trainer Kit is named after a card.
        """
        citation = match.citation
        marks = [label for label in citation.labels if len(label) == 1]
        is_a_set = self._scanner.cards.sets.by_code(citation.code) or citation.code[:3] == "TK-"
        return fold(" ".join([citation.name, *marks, citation.code if is_a_set else ""]))

    def _is_harmless(self, text: str, mention: Mention, match: Match) -> bool:
        """Return whether a name on a card's line is an echo, a label or an ordinary word."""
        # Some sites write `Team Rocket's Giovanni Giovanni`.
        is_repeated = text[: mention.start].endswith(f" {mention.text} ")
        if is_repeated and match.card.name.endswith(f" {mention.text}"):
            return True
        return self._is_subtitle_or_finish(text, mention, match) or _is_a_plain_word(text, mention)

    def _has_a_stray_number(self, text: str, claimed: Counter[str], match: Match) -> bool:
        """Return whether a text has a number that the card's name and print do not account for."""
        citation, sets = match.citation, self._scanner.cards.sets
        is_bare = citation.number.isdigit() and not (citation.code or citation.set_size)
        if is_bare and re.search(rf"[+(\[&/] ?{citation.number}\b", text):
            return True  # `Fire Energy 2` cites a print, but `Fire Energy + 2` adds to the count.
        if match.card.set in sets:
            text = text.replace(sets[match.card.set].name, "")
        text = re.sub(_HARMLESS_NUMBER, "", re.sub(PRICE, "", text))
        return bool(_count_digits(text) - claimed) or adds_copies_in_words(text)

    def _is_subtitle_or_finish(self, text: str, mention: Mention, match: Match) -> bool:
        """Return whether a mentioned name is the card's own subtitle or foil pattern."""
        name, sets = fold(mention.text), self._scanner.cards.sets
        if name in map(fold, SUBTITLES.get(match.card.name, ())):
            return True
        if _FINISH.match(text, mention.end):  # As in `Poké Ball pattern`.
            return any(name in map(fold, card_set.finishes) for card_set in sets)
        # The start and the end of the text count as brackets too.
        is_set_apart = text[: mention.start][-1:] in "([" and text[mention.end :][:1] in ")]"
        return is_set_apart and match.set in sets and name in map(fold, sets[match.set].finishes)


def _report_unless_excused(
    text: str, mention: Mention, *, is_a_card: bool = False, may_be_a_person: bool = False
) -> Iterator[str]:
    """Yield a mention with its count, if it has one, unless it may not mean a card at all.

    With no count or print, a Pokémon's name may be a deck's, and an ordinary word or a person's
    name may be just that. `is_a_card` says that the context rules these out. An Energy's name
    without the word `Energy`, such as `Fire`, always needs a count.
    """
    with_count = quote_with_count(text, mention)
    has_another_meaning = mention.is_a_pokemon or mention.is_ordinary_word or may_be_a_person
    is_excused = mention.omits_word_energy or (has_another_meaning and not is_a_card)
    if with_count or mention.prints or not is_excused:
        yield with_count or mention.text


def _is_meant_as_a_card(text: str, role: Role, mention: Mention) -> bool:
    """Return whether a name with no count means a card, and not a deck or an ordinary word.

    An ordinary word needs "a", or a word such as "added", before it. Any other name means a deck
    only in a title or a cell that adds nothing, or in talk of decks and matches.
    """
    next_words = " ".join(text[mention.end :].split()[:_DECK_NAME_WORDS])
    is_about_decks = (
        wording(text[: mention.start]).has(Meaning.MATCH, Meaning.ARCHETYPE)
        or wording(re.split("[,.;]", next_words)[0]).has(Meaning.MATCH, Meaning.DECK)
        or re.search(_RESULT, text)
    )
    follows_an_article = mention.text[0].isupper() and re.search(_ARTICLE, text[: mention.start])
    if follows_an_article and not is_about_decks and role is not Role.BESIDE:
        return True
    if mention.is_ordinary_word:
        before = wording(" ".join(text[: mention.start].split()[-3:])).senses
        previous_word = next((word for word in reversed(before) if Meaning.FILLER not in word), ())
        return Meaning.MORE in previous_word and mention.text[0].isupper()
    if _adds_something(text):
        return not is_about_decks or _adds_something(text.partition(" ")[0])
    return role is Role.PROSE and not is_about_decks


def _adds_something(text: str) -> bool:
    """Return whether a text starts with `+`, or has a word such as `added` or `forgot`."""
    return bool(re.match(r"\W?\+", text)) or wording(text).has(Meaning.MORE)


def _explains_lookalike(mention: Mention, lookalike: Mention) -> bool:
    """Return whether a mention overlaps a lookalike, and so already accounts for it.

    A weak mention inside a longer lookalike does not: `Bloodmoon Ursa` is more than its `Moon`.
    """
    overlaps = mention.start < lookalike.end and lookalike.start < mention.end
    is_weak = mention.is_ordinary_word or mention.omits_word_energy
    return overlaps and (mention.text == lookalike.text or not is_weak)


def _is_a_card_with_no_count(text: str, role: Role, mentions: Sequence[Mention]) -> bool:
    """Return whether a text is only card names, in a place where they name no deck or person."""
    found = re.match(_LABEL, text)
    label = wording(found[1] if found else "")
    has_a_pokemon = any(mention.is_a_pokemon for mention in mentions)
    is_labelled_as_cards = label.has(Meaning.MORE) or (
        label.has(*_CARD_WORDS) and not has_a_pokemon
    )
    may_be_a_card_line = role is Role.PROSE or (role is Role.TITLE and not has_a_pokemon)
    # A person has a Player ID, or two names in a row that are both ordinary words.
    is_a_person = re.search(r"\d{5}", text) or (
        all(mention.is_ordinary_word for mention in mentions)
        and any(first.end + 1 == second.start for first, second in pairwise(mentions))
    )
    if not (is_labelled_as_cards or may_be_a_card_line) or is_a_person or is_a_no(text):
        return False
    start = found.end() if found and not label.has(Meaning.DECK, Meaning.ARCHETYPE) else 0
    if role is Role.PROSE and mentions and mentions[0].start == 0:
        text = re.sub(_BRACKETED, "", text)
    return _is_just_names(text, start, mentions)


def _is_just_names(text: str, start: int, mentions: Sequence[Mention]) -> bool:
    """Return whether the text from `start` on has only card names, labels and words like `and`."""
    for mention in reversed(mentions):
        text = text[: mention.start] + " " * len(mention.text) + text[mention.end :]
    words = wording(without_labels(re.sub(r"[()\[\]]", " ", text[start:])))
    is_named = any(mention.start >= start and not mention.omits_word_energy for mention in mentions)
    return is_named and (not words.senses or words.is_only(Meaning.AND, Meaning.MORE))


def _is_own_card(mention: Mention, match: Match) -> bool:
    """Return whether a mention has the print or the name of the line's own card."""
    cited = f"{match.set} {match.number}"
    return cited in mention.prints or any(card.name == match.card.name for card in mention.cards)


def _is_a_plain_word(text: str, mention: Mention) -> bool:
    """Return whether a remark uses a card's name as an ordinary word or as a person's name.

    The first is as in `ask the judge`, and the second as in `from Bill`.
    """
    before = text[: mention.start].split()[-1:]
    remark = re.split(r"[(\[,;—–]| - ", text[: mention.end])[-1] + text[mention.end :]
    is_in_prose = mention.text.islower() and len(remark.split()) >= _MIN_PROSE_WORDS
    is_a_giver = wording("".join(before)).is_only(Meaning.GIVER)
    return mention.is_ordinary_word and (is_in_prose or is_a_giver)


def _count_digits(text: str) -> Counter[str]:
    """Count each digit in a text. Zeros are left out, since they pad numbers."""
    return Counter(re.findall("[1-9]", text))
