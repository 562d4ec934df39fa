"""Check that each card of a deck is in its format's card pool on the date."""

from deckcheck.cards.card import Card, Kind
from deckcheck.checks.card_pool import may_be_a_new_print
from deckcheck.checks.finding import Doubt, Finding, Findings, error, rule
from deckcheck.decklist.deck import Deck, Entry, MatchedBy
from deckcheck.formats.rules import ASK_A_JUDGE, Exclusion, FormatOnDay
from deckcheck.support import format_suggestions


@rule("not-in-format", "error", format="standard")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each card that is outside the format, and a doubt where that cannot be decided.

    The format does not allow this card on the date that was checked. The card may be too old, or
    its set may be too new to be legal yet. Standard drops its oldest cards every year, going by the
    letter at the bottom of the card, which is called the regulation mark. If any printing of a card
    is legal, you may play its other printings too.

    Example: 4 Iono PAL 185
    To mend it: Replace the card. `deckcheck card NAME` shows where each card of that name is legal.
    """
    if rules.day < rules.format.known_from:
        yield Doubt(
            rules.date_doubt,
            "the cards were not checked for that date; a format file can say which were legal",
        )
        return
    if rules.date_doubt:
        vouch = f"if no rotation or ban has come since, add `--rules-known-until {rules.day}`"
        yield Doubt(
            rules.date_doubt, f"the last known rules were applied; upgrade deckcheck, or {vouch}"
        )
    if not rules.limits_cards:
        return
    for entry in deck.entries:
        match = entry.match
        if not match.is_known:
            if match.matched_by is MatchedBy.ASSUMED:
                yield from _check_assumed(entry, rules)
        elif rules.allows(match.card):
            continue
        elif exclusion := rules.exclusion(match.card):
            if not exclusion.banned:
                yield _report_exclusion(entry, exclusion, rules)
        elif rules.doubts_wording(match.card):
            reason = f"{match.card} is worded differently from the legal card of that name"
            yield Doubt(reason, ASK_A_JUDGE, entry)


def needs_newer_cards(deck: Deck, rules: FormatOnDay) -> bool:
    """Return whether newer card data could change the verdict.

    It could if the deck names a card, a print or a fact that the data lacks, or has a card that
    is out of the format unless a set that the data lacks reprints it.
    """
    for entry in deck.entries:
        match = entry.match
        if not match.is_known or match.is_a_guess or match.card.kind is Kind.SOME_POKEMON:
            return True
        exclusion = rules.exclusion(entry.card)
        if exclusion and (
            exclusion.for_lack_of_data
            or may_be_a_new_print(entry, rules)
            or rules.may_be_reprinted(entry.card)
        ):
            return True
    return False


def _check_assumed(entry: Entry, rules: FormatOnDay) -> Findings:
    """Report a card that the data lacks, if no print of it can be legal yet.

    Otherwise yield nothing, since `unverified-card` already has a doubt about it.
    """
    unseen_set = entry.match.unseen_set
    if not unseen_set or rules.has_released(unseen_set):
        return
    could_be_a_reprint = any(map(rules.has_released, rules.cards.later_sets))
    if not could_be_a_reprint and not rules.newest_legal_print(entry.card.name):
        reason = f"{unseen_set.name} is not legal until {unseen_set.legal}"
        summary = f"{entry.card} is not in {rules.format.title}: {reason}"
        finding = error(summary, "replace it for this date", [entry])
        yield finding.with_heading(f"not in {rules.format.title}", reason)


def _report_exclusion(entry: Entry, exclusion: Exclusion, rules: FormatOnDay) -> Finding | Doubt:
    """Return an error for an excluded card, or a doubt if it may be legal after all."""
    card, shown, title = entry.card, entry.match.shown, rules.format.title
    if exclusion.for_lack_of_data:
        return Doubt(exclusion.reason, rules.cards.how_to_complete(card), entry)
    if exclusion.whom_to_ask:
        return Doubt(f"{shown} is {exclusion.reason}", exclusion.whom_to_ask, entry)
    if may_be_a_new_print(entry, rules):
        reason = f"the known prints of {card.name} are not in {title}, but this may be a reprint"
        return Doubt(reason, rules.cards.how_to_get_more, entry)
    summary = f"{shown} is not in {title}: {exclusion.reason}"
    help = _suggest_longer_name(entry, rules) or _help_for_exclusion(card, exclusion, rules)
    finding = error(summary, help, [entry]).with_heading(f"not in {title}", exclusion.reason)
    if rules.may_be_reprinted(card):
        note = f"no legal reprint is known, and {rules.cards.where_data_ends}"
        if not rules.cards.is_fresh:
            note += f"; {rules.cards.how_to_get_more}"
        return finding._replace(aside=note)
    return finding


def _suggest_longer_name(entry: Entry, rules: FormatOnDay) -> str:
    """Suggest legal cards whose names contain a line's bare name, or return "".

    `Lillie` is an old card, but today it is more often short for a new one.
    """
    if entry.match.set or entry.match.number:
        return ""
    longer = rules.cards.names_containing(entry.card.name)
    return format_suggestions([name for name in longer if rules.newest_legal_print(name)][:3])


def _help_for_exclusion(card: Card, exclusion: Exclusion, rules: FormatOnDay) -> str:
    """Return the help for an excluded card: a legal namesake, a coming reprint or a replacement."""
    if namesake := rules.newest_legal_print(card.name):
        return f"{namesake} is legal, but it is a different card"
    if reprint := exclusion.upcoming_reprint:
        return f"{reprint} makes it legal again on {rules.cards.legal_from(reprint)}"
    return "replace it"
