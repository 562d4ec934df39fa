"""Finds the examples in the README and the docs."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from tests.shared_data import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


class Example(NamedTuple):
    command: str
    output: str


def files_in(page):
    """Return the blocks that a `<!-- file: NAME -->` line names."""
    return re.findall(r"<!-- file: (\S+) -->\n```\w+\n(.*?)```", page, re.DOTALL)


def examples_in(page):
    for block in re.findall(r"```console\n(.*?)```", page, re.DOTALL):
        for example in re.split(r"(?m)^\$ ", block)[1:]:
            command, _, output = example.partition("\n")
            yield Example(command, output)


def output_of(example, run):
    """Run an example's command line, and return what it prints."""
    if example.command.startswith("cd "):
        os.chdir(example.command.removeprefix("cd "))
        return ""
    pipe, _, arguments = example.command.partition("deckcheck ")
    arguments, _, file = arguments.partition(" < ")
    if pipe == 'yes "" | ':
        return run(arguments, "\n" * 100).output
    return run(arguments, Path(file).read_bytes() if file else None).output


def fits(output, expected):
    """Return whether the output is as expected, where a line of `...` stands for any lines."""
    pattern = r"(?:.*\n)*".join(map(re.escape, expected.split("...\n")))
    return re.fullmatch(pattern, output) is not None
