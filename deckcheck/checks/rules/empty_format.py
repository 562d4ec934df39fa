"""Warn of a custom format whose file sets no rule."""

from deckcheck.checks.finding import Findings, rule, warning
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("empty-format", "warning", format="empty.yaml", files={"empty.yaml": ""})
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Warn if the format's file is blank.

    Your own format's file sets no rule, so any deck that meets the deck-building rules passes.

    Example: 4 Iono PAL 185
    To mend it: Add a line to the file, such as `extends: standard`.
    """
    if rules.format.is_blank:
        summary = f"{rules.format.path} sets no rule, so only the deck-building rules were checked"
        yield warning(summary, "add a key such as `extends: standard`")
