"""Brings the wordings of different sources and years to the one that the grammar reads."""

import re

from deckcheck.cards.energy import TYPE_SYMBOLS

_TYPE = "|".join(TYPE_SYMBOLS)
# Only where it must be a type, as names have these words too.
_TYPE_WORD = re.compile(
    rf"({_TYPE})(?=(?:(?:,? or |,? and |, | ?)(?:{_TYPE}))*"
    r" (?:Energy|Pokémon|Resistance|more|less|or more|in (?:your opponent.s Active|the Defending))"
    r"|\.? ?$|\. \(Apply Weakness)"
)
_DEFENDER = "your opponent's Active Pokémon"

_REMINDERS = (
    r"Don't apply Weakness and Resistance (?:for|to) Benched Pokémon",
    r"Any other effects that would happen after applying Weakness and Resistance still happen",
    r"Your opponent chooses the new Active Pokémon",
    r"Damage is not an effect",
    r"Existing effects are not removed(?:\. damage is not an effect)?",
    r"This includes (?:new )?Pokémon that come into play(?: (?:on |during )?th(?:at|is) turn)?",
    r"Pokémon (?:ex|V), Pokémon(?: V|-GX), etc\. have Rule Boxes",
    r"Benching (?:or evolving )?either Pokémon ends this effect",
    r"in addition to this attack's cost",
    r"if any",
    r"This includes newly Poisoned Pokémon",
    r"Damage from attacks is still taken",
    r"even if [^()]* is Knocked Out",
    r"You still need the necessary Energy to use each attack",
    r"The Energy can be of any type",
    r"Apply Weakness as ×2",
    r"You can't choose a card you discarded with the effect of this card",
)
_RESPELLINGS = (
    (rf" ?\((?:{'|'.join(_REMINDERS)})\.?\)", ""),
    (r"\[([A-Z])\]", r"{\1}"),
    (r"\} \{", "}{"),
    (r"\bhis or her\b", "their"),
    (r"\bbasic\b", "Basic"),
    (r"\bPokemon\b", "Pokémon"),
    (r"\.$", ""),
    (r"\b[Tt]he Defending Pokémon", _DEFENDER),
    (r"new Defending Pokémon", "new Active Pokémon"),
    (r"(^|\. |, )does ", r"\1this attack does "),
    (r"\bplace(?= \S+ damage counter)", "put"),
    (r"times the (?:number|amount) of ", "for each "),
    (r",? (?:reveal (?:it|them)|show (?:it|them) to your opponent),? and put", " and put"),
    # A search always ends with a shuffle.
    (r"(search your deck for .*?)\. (?:then, shuffle your deck|shuffle your deck afterward)"
     r"(?=\.|$)", r"\1"),
    (r"\. then, ", ", and then "),
    (r"\. if you (?:drew any cards|healed any damage|placed any damage counters"
     r"|attached Energy to a Pokémon|shuffled any cards into your deck) in this way, ",
     ". if you do, "),
    # With no switch there is no new Active Pokémon.
    (r"(to the Active Spot), and (the new Active Pokémon)", r"\1. \2"),
    (r"(witch[^.]*)\. (?!if you do)(?=[^.]*the new Active Pokémon)", r"\1. if you do, "),
    (r"(flip (\d+) coins\..* if )all of them", r"\1\2 of them"),
    (r"(opponent reveals? their hand.*?)(?: that)? you find there", r"\1 in your opponent's hand"),
    (r"(look at the \w+ \d+ cards of your deck.*) you find there", r"\1 from among them"),
)  # fmt: skip
_RESPELL = [(re.compile(old), new) for old, new in _RESPELLINGS]
_SENTENCE_START = re.compile(r"(?:^|(?<=\. )|(?<=\.\) ))[A-Z]")
_PRONOUN = re.compile(
    r"that Pokémon|(?<=, )it(?= (?:is|can|can't|gets|has|takes) )|it(?= uses do | instead)"
    r"|(?:(?<=switch )|(?<=shuffle )|(?<=pile to )|(?<=done to )|(?<=damage from ))it\b"
)
_MENTION = re.compile(
    rf"this Pokémon|{_DEFENDER}|(?:the new|your) Active (?:\S+ )?Pokémon"
    r"|(?:\d|each|any|all) of (?:your|their)|each |(?:puts|plays|play) an? "
)


def plain_characters(text: str) -> str:
    text = re.sub(r"(?<=[a-z]{2}\.)(?=[A-Z])", " ", text)  # A line break that the source has lost.
    return " ".join(text.replace("’", "'").replace("“", '"').replace("”", '"').split())


def plain_wording(attack: str, text: str) -> str:
    """Sentences start in lower case, and the last has no full stop."""
    text = plain_characters(text)
    if attack:
        attack = attack.replace("’", "'")
        text = text.replace(f"can't use {attack}", f'can\'t use "{attack}"')
    text = _TYPE_WORD.sub(lambda word: f"{{{TYPE_SYMBOLS[word[1]]}}}", text)
    text = _SENTENCE_START.sub(lambda letter: letter[0].lower(), text)
    for old, new in _RESPELL:
        text = old.sub(new, text)
    return _PRONOUN.sub(_antecedent, text)


def _antecedent(pronoun: re.Match[str]) -> str:
    """The Pokémon that a pronoun stands for. One for a chosen Pokémon is left for the grammar."""
    mentions: list[str] = _MENTION.findall(pronoun.string, 0, pronoun.start())
    if not (mentions and mentions[-1].endswith("Pokémon")):
        return pronoun[0]
    return mentions[-1]
