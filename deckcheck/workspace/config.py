"""Finding and loading deckcheck.yaml."""

from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any

from deckcheck.formats.format import MULLIGAN, Requirement
from deckcheck.support.files import relative_path
from deckcheck.workspace.settings import FILE_NAMES, Config, Settings


def find_config() -> Config:
    here = Path.cwd()
    candidates = (folder / name for folder in (here, *here.parents) for name in FILE_NAMES)
    path = next(filter(Path.is_file, candidates), None)
    return load_config(Path(relative_path(path))) if path else Config()


def load_config(path: Path) -> Config:
    from deckcheck.support.schema import load_document
    from deckcheck.workspace.config_schema import ConfigSchema

    document = load_document(path, ConfigSchema).model_dump(exclude_unset=True)
    folder = path.parent
    return Config(
        folder,
        document.get("paths", ["."]),
        document.get("exclude", ()),
        document.get("update"),
        Settings(**_settings(document, folder)),
        [(each["paths"], _settings(each, folder)) for each in document.get("overrides", ())],
    )


def _settings(section: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """The section's settings, with its paths taken from the config's folder."""
    as_written = ("format", "date", "ignore", "strict", "require_verified", "style")
    settings = {key: section[key] for key in as_written if key in section}
    if section.get("format", "").lower().endswith((".yaml", ".yml")):
        settings["format"] = str(folder / section["format"])
    if "cards" in section:
        settings["cards"] = [folder / each for each in section["cards"]]
    if "require" in section:
        settings["require"] = tuple(_requirement(**each) for each in section["require"])
    return settings


def _requirement(odds: str, **percentages: str) -> Requirement:
    odds = MULLIGAN if odds.lower() == MULLIGAN else odds
    return Requirement(odds, **{key: Fraction(text) / 100 for key, text in percentages.items()})
