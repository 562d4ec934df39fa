"""Run `deckcheck card`: have `lookup.card` find a card, and print it.

`play` and `search` show cards with the functions here too.
"""

import re
from collections.abc import Iterator, Sequence

import click

from deckcheck.cards.card import Attack, Card
from deckcheck.cards.energy import TYPE_NAMES, type_names, unit_name
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    NO_BREAK_SPACE,
    bold,
    coloured,
    format_notes,
    join_lines,
    join_paragraphs,
    wrapped,
)
from deckcheck.lookup.card import CardEntry, CardLookup, look_up
from deckcheck.support import listed

_INDENT = " " * 12


@click.command("card")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@options.pipeline_options()
@options.output_format()
def command(setup: options.Setup, words: Sequence[str], output_format: str) -> None:
    """Show a card, its prints and where it is legal.

    NAME may be a short name, such as "boss", or have a set and a number for one print. With
    --format, only the cards of that name which are legal there are shown.

    It also says whether `deckcheck simulate` can play everything that the card does. Until the
    printed text has been downloaded with `deckcheck db update`, deckcheck describes the card in its
    own words.

    \b
    Examples:
      deckcheck card ultra ball
      deckcheck card Dreepy TWM 128 --date 2027-01-16
    """
    lookup = look_up(setup.create_pipeline(), " ".join(words))
    console.write(_lookup_json(lookup) if output_format == "json" else _format_lookup(lookup))


def _format_lookup(lookup: CardLookup) -> str:
    """Return each card that was found in full, with its prints and legality, and the footnotes."""
    cards = [
        join_lines([*_format_face(entry), *_format_prints_and_legality(entry)])
        for entry in lookup.entries
    ]
    footnotes = [f"Note: {note}." for note in lookup.notes]
    footnotes.append(f"Legality is for {lookup.day}; {lookup.cards.where_data_ends}.")
    return join_paragraphs(*cards, format_notes(footnotes))


def format_card_faces(lookup: CardLookup) -> str:
    """Return what each card that was found does, without its prints and legality, for `play`."""
    return join_paragraphs(*(join_lines(_format_face(entry)) for entry in lookup.entries))


def _format_face(entry: CardEntry) -> Iterator[str]:
    """Yield lines for what is printed on a card, and for whether games play all of it."""
    card = entry.prints[0]
    _article, _, kind = card.describe_kind().partition(" ")
    traits = [bold(card.name), kind]
    if card.hp:
        traits.append(f"{card.hp} HP")
    if card.types:
        traits.append("/".join(type_names(card.types)))
    yield " · ".join([*traits, *sorted(card.tags)])
    for label, text in _labelled_facts(card, entry):
        if text:
            yield wrapped(text, f"  {label:<10}", _INDENT)
    yield wrapped(_describe_simulation(entry), "  Simulate  ", _INDENT)


def _format_prints_and_legality(entry: CardEntry) -> Iterator[str]:
    """Yield a line that lists a card's prints, and one for its legality in each format."""
    prints = []
    for card in entry.prints:
        label = f"{card.print_code} ({card.mark})" if card.mark else card.print_code
        prints.append(label.replace(" ", NO_BREAK_SPACE))
    yield wrapped(", ".join(prints), "  Prints    ", _INDENT).replace(NO_BREAK_SPACE, " ")
    for legality in entry.legality:
        if legality.reason:
            verdict = f"{coloured('illegal', 'no')}, {legality.reason}"
        else:
            verdict = coloured("legal")
        yield f"  {legality.title:<9} {verdict}"


def _describe_simulation(entry: CardEntry) -> str:
    """Say whether simulated games play the card in full, or which parts they do not."""
    card = entry.prints[0]
    if card.name in entry.unplayed:
        if entry.text.rules or card.is_pokemon:
            return "not played as printed"
        return "not played as printed; `deckcheck db update` gets its text"
    if entry.unplayed:
        verb = "is" if len(entry.unplayed) == 1 else "are"
        return f"{listed(entry.unplayed)} {verb} not played as printed"
    return "played in full"


