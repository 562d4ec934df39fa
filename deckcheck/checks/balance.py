"""Advice for a first deck: about a third each of Pokémon, Trainers and Energy."""

from deckcheck.checks.finding import Findings, advice
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import Rules


def check(deck: Deck, rules: Rules) -> Findings:
    third, slack = round(rules.format.size / 3), rules.format.size / 12
    counts = deck.make_up.values()
    if any(abs(count - third) > slack for count in counts):
        yield advice(
            "balance",
            f"for beginners: about {third}/{third}/{third} Pokémon, Trainers and Energy plays "
            f"easily; this is {'/'.join(map(str, counts))}",
            "",
        )
