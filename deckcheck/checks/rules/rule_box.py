"""Check for Rule Box and ACE SPEC cards in a format that bars them."""

from deckcheck.checks.finding import Findings, ambiguous, error, rule
from deckcheck.decklist.deck import Deck, MatchedBy
from deckcheck.formats.rules import FormatOnDay


@rule("rule-box", "error", format="glc")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Report each card that has a Rule Box or is an ACE SPEC, if the format bars those.

    Gym Leader Challenge (GLC) allows no ACE SPEC card and no card with a Rule Box, which is a box
    of extra rules printed on the card. The cards that have one are ex, EX, GX, V, VMAX, VSTAR,
    V-UNION, BREAK, Radiant and Prism Star.

    Example: 1 Dragapult ex TWM 130
    To mend it: Replace the card. `deckcheck fix LIST` suggests replacements.
    """
    if rules.format.rule_boxes:
        return
    for entry in deck.entries:
        match = entry.match
        if match.matched_by is MatchedBy.NONE or not match.possibly(rules.bars_rule_box):
            continue
        if entry.match.surely(rules.bars_rule_box):
            what = "has a Rule Box" if entry.card.has_rule_box else "is an ACE SPEC"
            summary = f"{entry.card.name} {what}, which {rules.format.title} does not allow"
            finding = error(summary, "replace it", [entry])
            yield finding.with_heading(f"not allowed in {rules.format.title}", what)
        else:
            yield ambiguous(entry, "whether they have a Rule Box")
