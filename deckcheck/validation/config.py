"""deckcheck.yaml, and the settings that it and the flags give a list."""

import datetime
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from deckcheck.formats.format import MULLIGAN, Groups, Requirement
from deckcheck.support.files import relative_path


class Settings(NamedTuple):
    """From flags or from the config. What one leaves unset, the next may set."""

    format: str | None = None
    date: datetime.date | None = None
    cards: Sequence[Path] = ()
    ignore: Sequence[str] = ()
    strict: bool = False
    require_verified: bool | None = None
    style: str | None = None
    require: tuple[Requirement, ...] = ()
    groups: Groups = ()
    rules_known_until: datetime.date | None = None
    update: bool | None = None


FILE_NAMES = ("deckcheck.yaml", "deckcheck.yml")


class Config(NamedTuple):
    file: Path | None = None  # None when there is no config.
    paths: Sequence[str] = (".",)
    exclude: Sequence[str] = ()
    defaults: Settings = Settings()
    overrides: Sequence[tuple[Sequence[str], Mapping[str, Any]]] = ()

    @property
    def folder(self) -> Path | None:
        return self.file and self.file.parent

    def settings_for(self, path: str) -> Settings:
        settings = self.defaults
        for patterns, changes in self.overrides:
            if self.matches(Path(path), patterns):
                settings = settings._replace(**changes)
        return settings

    def excludes(self, path: Path) -> bool:
        return self.matches(path, self.exclude)

    def targets(self) -> list[str]:
        """What a bare `deckcheck validate` checks."""
        if self.folder is None:
            return []
        targets = []
        for pattern in self.paths:
            is_glob = any(char in pattern for char in "*?[") and not Path(pattern).is_absolute()
            found = sorted(self.folder.glob(pattern)) if is_glob else []
            paths = found or [self.folder / pattern]
            targets += [relative_path(path) for path in paths if not self.excludes(path)]
        return targets

    def matches(self, path: Path, patterns: Sequence[str]) -> bool:
        """Return whether a pattern matches the path, or a folder that holds it."""
        inside = PurePosixPath(Path(relative_path(path, self.folder)).as_posix())
        # `*` crosses folders here, so `**/` may also match none.
        globs = {str(PurePosixPath(p.replace("**/", gap))) for p in patterns for gap in ("", "*/")}
        return any(fnmatchcase(str(p), glob) for p in (inside, *inside.parents) for glob in globs)


def find_config() -> Config:
    here = Path.cwd()
    candidates = (folder / name for folder in (here, *here.parents) for name in FILE_NAMES)
    path = next(filter(Path.is_file, candidates), None)
    return load_config(Path(relative_path(path))) if path else Config()


def load_config(path: Path) -> Config:
    from deckcheck.text.schema import load_document
    from deckcheck.validation.config_schema import ConfigSchema

    document = load_document(path, ConfigSchema).model_dump(exclude_unset=True)
    folder = path.parent
    groups = tuple((name, tuple(cards)) for name, cards in document.get("groups", {}).items())
    return Config(
        path,
        document.get("paths", ["."]),
        document.get("exclude", ()),
        Settings(**_settings(document, folder, groups), groups=groups),
        [
            (each["paths"], _settings(each, folder, groups))
            for each in document.get("overrides", ())
        ],
    )


def _settings(section: Mapping[str, Any], folder: Path, groups: Groups) -> dict[str, Any]:
    """The section's settings, with its paths taken from the config's folder."""
    as_written = (
        "format",
        "date",
        "ignore",
        "strict",
        "require_verified",
        "style",
        "rules_known_until",
        "update",
    )
    settings = {key: section[key] for key in as_written if key in section}
    if section.get("format", "").lower().endswith((".yaml", ".yml")):
        settings["format"] = str(folder / section["format"])
    if "cards" in section:
        settings["cards"] = [folder / each for each in section["cards"]]
    if "require" in section:
        settings["require"] = tuple(_requirement(groups, **each) for each in section["require"])
    return settings


def _requirement(groups: Groups, odds: str, **percentages: str) -> Requirement:
    odds = MULLIGAN if odds.lower() == MULLIGAN else odds
    bounds = {key: Fraction(text) / 100 for key, text in percentages.items()}
    return Requirement(odds, **bounds, groups=groups)
