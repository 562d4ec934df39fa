"""Carry warnings and download progress from the pipeline, which never prints, to the user."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from deckcheck.support import printable

Progress = Callable[[int, int], None]  # Its arguments are the work done and the total work.

MISREAD_ACCENTS = (
    "the accents in players' names may be misread, since the file is in a Windows encoding; "
    "saving it as UTF-8 cures that"
)


class Listener:
    """A silent collector of a run's warnings. The command line's subclass prints them."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def warn(self, warning: str) -> None:
        """Record and show a warning that is about the run and not about a deck. Drop a repeat."""
        if warning not in self.warnings:
            self.warnings.append(warning)
            self.show(warning)

    def check_accents(self, path: str, encoding: str, name: str) -> None:
        """Warn if a player's name has letters that the file's encoding leaves in doubt."""
        if encoding.startswith("cp") and not name.isascii():
            self.warn(f"{printable(path)}: {MISREAD_ACCENTS}")

    def show(self, warning: str) -> None:
        """Show a new warning at once. This does nothing unless a subclass overrides it."""

    def downloading(self) -> AbstractContextManager[Progress]:
        """Return a context for a download of the cards, which yields its progress callback."""
        return nullcontext(lambda done, total: None)
