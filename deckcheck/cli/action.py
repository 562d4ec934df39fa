"""The step of the GitHub Action that checks the decks. It is no command for people to type.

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
    """Check the decks, annotate them, and write the step's summary."""
    updates = _switch("update", default=True)
    setting = [f"--{name}={value}" for name in ("format", "date") if (value := _input(name))]
    if not updates:
        setting.append("--no-update")
    strictness = ["--allow-unverified" if _switch("allow-unverified") else "--require-verified"]
    if _switch("strict"):
        strictness.append("--strict")
    paths = list(filter(None, _input("paths").splitlines()))
    if not (paths or nearest_config_file()):
        paths = ["."]

    _get_the_cards(updates)
    validate = ["validate", *setting, *strictness]
    status = _run(*validate, "--output-format=github", "--", *paths).returncode
    summary = _run(*validate, "--output-format=markdown", "--", *paths, capture=True).stdout
    summary += _changes_since_the_base(setting, paths)
    if status == console.COULD_NOT_RUN:
        _annotate("error", "Not everything could be checked; the log says why.")
        summary += b"\ndeckcheck could not check everything; the log says why.\n"
    _append_to("GITHUB_STEP_SUMMARY", summary)
    raise click.exceptions.Exit(status)


def _get_the_cards(updates: bool) -> None:
    """Drop cached cards that are damaged, and download today's unless the cache holds them."""
    home = environment.data_folder()
    is_fresh = os.environ.get("CARDS_ARE_FRESH") == "true"
    try:
        stored_table(home)
    except DeckcheckError:
        _annotate("warning", "The cached cards cannot be read and were dropped.")
        store_path(home).unlink(missing_ok=True)
        is_fresh = False
    if updates and not is_fresh:
        if _run("db", "update").returncode == 0:
            _append_to("GITHUB_OUTPUT", b"updated=true\n")
        else:
            _annotate("warning", "The cards could not be updated; using the ones at hand.")


def _changes_since_the_base(setting: Sequence[str], paths: Sequence[str]) -> bytes:
    """Return the changed decks as Markdown. A new branch has no commit before it."""
    base = os.environ.get("BASE_COMMIT", "")
    if not re.fullmatch(r"0*[1-9a-f][0-9a-f]*", base):
        return b""
    # A shallow checkout lacks the commit.
    if subprocess.run(["git", "cat-file", "-e", base], capture_output=True, check=False).returncode:
        subprocess.run(["git", "fetch", "--quiet", "--depth=1", "origin", base], check=False)
    diff = ["diff", f"--git={base}", "--output-format=markdown", *setting, "--", *paths]
    result = _run(*diff, capture=True)
    sys.stderr.write(result.stderr.decode(errors="replace"))
    return result.stdout


def _run(*arguments: str, capture: bool = False) -> subprocess.CompletedProcess[bytes]:
    # With -P, a folder named deckcheck in the checked repository cannot stand in for this package.
    command_line = [sys.executable, "-P", "-m", "deckcheck", *arguments]
    return subprocess.run(command_line, capture_output=capture, check=False)


def _input(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "")


def _switch(name: str, *, default: bool = False) -> bool:
    value = _input(name)
    if value not in ("", "true", "false"):
        _annotate("error", f"the input {name} must be true or false")
        raise click.exceptions.Exit(console.COULD_NOT_RUN)
    return value == "true" if value else default


def _annotate(level: str, message: str) -> None:
    console.emit(f"::{level} title=deckcheck::{message}")


def _append_to(variable: str, data: bytes) -> None:
    """Add to one of the files that the runner names in the environment."""
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(data)
