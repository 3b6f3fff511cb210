"""The folder of a built site: replaced whole, and only if a build made it."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from filelock import FileLock

from arbitre_corpus.errors import ArbitreError

RECORD = ".arbitre-site.json"


@dataclass(frozen=True, slots=True)
class Record:
    """What a build left in its folder."""

    stamp: str = ""
    versions: dict[str, str] = field(default_factory=dict)
    files: dict[str, dict[str, int]] = field(default_factory=dict)
    """By part, the size of each file."""
    format: int = 1

    def is_intact(self, folder: Path, part: str) -> bool:
        """Whether a part's files are still there, at their size."""
        try:
            return all((folder / n).stat().st_size == size for n, size in self.files[part].items())
        except (OSError, KeyError):
            return False

    def save(self, folder: Path) -> None:
        """Write the record into its folder."""
        (folder / RECORD).write_text(json.dumps(asdict(self)), "utf-8")


def read_record(folder: Path) -> Record:
    """The record of the last build; a blank one for a folder that is new or empty."""
    if not folder.exists() or not any(folder.iterdir()):
        return Record()
    try:
        return Record(**json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        raise ArbitreError(
            f"{folder} holds files that `arbitre build` did not make: give a new or empty folder."
        ) from None


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Hold the folder against other builds, once what an interrupted one left is cleared up."""
    if Path.cwd().is_relative_to(folder):
        raise ArbitreError(f"A build replaces {folder} whole, so run it from outside that folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(_beside(folder, "lock")):
        if _beside(folder, "old").exists() and not folder.exists():
            _beside(folder, "old").rename(folder)
        _clear(folder)
        try:
            yield
        finally:
            if folder.exists() or not _beside(folder, "old").exists():
                _clear(folder)


def staging_for(folder: Path) -> Path:
    """Where the next site is written until it is complete."""
    return _beside(folder, "new")


def replace_with_staged(folder: Path, last: Record) -> None:
    """Swap the sites. What a user added to the old one (`CNAME`, `.git`) is carried over."""
    staging = staging_for(folder)
    if folder.exists():
        ours = {folder / name for files in last.files.values() for name in [*files, RECORD]}
        ours |= {parent for path in ours for parent in path.parents}
        theirs = [path for path in folder.rglob("*") if path not in ours and path.parent in ours]
        for path in theirs:
            _carry(path, staging / path.relative_to(folder))
        folder.rename(_beside(folder, "old"))
    staging.rename(folder)


def _carry(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    if source.is_dir() and not source.is_symlink():
        shutil.copytree(source, target, symlinks=True, dirs_exist_ok=True)
    elif not target.exists():
        shutil.copy2(source, target, follow_symlinks=False)


def _clear(folder: Path) -> None:
    for role in ("old", "new"):
        shutil.rmtree(_beside(folder, role), ignore_errors=True)


def _beside(folder: Path, role: str) -> Path:
    return folder.with_name(f".{folder.name}.arbitre-{role}")
