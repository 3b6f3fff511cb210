"""Taking a file into the library."""

import hashlib
import os
from dataclasses import dataclass, replace
from pathlib import Path

from arbitre_corpus.books import BOOKS, RULES
from arbitre_corpus.catalogue import BY_CHECKSUM
from arbitre_corpus.document import Diagnostic, Document
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.library.folder import Library
from arbitre_corpus.library.manifest import Content, Source
from arbitre_corpus.library.merging import DISAGREEMENT
from arbitre_corpus.library.targets import is_url
from arbitre_corpus.library.witnesses import by_holding
from arbitre_corpus.limits import read_limited


@dataclass(frozen=True, slots=True)
class Addition:
    """What adding one file did."""

    source: Source
    changed: bool
    diagnostics: tuple[Diagnostic, ...] = ()


def add_bytes(
    library: Library, data: bytes, name: str, origin: str, flags: Flags, *, reissued: bool = False
) -> Addition:
    """Read a file and keep it. Bytes already held change nothing, unless they read otherwise."""
    sha256 = hashlib.sha256(data).hexdigest()
    held = next((source for source in library.sources() if source.sha256 == sha256), None)
    if held:
        flags, reissued = _flags_again(held.flags, flags), reissued or held.reissued
        if flags != held.flags or library.intact_bytes(held) is None:
            held = None
        elif sha256 in BY_CHECKSUM:
            return Addition(held, changed=False)

    from arbitre_corpus.reading import read_bytes

    reading = read_bytes(data, name, flags)
    if not all(document.edition for document in reading.documents):
        raise ArbitreError(
            f"{name}: it does not state the date of its edition; "
            "give that of the English rules that it follows with --edition YYYY-MM-DD."
        )
    contents = tuple(map(_content, reading.documents))
    source = Source(sha256, name, origin, reading.format, flags, contents, reading.credit, reissued)
    if held and held == replace(source, name=held.name, origin=held.origin):
        return Addition(held, changed=False)
    library.keep(source, data, reading.documents)
    found = dict.fromkeys(each for document in reading.documents for each in document.diagnostics)
    return Addition(source, True, tuple(found))


def add_target(library: Library, target: str, flags: Flags) -> Addition:
    """Add the file at a path or a URL."""
    if is_url(target):
        from arbitre_corpus.downloading import download, file_name

        return add_bytes(library, download(target).body, file_name(target), target, flags)
    path = Path(target)
    try:
        data = read_limited(path)
    except ArbitreError as error:
        raise ArbitreError(f"{target}: {error}") from error
    # A name on disk may be in no encoding at all, and pages will show it.
    name = os.fsencode(path.name).decode("utf-8", "replace")
    return add_bytes(library, data, name, str(path.resolve()), flags)


def disagreements(library: Library, additions: list[Addition]) -> dict[str, list[Diagnostic]]:
    """Where the witnesses differ, for each edition and language that has just gained one."""
    touched = {c.name for a in additions if a.changed for c in a.source.contents}
    found = {
        name: [d for d in shelf.document(*key).diagnostics if d.code == DISAGREEMENT]
        for shelf in (Library(library.folder, book) for book in (RULES, *BOOKS))
        for key, witnesses in by_holding(shelf.sources(), shelf.book).items()
        if (name := witnesses[0].content.name) in touched and len(witnesses) > 1
    }
    return {holding: notes for holding, notes in found.items() if notes}


def _flags_again(held: Flags, given: Flags) -> Flags:
    """A folder added again without flags must not undo what its files were added with."""
    reading = held if given == Flags(credit=given.credit) else given
    return replace(reading, credit=given.credit or held.credit)


def _content(document: Document) -> Content:
    whole = document.extent.whole
    keys = "" if whole else " ".join(rule.key for rule in document.rules)
    return Content(
        document.edition, document.language, whole, len(document.rules), keys, document.book
    )
