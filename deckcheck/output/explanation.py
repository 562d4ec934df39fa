"""The report of `explain`."""

from collections.abc import Iterable

from deckcheck.checks.explanations import Explanation
from deckcheck.output.json_document import document
from deckcheck.output.terminal import bold, lines, paragraphs, table, wrapped


def as_text(explanation: Explanation) -> str:
    setting = f" with --format {explanation.format}" if explanation.format else ""
    setting += f" with `{explanation.config}`" if explanation.config else ""
    return paragraphs(
        f"{bold(explanation.code)} ({explanation.severity})",
        wrapped(explanation.rule),
        lines([f"For example{setting}:", *(f"  {line}" for line in explanation.example)]),
        wrapped(explanation.mend, "To mend it: "),
    )


def index_as_text(explanations: Iterable[Explanation]) -> str:
    return table([[each.code, each.severity] for each in explanations], "ll", ["Code", "Severity"])


def as_json(explanations: Iterable[Explanation]) -> str:
    keys = ("code", "severity", "rule", "example", "mend")
    return document({"codes": [{key: getattr(each, key) for key in keys} for each in explanations]})
