"""Rewrite the wordings of different sources and years into the one that the grammar reads.

This is the first stage of compiling a text, before `parser`.
"""

import re

from deckcheck.cards.energy import TYPE_SYMBOLS

_TYPE = "|".join(TYPE_SYMBOLS)
# A type's name, but only where it must mean the type, since card names have these words too.
_TYPE_WORD = re.compile(
    rf"({_TYPE})(?=(?:(?:,? or |,? and |, | ?)(?:{_TYPE}))*"
    r" (?:Energy|Pokémon|Resistance|more|less|or more|in (?:your opponent.s Active|the Defending))"
    r"|\.? ?$|\. \(Apply Weakness)"
)
_DEFENDER = "your opponent's Active Pokémon"

# Bracketed reminders of the rules, which add nothing to an effect.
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
# Patterns and their replacements, which are applied in this order.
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
_COMPILED_RESPELLINGS = [(re.compile(old), new) for old, new in _RESPELLINGS]
_SENTENCE_START = re.compile(r"(?:^|(?<=\. )|(?<=\.\) ))[A-Z]")
_PRONOUN = re.compile(
    r"that Pokémon|(?<=, )it(?= (?:is|can|can't|gets|has|takes) )|it(?= uses do | instead)"
    r"|(?:(?<=switch )|(?<=shuffle )|(?<=pile to )|(?<=done to )|(?<=damage from ))it\b"
)
# Words that a later pronoun can refer to. Those that end in "Pokémon" name one outright.
_MENTION = re.compile(
    rf"this Pokémon|{_DEFENDER}|(?:the new|your) Active (?:\S+ )?Pokémon"
    r"|(?:\d|each|any|all) of (?:your|their)|each |(?:puts|plays|play) an? "
)


def normalize_characters(text: str) -> str:
    """Straighten curly quotes, and put exactly one space between words and sentences."""
    text = re.sub(r"(?<=[a-z]{2}\.)(?=[A-Z])", " ", text)  # A line break that the source has lost.
    return " ".join(text.replace("’", "'").replace("“", '"').replace("”", '"').split())


def normalize_wording(attack_name: str, text: str) -> str:
    """Rewrite a text into the wording that the templates expect.

    Types become symbols such as {R}, sentences start in lower case, and the last has no full stop.
    `attack_name` may be empty. If the text says "can't use" that attack, its name is put in quotes.
    """
    text = normalize_characters(text)
    if attack_name:
        attack_name = attack_name.replace("’", "'")
        text = text.replace(f"can't use {attack_name}", f'can\'t use "{attack_name}"')
    text = _TYPE_WORD.sub(lambda word: f"{{{TYPE_SYMBOLS[word[1]]}}}", text)
    text = _SENTENCE_START.sub(lambda letter: letter[0].lower(), text)
    for old, new in _COMPILED_RESPELLINGS:
        text = old.sub(new, text)
    return _PRONOUN.sub(_resolve_pronoun, text)


def _resolve_pronoun(pronoun: re.Match[str]) -> str:
    """Return the name of the Pokémon that a pronoun stands for.

    A pronoun for a chosen Pokémon is returned as it is, and left to the grammar.
    """
    mentions: list[str] = _MENTION.findall(pronoun.string, 0, pronoun.start())
    if not (mentions and mentions[-1].endswith("Pokémon")):
        return pronoun[0]
    return mentions[-1]
