"""What deckcheck reads from its surroundings."""

import datetime
import os
import time
from pathlib import Path

TCGDEX_URL = "https://api.tcgdex.net"


def data_folder() -> Path:
    if chosen := os.environ.get("DECKCHECK_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("deckcheck", appauthor=False)


def tcgdex_url() -> str:
    return os.environ.get("DECKCHECK_TCGDEX_URL") or TCGDEX_URL


def today() -> datetime.date:
    return datetime.date.today()


def was_written_within(path: Path, span: datetime.timedelta) -> bool:
    try:
        return abs(time.time() - path.stat().st_mtime) < span.total_seconds()
    except OSError:
        return False


def version_of(path: Path) -> object:
    """Differs once the file has been changed, replaced or removed."""
    try:
        status = path.stat()
    except OSError:
        return None
    return path.absolute(), status.st_ino, status.st_mtime_ns, status.st_size


def path_in_repository(path: str) -> str:
    """GitHub wants paths from the repository's root, whatever the working folder."""
    root, absolute = os.environ.get("GITHUB_WORKSPACE"), Path(path).resolve()
    if root and absolute.is_relative_to(Path(root).resolve()):
        return absolute.relative_to(Path(root).resolve()).as_posix()
    return Path(path).as_posix()
