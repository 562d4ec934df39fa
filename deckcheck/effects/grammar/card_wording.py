"""Rewrite the text of a Trainer, an Energy or an Ability into the wording of an attack's.

The same templates can then read both. This runs before `parser`.
"""

import re

from deckcheck.effects.grammar.wording import normalize_characters, normalize_wording

# The rules of a whole kind of card, which some prints repeat, and reminders of other rules.
_BOILERPLATE = re.compile(
    r"You may play (?:only 1|as many|any number of) (?:Supporter|Stadium|Item) cards?[^.]*\."
    r"(?: Put it (?:next to|into) the Active Spot, and discard it if another Stadium comes"
    r" into play\. A Stadium with the same name can't be played\.)?"
    r"|You can play only one Supporter card each turn\. When you play this card, put it next to"
    r" your Active Pokémon\. When your turn ends, discard this card\."
    r"|Attach a Pokémon Tool to 1 of your Pokémon that doesn't already have a Pokémon Tool"
    r" attached(?: to it)?\."
    r"|You may attach any number of Pokémon Tools to your Pokémon during your turn\. You may attach"
    r" only 1 Pokémon Tool to each Pokémon, and it stays attached\."
    r"|This (?:Stadium|card) stays in play when you play it\. Discard (?:it|this card) if another"
    r" Stadium (?:card )?comes into play\.(?: If [^.]*the same name is in play, you can't play"
    r" this card\.)?"
    r"|(?:ACE SPEC: )?You can't have more than 1 ACE SPEC card in your deck\."
    r"| ?\((?:before your attack|before their attack|If a player has \d+ or fewer cards[^()]*)\)"
    r"|If you use this Ability, "
    r"| after attacking(?=\.)"
)
_HOLDER = re.compile(r"[Tt]he ((?:(?!the )\S+ ){1,3}?)(?:that )?this card is attached to")
_RESPELLINGS = (
    (r"\b(can|can't) play this card", r"\1 use this card"),
    (r"discard another card", "discard a card"),
    (r"(discard \d) other cards", r"\1 cards"),
    (r"\bthe opponent's", "your opponent's"),
    (r"([Ii]f) this card is attached to (an? )", r"\1 this Pokémon is \2"),
    (r"put this card into your hand after attack damage and effects",
     "put this card from your discard pile into your hand"),
    (r"([Ww]henever) your opponent's Active (Pokémon moves to)", r"\1 1 of your opponent's \2"),
    (r"(for each [^.]* attached to) it\b", r"\1 this Pokémon"),
    (r"attached to that Pokémon into your hand instead of the discard pile",
     "attached to that Pokémon into your hand"),
    (r"((?:witch your Active|with your Active)[^(]*)the new Active", r"\1your Active"),
    (r"from those Pokémon", "from each of those Pokémon"),
    (r"\. Then, that player shuffles their deck", ". Then, shuffle your deck"),
    (r"If a player searches their deck in this way, their", "Their"),
)  # fmt: skip
# A Stadium speaks of each player in turn. These replacements make it speak to one, as "you".
_AS_ONE_PLAYER = (
    (r"each player's turn", "your turn"),
    (r"\b(?:[Tt]hat player|a player|they)\b", "you"),
    (r"\b[Tt]heir\b(?! name)", "your"),
    (r"you searches (.*), reveals (it|them), and puts", r"search \1 and put"),
)
# `normalize_wording` starts each sentence in lower case. This finds the first letters that belong
# to a name, and so need their capital back.
_CAPITALS = re.compile(
    r"(?:^|(?<=\. ))(?!(?:this|your|each|all|the|it|that|they|attacks) )[a-z]"
    r"(?=\S*(?: [A-Z{]\S*)* (?:used by this|in play \(both|\(both yours|Tools attached)"
    r"|okémon (?:with|that)|\S*'s Pokémon)"
)


def normalize_card_wording(text: str) -> str:
    """Remove a card's boilerplate, and rewrite the rest into the wording of the templates."""
    text = " ".join(_BOILERPLATE.sub("", normalize_characters(text)).split())
    text = ". ".join(map(_rewrite_holder, text.split(". ")))
    for old, new in _RESPELLINGS:
        text = re.sub(old, new, text)
    if text.startswith("Once during each player's turn") and "opponent" not in text:
        for old, new in _AS_ONE_PLAYER:
            text = re.sub(old, new, text)
    if found := re.fullmatch(r"Each player's (.*?) (can .*)", text):
        text = f"Each {found[1]} (both yours and your opponent's) {found[2]}"
        text = re.sub(r"\btheir\b", "your", re.sub(r"\bthey\b", "you", text))
    text = re.sub(r"(?<=• )[A-Z]", lambda letter: letter[0].lower(), normalize_wording("", text))
    return _CAPITALS.sub(lambda letter: letter[0].upper(), text)


def _rewrite_holder(sentence: str) -> str:
    """Replace "the Pokémon this card is attached to" with "this Pokémon".

    If the holder is described, as in "the {W} Pokémon", the sentence gains a test in front: "If
    this Pokémon is a {W} Pokémon".
    """
    found = _HOLDER.search(sentence)
    if not found:
        return sentence
    sentence, holder = _HOLDER.sub("this Pokémon", sentence), found[1].strip()
    if holder == "Pokémon":
        return sentence
    return f"If this Pokémon is a {holder}, {sentence[0].lower()}{sentence[1:]}"
