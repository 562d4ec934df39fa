"""Read the clock, the environment variables and the times of files, for the whole program."""

import datetime
import os
import time
from pathlib import Path

TCGDEX_URL = "https://api.tcgdex.net"


def data_folder() -> Path:
    """Return the folder for downloaded cards: `DECKCHECK_HOME`, or else the system's usual one."""
    if chosen := os.environ.get("DECKCHECK_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("deckcheck", appauthor=False)


def tcgdex_url() -> str:
    """Return the address of the card service, which `DECKCHECK_TCGDEX_URL` can override."""
    return os.environ.get("DECKCHECK_TCGDEX_URL") or TCGDEX_URL


def today() -> datetime.date:
    return datetime.date.today()


def was_written_within(path: Path, span: datetime.timedelta) -> bool:
    """Return whether a file exists and was modified within this span of now."""
    try:
        return abs(time.time() - path.stat().st_mtime) < span.total_seconds()
    except OSError:
        return False


def file_version(path: Path) -> object:
    """Return a value that changes whenever the file is modified, replaced or removed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return path.absolute(), status.st_ino, status.st_mtime_ns, status.st_size


def path_in_repository(path: str) -> str:
    """Return a path relative to the repository's root, as GitHub wants it.

    Outside GitHub Actions, or outside the repository, the path stays as it was given.
    """
    root, absolute = os.environ.get("GITHUB_WORKSPACE"), Path(path).resolve()
    if root and absolute.is_relative_to(Path(root).resolve()):
        return absolute.relative_to(Path(root).resolve()).as_posix()
    return Path(path).as_posix()
