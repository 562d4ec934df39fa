"""Advise on a first deck's mix of Pokémon, Trainers and Energy."""

from deckcheck.checks.finding import Findings, advice, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("balance", "advice")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give advice if a deck is far from equal thirds of Pokémon, Trainers and Energy.

    About 20 Pokémon, 20 Trainers and 20 Energy are a good starting point for a first deck. This is
    not a rule, and tournament decks play far more Trainers. You get this advice when one of the
    three counts is more than 5 away from 20.

    Example: 4 Dreepy TWM 128; 56 Psychic Energy
    To mend it: You do not have to change anything. `--ignore balance` hides this advice.
    """
    third = round(rules.format.size / 3)
    slack = rules.format.size / 12
    counts = deck.make_up.values()
    if any(abs(count - third) > slack for count in counts):
        yield advice(
            f"a first deck may start from about {third}/{third}/{third} Pokémon, Trainers and "
            f"Energy; this is {'/'.join(map(str, counts))}",
            "",
        ).with_weight(-1)
