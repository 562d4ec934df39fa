"""deckcheck card"""

import re
from collections.abc import Iterator, Sequence

import click

from deckcheck.cards.card import Attack, Card
from deckcheck.cards.energy import TYPE_NAMES, type_names, unit_name
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, coloured, lines, notes, paragraphs, wrapped
from deckcheck.lookup.card import CardEntry, CardLookup, look_up
from deckcheck.support import listed

_INDENT = " " * 12
_OURS = "In our words:"


@click.command("card")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@options.pipeline_options()
@options.output_format()
def command(setup: options.Setup, words: Sequence[str], output_format: str) -> None:
    """Show a card, its prints and where it is legal.

    It also says whether `simulate` plays the card in full. Until `deckcheck db update` has fetched
    the printed text, what a card does is put in words of our own.

    A short name such as `boss` will do. With --format, only the legal cards of the name are shown.

    \b
    Examples:
      deckcheck card ultra ball
      deckcheck card Dreepy TWM 128 --date 2027-01-16
    """
    pipeline = setup.pipeline()
    lookup = look_up(pipeline, " ".join(words))
    console.write((as_json if output_format == "json" else as_text)(lookup))


def as_text(lookup: CardLookup) -> str:
    footnote = f"Legality is for {lookup.day}; {lookup.cards.where_data_ends}."
    cards = (lines(_entry(entry)) for entry in lookup.entries)
    return paragraphs(*cards, notes([*(f"Note: {note}." for note in lookup.notes), footnote]))


def for_a_game(lookup: CardLookup) -> str:
    """Only what the cards do."""
    return paragraphs(*(lines(_face(entry)) for entry in lookup.entries))


def _face(entry: CardEntry) -> Iterator[str]:
    card = entry.prints[0]
    kind = card.describe_kind().partition(" ")[2]
    traits = [kind, f"{card.hp} HP" if card.hp else "", "/".join(type_names(card.types))]
    yield f"{bold(card.name)} · {' · '.join([*filter(None, traits), *sorted(card.tags)])}"
    for label, text in _facts(card, entry):
        yield wrapped(text, f"  {label:<10}", _INDENT) if text else ""
    yield wrapped(_how_it_is_simulated(entry), "  Simulate  ", _INDENT)


def _entry(entry: CardEntry) -> Iterator[str]:
    yield from _face(entry)
    # No-break spaces keep each print on one line.
    prints = (f"{p.print_code}{f' ({p.mark})' if p.mark else ''}" for p in entry.prints)
    unbroken = ", ".join(each.replace(" ", "\xa0") for each in prints)
    yield wrapped(unbroken, "  Prints    ", _INDENT).replace("\xa0", " ")
    for legality in entry.legality:
        verdict = f"{coloured('illegal', 'no')}, {legality.reason}" if legality.reason else ""
        yield f"  {legality.title:<9} {verdict or coloured('legal')}"


def _how_it_is_simulated(entry: CardEntry) -> str:
    if entry.prints[0].name in entry.unplayed:
        has_no_text = not (entry.text.rules or entry.prints[0].is_pokemon)
        return "not played as printed" + "; `deckcheck db update` gets its text" * has_no_text
    if entry.unplayed:
        verb = "is" if len(entry.unplayed) == 1 else "are"
        return f"{listed(entry.unplayed)} {verb} not played as printed"
    return "played in full"


def _facts(card: Card, entry: CardEntry) -> Iterator[tuple[str, str]]:
    def text(printed: str, ours: str) -> str:
        return f"{_OURS} {ours}" if ours else _spelt_out(printed)

    printed, ours = entry.text, entry.in_our_words
    yield "From", card.evolves_from
    yield "Text", text(printed.rules, ours.rules)
    for ability, *texts in zip(card.abilities, printed.abilities, ours.abilities, strict=True):
        yield from (("Ability", ability), ("", text(*texts)))
    for attack, theirs, words in zip(card.attacks, printed.attacks, ours.attacks, strict=True):
        yield from (("Attack", _attack(attack)), ("", text(theirs, words)))
    yield "Provides", " + ".join(map(unit_name, card.provides))
    if card.hp:
        weakness = "not known" if card.weakness_is_unknown else _modifier(card.weakness)
        yield (
            "Retreat",
            f"{card.retreat} · Weakness {weakness} · Resistance {_modifier(card.resistance)}",
        )
    if card.assumed:
        yield "Assumed", f"its {listed(card.assumed)}, which the card data lacks, from other cards"


def _spelt_out(text: str) -> str:
    """TCGdex writes a type's symbol as {R}."""
    spaced = text.replace("}{", "} {")
    return re.sub(r"\{(\w)\}", lambda symbol: TYPE_NAMES.get(symbol[1], symbol[0]), spaced)


def _attack(attack: Attack) -> str:
    effects = [
        attack.damage,
        *attack.inflicts,
        *(f"{c} on heads" for c in attack.inflicts_on_heads),
    ]
    cost = ", ".join(type_names(attack.cost)) or "free"
    return f"{attack.name} ({cost}) {', '.join(filter(None, effects))}"


def _modifier(written: str) -> str:
    amount = written.lstrip("".join(TYPE_NAMES))
    return f"{'/'.join(type_names(written.removesuffix(amount)))} {amount}" if written else "none"


def as_json(lookup: CardLookup) -> Json:
    cards = [entry_json(entry) for entry in lookup.entries]
    return {"date": lookup.day, "cards": cards, "notes": lookup.notes}


def entry_json(entry: CardEntry) -> Json:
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
        "weakness": _modifier(card.weakness) if card.weakness else None,
        "resistance": _modifier(card.resistance) if card.resistance else None,
        "assumed": [fact.lower() for fact in card.assumed],
        "abilities": card.abilities,
        "attacks": list(map(_attack_json, card.attacks, entry.text.attacks)),
        "ability_texts": [_spelt_out(text) or None for text in entry.text.abilities],
        "text": _spelt_out(entry.text.rules) or None,
        "in_our_words": {
            "text": entry.in_our_words.rules or None,
            "abilities": [words or None for words in entry.in_our_words.abilities],
            "attacks": [words or None for words in entry.in_our_words.attacks],
        },
        "played_in_full": not entry.unplayed,
        "unplayed": entry.unplayed,
        "provides": [type_names(unit) for unit in card.provides],
        "prints": [
            {"set": p.set, "number": p.number, "mark": p.mark or None} for p in entry.prints
        ],
        "legality": {
            each.format: {"legal": not each.reason, "reason": each.reason or None}
            for each in entry.legality
        },
    }


def _attack_json(attack: Attack, text: str) -> Json:
    return {
        "name": attack.name,
        "cost": type_names(attack.cost),
        "damage": attack.damage,
        "inflicts": attack.inflicts,
        "inflicts_on_heads": attack.inflicts_on_heads,
        "text": _spelt_out(text) or None,
    }
