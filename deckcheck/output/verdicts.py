"""The words for a verdict, the same in every kind of output."""

from collections.abc import Iterator

from deckcheck.analysis.validation import DeckReport, count_excluded_cards
from deckcheck.analysis.validation_run import Part, Validation
from deckcheck.checks.finding import Severity, Verdict
from deckcheck.formats.rules import Rules
from deckcheck.output.figures import percent
from deckcheck.support.text import counted


def what_was_checked(rules: Rules) -> str:
    title = rules.format.title
    return f"{title} on {rules.day}" if rules.limits_cards else title


def problem_counts(report: DeckReport) -> list[str]:
    counts = {kind: len(report.of_severity(kind)) for kind in (Severity.ERROR, Severity.WARNING)}
    return [counted(count, kind) for kind, count in counts.items() if count]


def qualifier(report: DeckReport) -> str:
    """ "deck-building rules, 1 error" """
    return ", ".join([what_was_checked(report.submission.rules), *problem_counts(report)])


def vital_figures(report: DeckReport) -> str:
    deck = report.submission.deck
    figures = [counted(deck.size, "card"), f"{deck.starters} Basic Pokémon"]
    if report.mulligan is not None:
        figures.append(f"mulligan {percent(report.mulligan)}")
    return " · ".join(figures)


def goes_on_to_tournaments(report: DeckReport) -> bool:
    """Nobody should take "legal at the kitchen table" for "legal on Saturday"."""
    return report.submission.rules.format.name == "unlimited"


def tournament_verdicts(report: DeckReport) -> Iterator[tuple[str, Verdict, str]]:
    """Each tournament format's title, its verdict, and whether it takes the deck, in words."""
    if not goes_on_to_tournaments(report) or report.verdict is Verdict.ILLEGAL:
        return
    for name, verdict in sorted(report.playable_in.items(), key=lambda p: p[1] != Verdict.LEGAL):
        if name == "glc" and verdict is Verdict.ILLEGAL:
            continue  # Only a deck that was built for it comes close.
        there = report.submission.in_format(name)
        answer = "takes it" if verdict is Verdict.LEGAL else "may take it"
        if verdict is Verdict.ILLEGAL:
            out = count_excluded_cards(there)
            answer = f"does not allow {out} of its {there.deck.size} cards"
        if verdict is not Verdict.LEGAL:
            answer += f"; `--format {name}` says more"
        yield there.rules.format.title, verdict, answer


def rotation_outlook(report: DeckReport) -> list[str]:
    """For `--format next`: how many cards leave, and the reprints that stay."""
    deck, rules = report.submission.deck, report.submission.rules
    if not (coming := rules.format.coming):
        return []
    when = "the next rotation, as expected; none is announced yet"
    total = f"{count_excluded_cards(report.submission)} of {deck.size} cards leave Standard"
    sentences = [f"{total} at {when}." if coming.is_expected else f"{total} on {coming.start}."]
    for card in dict.fromkeys(e.card for e in deck.entries if not e.card.is_basic_energy):
        if rules.has_left(card) and not rules.exclusion(card):
            reprint = next(filter(rules.admits_print, rules.cards.reprints(card)))
            sentences.append(f"{card} stays, as its reprint {reprint.print_code} does.")
    return sentences


def rejection(report: DeckReport) -> str:
    """Empty unless the deck fails without being illegal."""
    if not report.fails or report.legality is Verdict.ILLEGAL:
        return ""
    if report.verdict is Verdict.ILLEGAL:
        return f"the deck is {report.legality}, but misses this repository's target for its odds"
    return f"{report.verdict} ({qualifier(report)}), which this run does not accept"


def total(validation: Validation[Part]) -> str:
    tally = validation.tally
    parts = [f"{tally[verdict]:,} {verdict}" for verdict in reversed(Verdict) if tally[verdict]]
    text = f"{counted(len(validation.decks), 'deck')}: {', '.join(parts) or 'none checked'}"
    passing = (deck for deck in validation.decks if deck.verdict is not Verdict.ILLEGAL)
    if rejected := sum(deck.fails for deck in passing):
        text += f"; {rejected:,} not accepted, for a warning, a doubt or a missed target"
    if validation.failures:
        text += f"; {counted(len(validation.failures), 'file')} could not be checked"
    return text
