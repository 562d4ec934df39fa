"""The data files that ship in the package. Tests hold them to their schemas."""

import os
import pickle
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

Data = TypeVar("Data")


def load_builtin(path: Path) -> Any:
    """Parsed only once, which saves a fifth of start-up."""

    def parse() -> Any:
        import yaml

        return yaml.load(path.read_bytes(), safe_loader())

    return kept_like_bytecode(path, [path], parse)


def kept_like_bytecode(owner: Path, sources: Iterable[Path], make: Callable[[], Data]) -> Data:
    """What `make` gives, kept in the `__pycache__` beside its owner until a source changes."""
    cache = owner.parent / "__pycache__" / f"{owner.name}.pickle"
    version = pickle.dumps([(s.st_mtime_ns, s.st_size) for s in map(Path.stat, sources)])
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        if (kept := cache.read_bytes()).startswith(version):
            data: Data = pickle.loads(kept.removeprefix(version))
            return data
    data = make()
    with suppress(OSError):  # The package may be installed read-only.
        cache.parent.mkdir(exist_ok=True)
        draft = cache.with_suffix(f".{os.getpid()}")
        draft.write_bytes(version + pickle.dumps(data))
        draft.replace(cache)
    return data


def safe_loader() -> Any:
    import yaml

    return getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # PyYAML may lack libyaml.
