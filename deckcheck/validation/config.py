"""Find and load deckcheck.yaml, which says what to check and with which settings.

`config_schema.py` checks the keys of the file, and `choosing.py` merges its settings with the
flags.
"""

import datetime
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from fractions import Fraction
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from deckcheck.formats.format import MULLIGAN, Groups, Requirement
from deckcheck.support import DeckcheckError, errors_about
from deckcheck.support.boundaries import OutsideError, require_inside
from deckcheck.support.files import relative_path


class Settings(NamedTuple):
    """The settings for a list, from the flags or from the config. Any of them may be unset."""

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
    roster: Path | None = None
    deadline: datetime.datetime | None = None
    accepted: Sequence[str] = ()  # The IDs or names of players whose late lists count.


FILE_NAMES = ("deckcheck.yaml", "deckcheck.yml")


class Config(NamedTuple):
    """The contents of deckcheck.yaml. `Config()` stands for a run with no config."""

    file: Path | None = None  # None when there is no config.
    paths: Sequence[str] = (".",)
    exclude: Sequence[str] = ()
    defaults: Settings = Settings()
    # Each override has its path patterns, and the settings that it changes.
    overrides: Sequence[tuple[Sequence[str], Mapping[str, Any]]] = ()

    @property
    def folder(self) -> Path | None:
        """Return the folder that holds the config, or None if there is no config."""
        return self.file and self.file.parent

    def settings_for(self, path: str) -> Settings:
        """Return the default settings, changed by each override that matches the path."""
        settings = self.defaults
        for patterns, changes in self.overrides:
            if self.matches(Path(path), patterns):
                settings = settings._replace(**changes)
        return settings

    def excludes(self, path: Path) -> bool:
        return self.matches(path, self.exclude)

    def targets(self) -> list[str]:
        """Return the paths that `deckcheck validate` checks when it is given none."""
        if self.folder is None:
            return []
        targets = []
        for index, pattern in enumerate(self.paths):
            with self.errors_at(pattern, "paths", index):
                found = self._paths_matching(pattern)
            targets += [relative_path(path) for path in found if not self.excludes(path)]
        return targets

    def covered_files(self, paths: Sequence[str]) -> list[str]:
        """Return the files that lie within the config's paths, and are not excluded."""
        if self.file is None:
            return list(paths)
        targets = {Path(target).absolute().resolve() for target in self.targets()}

        def is_in_a_target(path: Path) -> bool:
            # The file itself may be a link, so only its folder is resolved.
            place = path.parent.resolve() / path.name
            return not targets.isdisjoint({place, *place.parents})

        return [
            path for path in paths if is_in_a_target(Path(path)) and not self.excludes(Path(path))
        ]

    def require_inside(self, path: Path) -> None:
        """Raise `OutsideError` unless the config may name this path."""
        assert self.folder, "only a config that was loaded names anything"
        require_inside(path, self.folder, other_folders=(self.folder,))

    @contextmanager
    def errors_at(self, value: str, *keys: str | int) -> Iterator[None]:
        """Turn an `OutsideError` into an error that gives the config's line and what to do."""
        try:
            yield
        except OutsideError as error:
            raise DeckcheckError(
                f"{self.place_of(*keys)}: '{value}' is refused, since {error}; "
                "move it inside, or name it on the command line instead"
            ) from error

    def place_of(self, *keys: str | int) -> str:
        """Return the config's name and the line of a setting, as in `deckcheck.yaml: line 3`."""
        from deckcheck.text.schema import line_of

        assert self.file, "only a config that was loaded has settings"
        return f"{self.file}: line {line_of(self.file, *keys)}"

    def _paths_matching(self, pattern: str) -> list[Path]:
        """Return the paths that a pattern matches, or the pattern as a path if there are none."""
        assert self.folder, "only a config that was loaded has paths"
        start = self.folder / part_before_wildcard(pattern)
        self.require_inside(start)
        if start == self.folder / pattern or Path(pattern).is_absolute():
            return [self.folder / pattern]
        found = sorted(self.folder.glob(pattern))
        for path in found:
            self.require_inside(path)
        return found or [self.folder / pattern]

    def matches(self, path: Path, patterns: Sequence[str]) -> bool:
        """Return whether a pattern matches the path, or a folder that holds it."""
        relative = PurePosixPath(Path(relative_path(path, self.folder)).as_posix())
        # In `fnmatch`, `*` crosses folders, so `**/` becomes both `*/` and nothing at all.
        globs = {
            str(PurePosixPath(pattern.replace("**/", folders)))
            for pattern in patterns
            for folders in ("", "*/")
        }
        places = (relative, *relative.parents)
        return any(fnmatchcase(str(place), glob) for place in places for glob in globs)


