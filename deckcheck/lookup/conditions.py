"""Turn each option of `search` into a condition, which `lookup.search` then tests cards with."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple, TypeVar

from deckcheck.cards.card import ENERGY_KINDS, TRAINER_KINDS, Card, Kind
from deckcheck.cards.database import CardDatabase
from deckcheck.cards.energy import TYPE_SYMBOLS
from deckcheck.cards.names import fold, fold_all
from deckcheck.cards.rows import RowFacts
from deckcheck.formats.rules import FormatOnDay
from deckcheck.game.library import texts_of, unplayed_attacks
from deckcheck.game.roles import CardRole, uses_of
from deckcheck.game.roles.likeness import MIN_LIKENESS, Likeness, may_be_like
from deckcheck.game.roles.searches import searches_for
from deckcheck.support import DeckcheckError, did_you_mean, grouped, listed, printable, shortened

Value = TypeVar("Value")

JOBS = {role.name.lower().replace("_", "-"): role for role in CardRole}
_KINDS: dict[str, Collection[Kind]] = {
    **{kind.lower(): [kind] for kind in Kind if kind is not Kind.SOME_POKEMON},
    "pokemon": frozenset(Kind) - TRAINER_KINDS - ENERGY_KINDS,
    "trainer": TRAINER_KINDS,
    "energy": ENERGY_KINDS,
}
_TYPES = {name.lower(): symbol for name, symbol in TYPE_SYMBOLS.items()}
_RANGE = r"(\d{1,4})(?:\s*[-–]\s*(\d{1,4})|\s*(\+))?"
_NO_UPPER_LIMIT = 10_000
_NOT_COMPILED = "deckcheck does not understand their effects"


class Condition(NamedTuple):
    """One requirement of a search, with the tests for it."""

    label: str  # The option as the user wrote it.
    fits: Callable[[Card], bool | None]  # It returns None if the data cannot tell.
    may_fit: Callable[[RowFacts], bool] | None = None  # A quick test that rules most cards out.
    why_unknown: str = ""  # The reason to give when `fits` returns None.


def matching_words(words: Sequence[str], cards: CardDatabase) -> Condition:
    """Require each word to be part of the card's name, or of an attack's or an Ability's."""
    keys = list(filter(None, fold_all(" ".join(words).split())))
    label = f"'{printable(shortened(' '.join(words), 60))}'"
    if not keys:
        raise DeckcheckError(f"{label} has no letter or digit to search for")
    texts = [f"{row.name} {row.rest}" for row in cards.table.facts]
    folded_rows = dict(zip(cards.table.facts, fold_all(texts), strict=True))

    def fits(card: Card) -> bool:
        names = [card.name, *card.abilities, *(attack.name for attack in card.attacks)]
        return all(any(key in fold(name) for name in names) for key in keys)

    return Condition(label, fits, lambda row: all(key in folded_rows[row] for key in keys))


def of_kind(names: Sequence[str]) -> Condition:
    """Require a card of one of these kinds, such as `item` or `pokemon`."""
    kinds = {kind for name in names for kind in _parse_choice("--kind", name, _KINDS)}
    return _condition_on_facts(_format_label("--kind", names), lambda card: card.kind in kinds)


def of_type(names: Sequence[str]) -> Condition:
    """Require a Pokémon of one of these types, or an Energy that provides one."""
    symbols = {_parse_choice("--type", name, _TYPES) for name in names}
    return _condition_on_facts(
        _format_label("--type", names),
        lambda card: not symbols.isdisjoint(card.types or "".join(card.provides)),
    )


def with_hp(ranges: Sequence[str]) -> Condition:
    """Require a card whose HP is in one of these ranges, such as `60-90` or `230+`."""
    allowed = _parse_ranges("--hp", ranges)
    return _condition_on_facts(
        _format_label("--hp", ranges), lambda card: card.hp > 0 and card.hp in allowed
    )


def with_retreat_cost(ranges: Sequence[str]) -> Condition:
    """Require a card with HP whose Retreat Cost is in one of these ranges."""
    allowed = _parse_ranges("--retreat", ranges)
    return _condition_on_facts(
        _format_label("--retreat", ranges), lambda card: card.hp > 0 and card.retreat in allowed
    )


def legal_in(rules: FormatOnDay) -> Condition:
    """Require a card that the format allows."""

    def fits(card: Card) -> bool | None:
        exclusion = rules.exclusion(card)
        if exclusion and not exclusion.is_sure:
            return None
        return rules.allows(card)

    why_unknown = f"legality in {rules.format.title} is in doubt"
    return Condition(rules.description, fits, rules.may_admit_row, why_unknown)


