"""deckcheck card"""

from collections.abc import Iterator, Sequence

import click

from deckcheck.cards.card import Attack, Card
from deckcheck.cards.energy import EVERY_TYPE, TYPE_NAMES, type_names
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, coloured, lines, notes, paragraphs, wrapped
from deckcheck.workspace.card import CardEntry, CardLookup, look_up

_INDENT = " " * 12


@click.command("card")
@click.argument("words", nargs=-1, required=True, metavar="NAME")
@options.workspace_options()
@options.output_format()
def command(setup: options.Setup, words: Sequence[str], output_format: str) -> None:
    """Show a card, its prints and where it is legal.

    \b
    Examples:
      deckcheck card ultra ball
      deckcheck card Dreepy TWM 128 --date 2027-01-16
    """
    workspace = setup.workspace()
    lookup = look_up(workspace, " ".join(words))
    console.write((as_json if output_format == "json" else as_text)(lookup))


def as_text(lookup: CardLookup) -> str:
    footnote = f"Legality is for {lookup.day}; {lookup.cards.where_data_ends}."
    cards = (lines(_entry(entry)) for entry in lookup.entries)
    return paragraphs(*cards, notes([*(f"Note: {note}." for note in lookup.notes), footnote]))


def _entry(entry: CardEntry) -> Iterator[str]:
    card = entry.prints[0]
    kind = f"{card.kind} Pokémon" if card.is_pokemon else str(card.kind)
    traits = [kind, f"{card.hp} HP" if card.hp else "", "/".join(type_names(card.types))]
    yield f"{bold(card.name)} · {' · '.join([*filter(None, traits), *sorted(card.tags)])}"
    for label, text in _facts(card):
        yield wrapped(text, f"  {label:<10}", _INDENT) if text else ""
    # No-break spaces keep each print on one line.
    prints = (f"{p.print_code}{f' ({p.mark})' if p.mark else ''}" for p in entry.prints)
    unbroken = ", ".join(each.replace(" ", "\xa0") for each in prints)
    yield wrapped(unbroken, "  Prints    ", _INDENT).replace("\xa0", " ")
    for legality in entry.legality:
        verdict = f"{coloured('illegal', 'no')}, {legality.reason}" if legality.reason else ""
        yield f"  {legality.title:<9} {verdict or coloured('legal')}"


def _facts(card: Card) -> Iterator[tuple[str, str]]:
    yield "From", card.evolves_from
    yield from (("Ability", ability) for ability in card.abilities)
    yield from (("Attack", _attack(attack)) for attack in card.attacks)
    yield "Provides", " + ".join(map(_unit, card.provides))
    if card.hp:
        weakness, resistance = _modifier(card.weakness), _modifier(card.resistance)
        yield "Retreat", f"{card.retreat} · Weakness {weakness} · Resistance {resistance}"


def _attack(attack: Attack) -> str:
    effects = [
        attack.damage,
        *attack.inflicts,
        *(f"{c} on heads" for c in attack.inflicts_on_heads),
    ]
    cost = ", ".join(type_names(attack.cost)) or "free"
    return f"{attack.name} ({cost}) {', '.join(filter(None, effects))}"


def _unit(symbols: str) -> str:
    return "any type" if symbols == EVERY_TYPE else " or ".join(type_names(symbols))


def _modifier(written: str) -> str:
    amount = written.lstrip("".join(TYPE_NAMES))
    return f"{'/'.join(type_names(written.removesuffix(amount)))} {amount}" if written else "none"


def as_json(lookup: CardLookup) -> Json:
    cards = [_card_json(entry) for entry in lookup.entries]
    return {"date": lookup.day, "cards": cards, "notes": lookup.notes}


def _card_json(entry: CardEntry) -> Json:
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
        "abilities": card.abilities,
        "attacks": [_attack_json(attack) for attack in card.attacks],
        "provides": [type_names(unit) for unit in card.provides],
        "prints": [
            {"set": p.set, "number": p.number, "mark": p.mark or None} for p in entry.prints
        ],
        "legality": {
            each.format: {"legal": not each.reason, "reason": each.reason or None}
            for each in entry.legality
        },
    }


def _attack_json(attack: Attack) -> Json:
    return {
        "name": attack.name,
        "cost": type_names(attack.cost),
        "damage": attack.damage,
        "inflicts": attack.inflicts,
        "inflicts_on_heads": attack.inflicts_on_heads,
    }
