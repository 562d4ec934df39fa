"""A format on one day: may this card be played, and if not, why not?"""

import datetime
from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from deckcheck.cards.card import Card, Kind, Tag
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.names import fold, spelt_like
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
    whom_to_ask: str = ""  # Only a person can say whether it is legal. This says who.
    for_lack_of_data: bool = False  # It may be legal after all.
    returns: Card | None = None  # A print that makes the card legal on a later day.

    @property
    def is_sure(self) -> bool:
        return not (self.for_lack_of_data or self.whom_to_ask)


class FormatOnDay:
    """All that a deck is held to."""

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
        self.was_named = was_named  # By the user, and not by default.
        self.day = day
        self.required_odds = required_odds
        self.cards = cards
        # The user's word that the format's file still holds, where the day needs it.
        is_needed = vouched_until and format.known_until < day <= vouched_until
        self.vouched_until = vouched_until if is_needed else None
        self._last_day_vouched_for = vouched_until
        self._rotations = [each for each in format.rotations if each.start <= day]
        self._rotations += [format.coming] if format.coming else []
        self._waits_for_sets = format.tournament and not format.coming
        self._first_set = self._set("first_set", format.first_set) if format.first_set else None
        self._sets = format.sets and {self._set("sets", code) for code in format.sets}
        self._bans = grouped((fold(ban.name), ban) for ban in format.bans if ban.in_force(day))
        self.has_bans = bool(self._bans)
        # A folder of lists asks the same questions many thousands of times.
        self.exclusion = cache(self._exclusion)
        self.allows = cache(self._allows)
        self.bars_rule_box = cache(self._bars_rule_box)
        self.may_admit = cache(self._may_admit)
        self.newest_legal_print = cache(self._newest_legal_print)
        self._print_codes = cache(self._expand)
        self._other_formats: dict[str, FormatOnDay] = {} if format.path else {format.name: self}
        if format.path:
            self._check_custom_keys()

    def in_format(self, name: str) -> "FormatOnDay":
        """Return the rules of a built-in format, on the same day and with the same cards."""
        if name not in self._other_formats:
            self._other_formats[name] = FormatOnDay(
                built_in(name), self.day, self.cards, (), self._last_day_vouched_for
            )
        return self._other_formats[name]

    @cached_property
    def limits_cards(self) -> bool:
        format = self.format
        pool = format.rotations or format.marks or format.first_set or format.sets
        return bool(pool or format.bans or format.tournament)

    @cached_property
    def for_beginners(self) -> "FormatOnDay":
        """The same, with every kind of advice."""
        return FormatOnDay(self.format._replace(advice=True), self.day, self.cards)

    @cached_property
    def description(self) -> str:
        is_dated = self.limits_cards and not self.format.coming
        title = f"{self.format.title} on {self.day}" if is_dated else self.format.title
        return (
            f"{title}, by --rules-known-until {self.vouched_until}" if self.vouched_until else title
        )

    @cached_property
    def date_doubt(self) -> str:
        """Why the format's file cannot vouch for this day, if it cannot."""
        format = self.format
        if self.day < format.known_from:
            return f"the rules of {format.title} before {format.known_from} are not known"
        if self.day > format.known_until and not self.vouched_until:
            last = max(format.known_until, self._last_day_vouched_for or format.known_until)
            return f"rotations and bans in {format.title} are known only until {last}"
        return ""

    @cached_property
    def first_mark(self) -> str:
        """The oldest legal regulation mark; none if marks do not matter."""
        if self.format.marks:
            return min(self.format.marks)
        return self._rotations[-1].first_mark if self._rotations else ""

    def has_left(self, card: Card) -> bool:
        """Whether this very print is outside the card pool, as opposed to not out yet."""
        return self._outside_pool(card) is not None

    def _bars_rule_box(self, card: Card) -> bool:
        return not self.format.rule_boxes and (card.has_rule_box or Tag.ACE_SPEC in card.tags)

    def _allows(self, card: Card) -> bool:
        """Beyond doubt."""
        return not (self.exclusion(card) or self.bars_rule_box(card) or self.doubts_wording(card))

    def doubts_wording(self, card: Card) -> bool:
        """It is in the pool only if a judge takes it for a reprint."""
        is_doubtful = self.limits_cards and Tag.DOUBTFUL_REPRINT in card.tags
        return is_doubtful and not self.admits_print(card)

    def _ban(self, card: Card) -> Exclusion | None:
        for ban in self._bans.get(fold(card.name), ()):
            if self._covers(ban, card):
                since = f" since {ban.start}" if ban.start else ""
                return Exclusion(f"banned in {self.format.title}{since}", banned=True)
        return None

    def admits_print(self, card: Card) -> bool:
        """Whether this very print is in the card pool, reprints aside."""
        return not self.has_left(card) and self._has_arrived(card)

    def has_released(self, card_set: CardSet) -> bool:
        return not self._waits_for_sets or card_set.legal <= self.day

    def _may_admit(self, card_set: CardSet) -> bool:
        """Whether a print that the data lacks could be legal, going by its set alone."""
        if not self.has_released(card_set) or (self._sets and card_set not in self._sets):
            return False
        if self._first_set and card_set.released < self._first_set.released:
            return False
        begins = self.cards.sets.mark_dates.get(self.first_mark, datetime.date.min)
        # A set of promos keeps growing until the next one starts.
        successors = (s for s in self.cards.sets if s.promo and s.released > card_set.released)
        return card_set.legal >= begins or (
            card_set.promo and all(each.released > begins for each in successors)
        )

    def may_admit_row(self, row: RowFacts) -> bool:
        """Return False for a row of the card table whose print is surely outside the card pool."""
        if not self.limits_cards or row.kind is Kind.BASIC_ENERGY or row.mark >= self.first_mark:
            return True
        card_set = self.cards.sets[row.set]
        is_let_in = any(row.set in written for each in self._rotations for written in each.also)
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
        prints = self.cards.named(name)
        return next((c for c in prints if self.admits_print(c) and not self.exclusion(c)), None)

    def _exclusion(self, card: Card) -> Exclusion | None:
        """Legality belongs to the card: one legal print makes all its prints legal."""
        if not self.limits_cards:
            return None
        if card.is_basic_energy:
            return self._dropped_energy(card) or self._ban(card)
        if self.format.tournament and Tag.BARRED in card.tags:
            return Exclusion("it may not be used at tournaments")
        prints = self.cards.reprints(card)
        if admitted := [
            other for other in prints if self.admits_print(other) and not self._gap_in(other)
        ]:
            return self._ban(card) or self._doubt_about(card, admitted, prints)
        if unsure := next((p for p in prints if self._gap_in(p) and self._has_arrived(p)), None):
            reason = f"the {self._gap_in(unsure)} of {unsure} is not known"
            return self._ban(card) or Exclusion(reason, for_lack_of_data=True)
        upcoming = [each for each in prints if self._gap_in(each) or not self.has_left(each)]
        first = min(upcoming, key=self.cards.legal_from, default=None)
        past = [each for each in prints if each not in upcoming and self._has_arrived(each)]
        if first and not past:
            card_set, legal = self.cards.sets[first.set], self.cards.legal_from(first)
            early = self.format.early_sets and card_set.released <= self.day < card_set.legal
            ask = f"ask the organiser; many {self.format.title} events allow a set at once"
            if early:
                return Exclusion(
                    f"on sale, but officially not legal until {legal}", whom_to_ask=ask
                )
            return Exclusion(f"not legal until {legal}")
        # A reprint with a later mark is the one that left last.
        last = max([card, *past], key=lambda each: each.mark) if self._rotations else card
        reason = self._outside_pool(last) or self._outside_pool(past[0]) or ""
        return Exclusion(
            reason if last is card else f"on its newest print, {reason}", returns=first
        )

    def _doubt_about(
        self, card: Card, admitted: Sequence[Card], prints: Sequence[Card]
    ) -> Exclusion | None:
        """Say why these prints in the card pool may not be enough to make the card legal."""
        proofs = [other for other in admitted if other.is_proven_reprint_of(card)]
        if not proofs:
            reason = (
                f"legal only if {admitted[0]} is a reprint of it, and a fact of one is not known"
            )
            return Exclusion(reason, whom_to_ask=ASK_A_JUDGE)
        # A promo has no date, so it cannot show that the card came before its set did.
        if all(map(self.cards.has_no_date, proofs)):
            dated = [other for other in prints if not self.cards.has_no_date(other)]
            coming = [other for other in dated if not self.has_left(other)]
            if coming and not any(map(self._has_arrived, coming)):
                day = min(map(self.cards.legal_from, coming))
                reason = (
                    f"not legal until {day}, unless the promo {proofs[0].print_code} came sooner"
                )
                return Exclusion(reason, whom_to_ask=ASK_A_JUDGE)
        return None

    def _mark_of(self, card: Card) -> str:
        """Return the print's mark. If that is missing, a mark that it surely reaches will do."""
        if card.mark or self.format.marks or not self.first_mark:
            return card.mark
        oldest = self.cards.oldest_possible_mark(card)
        return oldest if oldest >= self.first_mark else ""

    def _gap_in(self, card: Card) -> str:
        """A fact that the card pool depends on and that the print's record lacks, if any."""
        if card.number.startswith(CLASSIC_COLLECTION) or self._mark_of(card):
            return ""
        if self.first_mark:
            is_unknown = self.cards.is_own(card) or self.may_admit(self.cards.sets[card.set])
            return "regulation mark" if is_unknown else ""
        return "set" if not card.set and self._first_set else ""

    def _has_arrived(self, card: Card) -> bool:
        return not self._waits_for_sets or self.cards.legal_from(card) <= self.day

    def _outside_pool(self, card: Card) -> str | None:
        format, card_set = self.format, self.cards.sets[card.set]
        if format.marks:
            if card.mark not in format.marks:
                return f"{_mark_in_words(card)} is not among the marks of {format.title}"
        elif self._rotations and not self._survives(card, self._rotations[-1]):
            return self._rotated(card)
        if self._sets and card_set not in self._sets:
            return f"{card_set.name} is not among the sets of {format.title}"
        if self._first_set and card_set.released < self._first_set.released:
            return (
                f"{card_set.name} is older than {self._first_set.name}, where {format.title} starts"
            )
        by_age = self._first_set or self._rotations
        if by_age and card.number.startswith(CLASSIC_COLLECTION):
            return "a Classic Collection card counts as its original"
        return None

    def _survives(self, card: Card, rotation: Rotation) -> bool:
        if card.print_code in self._print_codes(*rotation.also):
            return True
        is_dropped = card.print_code in self._print_codes(*rotation.without)
        if is_dropped or self._mark_of(card) < rotation.first_mark:
            return False
        first_set = rotation.first_set and self._set("rotations", rotation.first_set)
        return not first_set or self.cards.sets[card.set].released >= first_set.released

    def _rotated(self, card: Card) -> str:
        left = next(each for each in self._rotations if not self._survives(card, each))
        what = f"mark {card.mark}" if card.mark else self.cards.sets[card.set].name
        if left is self.format.coming:
            when = "is expected to leave" if left.is_expected else f"leaves on {left.start}"
            return f"{what} {when}"
        title = "Standard" if self.format.coming else self.format.title
        if left is self._rotations[0]:
            return f"{what} has not been in {title} since {left.start} or earlier"
        if not card.mark and self.cards.legal_from(card) >= left.start:
            return "it has no regulation mark"
        return f"{what} left {title} on {left.start}"

    def _dropped_energy(self, card: Card) -> Exclusion | None:
        for rotation in self._rotations:
            if card.name in rotation.drops_energy:
                return Exclusion(f"it left {self.format.title} on {rotation.start}")
        return None

    def _covers(self, ban: Ban, card: Card) -> bool:
        if not ban.prints:
            return card.name in spelt_like(
                ban.name, {each.name for each in self.cards.named(ban.name)}
            )
        banned = self._print_codes(*ban.prints)
        return any(each.print_code in banned for each in self.cards.reprints(card))

    def _expand(self, *written: str) -> set[str]:
        return {code for each in written for code in self.cards.sets.print_codes(each)}

    def _set(self, key: str, code: str) -> CardSet:
        found = self.cards.sets.by_code(code)
        if not found:
            hint = did_you_mean(code, [each.code for each in self.cards.sets], cutoff=60)
            raise self._mistake(key, f"no set has the code '{code}'", hint)
        return found[0].set

    def _check_custom_keys(self) -> None:
        """A misspelt ban would ban nothing, and so call a deck legal that is not."""
        for ban in self.format.bans:
            self._check_ban(ban, self.cards.named(ban.name))
        for rotation in self.format.rotations:
            for written in (*rotation.also, *rotation.without):
                self._set("rotations", written.rpartition(" ")[0])

    def _check_ban(self, ban: Ban, cards: Sequence[Card]) -> None:
        if not cards:
            hints = [
                did_you_mean(ban.name, self.cards.names),
                "A new card needs `deckcheck db update`",
            ]
            raise self._mistake("bans", f"no card is named '{ban.name}'", " ".join(hints).strip())
        if fold(ban.name) != fold(cards[0].name):
            raise self._mistake("bans", f"write '{ban.name}' as '{cards[0].name}'")
        known = {card.print_code for card in cards}
        for written in ban.prints:
            if not known & self._print_codes(written):
                raise self._mistake("bans", f"'{written}' is not a print of {ban.name}")

    def _mistake(self, key: str, problem: str, hint: str = "") -> DeckcheckError:
        return DeckcheckError(f"{self.format.path}: {key}: {problem}{'; ' if hint else ''}{hint}")


def _mark_in_words(card: Card) -> str:
    return f"mark {card.mark}" if card.mark else "a card with no regulation mark"
