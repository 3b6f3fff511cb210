"""Derived data on disk, which can be deleted or damaged at any time."""

import hashlib
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from arbitre_corpus.atomic import write_atomically


def digest_of(*parts: str) -> str:
    """A short name for a sequence of strings."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:20]


@cache
def code_digest(*paths: Path) -> str:
    """A name for the code and data at these paths, so that new code misses old entries."""
    hashed = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                hashed.update(file.read_bytes())
    return hashed.hexdigest()[:20]


@dataclass(frozen=True, slots=True)
class Cache:
    """One compressed JSON value a name. The compression's checksum gives damage away."""

    folder: Path

    def remember(self, name: str, version: str, compute: Callable[[], Any]) -> Any:
        """The value stored as `name` (`kind/item`), computed again unless it is of this `version`.

        The value comes back as JSON gives it: lists, never tuples.
        """
        path = self.folder / f"{name}.json.z"
        with suppress(OSError, zlib.error, ValueError):
            stored, _, body = zlib.decompress(path.read_bytes()).partition(b"\n")
            if stored == version.encode():
                return json.loads(body)
        body = json.dumps(compute(), separators=(",", ":")).encode()
        # A full disk or a read-only library costs time, not the answer.
        with suppress(OSError):
            packed = zlib.compress(version.encode() + b"\n" + body, level=1)
            write_atomically(path, packed, durable=False)
        return json.loads(body)
