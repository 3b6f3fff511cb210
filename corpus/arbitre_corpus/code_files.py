"""The files that a module's behaviour depends on, found by following its imports."""

import hashlib
import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

# A pattern, since parsing the modules would take as long as the look-up that a cache speeds up.
_IMPORT = re.compile(
    r"^ *(?:import (arbitre[\w.]*)|from (arbitre[\w.]*) import (\([^)]*\)|.*))", re.MULTILINE
)
_FOR_TYPES_ONLY = re.compile(r"^if TYPE_CHECKING:\n(?: .*\n|\n)*", re.MULTILINE)


@cache
def code_digest(*modules: str) -> str:
    """A name for the code and data behind these modules, so that new code misses old entries."""
    hashed = hashlib.sha256()
    for name, path in code_files(*modules).items():
        hashed.update(name.encode() + _digest_of_file(path))
    return hashed.hexdigest()[:20]


def code_files(*modules: str) -> dict[str, Path]:
    """These modules, all that they import of this project, and the data in their packages.

    Each file is named by its path in an installation, such as `arbitre/graph.py`.
    """
    found: set[str] = set()
    waiting = set(modules)
    while waiting:
        found |= waiting
        waiting = {other for module in waiting for other in _imported_by(module)} - found
    return dict(sorted(item for module in found for item in _files_of(module)))


@cache
def _imported_by(module: str) -> frozenset[str]:
    source = _FOR_TYPES_ONLY.sub("", _source_of(module).read_text("utf-8"))
    names = {module.rpartition(".")[0]} - {""}
    for plain, origin, taken in _IMPORT.findall(source):
        names.add(plain or origin)
        if origin and _source_of(origin).name == "__init__.py":
            inner = (f"{origin}.{name}" for name in re.findall(r"\b[a-z_]\w*", taken))
            names.update(name for name in inner if _source_of(name).is_file())
    return frozenset(names)


@cache
def _files_of(module: str) -> tuple[tuple[str, Path], ...]:
    source, root = _source_of(module), _root_of(module.partition(".")[0])
    paths = [source, *_data_in(source.parent)] if source.name == "__init__.py" else [source]
    return tuple((path.relative_to(root).as_posix(), path) for path in paths)


def _data_in(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if path.name.startswith((".", "__")) or path.suffix == ".py":
            continue
        if path.is_file():
            yield path
        elif not (path / "__init__.py").is_file():
            yield from _data_in(path)


@cache
def _source_of(module: str) -> Path:
    names = module.split(".")
    path = _root_of(names[0]).joinpath(*names)
    return path / "__init__.py" if (path / "__init__.py").is_file() else path.with_suffix(".py")


@cache
def _root_of(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parents[1]


@cache
def _digest_of_file(path: Path) -> bytes:
    return hashlib.sha256(path.read_bytes()).digest()
