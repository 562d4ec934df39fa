"""How the pipeline tells the user about a run, without printing anything itself."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from deckcheck.support import printable

Progress = Callable[[int, int], None]  # It is given the work that is done, and the work in all.

MISREAD_ACCENTS = (
    "the accents in players' names may be misread, since the file is in a Windows encoding; "
    "saving it as UTF-8 cures that"
)


class Listener:
    """Collects a run's warnings in silence. The command line has a subclass that prints them."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def warn(self, warning: str) -> None:
        """Note something that is worth knowing and is no fault of a deck. A repeat is dropped."""
        if warning not in self.warnings:
            self.warnings.append(warning)
            self.show(warning)

    def check_accents(self, path: str, encoding: str, name: str) -> None:
        """Warn if a player's name has letters that the file's encoding leaves in doubt."""
        if encoding.startswith("cp") and not name.isascii():
            self.warn(f"{printable(path)}: {MISREAD_ACCENTS}")

    def show(self, warning: str) -> None:
        """Show a new warning at once."""

    def downloading(self) -> AbstractContextManager[Progress]:
        """Return a context for a download of the cards, which yields its progress callback."""
        return nullcontext(lambda done, total: None)
