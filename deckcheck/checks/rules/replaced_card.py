"""Tell the user when their card file overrides a card of the card data."""

from deckcheck.cards.card import Card, Tag
from deckcheck.checks.finding import Doubt, Findings, advice, rule, warning
from deckcheck.checks.rules.card_limit import LIMITS
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed

# Leaving one of these out of a card file could make an illegal deck pass.
_RESTRICTING_TAGS = {limit.tag for limit in LIMITS} | {Tag.BARRED, Tag.CANNOT_START}


@rule(
    "replaced-card",
    "warning when it changes a fact that the rules use, else advice",
    config="cards: own.yaml",
    files={"own.yaml": "cards: [{name: Iono, kind: Item, set: PAL, number: 185}]"},
)
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each card of the deck that a card file has replaced.

    Your own card file, from `--cards` or deckcheck.yaml, describes a card that deckcheck already
    knows. Your description was used instead of deckcheck's.

    Example: 1 Iono PAL 185
    To mend it: Take the card out of the file, unless the card data is wrong.
    """
    if not rules.cards.has_own_cards:
        return
    for entry in deck.entries:
        if published := rules.cards.find_overridden_card(entry.card):
            yield from _report_replacement(entry, published)


def _report_replacement(entry: Entry, published: Card) -> Findings:
    """Report how the user's card differs from the published one. A dropped limit is a doubt."""
    card = entry.card
    facts = {"name": card.name, "kind": card.kind, "mark": card.mark, "types": card.types}
    changed = [fact for fact, own in facts.items() if own and own != getattr(published, fact)]
    if card.tags - published.tags:
        changed.append("tags")
    summary = f"your card file replaces {published}"
    help = "take the card out of the file, unless the card data is wrong"
    if changed:
        yield warning(f"{summary}, and changes its {listed(changed)}", help, [entry])
    else:
        yield advice(summary, help, [entry])
    if dropped := (published.tags & _RESTRICTING_TAGS) - card.tags:
        reason = f"your card file leaves out that it is {listed(sorted(dropped))}"
        yield Doubt(reason, "add its tags to your card file", entry)
