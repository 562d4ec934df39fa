"""The result of `validate` as JSON."""

from deckcheck.analysis.validation import DeckReport, Validation
from deckcheck.checks.finding import Finding
from deckcheck.decklist.deck import Entry
from deckcheck.output.json_document import Json, document


def render(validation: Validation) -> str:
    cards = validation.cards
    body = {
        "card_data": {"source": cards.table.provenance.source, "newest_set": cards.newest_set.code},
        "decks": [_deck(report) for report in validation.reports],
        "errors": [failure._asdict() for failure in validation.failures],
    }
    return document(body, compact=len(validation.reports) > 1)


def _deck(report: DeckReport) -> Json:
    submission, deck = report.submission, report.submission.deck
    return {
        "path": submission.path,
        "name": submission.title,
        "format": submission.rules.format.name,
        "date": submission.rules.day.isoformat(),
        "verdict": report.verdict,
        "counts": {
            "total": deck.size,
            **{category.name.lower(): count for category, count in deck.make_up.items()},
            "basic_pokemon": deck.starters,
        },
        "playable_in": report.playable_in,
        "cards": [_card(entry) for entry in deck.entries],
        "findings": [finding_json(finding) for finding in report.findings],
    }


def _card(entry: Entry) -> Json:
    match = entry.match
    return {
        "line": entry.line.number,
        "count": entry.copies,
        "name": match.card.name,
        "set": match.set or None,
        "number": match.number or None,
        "match": match.basis,
    }


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.line,
        "lines": [quote.line.number for quote in finding.quotes],
        "message": finding.message,
        "help": finding.help,
    }
