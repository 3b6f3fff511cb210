"""The Whoosh index, kept in the library's cache. No other module knows of Whoosh.

An index is one zip file, written atomically. So two processes can build it at once, and
the zip's checksums give damage away before Whoosh reads a byte.
"""

import io
import json
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from whoosh import fields, formats
from whoosh.filedb.filestore import FileStorage, RamStorage

from arbitre.graph import RuleGraph
from arbitre.search.index import POLICY, Postings
from arbitre.search.versions import policy_version_of, version_of
from arbitre_corpus.atomic import write_atomically

_TABLES = "tables.json"


class _AnalysedTerms(fields.FieldType):  # type: ignore[misc]
    """A field given its terms and positions, since the browser must analyse text likewise."""

    def __init__(self) -> None:
        super().__init__(formats.Positions(), analyzer=None)

    def index(self, value: Mapping[str, list[int]]) -> Iterator[tuple[bytes, int, float, bytes]]:
        for term, positions in value.items():
            yield term.encode(), len(positions), 1.0, self.format.encode(positions)


class WhooshStore:
    """An open index."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self.tables: Mapping[str, Any] = json.loads(files.pop(_TABLES))
        storage = RamStorage()
        storage.files = files
        self._reader = storage.open_index().reader()

    def postings(self, term: str) -> Postings:
        """The positions of a term, by passage."""
        if ("terms", term) not in self._reader:
            return {}
        return dict(self._reader.postings("terms", term).items_as("positions"))

    def frequency(self, term: str) -> int:
        """How many passages hold it."""
        return int(self._reader.doc_frequency("terms", term))

    def text(self, passage: int) -> str:
        """A passage with its examples."""
        return str(self._reader.stored_fields(passage)["text"])


def open_store(graph: RuleGraph, edition: str | None) -> WhooshStore:
    """The index of an edition, or with None of all history, built if it is not in the cache."""
    path = graph.corpus.cache.folder / "search" / f"{edition or 'history'}.zip"
    # Translations of any edition may reach the latest.
    editions = None if edition in (None, graph.latest) else {edition}
    version = (
        policy_version_of(graph) if edition == POLICY else version_of(graph, editions)
    ).encode()
    # Damage to a zip's own headers comes out as any of these.
    damage = (OSError, zipfile.BadZipFile, EOFError, ValueError, KeyError, RuntimeError)
    with suppress(*damage), zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        if archive.comment == _label(version, len(members)) and not any(
            member.compress_type for member in members
        ):
            return WhooshStore({member.filename: archive.read(member) for member in members})
    files = _build(graph, edition)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.comment = _label(version, len(files))
        for name, data in files.items():
            archive.writestr(name, data)
    # A full disk or a read-only library costs time, not the answer.
    with suppress(OSError):
        write_atomically(path, packed.getvalue(), durable=False)
    return WhooshStore(files)


def _label(version: bytes, files: int) -> bytes:
    return b"%s %d" % (version, files)


def _build(graph: RuleGraph, edition: str | None) -> dict[str, bytes]:
    from tempfile import TemporaryDirectory

    from arbitre.search.indexing.tables import contents_of
    from arbitre.search.settings import settings_of

    contents = contents_of(graph, edition)
    places = contents.tables["places"]
    if edition is None:
        # An old edition has an index of its own here, unlike in the browser.
        places = [place for place in places if place.wording >= 0]
    searched = {place.passage for place in places}
    schema = fields.Schema(terms=_AnalysedTerms(), text=fields.STORED())
    with TemporaryDirectory(prefix="arbitre-") as folder:
        writer = FileStorage(folder).create_index(schema).writer(compound=False, limitmb=512)
        for passage, text in enumerate(contents.texts):
            found = {"terms": contents.terms[passage], "text": text} if passage in searched else {}
            writer.add_document(**found)
        writer.commit()
        files = {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}
    settings = settings_of(graph, for_policy=edition == POLICY)
    tables = {**contents.tables, "places": places, "settings": settings}
    return {**files, _TABLES: json.dumps(tables, separators=(",", ":")).encode()}
