"""The report of `deal`."""

from collections.abc import Sequence

from deckcheck.analysis.dealing import Deal
from deckcheck.cards.card import Card, Kind
from deckcheck.output.json_document import caveats_json, document
from deckcheck.output.terminal import bold, dim, lines, notes, paragraphs, table, warnings, wrapped

_MULLIGANS_SHOWN = 8


def as_text(deal: Deal) -> str:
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
        warnings(deal.caveats),
        f"{deal.submission.label}: a sample opening (--seed {deal.seed})",
        lines(mulligans),
        _cards("Hand", hand),
        _cards("Prizes", deal.prizes),
        lines([bold("Next draws"), table(draws, "llll")]) if draws else "",
        notes(deal.caveats.assumptions),
    )


def _cards(title: str, cards: Sequence[Card]) -> str:
    return lines([bold(title), table([["", card.name, dim(card.kind)] for card in cards], "lll")])


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def as_json(deal: Deal) -> str:
    return document(
        {
            "seed": deal.seed,
            "mulligans": [_names(hand) for hand in deal.mulligans],
            "hand": _names(deal.hand),
            "prizes": _names(deal.prizes),
            "draws": _names(deal.draws),
            **caveats_json(deal.caveats),
        }
    )
