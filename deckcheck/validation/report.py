"""Check a deck and make a report for a renderer to show. This is step 4 of the pipeline."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from deckcheck.cards.card import Card
from deckcheck.checks.card_pool import excluded_entries
from deckcheck.checks.finding import Finding, Severity, Verdict, copies_in
from deckcheck.checks.referee import check_deck, verdict_in
from deckcheck.checks.rules import REQUIRED_ODDS
from deckcheck.checks.standing import Standing, standing_in
from deckcheck.formats.format import HAND_SIZE, TOURNAMENT_FORMATS, Rotation
from deckcheck.odds.mulligan import mulligan_chance
from deckcheck.validation.reading import LoadedDeck

Rank = tuple[int, bool, bool]  # It sorts the worst deck first.

_NOTICE_CODES = ("format-comment", "replaced-card")


class Detail(NamedTuple):
    """What a report holds beyond the verdict and the faults. Each costs time on a large folder."""

    advice: bool = False
    other_formats: Sequence[str] = ()  # The deck gets a verdict in each of these too.
    reasons: bool = False  # Those verdicts say which cards are at fault.
    cures: bool = False  # The findings carry their cures.
    pokemon_cures: bool = False  # The cures also offer replacements for Pokémon.


FAULTS_ONLY = Detail()
EVERYTHING = Detail(advice=True, other_formats=TOURNAMENT_FORMATS, reasons=True, cures=True)


class Outlook(NamedTuple):
    """What the coming rotation does to a deck."""

    rotation: Rotation
    copies_out: int  # The copies that the rotation takes out of Standard.
    copies_out_already: int  # The copies that are out of Standard both now and then.
    reprints: dict[Card, Card]  # Each print that leaves, with the reprint that keeps it legal.


class DeckReport(NamedTuple):
    """The result of checking one deck."""

    loaded: LoadedDeck
    verdict: Verdict
    findings: Sequence[Finding]  # Ignored ones are left out, but count toward the verdict.
    playable_in: dict[str, Standing]
    outlook: Outlook | None

    @property
    def breaks_a_rule(self) -> bool:
        """Return whether the deck has an error other than missing the config's required odds."""
        return any(error.code != REQUIRED_ODDS.code for error in self.of_severity(Severity.ERROR))

    @property
    def mulligan(self) -> Fraction | None:
        """Return the chance of a mulligan, or None if it cannot be worked out."""
        deck = self.loaded.deck
        if deck.size < HAND_SIZE or deck.unknown:  # An unknown name may be a Basic Pokémon's.
            return None
        return mulligan_chance(deck.size, deck.starters)

    @property
    def faults(self) -> list[Finding]:
        """Return the errors and warnings."""
        return [finding for finding in self.findings if finding.severity is not Severity.ADVICE]

    @property
    def advice(self) -> list[Finding]:
        return self.of_severity(Severity.ADVICE)

    @property
    def faults_and_notices(self) -> list[Finding]:
        """Return the findings to show when many decks are reported together.

        They are the errors and warnings, and any notice that the deck was judged differently.
        """
        return [
            finding
            for finding in self.findings
            if finding.severity is not Severity.ADVICE or finding.code in _NOTICE_CODES
        ]

    @property
    def fails(self) -> bool:
        """Return whether this deck makes the run fail, under its settings."""
        settings = self.loaded.settings
        if self.verdict is Verdict.ILLEGAL:
            return True
        if settings.require_verified and self.verdict is Verdict.UNVERIFIED:
            return True
        return settings.strict and bool(self.of_severity(Severity.WARNING))

    @property
    def rank(self) -> Rank:
        """Return a sort key that puts the worst deck first."""
        return list(Verdict).index(self.verdict), not self.fails, not self.faults

    def of_severity(self, severity: Severity) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity is severity]


def check(loaded: LoadedDeck, detail: Detail = EVERYTHING) -> DeckReport:
    """Run the rules on a deck, and return its report."""
    deck, rules = loaded.unnarrowed_deck, loaded.rules
    verdict, legality, findings = check_deck(loaded.deck, rules, advise=detail.advice)
    ignored = loaded.settings.ignore
    shown = [
        finding
        for finding in findings
        if finding.severity is Severity.ERROR or finding.code not in ignored
    ]
    if detail.cures and legality is not Verdict.LEGAL:
        from deckcheck.checks.cures import with_cures  # It is slow to import.

        offer_rules = loaded.rules_for_offers
        shown = list(
            with_cures(shown, loaded.deck, offer_rules, replaces_pokemon=detail.pokemon_cures)
        )
    playable_in = {}
    for name in detail.other_formats:
        other_rules = rules.in_format(name)
        if detail.reasons:
            playable_in[name] = standing_in(deck, other_rules)
        else:
            other_verdict = legality if other_rules is rules else verdict_in(deck, other_rules)
            playable_in[name] = Standing(other_rules.format.title, other_verdict)
    return DeckReport(loaded, verdict, shown, playable_in, _rotation_outlook(loaded))


def _rotation_outlook(loaded: LoadedDeck) -> Outlook | None:
    """Return what the coming rotation does to a deck, or None unless the format is `next`."""
    rules = loaded.rules
    if not rules.format.coming_rotation:
        return None
    known_cards = (entry.card for entry in loaded.deck.entries if entry.match.is_known)
    reprints = {
        card: next(filter(rules.admits_print, rules.cards.reprints(card)))
        for card in known_cards
        if not card.is_basic_energy and rules.is_outside_pool(card) and not rules.exclusion(card)
    }
    out_then = set(excluded_entries(loaded.unnarrowed_deck, rules))
    out_now = set(excluded_entries(loaded.unnarrowed_deck, rules.in_format("standard")))
    return Outlook(
        rotation=rules.format.coming_rotation,
        copies_out=copies_in(out_then - out_now),
        copies_out_already=copies_in(out_then & out_now),
        reprints=reprints,
    )
