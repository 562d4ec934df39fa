"""Run `deckcheck mulligan`: print the mulligan and starter odds that `odds` works out."""

from fractions import Fraction

import click

from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import (
    bar,
    bar_chart,
    bold,
    format_notes,
    format_warnings,
    join_lines,
    join_paragraphs,
    one_in,
    percent,
    percentage_points,
    table,
)
from deckcheck.odds.mulligan import expected_extra_cards, expected_mulligans
from deckcheck.odds.overview import Mulligans
from deckcheck.support import shortened
from deckcheck.validation.for_odds import DeckOpening, opening_of, opening_with_caveats


@click.command("mulligan")
@options.list_argument
@options.versus(
    "Compare with an opponent's list, and show how many extra cards each player can expect to draw "
    "for the other's mulligans."
)
@options.keep_optional
@options.pipeline_options()
@options.output_format()
def command(
    setup: options.Setup, source: str, vs: str | None, keep_optional: bool, output_format: str
) -> None:
    """Work out the exact chance of a mulligan, and which Pokémon you start with.

    A mulligan is an opening hand with no Basic Pokémon, which you must shuffle back and draw again.
    The report also shows what one Basic more or fewer in LIST would do.

    \b
    Examples:
      deckcheck mulligan my-deck.txt
      deckcheck mulligan my-deck.txt --vs their-deck.txt
    """
    decks = setup.create_pipeline().load_one_deck_per_path(source, vs)
    mine, *others = (opening_with_caveats(deck, keep_optional=keep_optional) for deck in decks)
    theirs = others[0] if others else None
    # A deck with optional starters also gets the chance for the opposite of `--keep-optional`.
    opposite = opening_of(mine.loaded, raw=True, keep_optional=not keep_optional)
    other_choice = opposite.mulligan if opposite.starters != mine.opening.starters else None
    render = _mulligans_json if output_format == "json" else _format_mulligans
    console.write(render(mine, theirs, other_choice))


def _format_mulligans(
    mine: DeckOpening, theirs: DeckOpening | None, other_choice: Fraction | None
) -> str:
    """Return the text report. `other_choice` is the chance with `--keep-optional` reversed."""
    mulligans, opening = Mulligans(mine.opening), mine.opening
    noun = "Basic Pokémon" if opening.starters == mine.loaded.deck.starters else "starters"
    chance = bold(f"Mulligan {percent(mulligans.chance)} ({one_in(mulligans.chance)})")
    headline = [
        f"{mine.loaded.label}: {opening.starters} {noun} in {opening.size} cards",
        f"{chance} · {float(mulligans.expected):.2f} expected in a game",
    ]
    if other_choice is not None:
        headline.append(f"With the other choice on optional starters: {percent(other_choice)}")
    assumptions = [
        "Exact. A mulligan is a 7-card hand with no Basic Pokémon. You must start a Pokémon when "
        "it is the only kind of Basic in the hand that you keep.",
        *mine.caveats.assumptions,
    ]
    if theirs:
        assumptions += [f"Opponent: {assumption}" for assumption in theirs.caveats.assumptions]
    return join_paragraphs(
        format_warnings(mine.caveats.warnings),
        format_warnings(theirs.caveats.warnings, "opponent: ") if theirs else "",
        join_lines(headline),
        bar_chart(mulligans.in_a_row, "Mulligans in a row"),
        bar_chart(mulligans.basics_in_hand, "Basics in a kept hand"),
        _format_starters(mulligans),
        _format_other_counts(mulligans),
        _format_matchup(mine, theirs) if theirs else "",
        format_notes(assumptions),
    )


def _format_starters(mulligans: Mulligans) -> str:
    """Return a table of how often each Basic Pokémon can start, and how often it must."""
    rows = [
        [
            shortened(starter.name, 28),
            starter.copies,
            percent(starter.can_start),
            percent(starter.must_start),
            bar(starter.can_start, 18),
        ]
        for starter in mulligans.starters
    ]
    return table(rows, "lrrrl", ["Starter", "Copies", "Can start", "Must start", ""])


def _format_other_counts(mulligans: Mulligans) -> str:
    """Return a table of the chance of a mulligan with more or fewer Basics in the deck."""
    rows = []
    for basics, chance in mulligans.with_other_counts.items():
        if basics == mulligans.opening.starters:
            label, change = f"{basics} (now)", ""
        else:
            label, change = str(basics), percentage_points(chance - mulligans.chance)
        rows.append([label, percent(chance), change, bar(chance)])
    return table(rows, "lrrl", ["Basics in the deck", "Mulligan", "Points", ""])


def _format_matchup(mine: DeckOpening, theirs: DeckOpening) -> str:
    """Return a table of each deck's chance of a mulligan, and the extra cards it can expect."""
    rows = [
        [
            side.loaded.label,
            percent(side.opening.mulligan),
            f"{float(_extra_cards(side, opponent)):.2f}",
        ]
        for side, opponent in ((mine, theirs), (theirs, mine))
    ]
    return table(rows, "lrr", ["Against each other", "Mulligan", "Extra cards expected"])


def _extra_cards(side: DeckOpening, opponent: DeckOpening) -> Fraction:
    """Return how many extra cards a side draws on average for the opponent's mulligans."""
    return expected_extra_cards(side.opening.mulligan, opponent.opening.mulligan)


def _mulligans_json(
    mine: DeckOpening, theirs: DeckOpening | None, other_choice: Fraction | None
) -> Json:
    """Return the JSON report. `other_choice` is the chance with `--keep-optional` reversed."""
    mulligans = Mulligans(mine.opening)
    document = {
        "cards": mine.opening.size,
        "basic_pokemon": mine.loaded.deck.starters,
        "mulligan": mulligans.chance,
        "expected_mulligans": mulligans.expected,
        "in_a_row": {
            count.replace(" ", "_"): chance for count, chance in mulligans.in_a_row.items()
        },
        "basics_in_kept_hand": [
            {"count": count, "chance": chance} for count, chance in mulligans.basics_in_hand.items()
        ],
        "starters": [starter._asdict() for starter in mulligans.starters],
        "by_basic_count": [
            {
                "basic_pokemon": basics,
                "mulligan": chance,
                "expected_mulligans": expected_mulligans(chance),
            }
            for basics, chance in mulligans.with_other_counts.items()
        ],
        "mulligan_with_other_choice": other_choice,
        **mine.caveats._asdict(),
    }
    if theirs:
        document["expected_extra_cards"] = _extra_cards(mine, theirs)
        document["vs"] = {
            "basic_pokemon": theirs.loaded.deck.starters,
            "mulligan": theirs.opening.mulligan,
            "expected_extra_cards": _extra_cards(theirs, mine),
            **theirs.caveats._asdict(),
        }
    return document
