"""The turn that a command takes to write to a library."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arbitre_corpus.errors import ArbitreError

_PATIENCE_SECONDS = 60


class UnwritableError(ArbitreError):
    """The library takes no writes, so that trying the next file is pointless."""


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Hold the library's lock, and tell a write that fails by what mends it."""
    from filelock import FileLock, Timeout

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / "manifest.lock", timeout=_PATIENCE_SECONDS):
            # Whoever wrote these held the lock and was killed.
            for partial in (*folder.glob(".*.partial"), *folder.glob("originals/.*.partial")):
                partial.unlink()
            yield
    except Timeout as error:
        raise UnwritableError(
            f"Another command is writing to {folder}: try again when it has ended."
        ) from error
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        advice = "free some space and try again" if is_full else "name another with --library"
        raise UnwritableError(
            f"The library {folder} cannot be written ({error.strerror}): {advice}."
        ) from error
