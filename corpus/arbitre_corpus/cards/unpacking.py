"""The JSON inside a card file, however it was compressed or saved."""

import bz2
import codecs
import gzip
import json
import lzma
import zipfile
import zlib
from typing import IO, cast

from arbitre_corpus.errors import ArbitreError

MAX_BYTES = 600_000_000
MAX_RECORD_BYTES = 20_000_000
HEAD_BYTES = 8_192
_MAX_DEPTH = 500
DAMAGE = (EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, UnicodeError, OSError)
"""What reading a cut or damaged archive raises."""


def refuse_oversize(size: int) -> None:
    """Refuse a file of `size` bytes, packed or not."""
    if size > MAX_BYTES:
        raise ArbitreError(
            f"it is larger than the limit of {MAX_BYTES // 1_000_000} MB for cards, unpacked: "
            "take MTGJSON's AtomicCards or Scryfall's Oracle Cards."
        )


class JsonStream:
    """A file's JSON as UTF-8, read within limits."""

    def __init__(self, file: IO[bytes]) -> None:
        file.seek(0)
        unpacked = _unpacked(file)
        encoding = json.detect_encoding(unpacked.read(4))
        unpacked.seek(0)
        self._text = codecs.getreader(encoding)(unpacked)
        self._total = self._in_record = self._depth = 0

    def read(self, size: int) -> bytes:
        """The next `size` characters."""
        chunk = self._text.read(size, size).encode()
        self._total += len(chunk)
        self._in_record += len(chunk)
        self._depth += sum(map(chunk.count, b"[{")) - sum(map(chunk.count, b"]}"))
        refuse_oversize(self._total)
        if self._in_record > MAX_RECORD_BYTES:
            limit = MAX_RECORD_BYTES // 1_000_000
            raise ArbitreError(f"one of its entries is larger than the limit of {limit} MB.")
        if self._depth > _MAX_DEPTH:
            raise ArbitreError("its JSON is nested deeper than any card file's.")
        return chunk

    def end_record(self) -> None:
        """Note that the parser has let go of what was read so far."""
        # Brackets in text count as depth too, and their misprints must not add up.
        self._in_record = self._depth = 0


def _unpacked(file: IO[bytes]) -> IO[bytes]:
    magic = file.read(6)
    file.seek(0)
    if magic.startswith(b"\x1f\x8b"):
        return cast("IO[bytes]", gzip.GzipFile(fileobj=file))
    if magic.startswith(b"\xfd7zXZ"):
        return lzma.LZMAFile(file)
    if magic.startswith(b"BZh"):
        return bz2.BZ2File(file)
    return _only_member(zipfile.ZipFile(file)) if magic.startswith(b"PK") else file


def _only_member(archive: zipfile.ZipFile) -> IO[bytes]:
    members = [
        member
        for member in archive.infolist()
        if member.filename.lower().endswith((".json", ".jsonl"))
        and not member.filename.startswith("__MACOSX")
    ]
    if len(members) != 1:
        raise ArbitreError(f"this archive holds {len(members)} JSON files, where one is expected.")
    refuse_oversize(members[0].file_size)
    try:
        return archive.open(members[0])
    except RuntimeError as error:
        raise ArbitreError("this archive is locked or of an unknown kind: unpack it.") from error
