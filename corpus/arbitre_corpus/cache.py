"""Derived data on disk, which can be deleted or damaged at any time."""

import hashlib
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

from arbitre_corpus.atomic import write_atomically

Value = TypeVar("Value")

REMEMBERED_LINES = 100_000
across_editions = lru_cache(maxsize=REMEMBERED_LINES)
"""An edition repeats nearly every line of the one before, so work on a line is remembered."""


def digest_of(*parts: str) -> str:
    """A short name for a sequence of strings."""
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:20]


@dataclass(frozen=True, slots=True)
class Cache:
    """One value a name, behind a line with its version and a checksum that gives damage away.

    Nothing is compressed: that took as long as writing the JSON, and slowed every look-up.
    """

    folder: Path

    def remember(self, name: str, version: str, compute: Callable[[], Any]) -> Any:
        """The value stored as `name` (`kind/item`), computed again unless it is of this `version`.

        The value comes back as JSON gives it: lists, never tuples.
        """
        return json.loads(self._read(name, version) or self._write(name, version, _json(compute())))

    def remember_packed(
        self,
        name: str,
        version: str,
        compute: Callable[[], Value],
        pack: Callable[[Value], object],
        unpack: Callable[[Any], Value],
    ) -> Value:
        """The same for a value that JSON holds packed. What is computed is handed back as it is."""
        return self.remember_bytes(
            name,
            version,
            compute,
            lambda value: _json(pack(value)),
            lambda body: unpack(json.loads(body)),
        )

    def remember_bytes(
        self,
        name: str,
        version: str,
        compute: Callable[[], Value],
        pack: Callable[[Value], bytes],
        unpack: Callable[[bytes], Value],
    ) -> Value:
        """The same for a value with a format of its own."""
        if body := self._read(name, version):
            return unpack(body)
        value = compute()
        self._write(name, version, pack(value))
        return value

    def forget(self, name: str) -> None:
        """Free the room that a value takes."""
        with suppress(OSError):
            self._path(name).unlink()

    def _read(self, name: str, version: str) -> bytes | None:
        with suppress(OSError):
            seal, _, body = self._path(name).read_bytes().partition(b"\n")
            if seal == _seal(version, body):
                return body
        return None

    def _write(self, name: str, version: str, body: bytes) -> bytes:
        # A full disk or a read-only library costs time, not the answer.
        with suppress(OSError):
            sealed = _seal(version, body) + b"\n" + body
            write_atomically(self._path(name), sealed, durable=False)
        return body

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.cached"


def _seal(version: str, body: bytes) -> bytes:
    return f"{version} {zlib.crc32(body):08x}".encode()


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), check_circular=False).encode()
