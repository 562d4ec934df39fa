"""Print for every command: results on standard output, progress and errors on standard error."""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from deckcheck.support import DeckcheckError, printable

Json = dict[str, Any]
EXIT_FAILED = 1
EXIT_COULD_NOT_RUN = 2
_JSON_SCHEMA_VERSION = 1
_MAX_ANSWER_LENGTH = 10_000
_STDERR_FILENO = 2
_LOOK_ALIKES = {"█": "#", "·": "-", "←": "<-", "→": "->", "×": "x", "★": "*", "◇": "{*}", "’": "'"}
# GitHub's runner obeys `::` at the start of a line and `##[` anywhere in it.
_RUNNER_COMMAND = r"(?m)^((?:[ \t]|\x1b\[[\d;]*m)*:)(?=:)|(##)(?=\[)"


class _TolerantStream(io.FileIO):
    """A standard stream whose reader may close it, as `head` does, without failing the run."""

    has_failed = False

    def write(self, data: Any) -> int:
        """Write the data, or discard it if nobody reads it. Other failures of stdout are errors."""
        try:
            return len(data) if self.has_failed else super().write(data)
        except OSError as error:
            self.has_failed = True  # Otherwise the buffer would fail again as Python exits.
            # Windows reports a closed pipe as EINVAL.
            is_closed = error.errno in (errno.EPIPE, errno.EINVAL, errno.EBADF)
            if is_closed or self.fileno() == _STDERR_FILENO:
                return len(data)
            raise DeckcheckError(f"cannot write to standard output: {error.strerror}") from error


def prepare_streams() -> None:
    """Make the standard streams survive being closed, and a console that is not UTF-8."""
    codecs.register_error("look-alike", _substitute_look_alike)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream and stream.isatty():
            stream.reconfigure(errors="look-alike")
            continue
        if stream:
            raw, encoding = _TolerantStream(stream.fileno(), "w", closefd=False), stream.encoding
        else:
            raw, encoding = _TolerantStream(os.devnull, "w"), "utf-8"
        setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(raw), encoding, "look-alike"))
    if sys.platform == "win32":
        # click 8.5 writes colour codes as they are, which the classic console must be told to obey.
        import colorama

        colorama.just_fix_windows_console()


def show(*paragraphs: str) -> None:
    """Print the paragraphs of a report for people, in colour on a terminal."""
    show_one_by_one(paragraphs)


def show_one_by_one(paragraphs: Iterable[str]) -> None:
    """Print paragraphs as they come, since joining a long report copies it several times."""
    separator = ""
    for text in filter(None, paragraphs):
        click.echo(
            separator + _defuse_runner_commands(text), file=sys.stdout, color=_colour_setting()
        )
        separator = "\n"


def emit(document: str | bytes) -> None:
    """Print a document for programs: text in UTF-8 whatever the console, and bytes as they are."""
    if isinstance(document, bytes):
        click.echo(document, nl=False)
    else:
        click.echo(document.encode(errors="replace"))


def write(result: str | Json, *, indent: int | None = 2) -> None:
    """Print a string as a report for people, or a dictionary as a JSON document."""
    if isinstance(result, str):
        show(result)
        return
    document = {"schema": _JSON_SCHEMA_VERSION, **result}
    text = json.dumps(document, indent=indent, check_circular=False, default=_to_json_value)
    emit(text.replace("##[", "##\\u005b"))


def show_on_stderr(*texts: str) -> None:
    """Print remarks that are not part of the result on standard error, without colour."""
    for text in texts:
        for line in click.unstyle(text).split("\n"):
            click.echo(_defuse_runner_commands(printable(line)), file=sys.stderr)


def complain(message: str) -> None:
    """Print an error or a warning on standard error, after the program's name."""
    show_on_stderr(f"deckcheck: {message}")


def finish(
    file_errors: Sequence[tuple[str, str]], *, failed: bool = False, last_line: str = ""
) -> None:
    """Print the path and message of each file that could not be used, and then `last_line`.

    Exit with code 2 if there is such a file, or else with 1 if `failed`. Otherwise return.
    """
    for path, message in file_errors:
        complain(f"{printable(path)}: {message}")
    show(last_line)
    if file_errors:
        raise click.exceptions.Exit(EXIT_COULD_NOT_RUN)
    if failed:
        raise click.exceptions.Exit(EXIT_FAILED)


@contextmanager
def progress_bar(label: str, *, enabled: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Show a progress bar on a terminal. Yield a function that takes the work done and in all."""
    hidden = not (enabled and sys.stderr.isatty())
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.pos)


def read_line(prompt: str) -> str | None:
    """Return the next line of standard input, or None at its end. Only a terminal is prompted."""
    sys.stdout.flush()
    if is_interactive():
        click.echo(prompt, nl=False, err=True)
    line = sys.stdin.readline(_MAX_ANSWER_LENGTH) if sys.stdin else ""
    return line.strip().removeprefix("\ufeff") if line else None


def is_interactive() -> bool:
    """Return whether all three standard streams are a terminal."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _colour_setting() -> bool | None:
    """Return what NO_COLOR or FORCE_COLOR asks for, or None to let click colour only a terminal."""
    if os.environ.get("NO_COLOR"):
        return False
    return True if os.environ.get("FORCE_COLOR") else None


def _defuse_runner_commands(text: str) -> str:
    """Put a space into anything that GitHub's runner would take for a workflow command."""
    if "::" not in text and "##[" not in text:
        return text  # The pattern is slow over a long report.
    return re.sub(_RUNNER_COMMAND, lambda match: f"{match[0]} ", text)


def _substitute_look_alike(error: UnicodeError) -> tuple[str, int]:
    """Handle an encoding error by replacing the character with the nearest ASCII."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _LOOK_ALIKES.get(char) or unaccented or "?", error.start + 1


def _to_json_value(value: Any) -> object:
    """Convert a Fraction to its exact and decimal forms, and a date or a path to text."""
    if hasattr(value, "denominator"):
        return {
            "fraction": f"{value.numerator}/{value.denominator}",
            "value": round(float(value), 6),
        }
    return str(value)
