"""Define `deckcheck explain`, which explains the game, one of its words or a finding's code."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import click

from deckcheck.cards.glossary import (
    CZECH,
    RulesSummary,
    Word,
    find_glossary_entry,
    find_rules_summary,
    glossary,
)
from deckcheck.checks.finding import Check
from deckcheck.checks.rules import RULES
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, dim, join_lines, join_paragraphs, table, wrapped
from deckcheck.support import DeckcheckError, did_you_mean, shortened


class Topics(NamedTuple):
    """The deck-building rules and the glossary entries to explain."""

    rules: Sequence[Check]
    words: Sequence[Word]


@click.command("explain")
@click.argument("topic", nargs=-1, metavar="[rules | WORD | CODE]")
@options.output_format()
def command(topic: Sequence[str], output_format: str) -> None:
    """Explain the game, one of its words or a finding's code.

    With no topic, it lists the codes and the words. If you ask about the game in Czech, it answers
    in Czech.

    \b
    Examples:
      deckcheck explain rules
      deckcheck explain too-many-copies
      deckcheck explain mulligan
      deckcheck explain pravidla
    """
    written = " ".join(topic).strip()
    everything = Topics(list(RULES.values()), glossary())
    if output_format == "json":
        console.write(_topics_as_json(_find_topics(written) if written else everything))
    elif written:
        console.write(topic_as_text(written))
    else:
        console.write(_format_index(everything))


def topic_as_text(written: str) -> str:
    """Return the explanation of the rules, a word or a code, ready to print."""
    if summary := find_rules_summary(written):
        return _format_summary(summary)
    topics = _find_topics(written)
    words = (join_paragraphs(bold(word.title), wrapped(word.meaning)) for word in topics.words)
    return join_paragraphs(*map(_format_rule, topics.rules), *words)


def _find_topics(written: str) -> Topics:
    """Return what the user asked about. `rule-box` is both a code and a word, and gives both."""
    if summary := find_rules_summary(written):
        return Topics([], list(chain.from_iterable(summary.chapters.values())))
    rule = RULES.get("-".join(written.lower().split()))
    word = find_glossary_entry(written)
    if not (rule or word):
        entries = (*glossary(), *glossary(CZECH))
        known = [*RULES, *(form for entry in entries for form in (entry.word, *entry.also))]
        hint = did_you_mean(written, list(dict.fromkeys(known)), cutoff=55)
        raise DeckcheckError(
            f"'{shortened(written, 60)}' is neither a finding's code nor a word of the game; "
            + (hint or "`deckcheck explain` lists them")
        )
    return Topics([rule] if rule else [], [word] if word else [])


def _format_summary(summary: RulesSummary) -> str:
    """Return the whole game as text, with a heading for each chapter."""
    chapters = [
        [bold(title), *(wrapped(f"{word.title}: {word.meaning}", "", "  ") for word in words)]
        for title, words in summary.chapters.items()
    ]
    chapters[0].insert(1, wrapped(summary.opening, "", "  "))
    return join_paragraphs(*map(join_lines, chapters), wrapped(summary.closing))


def _format_rule(rule: Check) -> str:
    """Return a finding's rule as text, with its example and the way to mend it."""
    example = "For example"
    if rule.format:
        example += f" with --format {rule.format}"
    if rule.config:
        example += f" with `{rule.config}`"
    return join_paragraphs(
        f"{bold(rule.code)} ({rule.severity})",
        wrapped(rule.explanation),
        join_lines([f"{example}:", *(f"  {line}" for line in rule.example)]),
        wrapped(rule.mend, "To mend it: "),
    )


def _format_index(topics: Topics) -> str:
    """Return a table of the findings' codes, followed by a list of the glossary's words."""
    words = ", ".join(sorted(entry.word for entry in topics.words))
    return join_paragraphs(
        table([[rule.code, rule.severity] for rule in topics.rules], "ll", ["Code", "Severity"]),
        join_lines([dim("Words of the game"), wrapped(words)]),
        "`deckcheck explain rules` gives the whole game in order.",
    )


def _topics_as_json(topics: Topics) -> Json:
    codes = [
        {
            "code": rule.code,
            "severity": rule.severity,
            "rule": rule.explanation,
            "example": rule.example,
            "mend": rule.mend,
        }
        for rule in topics.rules
    ]
    return {"codes": codes, "words": [word._asdict() for word in topics.words]}
