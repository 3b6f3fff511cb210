"""The versioned list of a library's sources."""

import json
import re
import shlex
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.books import BOOKS, RULES
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags

VERSION = 3
"""Version 1 lacks `credit` and `reissued`, and 2 lacks `book`. Both are read as they stand."""


@dataclass(frozen=True, slots=True)
class Content:
    """One edition in one language, as one source gives it."""

    edition: str
    language: str
    whole: bool
    rules: int
    keys: str = ""
    """The rules of an excerpt, between spaces, so that overlapping excerpts count each once."""
    book: str = ""

    @property
    def name(self) -> str:
        """As in `2026-08-07 en` or `IPG 2024-09-23 fr`."""
        return f"{self.book.upper()} {self.edition} {self.language}".lstrip()


@dataclass(frozen=True, slots=True)
class Source:
    """One file that was added."""

    sha256: str
    name: str
    origin: str
    """The absolute path or the URL that it came from."""
    format: str
    flags: Flags
    contents: tuple[Content, ...]
    credit: str = ""
    """The translators that it names."""
    reissued: bool = False
    """The publisher put it in the place of an earlier file of the same edition."""


class Manifest:
    """The file. Another command may change it at any time, so only its parsing is spared."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data: bytes | None = None
        self._sources: tuple[Source, ...] = ()

    def load(self) -> tuple[Source, ...]:
        """The sources in the order of their adding; none where there is no manifest yet."""
        path = self._path
        try:
            if (data := path.read_bytes()) != self._data:
                self._data, self._sources = data, _parsed(data, path.parent)
        except FileNotFoundError:
            return ()
        except NotADirectoryError as error:
            raise ArbitreError(f"The library {path.parent} is a file, not a folder.") from error
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise ArbitreError(
                f"The manifest {path} is damaged: restore it, or move it away and run "
                f"`arbitre add {shlex.quote(str(path.with_name('originals')))}`."
            ) from error
        return self._sources

    def save(self, sources: tuple[Source, ...]) -> None:
        """Replace the manifest."""
        records = ",\n".join(map(_record, sources))
        data = f'{{"version": {VERSION}, "sources": [\n{records}\n]}}\n'.encode()
        write_atomically(self._path, data)
        self._data, self._sources = data, sources


# Adding a folder saves the manifest after each file, so that an interruption loses only one.
@lru_cache(maxsize=1024)
def _record(source: Source) -> str:
    return json.dumps(asdict(source))


def _parsed(data: bytes, folder: Path) -> tuple[Source, ...]:
    stored = json.loads(data)
    if stored["version"] > VERSION:
        raise ArbitreError(
            f"The library in {folder} was written by a newer Arbitre: "
            "upgrade, or name another with --library."
        )
    return tuple(map(_source, stored["sources"]))


def _source(stored: dict[str, Any]) -> Source:
    contents = tuple(Content(**content) for content in stored["contents"])
    source = Source(**{**stored, "flags": Flags(**stored["flags"]), "contents": contents})
    for record in (source, source.flags, *contents):
        for name, kind in type(record).__annotations__.items():
            if kind in (str, int, bool) and not isinstance(getattr(record, name), kind):
                raise TypeError(name)
    # These become parts of paths, in the library and in a built site.
    names = [source.sha256, *(name for c in contents for name in (c.edition, c.language))]
    if not all(re.fullmatch(r"[0-9a-z-]+", name) for name in names):
        raise ValueError(names)
    if not {source.flags.document, *(content.book for content in contents)} <= {RULES, *BOOKS}:
        raise ValueError(contents)
    return source
