"""Run the step of the GitHub Action that checks the decks. People never type this command.

The Action's inputs arrive through the environment, and are never evaluated by a shell.
"""

import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from deckcheck.cards.store import store_path, stored_table
from deckcheck.cli.common import console
from deckcheck.support import DeckcheckError
from deckcheck.validation import environment
from deckcheck.validation.config import nearest_config_file


@click.command("action", hidden=True)
def command() -> None:
    """Check the decks, annotate them, and write the step's summary.

    The GitHub Action runs this command, and gives it its inputs in environment variables. To check
    lists yourself, use `deckcheck validate`.
    """
    may_update = _read_boolean_input("update", default=True)
    rule_options = []
    for name in ("format", "date"):
        if value := _read_input(name):
            rule_options.append(f"--{name}={value}")
    if not may_update:
        rule_options.append("--no-update")
    allows_unverified = _read_boolean_input("allow-unverified")
    strictness = ["--allow-unverified" if allows_unverified else "--require-verified"]
    if _read_boolean_input("strict"):
        strictness.append("--strict")
    paths = list(filter(None, _read_input("paths").splitlines()))
    if not (paths or nearest_config_file()):
        paths = ["."]

    _prepare_card_data(may_update)
    validate = ["validate", *rule_options, *strictness]
    status = _run_deckcheck(*validate, "--output-format=github", "--", *paths).returncode
    markdown = _run_deckcheck(*validate, "--output-format=markdown", "--", *paths, capture=True)
    summary = markdown.stdout + _diff_against_base(rule_options, paths)
    if status == console.EXIT_COULD_NOT_RUN:
        _annotate("error", "Not everything could be checked; the log says why.")
        summary += b"\ndeckcheck could not check everything; the log says why.\n"
    _append_to_runner_file("GITHUB_STEP_SUMMARY", summary)
    raise click.exceptions.Exit(status)


def _prepare_card_data(may_update: bool) -> None:
    """Delete cached cards that are damaged, and download today's unless the cache holds them."""
    home = environment.data_folder()
    is_fresh = os.environ.get("CARDS_ARE_FRESH") == "true"
    try:
        stored_table(home)
    except DeckcheckError:
        _annotate("warning", "The cached cards cannot be read and were dropped.")
        store_path(home).unlink(missing_ok=True)
        is_fresh = False
    if may_update and not is_fresh:
        if _run_deckcheck("db", "update").returncode == 0:
            _append_to_runner_file("GITHUB_OUTPUT", b"updated=true\n")
        else:
            _annotate("warning", "The cards could not be updated; using the ones at hand.")


def _diff_against_base(rule_options: Sequence[str], paths: Sequence[str]) -> bytes:
    """Return the decks that changed since the base commit as Markdown, or b"" with no base."""
    base = os.environ.get("BASE_COMMIT", "")
    if not re.fullmatch(r"0*[1-9a-f][0-9a-f]*", base):  # A new branch's base is all zeros.
        return b""
    # A shallow checkout lacks the commit.
    if subprocess.run(["git", "cat-file", "-e", base], capture_output=True, check=False).returncode:
        subprocess.run(["git", "fetch", "--quiet", "--depth=1", "origin", base], check=False)
    diff = ["diff", f"--git={base}", "--output-format=markdown", *rule_options, "--", *paths]
    result = _run_deckcheck(*diff, capture=True)
    sys.stderr.write(result.stderr.decode(errors="replace"))
    return result.stdout


def _run_deckcheck(*arguments: str, capture: bool = False) -> subprocess.CompletedProcess[bytes]:
    """Run a deckcheck command in a process of its own."""
    # With -P, a folder named deckcheck in the checked repository cannot stand in for this package.
    command_line = [sys.executable, "-P", "-m", "deckcheck", *arguments]
    return subprocess.run(command_line, capture_output=capture, check=False)


def _read_input(name: str) -> str:
    """Return an input of the Action from the environment, or "" if it was not given."""
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "")


def _read_boolean_input(name: str, *, default: bool = False) -> bool:
    """Return an input of the Action that is true or false. Exit if it is anything else."""
    value = _read_input(name)
    if value not in ("", "true", "false"):
        _annotate("error", f"the input {name} must be true or false")
        raise click.exceptions.Exit(console.EXIT_COULD_NOT_RUN)
    return value == "true" if value else default


def _annotate(level: str, message: str) -> None:
    """Print a workflow command that makes GitHub show an error or a warning."""
    console.emit(f"::{level} title=deckcheck::{message}")


def _append_to_runner_file(variable: str, data: bytes) -> None:
    """Append to the file that GitHub's runner names in this environment variable, if it is set."""
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(data)
