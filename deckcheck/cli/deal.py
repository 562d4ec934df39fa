"""deckcheck deal"""

from collections.abc import Sequence

import click

from deckcheck.cards.card import Card, Kind
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    dim,
    lines,
    notes,
    paragraphs,
    table,
    warnings,
    wrapped,
)
from deckcheck.simulation.deal import Deal, deal
from deckcheck.validation.for_odds import Caveats, with_caveats

_MULLIGANS_SHOWN = 8


@click.command("deal")
@options.list_argument
@options.pipeline_options()
@options.seed
@options.keep_optional
@options.output_format()
def command(
    setup: options.Setup, source: str, seed: int, keep_optional: bool, output_format: str
) -> None:
    """Deal a sample opening: mulligans, hand, Prizes and next draws.

    \b
    Examples:
      deckcheck deal my-deck.txt
      deckcheck deal my-deck.txt --seed 7
    """
    loaded, opening, caveats = with_caveats(
        *setup.pipeline().one_deck_each(source), keep_optional=keep_optional
    )
    dealt = deal(opening, seed)
    console.write(
        as_json(dealt, seed, caveats)
        if output_format == "json"
        else (as_text(dealt, f"{loaded.label}: a sample opening (--seed {seed})", caveats))
    )


def as_text(deal: Deal, heading: str, caveats: Caveats) -> str:
    mulligans = [
        wrapped(", ".join(_names(hand)), f"Mulligan {number}: ", "  ")
        for number, hand in enumerate(deal.mulligans[:_MULLIGANS_SHOWN], 1)
    ]
    if len(deal.mulligans) > _MULLIGANS_SHOWN:
        mulligans.append(f"… and {len(deal.mulligans) - _MULLIGANS_SHOWN} more mulligans")
    hand = sorted(deal.hand, key=lambda card: (list(Kind).index(card.kind), card.name))
    draws = [
        ["", f"Turn {turn}", card.name, dim(card.kind)] for turn, card in enumerate(deal.draws, 1)
    ]
    return paragraphs(
        warnings(caveats.warnings),
        heading,
        lines(mulligans),
        _cards("Hand", hand),
        _cards("Prizes", deal.prizes),
        lines([bold("Next draws"), table(draws, "llll")]) if draws else "",
        notes(caveats.assumptions),
    )


def _cards(title: str, cards: Sequence[Card]) -> str:
    return lines([bold(title), table([["", card.name, dim(card.kind)] for card in cards], "lll")])


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def as_json(deal: Deal, seed: int, caveats: Caveats) -> Json:
    return {
        "seed": seed,
        "mulligans": [_names(hand) for hand in deal.mulligans],
        "hand": _names(deal.hand),
        "prizes": _names(deal.prizes),
        "draws": _names(deal.draws),
        **caveats._asdict(),
    }
