"""The result of `validate` as JSON."""

import json
from functools import lru_cache

from deckcheck.analysis.validation import DeckReport
from deckcheck.analysis.validation_run import Validation
from deckcheck.checks.finding import Finding
from deckcheck.decklist.deck import Match
from deckcheck.output.json_document import Json, document_with_rows, with_rows


def render(validation: Validation[str]) -> str:
    cards = validation.cards
    body = {
        "card_data": {"source": cards.table.provenance.source, "newest_set": cards.newest_set.code},
        "errors": [failure._asdict() for failure in validation.failures],
    }
    return document_with_rows(body, "decks", validation.in_order())


def describe(report: DeckReport) -> str:
    submission, deck = report.submission, report.submission.deck
    pokemon, trainer, energy = deck.make_up.values()
    summary = {
        "path": submission.path,
        "name": submission.title,
        "format": submission.rules.format.name,
        "date": submission.rules.day.isoformat(),
        "verdict": report.verdict,
        "counts": {
            "total": deck.size,
            "pokemon": pokemon,
            "trainer": trainer,
            "energy": energy,
            "basic_pokemon": deck.starters,
        },
        "playable_in": report.playable_in,
        "findings": [finding_json(finding) for finding in report.findings],
    }
    # The lines are most of a large report, and decks share most of what there is to say of them.
    lines = [
        f'{{"line": {entry.line.number}, "count": {entry.copies}, {_card_fields(entry.match)}}}'
        for entry in deck.entries
    ]
    return with_rows(json.dumps(summary), "cards", lines)


@lru_cache(maxsize=1 << 15)
def _card_fields(match: Match) -> str:
    return json.dumps({**card_json(match), "match": match.matched_by})[1:-1]


def card_json(match: Match) -> Json:
    return {"name": match.card.name, "set": match.set or None, "number": match.number or None}


def finding_json(finding: Finding) -> Json:
    return {
        "code": finding.code,
        "severity": finding.severity,
        "line": finding.line,
        "lines": [quote.line.number for quote in finding.quotes],
        "message": finding.message,
        "help": finding.help,
    }
