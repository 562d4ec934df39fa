"""deckcheck mulligan"""

from fractions import Fraction

import click

from deckcheck.cli.common import console, options, terminal
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bar, bold, lines, paragraphs, percent, points, table
from deckcheck.odds.mulligan import expected_extra_cards, expected_mulligans
from deckcheck.odds.overview import Mulligans
from deckcheck.support import shortened
from deckcheck.validation.for_odds import DeckOpening, opening_of, with_caveats


@click.command("mulligan")
@options.list_argument
@options.pipeline_options()
@options.versus("Also show the extra cards that each side can expect against this list.")
@options.keep_optional
@options.output_format()
def command(
    setup: options.Setup, source: str, vs: str | None, keep_optional: bool, output_format: str
) -> None:
    """Exact mulligan odds, and which Pokémon you start with.

    \b
    Examples:
      deckcheck mulligan my-deck.txt
      deckcheck mulligan my-deck.txt --vs their-deck.txt
    """
    decks = setup.pipeline().one_deck_each(source, vs)
    mine, *others = (with_caveats(deck, keep_optional=keep_optional) for deck in decks)
    theirs = others[0] if others else None
    # The chance if optional starters are treated the other way.
    other = opening_of(mine.loaded, raw=True, keep_optional=not keep_optional)
    other_choice = other.mulligan if other.starters != mine.opening.starters else None
    console.write((as_json if output_format == "json" else as_text)(mine, theirs, other_choice))


def as_text(mine: DeckOpening, theirs: DeckOpening | None, other_choice: Fraction | None) -> str:
    report = Mulligans(mine.opening)
    opening = report.opening
    noun = "Basic Pokémon" if opening.starters == mine.loaded.deck.starters else "starters"
    headline = [
        f"{mine.loaded.label}: {opening.starters} {noun} in {opening.size} cards",
        bold(f"Mulligan {percent(report.chance)} ({terminal.one_in(report.chance)})")
        + f" · {float(report.expected):.2f} expected in a game",
    ]
    if other_choice is not None:
        headline.append(f"With the other choice on optional starters: {percent(other_choice)}")
    starters = [
        [
            shortened(s.name, 28),
            s.copies,
            percent(s.can_start),
            percent(s.must_start),
            bar(s.can_start, 18),
        ]
        for s in report.starters
    ]
    counts = [
        [
            f"{n}{' (now)' if n == opening.starters else ''}",
            percent(p),
            points(p - report.chance) if n != opening.starters else "",
            bar(p),
        ]
        for n, p in report.with_other_counts.items()
    ]
    assumptions = [
        "Exact. A mulligan is a 7-card hand with no Basic Pokémon. You must start a Pokémon when "
        "it is the only kind of Basic in the hand that you keep.",
        *mine.caveats.assumptions,
        *(f"Opponent: {each}" for each in (theirs.caveats.assumptions if theirs else ())),
    ]
    return paragraphs(
        terminal.warnings(mine.caveats.warnings),
        terminal.warnings(theirs.caveats.warnings, "opponent: ") if theirs else "",
        lines(headline),
        terminal.chart(report.in_a_row, "Mulligans in a row"),
        terminal.chart(report.basics_in_hand, "Basics in a kept hand"),
        table(starters, "lrrrl", ["Starter", "Copies", "Can start", "Must start", ""]),
        table(counts, "lrrl", ["Basics in the deck", "Mulligan", "Points", ""]),
        _matchup(mine, theirs) if theirs else "",
        terminal.notes(assumptions),
    )


def _matchup(mine: DeckOpening, theirs: DeckOpening) -> str:
    rows = [
        [
            side.loaded.label,
            percent(side.opening.mulligan),
            f"{float(_extra_cards(side, other)):.2f}",
        ]
        for side, other in ((mine, theirs), (theirs, mine))
    ]
    return table(rows, "lrr", ["Against each other", "Mulligan", "Extra cards expected"])


def _extra_cards(side: DeckOpening, other: DeckOpening) -> Fraction:
    return expected_extra_cards(side.opening.mulligan, other.opening.mulligan)


def as_json(mine: DeckOpening, theirs: DeckOpening | None, other_choice: Fraction | None) -> Json:
    report = Mulligans(mine.opening)
    body = {
        "cards": report.opening.size,
        "basic_pokemon": mine.loaded.deck.starters,
        "mulligan": report.chance,
        "expected_mulligans": report.expected,
        "in_a_row": {count.replace(" ", "_"): p for count, p in report.in_a_row.items()},
        "basics_in_kept_hand": [
            {"count": n, "chance": p} for n, p in report.basics_in_hand.items()
        ],
        "starters": [starter._asdict() for starter in report.starters],
        "by_basic_count": [
            {"basic_pokemon": n, "mulligan": p, "expected_mulligans": expected_mulligans(p)}
            for n, p in report.with_other_counts.items()
        ],
        "mulligan_with_other_choice": other_choice,
        **mine.caveats._asdict(),
    }
    if theirs:
        body["expected_extra_cards"] = _extra_cards(mine, theirs)
        body["vs"] = {
            "basic_pokemon": theirs.loaded.deck.starters,
            "mulligan": theirs.opening.mulligan,
            "expected_extra_cards": _extra_cards(theirs, mine),
            **theirs.caveats._asdict(),
        }
    return body
