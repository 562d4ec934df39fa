"""Render the result of `validate` as JSON. docs/api.md describes the keys."""

from functools import lru_cache

from deckcheck.cli.common import console
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.verdicts import card_json, finding_json, player_json, unchecked_json
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.decklist.deck import Match
from deckcheck.formats.format import TOURNAMENT_FORMATS
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Detail
from deckcheck.validation.summary import Summary


class JsonRenderer(Renderer):
    """The renderer for `--output-format json`."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[Json] = []

    def detail_needed(self, *, is_long: bool) -> Detail:
        """Ask for each deck's advice, and its verdict in every tournament format."""
        return Detail(advice=True, other_formats=TOURNAMENT_FORMATS)

    def add(self, report: DeckReport) -> None:
        """Keep the deck's JSON."""
        self._decks.append(_deck_json(report))

    def write(self, summary: Summary) -> None:
        """Print the JSON document, which is indented unless it has several decks."""
        cards = self.pipeline.rules.cards
        card_data = {"source": cards.table.provenance.source, "newest_set": cards.newest_set.code}
        document = {
            "card_data": card_data,
            **unchecked_json(summary),
            "warnings": self.pipeline.listener.warnings,
            "decks": self._decks,
        }
        # Indenting is slow, and nobody reads the JSON of many decks.
        console.write(document, indent=2 if summary.decks < 2 else None)


def _deck_json(report: DeckReport) -> Json:
    """Return a deck's verdict, counts, findings and cards, for JSON."""
    loaded, deck = report.loaded, report.loaded.deck
    pokemon, trainer, energy = deck.make_up.values()
    return {
        "path": loaded.path,
        "name": loaded.title,
        "player": player_json(loaded.player),
        "place": loaded.place or None,
        "format": loaded.rules.format.name,
        "date": loaded.rules.day,
        "rules_known_until": loaded.rules.vouched_until,
        "verdict": report.verdict,
        "counts": {
            "total": deck.size,
            "pokemon": pokemon,
            "trainer": trainer,
            "energy": energy,
            "basic_pokemon": deck.starters,
        },
        "playable_in": {name: standing.verdict for name, standing in report.playable_in.items()},
        "findings": [finding_json(finding) for finding in report.findings],
        "cards": [
            _card_line_json(entry.line.number, entry.copies, entry.match) for entry in deck.entries
        ],
    }


@lru_cache(maxsize=1 << 16)  # Decks have most of their lines in common, so this saves memory.
def _card_line_json(line: int, count: int, match: Match) -> Json:
    """Return one card line of a list, with the card that it was matched to, for JSON."""
    return {"line": line, "count": count, **card_json(match), "match": str(match.matched_by)}


RENDERER = JsonRenderer
