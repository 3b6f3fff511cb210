"""The library's folder, as the graph reads it and as commands change it."""

import hashlib
import os
import re
import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.books import RULES, document_option
from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.document import Document
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.holdings import Holding
from arbitre_corpus.library.locking import writing_to
from arbitre_corpus.library.manifest import Manifest, Source
from arbitre_corpus.library.merging import merge
from arbitre_corpus.library.packing import pack, unpack
from arbitre_corpus.library.witnesses import Witness, by_holding, describe


class Library:
    """The texts that a user has added. Opening a library that does not exist creates nothing.

    Its sources are those of every document. Its holdings are those of one `book`.
    """

    is_primer = False
    given_links = None

    def __init__(self, folder: Path | None = None, book: str = "") -> None:
        self.book = book
        chosen = folder or os.environ.get("ARBITRE_LIBRARY")
        if not chosen:
            from platformdirs import user_data_path

            chosen = user_data_path("arbitre", appauthor=False)
        self.folder = Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises on ~nobody)
        self._manifest = Manifest(self.folder / "manifest.json")
        self._ranked: tuple[tuple[Source, ...], dict[tuple[str, str], list[Witness]]] = ((), {})

    @property
    def cache(self) -> Cache:
        """Where work derived from these texts is kept."""
        return self._cache_of(self.book)

    def sources(self) -> tuple[Source, ...]:
        """Every file added, in the order of their adding."""
        return self._manifest.load()

    def holdings(self) -> tuple[Holding, ...]:
        """Everything held, from the manifest alone."""
        code = code_digest(__name__)
        return tuple(describe(group, code) for group in self._witnesses().values())

    def document(self, edition: str, language: str) -> Document:
        """The merged witnesses of one holding."""
        witnesses = self._witnesses().get((edition, language))
        if not witnesses:
            raise ArbitreError(f"The library holds no edition {edition} in language {language}.")
        if len(witnesses) == 1:
            return self._testimony(witnesses[0])
        return self.cache.remember_bytes(
            f"merged/{edition}-{language}",
            describe(witnesses, code_digest(__name__)).digest,
            lambda: (merge([(w.source.name, self._testimony(w)) for w in witnesses]),),
            pack,
            unpack,
        )[0]

    def original(self, source: Source) -> Path:
        """Where a source's bytes are kept. The suffix lets a person open the file."""
        suffix = re.search(r"\.[a-z0-9]{1,5}$", source.name.lower())
        return self.folder / "originals" / f"{source.sha256}{suffix[0] if suffix else ''}"

    def keep(self, source: Source, data: bytes, documents: tuple[Document, ...]) -> None:
        """Store a source that was read, in place of any record of the same bytes."""
        original = self.original(source)
        with writing_to(self.folder):
            held = {other.sha256: other for other in self.sources()}
            earlier, is_new = held.get(source.sha256), not original.exists()
            # The original goes first, so that a manifest never names a file that is not there.
            write_atomically(original, data)
            try:
                self._manifest.save(tuple({**held, source.sha256: source}.values()))
            except OSError:
                if is_new:
                    original.unlink()
                raise
            if earlier and self.original(earlier) != original:
                self.original(earlier).unlink(missing_ok=True)
        self._remember(source, lambda: documents)

    def discard(self, unwanted: tuple[Source, ...]) -> None:
        """Forget these sources, with their originals and what was read from them."""
        checksums = {source.sha256 for source in unwanted}
        with writing_to(self.folder):
            # This goes first: on a full disk it makes the room that the new manifest needs.
            for source in unwanted:
                self._cache_of(RULES).forget(f"documents/{source.sha256}")
                for each in source.contents:
                    self._cache_of(each.book).forget(f"merged/{each.edition}-{each.language}")
            self._manifest.save(tuple(s for s in self.sources() if s.sha256 not in checksums))
            for source in unwanted:
                self.original(source).unlink(missing_ok=True)

    def intact_bytes(self, source: Source) -> bytes | None:
        """The original, unless it is missing or no longer matches its checksum."""
        with suppress(FileNotFoundError):
            data = self.original(source).read_bytes()
            if hashlib.sha256(data).hexdigest() == source.sha256:
                return data
        return None

    def _cache_of(self, book: str) -> Cache:
        return Cache(self.folder / "cache" / book)

    def _witnesses(self) -> dict[tuple[str, str], list[Witness]]:
        if (sources := self.sources()) is not self._ranked[0]:
            self._ranked = sources, by_holding(sources, self.book)
        return self._ranked[1]

    def _testimony(self, witness: Witness) -> Document:
        source, content = witness.source, witness.content
        for document in self._remember(source, lambda: self._read_again(witness)):
            if (document.language, document.book) == (content.language, content.book):
                return replace(document, edition=content.edition)
        raise ArbitreError(
            f"{source.name} no longer reads as it did when added: "
            f"run `arbitre remove {shlex.quote(source.name)}`, then add it again."
        )

    def _read_again(self, witness: Witness) -> tuple[Document, ...]:
        from arbitre_corpus.reading import read_bytes

        source = witness.source
        data = self.intact_bytes(source)
        if data is None:
            fetch = f"run `arbitre fetch {witness.content.edition}{document_option(self.book)}`"
            remove = f"run `arbitre remove {shlex.quote(source.name)}`"
            raise ArbitreError(
                f"The library's copy of {source.name} is missing or damaged: "
                f"add it again, or {fetch if witness.catalogued else remove}."
            )
        return read_bytes(data, source.name, source.flags).documents

    def _remember(
        self, source: Source, read: Callable[[], tuple[Document, ...]]
    ) -> tuple[Document, ...]:
        version = digest_of(code_digest(__name__), str(source.flags))
        name = f"documents/{source.sha256}"
        return self._cache_of(RULES).remember_bytes(name, version, read, pack, unpack)
