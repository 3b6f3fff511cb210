"""Derived data on disk, which can be deleted or damaged at any time."""

import hashlib
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from arbitre_corpus.atomic import write_atomically

Value = TypeVar("Value")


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
    """One JSON value a name, in a zlib stream whose checksum gives damage away.

    Nothing is compressed: that took as long as writing the JSON, and slowed every look-up.
    """

    folder: Path

    def remember(self, name: str, version: str, compute: Callable[[], Any]) -> Any:
        """The value stored as `name` (`kind/item`), computed again unless it is of this `version`.

        The value comes back as JSON gives it: lists, never tuples.
        """
        return json.loads(self._read(name, version) or self._write(name, version, compute()))

    def remember_packed(
        self,
        name: str,
        version: str,
        compute: Callable[[], Value],
        pack: Callable[[Value], object],
        unpack: Callable[[Any], Value],
    ) -> Value:
        """The same for a value that JSON holds packed. What is computed is handed back as it is."""
        if body := self._read(name, version):
            return unpack(json.loads(body))
        value = compute()
        self._write(name, version, pack(value))
        return value

    def _read(self, name: str, version: str) -> bytes | None:
        with suppress(OSError, zlib.error):
            stored, _, body = zlib.decompress(self._path(name).read_bytes()).partition(b"\n")
            if stored == version.encode():
                return body
        return None

    def _write(self, name: str, version: str, value: object) -> bytes:
        body = json.dumps(value, separators=(",", ":"), check_circular=False).encode()
        # A full disk or a read-only library costs time, not the answer.
        with suppress(OSError):
            packed = zlib.compress(version.encode() + b"\n" + body, level=0)
            write_atomically(self._path(name), packed, durable=False)
        return body

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json.z"
