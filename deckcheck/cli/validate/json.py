"""The result of `validate` as JSON."""

from functools import lru_cache

from deckcheck.cli.common import console
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.verdicts import card_json, finding_json, player_json, skipped_json
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.decklist.deck import Match
from deckcheck.formats.format import TOURNAMENT_FORMATS
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport, Detail
from deckcheck.validation.summary import Summary


class JsonRenderer(Renderer):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._decks: list[Json] = []

    def detail(self, *, is_long: bool) -> Detail:
        return Detail(advice=True, other_formats=TOURNAMENT_FORMATS)

    def add(self, report: DeckReport) -> None:
        self._decks.append(_deck(report))

    def write(self, summary: Summary) -> None:
        cards = self.pipeline.rules.cards
        card_data = {"source": cards.table.provenance.source, "newest_set": cards.newest_set.code}
        document = {
            "card_data": card_data,
            **skipped_json(summary),
            "warnings": self.pipeline.listener.warnings,
            "decks": self._decks,
        }
        # Indenting is slow, and nobody reads the JSON of many decks.
        console.write(document, indent=2 if summary.decks < 2 else None)


def _deck(report: DeckReport) -> Json:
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
        "cards": [_card(entry.line.number, entry.copies, entry.match) for entry in deck.entries],
    }


@lru_cache(maxsize=1 << 16)  # Decks share most of their lines.
def _card(line: int, count: int, match: Match) -> Json:
    return {"line": line, "count": count, **card_json(match), "match": str(match.matched_by)}


RENDERER = JsonRenderer
