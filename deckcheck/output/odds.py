"""The reports of `odds`: the opening-hand table, and answers to queries."""

from collections.abc import Sequence
from fractions import Fraction

from deckcheck.analysis.openings import Answer, Odds, Overview, Row
from deckcheck.analysis.tuning import Change
from deckcheck.output.figures import one_in, percent, points
from deckcheck.output.json_document import Json, caveats_json, document
from deckcheck.output.terminal import bar, bold, lines, notes, paragraphs, table, warnings, wrapped
from deckcheck.support.text import counted, printable, shortened

_EXCHANGE_NOTE = "Each change is in exchange for a card that does not matter here."
_BASICS_NOTE = " Basics always matter, since they decide which hands you keep."


def overview_as_text(odds: Odds, overview: Overview) -> str:
    headline = [
        [label, percent(chance), bar(chance)]
        for label, chance in headline_figures(overview).items()
    ]
    turns = list(overview.cards[0].seen)
    headers = ["", "#", *(f"Turn {n}" if n else "Hand" for n in turns), "Prized", "All", ""]
    rows: list[Sequence[object]] = []
    category = overview.cards[0].category
    for row in (*overview.cards, *overview.groups):
        if row.category is not category:
            rows.append([""] * len(headers))
            category = row.category
        chances = map(percent, (*row.seen.values(), row.any_prized, row.all_prized))
        hand_bar = bar(row.seen[0], 4 if len(turns) > 2 else 16)
        rows.append([shortened(row.name, 22), row.copies, *chances, hand_bar])
    legend = "Each figure is for at least one copy, except All: every copy is prized."
    return paragraphs(
        warnings(odds.caveats),
        bold(f"{odds.submission.label}: opening odds"),
        table(headline, "lrl"),
        table(rows, "l" + "r" * (len(headers) - 2) + "l", headers),
        notes([legend, *assumptions(odds)]),
    )


def headline_figures(overview: Overview) -> dict[str, Fraction]:
    return {
        "A lone Basic to start with": overview.lone_basic,
        "A Supporter by your first turn": overview.supporter_by_first_turn,
        "An Energy by your first turn": overview.energy_by_first_turn,
    }


def answers_as_text(odds: Odds, answers: Sequence[Answer], turn: int) -> str:
    when = f"the cards seen by turn {turn}" if turn else "the opening hand"
    footnotes = [f"A card with no `by` is looked for in {when}.", *assumptions(odds)]
    if any(answer.changes for answer in answers):
        footnotes.insert(0, _EXCHANGE_NOTE + ("" if odds.opening.raw else _BASICS_NOTE))
    return paragraphs(warnings(odds.caveats), *map(_answer, answers), notes(footnotes))


def assumptions(odds: Odds) -> list[str]:
    opening = odds.opening
    hand = (
        "one shuffle, mulligan or not" if opening.raw else "a kept hand, one with a Basic Pokémon"
    )
    extra = f" + {opening.extra_draws} extra" if opening.extra_draws else ""
    return [
        f"Exact, for {hand}, with {opening.size} cards and {counted(opening.prizes, 'Prize')}. "
        f"By turn T you have seen 7{extra} + T cards, before any search or draw card.",
        *odds.caveats.assumptions,
    ]


def _answer(answer: Answer) -> str:
    figure = f"  {percent(answer.chance, 2):>7}  {one_in(answer.chance)}  {bar(answer.chance)}"
    parts = [bold(wrapped(printable(answer.query))), figure.rstrip()]
    if answer.changes is None:
        return lines(parts)
    return paragraphs(lines(parts), _changes(answer.changes))


def _changes(changes: Sequence[Change]) -> str:
    if not changes:
        return "No change of one card is within the limits."
    largest = max(abs(float(each.gain)) for each in changes) or 1
    rows = [
        [
            f"{each.change:+} {shortened(each.name, 30)}",
            f"{each.copies} → {each.copies + each.change}",
            percent(each.chance, 2),
            points(each.gain, 2),
            bar(max(float(each.gain), 0) / largest, 14),
        ]
        for each in changes
    ]
    return table(rows, "lrrrl", ["Change", "Copies", "Chance", "Points", ""])


def overview_as_json(odds: Odds, overview: Overview) -> str:
    rows = {"cards": list(map(_row, overview.cards)), "groups": list(map(_row, overview.groups))}
    return document({**_context(odds), **overview._asdict(), **rows})


def answers_as_json(odds: Odds, answers: Sequence[Answer], turn: int) -> str:
    queries = [
        {"query": answer.query, "chance": answer.chance}
        | ({} if answer.changes is None else {"tune": [c._asdict() for c in answer.changes]})
        for answer in answers
    ]
    return document({**_context(odds), "turn": turn, "queries": queries})


def _context(odds: Odds) -> Json:
    opening = odds.opening
    return {
        "given": "one shuffle" if opening.raw else "kept hand",
        "deck_size": opening.size,
        "prizes": opening.prizes,
        "extra_draws": opening.extra_draws,
        **caveats_json(odds.caveats),
    }


def _row(row: Row) -> Json:
    return {
        "name": row.name,
        "copies": row.copies,
        "seen": [{"turn": turn, "chance": chance} for turn, chance in row.seen.items()],
        "any_prized": row.any_prized,
        "all_prized": row.all_prized,
    }
