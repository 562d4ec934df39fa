"""Work out the cures for a deck's findings: the edits that would mend each, the best first.

The report shows some of them as help, JSON carries them as data, and `fix` offers them in turn.
"""

from collections.abc import Callable, Iterable, Iterator

from deckcheck.checks.cures import counts, reading, replacements
from deckcheck.checks.cures.editor import DeckEditor
from deckcheck.checks.finding import Cure, Finding, Severity
from deckcheck.checks.rules.unknown_card import MOST_SUGGESTIONS
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay
from deckcheck.support import listed

_CURES_BY_CODE: dict[str, Callable[[Finding, DeckEditor], Iterable[Cure]]] = {
    "unknown-card": reading.cure_unclear_card,
    "unverified-card": reading.cure_unclear_card,
    "print-mismatch": reading.cure_unclear_card,
    "unreadable-line": reading.cure_uncounted_line,
    "not-in-format": replacements.cure_barred_card,
    "banned-card": replacements.cure_barred_card,
    "rule-box": replacements.cure_barred_card,
    "single-type": replacements.cure_barred_card,
    "too-many-copies": counts.cure_too_many_copies,
    "radiant-limit": counts.cure_too_many_copies,
    "ace-spec-limit": counts.cure_too_many_copies,
    "card-limit": counts.cure_too_many_copies,
    "exclusive-cards": counts.cure_too_many_copies,
    "no-basic-pokemon": counts.cure_no_basic_pokemon,
    "deck-size": counts.cure_wrong_size,
}
_MOST_OFFERS = 3


def with_cures(
    findings: Iterable[Finding], deck: Deck, rules: FormatOnDay, *, replaces_pokemon: bool
) -> Iterator[Finding]:
    """Yield the findings, with cures added to each error and doubt. Cures offer only legal cards.

    Replacing a Pokémon means weighing every legal one, so it is done only where it is shown.
    """
    editor = DeckEditor(deck, rules, replaces_pokemon)
    for number, finding in enumerate(findings):
        find_cures = _CURES_BY_CODE.get(finding.code)
        is_a_fault = finding.severity is Severity.ERROR or finding.is_a_doubt
        if find_cures and is_a_fault and number < MOST_SUGGESTIONS:
            cures = list(find_cures(finding, editor))
            yield finding._replace(cures=cures, offers=_describe_offers(cures, editor))
        else:
            yield finding


def _describe_offers(cures: list[Cure], editor: DeckEditor) -> list[str]:
    """Return the help that names a few replacements for a Trainer or an Energy."""
    names = list(dict.fromkeys(cure.card_name for cure in cures if cure.card_name))
    if not names:
        return []
    entry = editor.entry_on(cures[0].line)
    if not entry or entry.card.is_pokemon:
        return []
    return [f"for {entry.card.name}, try {listed(names[:_MOST_OFFERS], 'or')}"]
