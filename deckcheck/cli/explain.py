"""deckcheck explain"""

from collections.abc import Sequence
from typing import NamedTuple

import click

from deckcheck.cards.glossary import Word, glossary, the_rules, word_written_as
from deckcheck.cards.names import fold
from deckcheck.checks.finding import Check
from deckcheck.checks.rules import RULES
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, dim, lines, paragraphs, table, wrapped
from deckcheck.support import DeckcheckError, did_you_mean, shortened


class Topics(NamedTuple):
    rules: Sequence[Check]
    words: Sequence[Word]


_THE_RULES = {"rules", "therules", "howtoplay", "pravidla"}


@click.command("explain")
@click.argument("topic", nargs=-1, metavar="[rules | WORD | CODE]")
@options.output_format()
def command(topic: Sequence[str], output_format: str) -> None:
    """Explain the game, one of its words or a finding's code, or list them all.

    \b
    Examples:
      deckcheck explain rules
      deckcheck explain too-many-copies
      deckcheck explain mulligan
      deckcheck explain
    """
    written = " ".join(topic).strip()
    if output_format == "text" and written:
        console.write(topic_as_text(written))
        return
    topics = _topics_called(written) if written else Topics(list(RULES.values()), glossary())
    console.write((as_json if output_format == "json" else index_as_text)(topics))


def topic_as_text(written: str) -> str:
    if fold(written) not in _THE_RULES:
        return as_text(_topics_called(written))

    def paragraph(word: Word) -> str:
        title = word.word.replace("-", " ").capitalize()
        return wrapped(f"{title}: {word.meaning}" if title else word.meaning, "", "  ")

    parts = (lines([bold(part), *map(paragraph, words)]) for part, words in the_rules().items())
    return paragraphs(*parts, "`deckcheck play my-deck.txt` teaches the rest as you go.")


def _topics_called(written: str) -> Topics:
    """`rule-box` is both a code and a word."""
    if fold(written) in _THE_RULES:
        return Topics([], [word for words in the_rules().values() for word in words if word.word])
    rule, word = RULES.get("-".join(written.lower().split())), word_written_as(written)
    if not (rule or word):
        known = [*RULES, *(form for each in glossary() for form in (each.word, *each.also))]
        hint = did_you_mean(written, known, cutoff=55) or "`deckcheck explain` lists them"
        raise DeckcheckError(
            f"'{shortened(written, 60)}' is neither a finding's code nor a word of the game; {hint}"
        )
    return Topics([rule] if rule else [], [word] if word else [])


def as_text(topics: Topics) -> str:
    words = (paragraphs(bold(each.word), wrapped(each.meaning)) for each in topics.words)
    return paragraphs(*map(_rule_as_text, topics.rules), *words)


def _rule_as_text(rule: Check) -> str:
    setting = f" with --format {rule.format}" if rule.format else ""
    setting += f" with `{rule.config}`" if rule.config else ""
    return paragraphs(
        f"{bold(rule.code)} ({rule.severity})",
        wrapped(rule.explanation),
        lines([f"For example{setting}:", *(f"  {line}" for line in rule.example)]),
        wrapped(rule.mend, "To mend it: "),
    )


def index_as_text(topics: Topics) -> str:
    words = ", ".join(sorted(each.word for each in topics.words))
    return paragraphs(
        table([[each.code, each.severity] for each in topics.rules], "ll", ["Code", "Severity"]),
        lines([dim("Words of the game"), wrapped(words)]),
        "`deckcheck explain rules` gives the whole game in order.",
    )


def as_json(topics: Topics) -> Json:
    codes = [
        {
            "code": r.code,
            "severity": r.severity,
            "rule": r.explanation,
            "example": r.example,
            "mend": r.mend,
        }
        for r in topics.rules
    ]
    return {"codes": codes, "words": [each._asdict() for each in topics.words]}
