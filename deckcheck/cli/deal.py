"""Run `deckcheck deal`: have `simulation.deal` shuffle a list, and print the opening."""

from collections.abc import Sequence

import click

from deckcheck.cards.card import Card, Kind
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bold,
    dim,
    format_notes,
    format_warnings,
    join_lines,
    join_paragraphs,
    table,
    wrapped,
)
from deckcheck.simulation.deal import Deal, deal
from deckcheck.validation.for_odds import Caveats, opening_with_caveats

_MAX_MULLIGANS_SHOWN = 8


@click.command("deal")
@options.list_argument
@options.seed
@options.keep_optional
@options.pipeline_options()
@options.output_format()
def command(
    setup: options.Setup, source: str, seed: int, keep_optional: bool, output_format: str
) -> None:
    """Shuffle a list, and deal a sample opening hand.

    It shows any mulligans, the hand that you keep, the Prize cards and your next draws. Run it
    again for another hand.

    \b
    Examples:
      deckcheck deal my-deck.txt
      deckcheck deal my-deck.txt --seed 7
    """
    (loaded,) = setup.create_pipeline().load_one_deck_per_path(source)
    odds = opening_with_caveats(loaded, keep_optional=keep_optional)
    dealt = deal(odds.opening, seed)
    if output_format == "json":
        console.write(_deal_json(dealt, seed, odds.caveats))
    else:
        heading = f"{loaded.label}: a sample opening (--seed {seed})"
        console.write(_format_deal(dealt, heading, odds.caveats))


def _format_deal(dealt: Deal, heading: str, caveats: Caveats) -> str:
    """Return the text of a deal: the mulligans, the hand, the Prizes and the next draws."""
    mulligans = [
        wrapped(", ".join(_card_names(hand)), f"Mulligan {number}: ", "  ")
        for number, hand in enumerate(dealt.mulligans[:_MAX_MULLIGANS_SHOWN], 1)
    ]
    if len(dealt.mulligans) > _MAX_MULLIGANS_SHOWN:
        mulligans.append(f"… and {len(dealt.mulligans) - _MAX_MULLIGANS_SHOWN} more mulligans")
    hand = sorted(dealt.hand, key=lambda card: (list(Kind).index(card.kind), card.name))
    draws = [
        ["", f"Turn {turn}", card.name, dim(card.kind)] for turn, card in enumerate(dealt.draws, 1)
    ]
    return join_paragraphs(
        format_warnings(caveats.warnings),
        heading,
        join_lines(mulligans),
        _format_cards("Hand", hand),
        _format_cards("Prizes", dealt.prizes),
        join_lines([bold("Next draws"), table(draws, "llll")]) if draws else "",
        format_notes(caveats.assumptions),
    )


def _format_cards(title: str, cards: Sequence[Card]) -> str:
    """Return a title, and below it a row with each card's name and kind."""
    return join_lines(
        [bold(title), table([["", card.name, dim(card.kind)] for card in cards], "lll")]
    )


def _card_names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def _deal_json(dealt: Deal, seed: int, caveats: Caveats) -> Json:
    return {
        "seed": seed,
        "mulligans": [_card_names(hand) for hand in dealt.mulligans],
        "hand": _card_names(dealt.hand),
        "prizes": _card_names(dealt.prizes),
        "draws": _card_names(dealt.draws),
        **caveats._asdict(),
    }