def _labelled_facts(card: Card, entry: CardEntry) -> Iterator[tuple[str, str]]:
    """Yield a label and a text for each fact of a card. The text is "" if it has no such fact."""
    printed, ours = entry.text, entry.in_our_words
    yield "From", card.evolves_from
    yield "Text", _choose_wording(printed.rules, ours.rules)
    for ability, text, our_text in zip(
        card.abilities, printed.abilities, ours.abilities, strict=True
    ):
        yield "Ability", ability
        yield "", _choose_wording(text, our_text)
    for attack, text, our_text in zip(card.attacks, printed.attacks, ours.attacks, strict=True):
        yield "Attack", _describe_attack(attack)
        yield "", _choose_wording(text, our_text)
    yield "Provides", " + ".join(map(unit_name, card.provides))
    if card.hp:
        weakness = "not known" if card.weakness_is_unknown else _describe_modifier(card.weakness)
        resistance = _describe_modifier(card.resistance)
        yield "Retreat", f"{card.retreat} · Weakness {weakness} · Resistance {resistance}"
    if card.assumed:
        yield "Assumed", f"its {listed(card.assumed)}, which the card data lacks, from other cards"


def _choose_wording(printed: str, ours: str) -> str:
    """Return deckcheck's own wording of a text if there is one, and else the printed text."""
    return f"In our words: {ours}" if ours else _spell_out_symbols(printed)


def _spell_out_symbols(text: str) -> str:
    """Replace TCGdex's symbols for types, such as {R}, with their names."""
    spaced = text.replace("}{", "} {")
    return re.sub(r"\{(\w)\}", lambda symbol: TYPE_NAMES.get(symbol[1], symbol[0]), spaced)


def _describe_attack(attack: Attack) -> str:
    """Return an attack's name, cost, damage and the Special Conditions that it inflicts."""
    effects = [
        attack.damage,
        *attack.inflicts,
        *(f"{condition} on heads" for condition in attack.inflicts_on_heads),
    ]
    cost = ", ".join(type_names(attack.cost)) or "free"
    return f"{attack.name} ({cost}) {', '.join(filter(None, effects))}"


def _describe_modifier(modifier: str) -> str:
    """Turn a Weakness or a Resistance such as "R×2" into "Fire ×2", and "" into "none"."""
    if not modifier:
        return "none"
    amount = modifier.lstrip("".join(TYPE_NAMES))
    types = type_names(modifier.removesuffix(amount))
    return f"{'/'.join(types)} {amount}"


def _lookup_json(lookup: CardLookup) -> Json:
    """Return the cards that were found, the date of their legality and the notes, for JSON."""
    cards = [card_entry_json(entry) for entry in lookup.entries]
    return {"date": lookup.day, "cards": cards, "notes": lookup.notes}


def card_entry_json(entry: CardEntry) -> Json:
    """Return everything about one card for JSON: its facts, texts, prints and legality."""
    card = entry.prints[0]
    return {
        "name": card.name,
        "category": card.category.name.lower(),
        "kind": card.kind,
        "tags": sorted(card.tags),
        "hp": card.hp or None,
        "types": type_names(card.types),
        "evolves_from": card.evolves_from or None,
        "retreat": card.retreat if card.hp else None,
        "weakness": _describe_modifier(card.weakness) if card.weakness else None,
        "resistance": _describe_modifier(card.resistance) if card.resistance else None,
        "assumed": [fact.lower() for fact in card.assumed],
        "abilities": card.abilities,
        "attacks": list(map(_attack_json, card.attacks, entry.text.attacks)),
        "ability_texts": [_spell_out_symbols(text) or None for text in entry.text.abilities],
        "text": _spell_out_symbols(entry.text.rules) or None,
        "in_our_words": {
            "text": entry.in_our_words.rules or None,
            "abilities": [words or None for words in entry.in_our_words.abilities],
            "attacks": [words or None for words in entry.in_our_words.attacks],
        },
        "played_in_full": not entry.unplayed,
        "unplayed": entry.unplayed,
        "provides": [type_names(unit) for unit in card.provides],
        "prints": [
            {"set": print_.set, "number": print_.number, "mark": print_.mark or None}
            for print_ in entry.prints
        ],
        "legality": {
            legality.format: {"legal": not legality.reason, "reason": legality.reason or None}
            for legality in entry.legality
        },
    }


def _attack_json(attack: Attack, text: str) -> Json:
    return {
        "name": attack.name,
        "cost": type_names(attack.cost),
        "damage": attack.damage,
        "inflicts": attack.inflicts,
        "inflicts_on_heads": attack.inflicts_on_heads,
        "text": _spell_out_symbols(text) or None,
    }
