"""Step 4 of the pipeline: check a deck, which gives a report that a renderer only has to show."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.checks.card_pool import entries_out
from deckcheck.checks.finding import Finding, Severity, Verdict, copies_in
from deckcheck.checks.referee import check_deck, verdict_in
from deckcheck.checks.rules import TARGET
from deckcheck.checks.standing import Standing, standing_in
from deckcheck.formats.format import HAND_SIZE, TOURNAMENT_FORMATS, Rotation
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.validation.reading import LoadedDeck

Rank = tuple[int, bool, bool]  # Sorts the worst deck first.

_NOTICES = ("format-comment", "replaced-card")


class Detail(NamedTuple):
    """What a report holds beyond the verdict and the faults. Each costs time on a large folder."""

    advice: bool = False
    other_formats: Sequence[str] = ()  # The deck gets a verdict in each of these too.
    reasons: bool = False  # Those verdicts say which cards are at fault.
    cures: bool = False  # The findings carry their cures.
    pokemon_cures: bool = False  # Those include other Pokémon for one that is not allowed.


FAULTS_ONLY = Detail()
EVERYTHING = Detail(advice=True, other_formats=TOURNAMENT_FORMATS, reasons=True, cures=True)


class Outlook(NamedTuple):
    """What the coming rotation does to a deck."""

    rotation: Rotation
    copies_out: int
    copies_out_already: int
    reprints: dict[Card, Card]  # The prints that leave, each with the one that keeps it legal.


class DeckReport(NamedTuple):
    loaded: LoadedDeck
    verdict: Verdict
    findings: Sequence[Finding]  # Less the ignored ones, which still count toward the verdict.
    playable_in: dict[str, Standing]
    outlook: Outlook | None

    @property
    def breaks_a_rule(self) -> bool:
        """Whether it has an error other than a miss of the odds that the config requires."""
        return any(each.code != TARGET.code for each in self.of_severity(Severity.ERROR))

    @property
    def mulligan(self) -> Fraction | None:
        deck = self.loaded.deck
        if deck.size < HAND_SIZE or deck.unknown:  # An unknown name may be a Basic Pokémon's.
            return None
        return mulligan_chance(deck.size, deck.starters)

    @property
    def faults(self) -> list[Finding]:
        """The errors and warnings."""
        return [finding for finding in self.findings if finding.severity is not Severity.ADVICE]

    @property
    def advice(self) -> list[Finding]:
        return self.of_severity(Severity.ADVICE)

    @property
    def remarkable(self) -> list[Finding]:
        """What to show of a deck among many: its faults, and any change to how it is judged."""
        return [f for f in self.findings if f.severity is not Severity.ADVICE or f.code in _NOTICES]

    @property
    def fails(self) -> bool:
        settings = self.loaded.settings
        if self.verdict is Verdict.ILLEGAL:
            return True
        if settings.require_verified and self.verdict is Verdict.UNVERIFIED:
            return True
        return settings.strict and bool(self.of_severity(Severity.WARNING))

    @property
    def rank(self) -> Rank:
        return list(Verdict).index(self.verdict), not self.fails, not self.faults

    def of_severity(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]


def check(loaded: LoadedDeck, detail: Detail = EVERYTHING) -> DeckReport:
    """Run the rules on a deck, and return its report."""
    deck, rules = loaded.unnarrowed_deck, loaded.rules
    verdict, legality, findings = check_deck(loaded.deck, rules, advise=detail.advice)
    ignored = loaded.settings.ignore
    shown = [f for f in findings if f.severity is Severity.ERROR or f.code not in ignored]
    if detail.cures and legality is not Verdict.LEGAL:
        from deckcheck.checks.cures import with_cures  # It is slow to import.

        offered = loaded.rules_for_offers
        shown = list(with_cures(shown, loaded.deck, offered, replaces_pokemon=detail.pokemon_cures))
    playable_in = {}
    for name in detail.other_formats:
        there = rules.in_format(name)
        if detail.reasons:
            playable_in[name] = standing_in(deck, there)
        else:
            answer = legality if there is rules else verdict_in(deck, there)
            playable_in[name] = Standing(there.format.title, answer)
    return DeckReport(loaded, verdict, shown, playable_in, _outlook(loaded))


def _outlook(loaded: LoadedDeck) -> Outlook | None:
    rules = loaded.rules
    if not rules.format.coming:
        return None
    reprints = {
        card: next(filter(rules.admits_print, rules.cards.reprints(card)))
        for card in (entry.card for entry in loaded.deck.entries if entry.match.is_known)
        if not card.is_basic_energy and rules.has_left(card) and not rules.exclusion(card)
    }
    today = rules.in_format("standard")
    then, now = (set(entries_out(loaded.unnarrowed_deck, when)) for when in (rules, today))
    leaving, gone = copies_in(then - now), copies_in(then & now)
    return Outlook(rules.format.coming, leaving, gone, reprints)
