"""The YAML files that ship in the package. Tests hold them to their schemas."""

from pathlib import Path
from typing import Any

import yaml

# PyYAML may have been built without libyaml.
SafeLoader: type[yaml.SafeLoader] = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_builtin(path: Path) -> Any:
    return yaml.load(path.read_bytes(), SafeLoader)
