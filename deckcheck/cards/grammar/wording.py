"""Brings the wordings of different sources and years to the one that the grammar reads."""

import re

_SYMBOLS = {
    "Grass": "G", "Fire": "R", "Water": "W", "Lightning": "L", "Psychic": "P", "Fighting": "F",
    "Darkness": "D", "Metal": "M", "Fairy": "Y", "Dragon": "N", "Colorless": "C",
}  # fmt: skip
_TYPE = "|".join(_SYMBOLS)
# Only where it must be a type, as names have these words too.
_TYPE_WORD = re.compile(
    rf"({_TYPE})(?=(?:(?:,? or |,? and |, | ?)(?:{_TYPE}))*"
    r" (?:Energy|Pokémon|Resistance|more|less|or more|in (?:your opponent.s Active|the Defending)))"
)
_DEFENDER = "your opponent's Active Pokémon"

_REMINDERS = (
    r"Don't apply Weakness and Resistance (?:for|to) Benched Pokémon",
    r"Any other effects that would happen after applying Weakness and Resistance still happen",
    r"Your opponent chooses the new Active Pokémon",
    r"Damage is not an effect",
    r"Existing effects are not removed",
    r"This includes (?:new )?Pokémon that come into play(?: on that turn| during that turn)?",
    r"Pokémon (?:ex|V), Pokémon(?: V|-GX), etc\. have Rule Boxes",
    r"Benching (?:or evolving )?either Pokémon ends this effect",
    r"in addition to this attack's cost",
    r"if any",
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
    (r"(search your deck for [^.]*)\. (?:then, shuffle your deck|shuffle your deck afterward)"
     r"(?=\.|$)", r"\1"),
    (r"\. then, ", ", and then "),
    # With no switch there is no new Active Pokémon.
    (r"\. (?!if you do)(?=[^.]*the new Active Pokémon)", ". if you do, "),
    (r"(flip (\d+) coins\..* if )all of them", r"\1\2 of them"),
    (r"(opponent reveals their hand.*) you find there", r"\1 in your opponent's hand"),
    (r"(look at the top \d+ cards of your deck.*) you find there", r"\1 from among them"),
)  # fmt: skip
_RESPELL = [(re.compile(old), new) for old, new in _RESPELLINGS]
_SENTENCE_START = re.compile(r"(?:^|(?<=\. )|(?<=\.\) ))[A-Z]")
_PRONOUN = re.compile(r"that Pokémon|(?<=, )it(?= is | can't )")
_MENTION = re.compile(
    rf"this Pokémon|{_DEFENDER}|the new Active Pokémon|(?:\d|each|any|all) of (?:your|their)|each "
)


def plain_wording(attack: str, text: str) -> str:
    """Sentences start in lower case, and the last has no full stop."""
    text = " ".join(text.replace("’", "'").replace("“", '"').replace("”", '"').split())
    if attack:
        attack = attack.replace("’", "'")
        text = text.replace(f"can't use {attack}", f'can\'t use "{attack}"')
    text = _TYPE_WORD.sub(lambda word: f"{{{_SYMBOLS[word[1]]}}}", text)
    text = _SENTENCE_START.sub(lambda letter: letter[0].lower(), text)
    for old, new in _RESPELL:
        text = old.sub(new, text)
    return _PRONOUN.sub(_antecedent, text)


def _antecedent(pronoun: re.Match[str]) -> str:
    """A pronoun for a chosen Pokémon is left for the grammar."""
    mentions: list[str] = _MENTION.findall(pronoun.string, 0, pronoun.start())
    return mentions[-1] if mentions and mentions[-1].endswith("Pokémon") else pronoun[0]
