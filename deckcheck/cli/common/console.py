"""Standard output for results, standard error for progress and complaints."""

import codecs
import errno
import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from deckcheck.support import DeckcheckError, printable

Json = dict[str, Any]
_SCHEMA = 1
_LONGEST_ANSWER = 10_000
_STDERR = 2
FAILED = 1
COULD_NOT_RUN = 2
_LOOK_ALIKES = {"█": "#", "·": "-", "←": "<-", "→": "->", "×": "x", "★": "*", "◇": "{*}", "’": "'"}
# GitHub's runner obeys `::` at the start of a line and `##[` anywhere in it.
_RUNNER_COMMAND = r"(?m)^((?:[ \t]|\x1b\[[\d;]*m)*:)(?=:)|(##)(?=\[)"


class _Outlet(io.FileIO):
    """A standard stream whose reader may leave, as `head` does, without changing the exit code."""

    has_failed = False

    def write(self, data: Any) -> int:
        try:
            return len(data) if self.has_failed else super().write(data)
        except OSError as error:
            self.has_failed = True  # Or the buffer would fail again as Python exits.
            # Windows reports a closed pipe as EINVAL.
            if error.errno in (errno.EPIPE, errno.EINVAL, errno.EBADF) or self.fileno() == _STDERR:
                return len(data)
            raise DeckcheckError(f"cannot write to standard output: {error.strerror}") from error


def prepare_streams() -> None:
    """Survive a closed stream, a closed pipe and a console that is not UTF-8."""
    codecs.register_error("look-alike", _look_alike)
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream and stream.isatty():
            stream.reconfigure(errors="look-alike")
            continue
        outlet = (
            _Outlet(stream.fileno(), "w", closefd=False) if stream else _Outlet(os.devnull, "w")
        )
        encoding = stream.encoding if stream else "utf-8"
        setattr(sys, name, io.TextIOWrapper(io.BufferedWriter(outlet), encoding, "look-alike"))
    if sys.platform == "win32":
        # click 8.5 writes colour codes as they are, which the classic console must be told to obey.
        import colorama

        colorama.just_fix_windows_console()


def show(*paragraphs: str) -> None:
    """Print a report for people, in colour on a terminal."""
    # One at a time, since a long report that is joined is copied whole several times.
    for index, text in enumerate(filter(None, paragraphs)):
        click.echo("\n" * bool(index) + _inert(text), file=sys.stdout, color=_wants_colour())


def emit(text: str | bytes) -> None:
    """Print a document for programs, in UTF-8 whatever the console."""
    click.echo(
        text if isinstance(text, bytes) else text.encode(errors="replace"), nl=isinstance(text, str)
    )


def write(result: str | Json, *, indent: int | None = 2) -> None:
    """Print a report for people, or the body of a JSON document."""
    if isinstance(result, str):
        show(result)
        return
    text = json.dumps(
        {"schema": _SCHEMA, **result}, indent=indent, check_circular=False, default=_json_value
    )
    emit(text.replace("##[", "##\\u005b"))


def hint(*texts: str) -> None:
    for line in (line for text in texts for line in click.unstyle(text).split("\n")):
        click.echo(_inert(printable(line)), file=sys.stderr)


def complain(message: str) -> None:
    hint(f"deckcheck: {message}")


def finish(
    failures: Sequence[tuple[str, str]], *, failed: bool = False, last_line: str = ""
) -> None:
    """End a run over many files. One that could not be checked outranks one that failed."""
    for path, message in failures:
        complain(f"{printable(path)}: {message}")
    show(last_line)
    if failures or failed:
        raise click.exceptions.Exit(COULD_NOT_RUN if failures else FAILED)


@contextmanager
def progress_bar(label: str, *, wanted: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Yields a function to call with the work done and the work in all."""
    hidden = not (wanted and sys.stderr.isatty())
    with click.progressbar(length=100, label=label, file=sys.stderr, hidden=hidden) as bar:
        yield lambda done, total: bar.update(100 * done // total - bar.pos)


def read_line(prompt: str) -> str | None:
    """The next line of standard input, or None at its end. Only a terminal is prompted."""
    sys.stdout.flush()
    if is_interactive():
        click.echo(prompt, nl=False, err=True)
    line = sys.stdin.readline(_LONGEST_ANSWER) if sys.stdin else ""
    return line.strip().removeprefix("\ufeff") if line else None


def is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))


def _wants_colour() -> bool | None:
    """None leaves it to click, which colours only a terminal."""
    if os.environ.get("NO_COLOR"):
        return False
    return True if os.environ.get("FORCE_COLOR") else None


def _inert(text: str) -> str:
    if "::" not in text and "##[" not in text:
        return text  # The pattern is slow over a long report.
    return re.sub(_RUNNER_COMMAND, lambda found: f"{found[0]} ", text)


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    char = error.object[error.start]
    unaccented = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
    return _LOOK_ALIKES.get(char) or unaccented or "?", error.start + 1


def _json_value(value: Any) -> object:
    """A Fraction becomes an exact pair; a date or a path, text."""
    if hasattr(value, "denominator"):
        return {
            "fraction": f"{value.numerator}/{value.denominator}",
            "value": round(float(value), 6),
        }
    return str(value)
