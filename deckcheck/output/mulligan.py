"""The report of `mulligan`."""

from deckcheck.analysis.mulligans import Matchup, MulliganReport
from deckcheck.odds.mulligan import expected_mulligans
from deckcheck.output.figures import one_in, percent, points
from deckcheck.output.json_document import caveats_json, document
from deckcheck.output.terminal import bar, bold, lines, notes, paragraphs, table, warnings
from deckcheck.support.text import shortened


def as_text(report: MulliganReport, matchup: Matchup | None) -> str:
    opening = report.opening
    headline = [
        f"{report.submission.label}: {opening.starters} {_starters_noun(report)} "
        f"in {opening.size} cards",
        bold(f"Mulligan {percent(report.chance)} ({one_in(report.chance)})")
        + f" · {float(report.expected):.2f} expected in a game",
    ]
    if report.other_choice is not None:
        headline.append(
            f"With the other choice on optional starters: {percent(report.other_choice)}"
        )
    streaks = [[count, percent(p), bar(p)] for count, p in report.in_a_row.items()]
    basics = [[count, percent(p), bar(p)] for count, p in report.basics_in_hand.items()]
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
        *report.caveats.assumptions,
        *(
            f"Opponent: {each}"
            for each in (matchup.opponent.caveats.assumptions if matchup else ())
        ),
    ]
    return paragraphs(
        warnings(report.caveats),
        warnings(matchup.opponent.caveats, "opponent: ") if matchup else "",
        lines(headline),
        table(streaks, "lrl", ["Mulligans in a row", "Chance", ""]),
        table(basics, "lrl", ["Basics in a kept hand", "Chance", ""]),
        table(starters, "lrrrl", ["Starter", "Copies", "Can start", "Must start", ""]),
        table(counts, "lrrl", ["Basics in the deck", "Mulligan", "Points", ""]),
        _matchup(report, matchup) if matchup else "",
        notes(assumptions),
    )


def _starters_noun(report: MulliganReport) -> str:
    only_basics = report.opening.starters == report.submission.deck.starters
    return "Basic Pokémon" if only_basics else "starters"


def _matchup(report: MulliganReport, matchup: Matchup) -> str:
    sides = ((report, matchup.my_extra_cards), (matchup.opponent, matchup.their_extra_cards))
    rows = [
        [side.submission.label, percent(side.chance), f"{float(cards):.2f}"]
        for side, cards in sides
    ]
    return table(rows, "lrr", ["Against each other", "Mulligan", "Extra cards expected"])


def as_json(report: MulliganReport, matchup: Matchup | None) -> str:
    body = {
        "cards": report.opening.size,
        "basic_pokemon": report.submission.deck.starters,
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
        "mulligan_with_other_choice": report.other_choice,
        **caveats_json(report.caveats),
    }
    if matchup:
        body["expected_extra_cards"] = matchup.my_extra_cards
        body["vs"] = {
            "basic_pokemon": matchup.opponent.submission.deck.starters,
            "mulligan": matchup.opponent.chance,
            "expected_extra_cards": matchup.their_extra_cards,
            **caveats_json(matchup.opponent.caveats),
        }
    return document(body)