def part_before_wildcard(pattern: str) -> str:
    """Return a pattern's folders before its first wildcard, or the whole of a plain path."""
    fixed, *wildcards = re.split(r"[*?\[]", pattern)
    return fixed[: fixed.rfind("/") + 1] if wildcards else fixed


def nearest_config_file() -> Path | None:
    """Return the config in the working folder, or in the nearest folder above it."""
    here = Path.cwd()
    candidates = (folder / name for folder in (here, *here.parents) for name in FILE_NAMES)
    return next(filter(Path.is_file, candidates), None)


def find_config() -> Config:
    """Load the nearest config, or return an empty `Config` if there is none."""
    path = nearest_config_file()
    if path is None:
        return Config()
    with errors_about(relative_path(path)):
        require_inside(path, path.parent, other_folders=(path.parent,))
    return load_config(Path(relative_path(path)))


def load_config(path: Path) -> Config:
    """Load a config file. Raise `DeckcheckError` if it is faulty."""
    from deckcheck.text.schema import load_document
    from deckcheck.validation.config_schema import ConfigSchema

    document = load_document(path, ConfigSchema).model_dump(exclude_unset=True)
    groups = tuple((name, tuple(cards)) for name, cards in document.get("groups", {}).items())
    config = Config(
        path,
        document.get("paths", ["."]),
        document.get("exclude", ()),
        Settings(**_read_settings(document, path, groups), groups=groups),
        [
            (override["paths"], _read_settings(override, path, groups, "overrides", index))
            for index, override in enumerate(document.get("overrides", ()))
        ],
    )
    _refuse_files_outside(config, document)
    for index, override in enumerate(document.get("overrides", ())):
        _refuse_files_outside(config, override, "overrides", index)
    return config


def _refuse_files_outside(config: Config, section: Mapping[str, Any], *keys: str | int) -> None:
    """Raise `DeckcheckError` if the section at these keys names a file outside the repository."""
    files = {("cards", index): name for index, name in enumerate(section.get("cards", ()))}
    if _is_a_file_name(section.get("format", "")):
        files["format", 0] = section["format"]
    if section.get("roster"):
        files["roster", 0] = section["roster"]
    assert config.folder, "the config was loaded from a file"
    for file_keys, name in files.items():
        with config.errors_at(name, *keys, *file_keys):
            config.require_inside(config.folder / name)


def _is_a_file_name(format_name: str) -> bool:
    return format_name.lower().endswith((".yaml", ".yml"))


def _read_settings(
    section: Mapping[str, Any], file: Path, groups: Groups, *keys: str | int
) -> dict[str, Any]:
    """Return the settings of the section at these keys. Paths start at the config's folder."""
    folder = file.parent
    plain_keys = (
        "format",
        "date",
        "ignore",
        "strict",
        "require_verified",
        "style",
        "rules_known_until",
        "update",
        "deadline",
        "accepted",
    )
    settings = {key: section[key] for key in plain_keys if key in section}
    if _is_a_file_name(section.get("format", "")):
        settings["format"] = str(folder / section["format"])
    if "cards" in section:
        settings["cards"] = [folder / name for name in section["cards"]]
    if section.get("roster"):
        settings["roster"] = folder / section["roster"]
    if "require" in section:
        settings["require"] = tuple(
            _read_requirement(groups, Config(file).place_of(*keys, "require", index), **requirement)
            for index, requirement in enumerate(section["require"])
        )
    return settings


def _read_requirement(groups: Groups, place: str, odds: str, **percentages: str) -> Requirement:
    """Make a `Requirement` from one item of `require`, whose bounds are percentages."""
    odds = MULLIGAN if odds.lower() == MULLIGAN else odds
    bounds = {key: Fraction(text) / 100 for key, text in percentages.items()}
    return Requirement(odds, **bounds, groups=groups, place=place)
