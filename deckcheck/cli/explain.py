"""deckcheck explain"""

from collections.abc import Iterable

import click

from deckcheck.checks.finding import Rule
from deckcheck.checks.rules import RULES, rule_with_code
from deckcheck.cli.common import console, options
from deckcheck.cli.common.console import Json
from deckcheck.cli.common.terminal import bold, lines, paragraphs, table, wrapped


@click.command("explain")
@click.argument("code", required=False)
@options.output_format()
def command(code: str | None, output_format: str) -> None:
    """Give the rule behind a finding, or list the codes.

    \b
    Examples:
      deckcheck explain too-many-copies
      deckcheck explain
    """
    chosen = [rule_with_code(code)] if code else list(RULES.values())
    console.write(
        as_json(chosen)
        if output_format == "json"
        else (as_text(chosen[0]) if code else index_as_text(chosen))
    )


def as_text(rule: Rule) -> str:
    setting = f" with --format {rule.format}" if rule.format else ""
    setting += f" with `{rule.config}`" if rule.config else ""
    return paragraphs(
        f"{bold(rule.code)} ({rule.severity})",
        wrapped(rule.explanation),
        lines([f"For example{setting}:", *(f"  {line}" for line in rule.example)]),
        wrapped(rule.mend, "To mend it: "),
    )


def index_as_text(rules: Iterable[Rule]) -> str:
    return table([[each.code, each.severity] for each in rules], "ll", ["Code", "Severity"])


def as_json(rules: Iterable[Rule]) -> Json:
    codes = [
        {
            "code": r.code,
            "severity": r.severity,
            "rule": r.explanation,
            "example": r.example,
            "mend": r.mend,
        }
        for r in rules
    ]
    return {"codes": codes}
