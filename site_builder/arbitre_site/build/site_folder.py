"""The folder of a built site, which is replaced whole."""

import posixpath
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath

from filelock import FileLock

from arbitre_corpus.errors import ArbitreError
from arbitre_site.build.site_record import RECORD, Record, read_record


@contextmanager
def exclusively(folder: Path) -> Iterator[None]:
    """Hold the folder against other builds, once what an interrupted one left is cleared up."""
    if Path.cwd().is_relative_to(folder):
        raise ArbitreError(f"A build replaces {folder} whole, so run it from outside that folder.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Where the file cannot be made, `FileLock` would go on trying for ever.
    _beside(folder, "lock").touch()
    with FileLock(_beside(folder, "lock")):
        if _beside(folder, "old").exists() and not folder.exists():
            _beside(folder, "old").rename(folder)
        _clear(folder)
        try:
            yield
        finally:
            if folder.exists() or not _beside(folder, "old").exists():
                _clear(folder)


def discard_if_unrecorded(cached: Path) -> None:
    """A site in the cache is nobody else's, so a lost record must not stop its next build."""
    with exclusively(cached.resolve()):
        try:
            read_record(cached)
        except ArbitreError:
            shutil.rmtree(cached)


def staging_for(folder: Path) -> Path:
    """Where the next site is written until it is complete."""
    return _beside(folder, "new")


def keep(names: Iterable[str], folder: Path) -> None:
    """Put these files of the site into the next one too."""
    for name in names:
        target = staging_for(folder) / name
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            target.hardlink_to(folder / name)
        except OSError:
            # A memory card or a shared folder may have no links.
            shutil.copyfile(folder / name, target)


def replace_with_staged(folder: Path, last: Record) -> None:
    """Swap the sites. What a user added to the old one (`CNAME`, `.git`) is carried over."""
    staging = staging_for(folder)
    if folder.exists():
        for name in _added(folder, last):
            _carry(folder / name, staging / name)
        folder.rename(_beside(folder, "old"))
    staging.rename(folder)


def _added(folder: Path, last: Record) -> list[str]:
    """What stands in the site's own folders without being in its record."""
    files = {RECORD, *(name for made in last.files.values() for name in made)}
    holders = {posixpath.dirname(name) for name in files}
    folders = holders | {str(up) for name in holders for up in PurePosixPath(name).parents[:-1]}
    held = (
        posixpath.join(inside, path.name)
        for inside in folders
        for path in (folder / inside).glob("*")
    )
    return [name for name in held if name not in files and name not in folders]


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
