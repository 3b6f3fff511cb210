"""The size past which a source is refused."""

import stat
from pathlib import Path

from arbitre_corpus.errors import ArbitreError

MAX_BYTES = 50_000_000
MAX_LINES = 500_000
MAX_TAGS = 500_000
MAX_PDF_PAGES = 2_000


def refuse_past(limit: int, amount: int, what: str) -> None:
    """Refuse a source that holds more than `limit` of `what`."""
    if amount > limit:
        raise ArbitreError(f"it holds more than the limit of {limit:,} {what}.")


def refuse_oversize(size: int, state: str = "") -> None:
    """Refuse a source of `size` bytes, as it stands or in another `state`, such as unpacked."""
    if size > MAX_BYTES:
        raise ArbitreError(f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB{state}.")


def read_limited(path: Path) -> bytes:
    """The bytes of a file or a pipe, never more than the limit allows."""
    try:
        status = path.stat()
        if stat.S_ISDIR(status.st_mode):
            raise ArbitreError("it is a folder, where one file is expected.")
        refuse_oversize(status.st_size)
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ArbitreError(f"it cannot be read ({error.strerror}).") from error
    refuse_oversize(len(data))
    return data
