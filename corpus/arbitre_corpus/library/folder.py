"""The library's folder, as the graph reads it and as commands change it."""

import hashlib
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from arbitre_corpus.atomic import write_atomically
from arbitre_corpus.cache import Cache, code_digest, digest_of
from arbitre_corpus.document import Document
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.holdings import Holding
from arbitre_corpus.library.manifest import Manifest, Source
from arbitre_corpus.library.merging import merge
from arbitre_corpus.library.packing import pack, unpack
from arbitre_corpus.library.witnesses import Witness, by_holding, describe


@cache
def _code() -> str:
    package = Path(__file__).parent.parent
    parts = ("reading", "library", "catalogue.tsv", "document.py", "numbers.py", "typography.py")
    return code_digest(*(package / part for part in parts))


class Library:
    """The texts that a user has added. Opening a library that does not exist creates nothing."""

    def __init__(self, folder: Path | None = None) -> None:
        chosen = folder or os.environ.get("ARBITRE_LIBRARY")
        if not chosen:
            from platformdirs import user_data_path

            chosen = user_data_path("arbitre", appauthor=False)
        self.folder = Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's raises on ~nobody)
        self._manifest = Manifest(self.folder / "manifest.json")

    @property
    def cache(self) -> Cache:
        """Where work derived from these texts is kept."""
        return Cache(self.folder / "cache")

    def sources(self) -> tuple[Source, ...]:
        """Every file added, in the order of their adding."""
        return self._manifest.load()

    def holdings(self) -> tuple[Holding, ...]:
        """Everything held, from the manifest alone."""
        return tuple(describe(group, _code()) for group in by_holding(self.sources()).values())

    def document(self, edition: str, language: str) -> Document:
        """The merged witnesses of one holding."""
        sources = (s for s in self.sources() if any(c.edition == edition for c in s.contents))
        witnesses = by_holding(tuple(sources)).get((edition, language))
        if not witnesses:
            raise ArbitreError(f"The library holds no edition {edition} in language {language}.")
        if len(witnesses) == 1:
            return self._testimony(witnesses[0])
        return self.cache.remember_packed(
            f"merged/{edition}-{language}",
            describe(witnesses, _code()).digest,
            lambda: merge([(w.source.name, self._testimony(w)) for w in witnesses]),
            pack,
            unpack,
        )

    def original(self, source: Source) -> Path:
        """Where a source's bytes are kept. The suffix lets a person open the file."""
        suffix = re.search(r"\.[a-z0-9]{1,5}$", source.name.lower())
        return self.folder / "originals" / f"{source.sha256}{suffix[0] if suffix else ''}"

    def keep(self, source: Source, data: bytes, documents: tuple[Document, ...]) -> None:
        """Store a source that was read, in place of any record of the same bytes."""
        with self._writing():
            held = {other.sha256: other for other in self.sources()}
            earlier = held.get(source.sha256)
            # The original goes first, so that a manifest never names a file that is not there.
            write_atomically(self.original(source), data)
            self._manifest.save(tuple({**held, source.sha256: source}.values()))
            if earlier and self.original(earlier) != self.original(source):
                self.original(earlier).unlink(missing_ok=True)
        self._remember(source, lambda: documents)

    def discard(self, unwanted: tuple[Source, ...]) -> None:
        """Forget these sources, with their originals and what was read from them."""
        checksums = {source.sha256 for source in unwanted}
        with self._writing():
            kept = tuple(source for source in self.sources() if source.sha256 not in checksums)
            self._manifest.save(kept)
            for source in unwanted:
                self.original(source).unlink(missing_ok=True)
                for derived in self.cache.folder.glob(f"documents/{source.sha256}.*"):
                    derived.unlink(missing_ok=True)

    def intact_bytes(self, source: Source) -> bytes | None:
        """The original, unless it is missing or no longer matches its checksum."""
        with suppress(FileNotFoundError):
            data = self.original(source).read_bytes()
            if hashlib.sha256(data).hexdigest() == source.sha256:
                return data
        return None

    def _testimony(self, witness: Witness) -> Document:
        source, content = witness.source, witness.content
        for document in self._remember(source, lambda: self._read_again(source)):
            if document.language == content.language:
                return replace(document, edition=content.edition)
        raise ArbitreError(f"{source.name} no longer reads as it did when added: add it again.")

    def _read_again(self, source: Source) -> tuple[Document, ...]:
        from arbitre_corpus.reading import read_bytes

        data = self.intact_bytes(source)
        if data is None:
            raise ArbitreError(
                f"The library's copy of {source.name} is missing or damaged: "
                f"add it again, or run `arbitre remove {source.name}`."
            )
        return read_bytes(data, source.name, source.flags).documents

    def _remember(
        self, source: Source, read: Callable[[], tuple[Document, ...]]
    ) -> tuple[Document, ...]:
        return self.cache.remember_packed(
            f"documents/{source.sha256}",
            digest_of(_code(), str(source.flags)),
            read,
            lambda documents: list(map(pack, documents)),
            lambda packed: tuple(map(unpack, packed)),
        )

    @contextmanager
    def _writing(self) -> Iterator[None]:
        from filelock import FileLock, Timeout

        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.folder / "manifest.lock", timeout=60):
                # Whoever wrote these held the lock and was killed.
                for partial in self.folder.glob("originals/.*.partial"):
                    partial.unlink()
                yield
        except Timeout as error:
            raise ArbitreError(f"Another command is writing to {self.folder}.") from error