def owned(copies: Collection[Card], path: str) -> Condition:
    """Require a card of which the collection has some print. `path` names it in messages."""
    by_name = grouped((card.name, card) for card in copies)
    return Condition(
        f"--collection {printable(path)}",
        lambda card: any(map(card.same_card, by_name.get(card.name, ()))),
        lambda row: row.name in by_name,
    )


def with_text(phrases: Sequence[str], cards: CardDatabase) -> Condition:
    """Require a printed text that has the words of one of the phrases, in their order."""
    keys = list(map(fold, phrases))
    if not all(keys):
        raise DeckcheckError("--text needs a letter or a digit to search for")
    if not cards.table.texts:
        raise DeckcheckError(
            "--text needs the cards' printed text, which is not bundled; "
            "`deckcheck db update` downloads it, and --does works without it"
        )

    def fits(card: Card) -> bool | None:
        texts = cards.printed_text(card)
        if not texts and (texts_of(card) or any(attack.effect for attack in card.attacks)):
            return None  # The card has a text, but it was not downloaded.
        return any(key in text for text in map(fold, texts) for key in keys)

    return Condition(_format_label("--text", phrases), fits, None, "the card data lacks the text")


def with_role(jobs: Sequence[str]) -> Condition:
    """Require a Trainer, a Special Energy or an Ability with one of these roles."""
    roles = {_parse_choice("--does", job, JOBS) for job in jobs}

    def fits(card: Card) -> bool | None:
        if any(use.role in roles and use.size for use in uses_of(card)):
            return True
        return None if _has_uncompiled_text(card) else False

    return Condition(_format_label("--does", jobs), fits, _may_have_text, _NOT_COMPILED)


def able_to_find(targets: Sequence[Card], cards: CardDatabase) -> Condition:
    """Require an effect that can fetch one of these cards from the deck."""

    def fits(card: Card) -> bool | None:
        if any(searches_for(target, card, cards) for target in targets):
            return True
        return None if _has_uncompiled_text(card) or unplayed_attacks(card) else False

    return Condition(_format_label("--finds", map(str, targets)), fits, None, _NOT_COMPILED)


def similar_to(originals: Sequence[Likeness]) -> Condition:
    """Require a card that does the same job as one of these cards, but is not one of them."""
    cards = [likeness.original for likeness in originals]

    def fits(card: Card) -> bool | None:
        if any(map(card.same_card, cards)):
            return False
        for likeness in originals:
            if may_be_like(likeness.original, card) and likeness.score(card) >= MIN_LIKENESS:
                return True
        return None if not card.is_pokemon and _has_uncompiled_text(card) else False

    may_fit = None if any(card.is_pokemon for card in cards) else _may_have_text
    return Condition(
        _format_label("--like", (card.name for card in cards)), fits, may_fit, _NOT_COMPILED
    )


def _may_have_text(row: RowFacts) -> bool:
    """Return whether a row may belong to a Trainer, an Energy or a Pokémon with an Ability."""
    return not row.hp or row.kind in TRAINER_KINDS or not row.rest.startswith("\t")


def _has_uncompiled_text(card: Card) -> bool:
    """Return whether the effect of a card's own text, or of one of its Abilities, is not known."""
    return None in texts_of(card).values()


def _condition_on_facts(label: str, fits: Callable[[Card | RowFacts], bool]) -> Condition:
    """Return a condition whose one test serves both for a card and for its row in the table."""
    return Condition(label, fits, fits)


def _format_label(option: str, values: Iterable[str]) -> str:
    """Return an option with its values as a message shows it, such as `--type fire or water`."""
    return f"{option} {printable(shortened(listed(values, 'or'), 60))}"


def _parse_choice(option: str, written: str, choices: dict[str, Value]) -> Value:
    """Return the value of the choice that the user wrote, ignoring case, accents and spaces."""
    by_key = {fold(name): value for name, value in choices.items()}
    if fold(written) in by_key:
        return by_key[fold(written)]
    problem = f"{option} does not take '{printable(shortened(written, 60))}'"
    allowed = listed(choices, "or")
    if hint := did_you_mean(written[:60], choices):
        raise DeckcheckError(f"{problem}; {hint} It takes {allowed}")
    raise DeckcheckError(f"{problem}; it takes {allowed}")


def _parse_ranges(option: str, ranges: Sequence[str]) -> set[int]:
    """Return every number in any of the ranges, which are written as `2`, `60-90` or `230+`."""
    numbers: set[int] = set()
    for written in ranges:
        found = re.fullmatch(_RANGE, written.strip(), re.ASCII)
        if not found:
            raise DeckcheckError(
                f"{option} does not take '{printable(shortened(written, 60))}'; "
                "it takes a number or a range, such as 2, 60-90 or 230+"
            )
        first, second, plus = found.groups()
        start = int(first)
        end = _NO_UPPER_LIMIT if plus else int(second or first)
        numbers.update(range(min(start, end), max(start, end) + 1))
    return numbers
