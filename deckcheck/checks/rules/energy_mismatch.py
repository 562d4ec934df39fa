from deckcheck.cards.card import ENERGY_KINDS, Card, Tag
from deckcheck.cards.energy import COLORLESS, type_names
from deckcheck.checks.finding import Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.deck import Deck, Entry
from deckcheck.formats.rules import Rules
from deckcheck.support import listed


@rule("energy-mismatch", "advice")
def check(deck: Deck, rules: Rules) -> Findings:
    """The deck's Energy can pay for none of this Pokémon's attacks. Pokémon that have an Ability,
    or that evolve in this deck, are left out.

    Example: 4 Pikachu BS 58; 4 Lapras FO 10; 20 Lightning Energy
    To mend it: Add Energy of the missing type, or choose another Pokémon.
    """
    energy = [entry.match.card for entry in deck.entries if entry.match.card.kind in ENERGY_KINDS]
    if any(Tag.ANY_TYPE in card.tags or not card.provides for card in energy):
        return
    available = {symbol for card in energy for unit in card.provides for symbol in unit}
    if energy:
        available.add(COLORLESS)
    evolving = {entry.match.card.evolves_from for entry in deck.entries}

    def is_stranded(card: Card) -> bool:
        # A Pokémon with an Ability, or one that evolves, has another job than attacking.
        if not card.attacks or card.abilities or card.name in evolving:
            return False
        return not any(available.issuperset(attack.cost) for attack in card.attacks)

    stranded = [
        e for e in deck.entries if is_stranded(e.match.card) and e.match.surely(is_stranded)
    ]
    if stranded:
        yield Finding(
            Severity.ADVICE,
            f"the deck's Energy pays for no attack of {len(stranded)} of its Pokémon",
            "add Energy of those types, or choose Pokémon that use the Energy you have",
            [Quote(entry.line, _needs(entry, available)) for entry in stranded],
        )


def _needs(entry: Entry, available: set[str]) -> str:
    lacking = min((set(attack.cost) - available for attack in entry.card.attacks), key=len)
    types = type_names("".join(sorted(lacking - {COLORLESS})))
    return f"{entry.card.name} needs {listed(types) if types else 'any'} Energy"
