"""Load the data files that ship in the package, and cache them on disk for a quick start.

The files are not validated here, because tests check them against their schemas.
"""

import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Data = TypeVar("Data")


def load_builtin(path: Path) -> Any:
    """Load one of the package's YAML files. It is cached on disk, to save a fifth of start-up."""

    def parse() -> Any:
        import yaml

        return yaml.load(path.read_bytes(), safe_yaml_loader())

    return cache_on_disk(path, [path], parse)


def cache_on_disk(owner: Path, sources: Iterable[Path], make: Callable[[], Data]) -> Data:
    """Return the result of `make()`, cached on disk until one of the `sources` changes.

    The cache is a pickle that is named after the file `owner`, in the `__pycache__` beside it.
    """
    cache = owner.parent / "__pycache__" / f"{owner.name}.pickle"
    version = pickle.dumps([(stat.st_mtime_ns, stat.st_size) for stat in map(Path.stat, sources)])
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        cached = cache.read_bytes()
        if cached.startswith(version):
            data: Data = pickle.loads(cached.removeprefix(version))
            return data
    data = make()
    with suppress(OSError):  # The package may be installed read-only.
        cache.parent.mkdir(exist_ok=True)
        draft = cache.with_suffix(f".{os.getpid()}")
        draft.write_bytes(version + pickle.dumps(data))
        draft.replace(cache)
    return data


def safe_yaml_loader() -> Any:
    """Return the class of PyYAML's fastest safe loader."""
    import yaml

    return getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # PyYAML may lack libyaml.
