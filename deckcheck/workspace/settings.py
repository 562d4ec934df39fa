"""How a list is to be judged, and deckcheck.yaml: a repository's settings by path."""

import datetime
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from typing import Any

from deckcheck.formats.format import Requirement
from deckcheck.support.files import relative_path


@dataclass(frozen=True)
class Settings:
    """From flags or from the config. What one leaves unset, the next may set."""

    format: str | None = None
    date: datetime.date | None = None
    cards: Sequence[Path] = ()
    ignore: Sequence[str] = ()
    strict: bool = False
    require_verified: bool = False
    style: str | None = None
    require: tuple[Requirement, ...] = ()


FILE_NAMES = ("deckcheck.yaml", "deckcheck.yml")


@dataclass(frozen=True)
class Config:
    folder: Path | None = None  # None when there is no config.
    paths: Sequence[str] = (".",)
    exclude: Sequence[str] = ()
    update: bool | None = None
    defaults: Settings = field(default_factory=Settings)
    overrides: Sequence[tuple[Sequence[str], Mapping[str, Any]]] = ()

    def settings_for(self, path: Path | None) -> Settings:
        settings = self.defaults
        for patterns, changes in self.overrides:
            if path and self._matches(path, patterns):
                settings = replace(settings, **changes)
        return settings

    def excludes(self, path: Path) -> bool:
        return self._matches(path, self.exclude)

    def targets(self) -> list[str]:
        """What a bare `deckcheck validate` checks."""
        if self.folder is None:
            return []
        targets = []
        for pattern in self.paths:
            is_glob = any(char in pattern for char in "*?[") and not Path(pattern).is_absolute()
            found = sorted(self.folder.glob(pattern)) if is_glob else []
            paths = found or [self.folder / pattern]
            targets += [str(path) for path in paths if not self.excludes(path)]
        return targets

    def _matches(self, path: Path, patterns: Sequence[str]) -> bool:
        """A pattern that matches a folder matches all that is in it."""
        inside = PurePosixPath(Path(relative_path(path, self.folder)).as_posix())
        # `*` crosses folders here, so `**/` may also match none.
        globs = {str(PurePosixPath(p.replace("**/", gap))) for p in patterns for gap in ("", "*/")}
        return any(fnmatchcase(str(p), glob) for p in (inside, *inside.parents) for glob in globs)
