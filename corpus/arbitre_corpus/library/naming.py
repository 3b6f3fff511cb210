"""The sources that a user means by a path, a URL, a name or an edition."""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from arbitre_corpus.books import BOOKS
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import edition_id
from arbitre_corpus.library.manifest import Source
from arbitre_corpus.library.targets import is_url
from arbitre_corpus.limits import read_limited


def sources_named(
    sources: tuple[Source, ...], target: str, language: str = "", book: str = ""
) -> list[Source]:
    """What `add target` brought in; failing that, the file of this name or this edition's files."""
    if language:
        sources = tuple(s for s in sources if any(c.language == language for c in s.contents))
    if book:
        sources = tuple(s for s in sources if s.contents[0].book == book)
    for meaning in (_added_from, _with_name, partial(_of_edition, book=book)):
        if target.strip() and (found := meaning(sources, target)):
            return found
    raise ArbitreError(f"The library holds nothing by the name {target}: see `arbitre editions`.")


def _added_from(sources: tuple[Source, ...], target: str) -> list[Source]:
    if is_url(target):
        return [source for source in sources if source.origin == target]
    path = Path(target).resolve()
    checksum = ""
    with suppress(ArbitreError):
        checksum = hashlib.sha256(read_limited(path)).hexdigest() if path.is_file() else ""
    return [s for s in sources if s.sha256 == checksum or Path(s.origin).is_relative_to(path)]


def _with_name(sources: tuple[Source, ...], target: str) -> list[Source]:
    found = [source for source in sources if target in (source.name, source.sha256)]
    if len({source.origin for source in found}) > 1:
        origins = ", ".join(source.origin for source in found)
        raise ArbitreError(f"Several files are named {target}: give one of {origins}.")
    return found


def _of_edition(sources: tuple[Source, ...], target: str, book: str) -> list[Source]:
    if target.lower() in BOOKS:
        return [source for source in sources if source.contents[0].book == target.lower()]
    sources = tuple(source for source in sources if source.contents[0].book == book)
    if target.lower() == "latest":
        dated = (c.edition for s in sources for c in s.contents if c.edition.count("-") == 2)
        target = max(dated, default="")
    with suppress(ArbitreError):
        edition = edition_id(target)
        return [s for s in sources if any(c.edition == edition for c in s.contents)]
    return []
