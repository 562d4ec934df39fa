"""Finds the examples in the README and the docs."""

import re
from typing import NamedTuple

from tests.shared_data import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Example(NamedTuple):
    command: str
    output: str


def files_in(page):
    """The blocks that a `<!-- file: NAME -->` line names."""
    return re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", page, re.DOTALL)


def examples_in(page):
    for block in re.findall(r"```console\n(.*?)```", page, re.DOTALL):
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, output = example.partition("\n")
            yield Example(command, output)
