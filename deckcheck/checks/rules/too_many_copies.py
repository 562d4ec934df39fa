"""Check the limit on copies of one name."""

from collections.abc import Sequence

from deckcheck.cards.card import Kind, Tag
from deckcheck.checks.finding import Doubt, Findings, ambiguous, copies_in, error, rule
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import ASK_A_JUDGE, FormatOnDay
from deckcheck.support import grouped


@rule("too-many-copies", "error")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each name that has more copies than the format allows.

    A deck may hold at most 4 cards with the same name, even if they come from different sets or are
    in different languages. Basic Energy has no limit, but Special Energy does. Mewtwo, Mewtwo V,
    Mewtwo ex and Mewtwo-EX count as four different names. LV.X, δ and a Supporter's subtitle are
    not part of a name.

    Example: 3 Ultra Ball SVI 196; 2 Ultra Ball BRS 150
    To mend it: Take out copies until 4 remain.
    """
    limit = rules.format.copies
    if limit is None:
        return
    copies = deck.copies_by_name
    if max(copies.values(), default=0) <= limit:
        return
    by_name = grouped((key, entry) for entry in deck.entries for key in entry.match.limit_keys)
    # A line that may mean several names is listed under each, so equal groups are merged.
    crowded = {
        tuple(map(id, entries)): entries for key, entries in by_name.items() if copies[key] > limit
    }
    for entries in crowded.values():
        yield from _report_excess(entries, limit)


def _report_excess(entries: Sequence[Entry], limit: int) -> Findings:
    """Report lines of one name that are surely over the limit, or else doubt the unclear ones."""
    capped = [entry for entry in entries if Tag.ANY_NUMBER not in entry.match.possible_tags]
    # Lines that are ambiguous in the same way are taken to mean the same card.
    by_reading = grouped((entry.match.limit_keys, entry) for entry in capped)
    certain = max(by_reading.values(), key=copies_in, default=[])
    copies = copies_in(certain)
    if copies > limit:
        name = min((entry.card.name for entry in certain), key=len)
        yield error(
            f"{copies} copies of {name}; the limit is {limit}",
            f"{_explain_limit(certain)}cut {copies - limit}",
            certain,
        )
        return
    for entry in entries:
        unlimited = Tag.ANY_NUMBER in entry.match.possible_tags
        if len(entry.match.limit_keys) > 1:
            yield ambiguous(entry, "whether they count as one name")
        elif unlimited and not entry.match.surely(lambda card: Tag.ANY_NUMBER in card.tags):
            yield ambiguous(entry, "how many a deck may hold")
        elif not unlimited and len(capped) < len(entries):
            reason = (
                f"no ruling says if this {entry.card.name} may be played together with "
                "the ones that have no limit"
            )
            yield Doubt(reason, ASK_A_JUDGE, entry)


def _explain_limit(entries: Sequence[Entry]) -> str:
    """Return a clause, ending in "; ", that says why the limit applies, or "" if that is plain."""
    if any(entry.card.kind is Kind.LEVEL_UP for entry in entries):
        return "LV.X is not part of the name; "
    if len({entry.card.print_code for entry in entries}) > 1:
        return "different prints share one limit; "
    if entries[0].card.kind is Kind.SPECIAL_ENERGY:
        return "this is a Special Energy, and only basic Energy is unlimited; "
    return ""
