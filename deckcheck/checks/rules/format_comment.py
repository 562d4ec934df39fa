"""Tell the user what became of a list's `# format:` and `# date:` comments."""

from deckcheck.checks.finding import Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("format-comment", "advice", config="format: standard")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """Give notice if a comment overrules the config, or is ignored because the list is an event's.

    A `# format:` comment in your own list is used instead of the format in deckcheck.yaml. In a
    list that was sent to an event, `# format:` and `# date:` comments have no effect.

    Example: # format: expanded; 4 Iono PAL 185
    To mend it: If you did not mean this, delete the comment. `--format` overrides both the comment
    and deckcheck.yaml.
    """
    listing = deck.listing
    if listing.ignores_its_comments and listing.comments:
        summary = f"the list's comments do not choose the rules of an event: {rules.description}"
        hint = "`--format` and `--date` choose them"
        line_numbers = {
            setting.line for settings in listing.comments.values() for setting in settings
        }
    elif listing.overruled_format:
        summary = (
            f"this deck was checked as {rules.format.title} because of a comment, "
            f"although the config says {listing.overruled_format}"
        )
        hint = "if you did not mean this, delete the comment or give `--format`"
        line_numbers = {listing.comments["format"][0].line}
    else:
        return
    quotes = [Quote(line) for line in listing.lines if line.number in line_numbers]
    yield Finding(Severity.ADVICE, summary, hint, quotes)
