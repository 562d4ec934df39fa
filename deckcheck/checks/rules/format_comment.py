from deckcheck.checks.finding import Finding, Findings, Quote, Severity, rule
from deckcheck.decklist.deck import Deck
from deckcheck.formats.rules import FormatOnDay


@rule("format-comment", "advice", config="format: standard")
def check(deck: Deck, rules: FormatOnDay) -> Findings:
    """A `# format:` comment in the list outranks the format in deckcheck.yaml.

    Example: # format: expanded; 4 Iono PAL 185
    To mend it: Delete the comment, or give `--format`, which outranks both.
    """
    if usual := deck.listing.overruled_format:
        number = deck.listing.comments["format"][0].line
        quotes = [Quote(line) for line in deck.listing.lines if line.number == number]
        title = rules.format.title
        summary = f"a comment has this deck checked as {title}, where the config has {usual}"
        yield Finding(Severity.ADVICE, summary, "`--format` outranks both", quotes)
