"""Render the result of `validate` as JUnit XML, with a test suite for each deck."""

from collections import Counter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from deckcheck.checks.finding import Finding, Severity, Verdict
from deckcheck.cli.common import console, verdicts
from deckcheck.cli.validate.renderer import Renderer
from deckcheck.support import printable
from deckcheck.validation.pipeline import Pipeline
from deckcheck.validation.report import DeckReport
from deckcheck.validation.summary import Summary

# Each of these attributes of a suite counts the elements with one tag.
_COUNTERS = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


class JunitRenderer(Renderer):
    """The renderer for `--output-format junit`."""

    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._root = Element("testsuites", name="deckcheck")

    def add(self, report: DeckReport) -> None:
        """Keep the deck's test suite."""
        self._root.append(_build_deck_suite(report))

    def write(self, summary: Summary) -> None:
        """Add a suite for each list that was not checked, and print the XML with its counts."""
        root = self._root
        for path, message in summary.failures:
            root.append(_build_unchecked_suite(printable(path), "error", message))
        for skipped in summary.skipped:
            outcome = "skipped" if skipped.is_allowed else "failure"
            root.append(_build_unchecked_suite(skipped.label, outcome, skipped.reason))
        for element in (root, *root):
            for attribute, tag in _COUNTERS.items():
                element.set(attribute, str(sum(1 for _ in element.iter(tag))))
        ElementTree.indent(root)
        xml = ElementTree.tostring(root, encoding="us-ascii").decode().replace("##[", "##&#91;")
        console.emit(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')


def _build_deck_suite(report: DeckReport) -> Element:
    """Build a suite with a failed test case for each error, or else one case for the verdict."""
    loaded = report.loaded
    suite = Element("testsuite", name=loaded.label)
    file = printable("stdin" if loaded.path == "-" else loaded.path)
    name_counts: Counter[str] = Counter()

    def add_case(name: str) -> Element:
        """Add a test case. A repeated name is numbered, since GitLab would keep only the first."""
        name_counts[name] += 1
        unique_name = f"{loaded.label}: {name}"
        if name_counts[name] > 1:
            unique_name += f" ({name_counts[name]})"
        return SubElement(suite, "testcase", classname=loaded.label, name=unique_name, file=file)

    errors = report.of_severity(Severity.ERROR)
    for finding in errors:
        case = add_case(finding.code)
        if finding.line:
            case.set("line", str(finding.line))
        failure = SubElement(case, "failure", type=finding.code, message=finding.message)
        failure.text = _format_finding(finding)
    if not errors:
        case = add_case("verdict")
        if rejection := verdicts.explain_rejection(report):
            SubElement(case, "failure", message=rejection)
        elif report.verdict is Verdict.UNVERIFIED:
            message = f"{report.verdict} ({verdicts.format_verdict_detail(report)})"
            SubElement(case, "skipped", message=message)
    if others := [finding for finding in report.findings if finding not in errors]:
        SubElement(suite[0], "system-out").text = "\n".join(map(_format_finding, others))
    return suite


def _build_unchecked_suite(path: str, outcome: str, reason: str) -> Element:
    """Build the suite of a list that was not checked. `outcome` is the tag that says so."""
    suite = Element("testsuite", name=path)
    case = SubElement(suite, "testcase", classname=path, name=f"{path}: read", file=path)
    SubElement(case, outcome, message=printable(reason))
    return suite


def _format_finding(finding: Finding) -> str:
    """Return a finding as plain text, with the lines that it quotes and its help."""
    parts = [f"{finding.severity}[{finding.code}] {finding.message}"]
    parts += [f"line {quote.line.number}: {quote.text}" for quote in finding.quotes]
    if finding.help:
        parts.append(f"help: {finding.help}")
    return "\n".join(parts)


RENDERER = JunitRenderer
