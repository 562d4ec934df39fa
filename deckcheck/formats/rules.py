"""Decide whether a card may be played in a format on one day, and if not, say why.

The rules in `checks/`, the card search and the deck builder all ask a `FormatOnDay`.
"""

import datetime
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, narrow_by_spelling
from deckcheck.cards.rows import RowFacts
from deckcheck.cards.sets import CLASSIC_COLLECTION, CardSet
from deckcheck.formats.format import (
    NEXT,
    Ban,
    Format,
    Requirement,
    Rotation,
    after_the_next_rotation,
)
from deckcheck.formats.loading import built_in
from deckcheck.support import DeckcheckError, did_you_mean, grouped

ASK_A_JUDGE = "ask the head judge before the event"


class Exclusion(NamedTuple):
    """Why a card may not be played."""

    reason: str
    banned: bool = False
    whom_to_ask: str = ""  # If only a person can say whether it is legal, this says whom to ask.
    for_lack_of_data: bool = False  # The data lacks a fact, so the card may be legal after all.
    upcoming_reprint: Card | None = None  # A print that makes the card legal on a later day.

    @property
    def is_sure(self) -> bool:
        """Return whether the card is illegal beyond doubt."""
        return not (self.for_lack_of_data or self.whom_to_ask)


class FormatOnDay:
    """The rules that a deck must meet: a format on one day, the cards and any required odds.

    The card pool is the prints whose mark and set the format accepts. A print in the pool is
    admitted once its set is legal, and one admitted print makes every print of that card legal.

    `exclusion`, `allows`, `may_admit` and `newest_legal_print` are cached forms of the methods
    whose names have an underscore in front.
    """

    def __init__(
        self,
        format: Format,
        day: datetime.date,
        cards: CardDatabase,
        required_odds: Sequence[Requirement] = (),
        vouched_until: datetime.date | None = None,
        *,
        was_named: bool = True,
    ) -> None:
        if format.name == NEXT and not format.path:
            format = after_the_next_rotation(format, day)
        self.format = format
        self.was_named = was_named  # The user chose the format, so it is not just the default.
        self.day = day
        self.required_odds = required_odds
        self.cards = cards
        # `--rules-known-until` vouches for the format's file. This is None unless the day needs it.
        is_needed = vouched_until and format.known_until < day <= vouched_until
        self.vouched_until = vouched_until if is_needed else None
        self._last_day_vouched_for = vouched_until
        self._rotations = [rotation for rotation in format.rotations if rotation.start <= day]
        if format.coming_rotation:
            self._rotations.append(format.coming_rotation)
        # The oldest legal regulation mark, or "" if marks do not matter.
        self.first_mark = self._rotations[-1].first_mark if self._rotations else ""
        if format.marks:
            self.first_mark = min(format.marks)
        has_a_pool = format.rotations or format.marks or format.first_set or format.sets
        # This is False if the format allows every card.
        self.limits_cards = bool(has_a_pool or format.bans or format.tournament)
        self._waits_for_sets = format.tournament and not format.coming_rotation
        self._first_set = (
            self._find_set("first_set", format.first_set) if format.first_set else None
        )
        self._sets = format.sets and {self._find_set("sets", code) for code in format.sets}
        self._bans = grouped((fold(ban.name), ban) for ban in format.bans if ban.in_force(day))
        self.has_bans = bool(self._bans)
        # A folder of lists asks the same questions many thousands of times.
        self.exclusion = cache(self._exclusion)
        self.allows = cache(self._allows)
        self.may_admit = cache(self._may_admit)
        self.newest_legal_print = cache(self._newest_legal_print)
        self._print_codes = cache(self._expand_prints)
        self._other_formats: dict[str, FormatOnDay] = {} if format.path else {format.name: self}
        if format.path:
            self._check_custom_format()

    def in_format(self, name: str) -> "FormatOnDay":
        """Return the rules of a built-in format, on the same day and with the same cards."""
        if name not in self._other_formats:
            self._other_formats[name] = FormatOnDay(
                built_in(name), self.day, self.cards, (), self._last_day_vouched_for
            )
        return self._other_formats[name]

    @cached_property
    def for_beginners(self) -> "FormatOnDay":
        """Return the same format on the same day, with every kind of advice turned on."""
        return FormatOnDay(self.format._replace(advice=True), self.day, self.cards)

    @property
    def description(self) -> str:
        """Return the rules' name for a report, such as `Standard on 2026-12-25`."""
        description = self.format.title
        if self.limits_cards and not self.format.coming_rotation:
            description += f" on {self.day}"
        if self.vouched_until:
            description += f", by --rules-known-until {self.vouched_until}"
        return description

    @property
    def date_doubt(self) -> str:
        """Return why the format's file may be wrong for this day, or "" if it covers the day."""
        format = self.format
        if self.day < format.known_from:
            return f"the rules of {format.title} before {format.known_from} are not known"
        if self.day > format.known_until and not self.vouched_until:
            last = max(format.known_until, self._last_day_vouched_for or format.known_until)
            return f"rotations and bans in {format.title} are known only until {last}"
        return ""

    def is_outside_pool(self, card: Card) -> bool:
        """Return whether this print is outside the card pool. One that is not out yet is inside."""
        return self._reason_outside_pool(card) is not None

    def bars_rule_box(self, card: Card) -> bool:
        """Return whether the format bars the card for having a Rule Box or being an ACE SPEC."""
        return not self.format.rule_boxes and (card.has_rule_box or Tag.ACE_SPEC in card.tags)

    def _allows(self, card: Card) -> bool:
        """Return whether a card is legal beyond doubt."""
        return not (self.exclusion(card) or self.bars_rule_box(card) or self.doubts_wording(card))

    def doubts_wording(self, card: Card) -> bool:
        """Return whether a card is legal only if a judge accepts its old wording as a reprint."""
        is_doubtful = self.limits_cards and Tag.DOUBTFUL_REPRINT in card.tags
        return is_doubtful and not self.admits_print(card)

    def _find_ban(self, card: Card) -> Exclusion | None:
        """Return the ban on a card as an exclusion, or None if it is not banned."""
        for ban in self._bans.get(fold(card.name), ()):
            if self._ban_covers(ban, card):
                since = f" since {ban.start}" if ban.start else ""
                return Exclusion(f"banned in {self.format.title}{since}", banned=True)
        return None

    def admits_print(self, card: Card) -> bool:
        """Return whether this print is in the card pool and out, ignoring reprints and bans."""
        return not self.is_outside_pool(card) and self._has_arrived(card)

    def has_released(self, card_set: CardSet) -> bool:
        """Return whether a set's legal date has come, or the format does not wait for that."""
        return not self._waits_for_sets or card_set.legal <= self.day

    def _may_admit(self, card_set: CardSet) -> bool:
        """Return whether a print that the data lacks could be legal, going by its set alone."""
        if not self.has_released(card_set) or (self._sets and card_set not in self._sets):
            return False
        if self._first_set and card_set.released < self._first_set.released:
            return False
        mark_start = self.cards.sets.mark_dates.get(self.first_mark, datetime.date.min)
        if card_set.legal >= mark_start:
            return True
        # A set of promos keeps growing until the next one starts.
        later_promo_sets = (
            other for other in self.cards.sets if other.promo and other.released > card_set.released
        )
        return card_set.promo and all(other.released > mark_start for other in later_promo_sets)

    def may_admit_row(self, row: RowFacts) -> bool:
        """Return False for a row of the card table whose print is surely outside the card pool."""
        if not self.limits_cards or row.kind is Kind.BASIC_ENERGY or row.mark >= self.first_mark:
            return True
        card_set = self.cards.sets[row.set]
        is_let_in = any(
            row.set in prints for rotation in self._rotations for prints in rotation.also
        )
        return is_let_in or (not row.mark and self.may_admit(card_set))

    def may_be_reprinted(self, card: Card) -> bool:
        """Return whether a card that is out of the format could be let in by newer card data."""
        exclusion = self.exclusion(card)
        if not exclusion or exclusion.banned or exclusion.whom_to_ask:
            return False
        if card.is_basic_energy or Tag.BARRED in card.tags:
            return False
        return self.may_lack_a_legal_set

    @cached_property
    def may_lack_a_legal_set(self) -> bool:
        """Return whether the format may have a set that came out after the card data was made."""
        if any(map(self.may_admit, self.cards.later_sets)):
            return True
        # A set that this release has never heard of may have come out since the data was made.
        is_after_the_data = self.day > self.cards.table.provenance.as_of
        return is_after_the_data and not (self.cards.is_fresh or self._sets)

    def _newest_legal_print(self, name: str) -> Card | None:
        """Return the newest legal print of any card with this name, or None."""
        for card in self.cards.named(name):
            if self.admits_print(card) and not self.exclusion(card):
                return card
        return None

    def _exclusion(self, card: Card) -> Exclusion | None:
        """Return why a card may not be played, or None if it may.

        Legality belongs to the card, so one legal print makes all its prints legal.
        """
        if not self.limits_cards:
            return None
        if card.is_basic_energy:
            return self._exclude_dropped_energy(card) or self._find_ban(card)
        if self.format.tournament and Tag.BARRED in card.tags:
            return Exclusion("it may not be used at tournaments")
        prints = self.cards.reprints(card)
        admitted = [
            other for other in prints if self.admits_print(other) and not self._missing_fact(other)
        ]
        if admitted:
            return self._find_ban(card) or self._doubt_about_reprints(card, admitted, prints)
        for other in prints:
            if (fact := self._missing_fact(other)) and self._has_arrived(other):
                reason = f"the {fact} of {other} is not known"
                return self._find_ban(card) or Exclusion(reason, for_lack_of_data=True)
        return self._explain_no_legal_print(card, prints)

    def _explain_no_legal_print(self, card: Card, prints: Sequence[Card]) -> Exclusion:
        """Return why none of a card's prints is legal: each has left, or is not out yet."""
        upcoming = [
            other
            for other in prints
            if self._missing_fact(other) or not self.is_outside_pool(other)
        ]
        first_upcoming = min(upcoming, key=self.cards.legal_from, default=None)
        past = [other for other in prints if other not in upcoming and self._has_arrived(other)]
        if first_upcoming and not past:
            card_set = self.cards.sets[first_upcoming.set]
            legal_day = self.cards.legal_from(first_upcoming)
            if self.format.early_sets and card_set.released <= self.day < card_set.legal:
                ask = f"ask the organiser; many {self.format.title} events allow a set at once"
                return Exclusion(
                    f"on sale, but officially not legal until {legal_day}", whom_to_ask=ask
                )
            return Exclusion(f"not legal until {legal_day}")
        # A reprint with a later mark is the one that left last.
        last = max([card, *past], key=lambda other: other.mark) if self._rotations else card
        reason = self._reason_outside_pool(last) or self._reason_outside_pool(past[0]) or ""
        if last is not card:
            reason = f"on its newest print, {reason}"
        return Exclusion(reason, upcoming_reprint=first_upcoming)

    def _doubt_about_reprints(
        self, card: Card, admitted: Sequence[Card], prints: Sequence[Card]
    ) -> Exclusion | None:
        """Return why the admitted prints may not make a card legal, or None if they do."""
        proofs = [other for other in admitted if other.is_proven_reprint_of(card)]
        if not proofs:
            reason = (
                f"legal only if {admitted[0]} is the same card, "
                "and the card data has too few details to tell"
            )
            return Exclusion(reason, whom_to_ask=ASK_A_JUDGE)
        # A promo has no date, so it cannot show that the card came before its set did.
        if all(map(self.cards.has_no_date, proofs)):
            dated = [other for other in prints if not self.cards.has_no_date(other)]
            in_pool = [other for other in dated if not self.is_outside_pool(other)]
            if in_pool and not any(map(self._has_arrived, in_pool)):
                day = min(map(self.cards.legal_from, in_pool))
                reason = (
                    f"not legal until {day}, unless the promo {proofs[0].print_code} came sooner"
                )
                return Exclusion(reason, whom_to_ask=ASK_A_JUDGE)
        return None

    def _mark_of(self, card: Card) -> str:
        """Return a print's regulation mark.

        If the data lacks it, return the oldest mark that it could be, provided that mark is legal,
        and otherwise "".
        """
        if card.mark or self.format.marks or not self.first_mark:
            return card.mark
        oldest = self.cards.oldest_possible_mark(card)
        return oldest if oldest >= self.first_mark else ""

    def _missing_fact(self, card: Card) -> str:
        """Name the fact that the card pool depends on and a print's data lacks, or return ""."""
        if card.number.startswith(CLASSIC_COLLECTION) or self._mark_of(card):
            return ""
        if self.first_mark:
            is_unknown = self.cards.is_own(card) or self.may_admit(self.cards.sets[card.set])
            return "regulation mark" if is_unknown else ""
        return "set" if not card.set and self._first_set else ""

    def _has_arrived(self, card: Card) -> bool:
        """Return whether a print's legal date has come, or the format does not wait for that."""
        return not self._waits_for_sets or self.cards.legal_from(card) <= self.day

    def _reason_outside_pool(self, card: Card) -> str | None:
        """Return why a print is outside the card pool, or None if it is inside."""
        format, card_set = self.format, self.cards.sets[card.set]
        if format.marks:
            if card.mark not in format.marks:
                return f"{_describe_mark(card)} is not among the marks of {format.title}"
        elif self._rotations and not self._survives(card, self._rotations[-1]):
            return self._describe_rotation_of(card)
        if self._sets and card_set not in self._sets:
            return f"{card_set.name} is not among the sets of {format.title}"
        if self._first_set and card_set.released < self._first_set.released:
            return (
                f"{card_set.name} is older than {self._first_set.name}, where {format.title} starts"
            )
        limits_by_age = self._first_set or self._rotations
        if limits_by_age and card.number.startswith(CLASSIC_COLLECTION):
            return "a Classic Collection card counts as its original"
        return None

    def _survives(self, card: Card, rotation: Rotation) -> bool:
        """Return whether a print is still in the card pool after a rotation."""
        if card.print_code in self._print_codes(*rotation.also):
            return True
        is_dropped = card.print_code in self._print_codes(*rotation.without)
        if is_dropped or self._mark_of(card) < rotation.first_mark:
            return False
        if not rotation.first_set:
            return True
        first_set = self._find_set("rotations", rotation.first_set)
        return self.cards.sets[card.set].released >= first_set.released

    def _describe_rotation_of(self, card: Card) -> str:
        """Say which rotation took a print out of the format, and when."""
        rotation = next(
            rotation for rotation in self._rotations if not self._survives(card, rotation)
        )
        what = f"mark {card.mark}" if card.mark else self.cards.sets[card.set].name
        if rotation is self.format.coming_rotation:
            when = "is expected to leave" if rotation.is_expected else f"leaves on {rotation.start}"
            return f"{what} {when}"
        title = "Standard" if self.format.coming_rotation else self.format.title
        if rotation is self._rotations[0]:
            return f"{what} has not been in {title} since {rotation.start} or earlier"
        if not card.mark and self.cards.legal_from(card) >= rotation.start:
            return "it has no regulation mark"
        return f"{what} left {title} on {rotation.start}"

    def _exclude_dropped_energy(self, card: Card) -> Exclusion | None:
        """Return an exclusion if a rotation has dropped this basic Energy, or else None."""
        for rotation in self._rotations:
            if card.name in rotation.drops_energy:
                return Exclusion(f"it left {self.format.title} on {rotation.start}")
        return None

    def _ban_covers(self, ban: Ban, card: Card) -> bool:
        """Return whether a ban applies to a card, by its name or by any of its prints."""
        if not ban.prints:
            names = {namesake.name for namesake in self.cards.named(ban.name)}
            return card.name in narrow_by_spelling(ban.name, names)
        banned = self._print_codes(*ban.prints)
        return any(reprint.print_code in banned for reprint in self.cards.reprints(card))

    def _expand_prints(self, *texts: str) -> set[str]:
        """Return the code of every print in texts such as `PR-SM 158-250`."""
        return {code for text in texts for code in self.cards.sets.print_codes(text)}

    def _find_set(self, key: str, code: str) -> CardSet:
        """Return the set with a code. If there is none, raise an error about the file's `key`."""
        found = self.cards.sets.by_code(code)
        if not found:
            hint = did_you_mean(code, [card_set.code for card_set in self.cards.sets], cutoff=60)
            raise self._file_error(key, f"no set has the code '{code}'", hint)
        return found[0].set

    def _check_custom_format(self) -> None:
        """Raise `DeckcheckError` if a custom format names an unknown card, print or set.

        A misspelt ban would ban nothing, and so let an illegal deck pass.
        """
        for ban in self.format.bans:
            self._check_ban(ban, self.cards.named(ban.name))
        for rotation in self.format.rotations:
            for written in (*rotation.also, *rotation.without):
                self._find_set("rotations", written.rpartition(" ")[0])

    def _check_ban(self, ban: Ban, cards: Sequence[Card]) -> None:
        """Raise `DeckcheckError` unless a ban's name and prints fit the cards of that name."""
        if not cards:
            hints = [
                did_you_mean(ban.name, self.cards.names),
                "A new card needs `deckcheck db update`",
            ]
            raise self._file_error(
                "bans", f"no card is named '{ban.name}'", " ".join(hints).strip()
            )
        if fold(ban.name) != fold(cards[0].name):
            raise self._file_error("bans", f"write '{ban.name}' as '{cards[0].name}'")
        known = {card.print_code for card in cards}
        for written in ban.prints:
            if not known & self._print_codes(written):
                raise self._file_error("bans", f"'{written}' is not a print of {ban.name}")

    def _file_error(self, key: str, problem: str, hint: str = "") -> DeckcheckError:
        """Make the error for a mistake under one key of the format's file."""
        message = f"{self.format.path}: {key}: {problem}"
        return DeckcheckError(f"{message}; {hint}" if hint else message)


def _describe_mark(card: Card) -> str:
    return f"mark {card.mark}" if card.mark else "a card with no regulation mark"
