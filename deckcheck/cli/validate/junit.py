"""The result of `validate` as JUnit XML: a suite for each deck."""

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

_COUNTED = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}


class JunitRenderer(Renderer):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        self._root = Element("testsuites", name="deckcheck")

    def add(self, report: DeckReport) -> None:
        self._root.append(_suite(report))

    def write(self, summary: Summary) -> None:
        root = self._root
        for path, message in summary.failures:
            root.append(_unread_suite(printable(path), "error", message))
        for skipped in summary.skipped:
            outcome = "skipped" if skipped.is_allowed else "failure"
            root.append(_unread_suite(skipped.label, outcome, skipped.reason))
        for element in (root, *root):
            for attribute, tag in _COUNTED.items():
                element.set(attribute, str(sum(1 for _ in element.iter(tag))))
        ElementTree.indent(root)
        xml = ElementTree.tostring(root, encoding="us-ascii").decode().replace("##[", "##&#91;")
        console.emit(f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')


def _suite(report: DeckReport) -> Element:
    loaded = report.loaded
    suite = Element("testsuite", name=loaded.label)
    names: Counter[str] = Counter()

    def case(name: str) -> Element:
        # GitLab keeps only the first of the cases with one name.
        names[name] += 1
        unique = f"{loaded.label}: {name}" + (f" ({names[name]})" if names[name] > 1 else "")
        return SubElement(
            suite,
            "testcase",
            classname=loaded.label,
            name=unique,
            file=printable("stdin" if loaded.path == "-" else loaded.path),
        )

    errors = report.of_severity(Severity.ERROR)
    for finding in errors:
        failed = case(finding.code)
        if finding.line:
            failed.set("line", str(finding.line))
        failure = SubElement(failed, "failure", type=finding.code, message=finding.message)
        failure.text = _details(finding)
    if not errors:
        verdict, summary = case("verdict"), f"{report.verdict} ({verdicts.verdict_detail(report)})"
        if rejection := verdicts.strict_failure_text(report):
            SubElement(verdict, "failure", message=rejection)
        elif report.verdict is Verdict.UNVERIFIED:
            SubElement(verdict, "skipped", message=summary)
    if others := [finding for finding in report.findings if finding not in errors]:
        SubElement(suite[0], "system-out").text = "\n".join(map(_details, others))
    return suite


def _unread_suite(path: str, outcome: str, reason: str) -> Element:
    suite = Element("testsuite", name=path)
    case = SubElement(suite, "testcase", classname=path, name=f"{path}: read", file=path)
    SubElement(case, outcome, message=printable(reason))
    return suite


def _details(finding: Finding) -> str:
    parts = [f"{finding.severity}[{finding.code}] {finding.message}"]
    parts += [f"line {quote.line.number}: {quote.text}" for quote in finding.quotes]
    return "\n".join([*parts, f"help: {finding.help}"] if finding.help else parts)


RENDERER = JunitRenderer
