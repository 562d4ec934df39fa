"""A user's card file or format file does not quietly loosen a rule."""

from deckcheck.cards.card import Card, Tag
from deckcheck.checks.finding import Doubt, Findings, advice, warning
from deckcheck.checks.limits import LIMITS
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import Rules
from deckcheck.support.text import listed

_BINDING_TAGS = {limit.tag for limit in LIMITS} | {Tag.BARRED, Tag.CANNOT_START}
_ADD_THE_FACT = "add the missing fact to your card file"


def check(deck: Deck, rules: Rules) -> Findings:
    if rules.format.is_blank:
        summary = f"{rules.format.path} sets no rule, so only the deck-building rules were checked"
        yield warning("empty-format", summary, "add a key such as `extends: standard`")
    for entry in deck.entries if rules.cards.has_own_cards else ():
        if not rules.cards.is_own(card := entry.card):
            continue
        if rules.format.single_type and card.is_pokemon and not card.types:
            yield Doubt(f"your card file gives {card.name} no type", _ADD_THE_FACT, entry)
        if published := rules.cards.replaced_by(card):
            yield from _replacement(entry, published)


def _replacement(entry: Entry, published: Card) -> Findings:
    card = entry.card
    facts = {"name": card.name, "kind": card.kind, "mark": card.mark, "types": card.types}
    changed = [fact for fact, own in facts.items() if own and own != getattr(published, fact)]
    changed += ["tags"] * bool(card.tags - published.tags)
    summary = f"your card file replaces {published}"
    help = "take the card out of the file, unless the card data is wrong"
    if changed:
        yield warning(
            "replaced-card", f"{summary}, and changes its {listed(changed)}", help, [entry]
        )
    else:
        yield advice("replaced-card", summary, help, [entry])
    if dropped := (published.tags & _BINDING_TAGS) - card.tags:
        reason = f"your card file leaves out that it is {listed(sorted(dropped))}"
        yield Doubt(reason, _ADD_THE_FACT, entry)
