"""The rule graph: every edition of a corpus, joined by lineage."""

import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from arbitre.edition import Edition
from arbitre.lineage import walk
from arbitre.lineage.store import Lineage
from arbitre.text import edition_names
from arbitre.text.typed_numbers import typed_key
from arbitre.text.typed_sections import typed_section
from arbitre_corpus.books import book_named, document_option
from arbitre_corpus.cache import digest_of
from arbitre_corpus.corrections import Corrections, corrections_in
from arbitre_corpus.document import Document, Extent
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.holdings import Corpus, Holding
from arbitre_corpus.library import Library


@dataclass(frozen=True, slots=True)
class EditionInfo:
    """An edition as the library holds it."""

    id: str
    set_code: str
    languages: tuple[str, ...]
    rules: int
    whole: bool
    """The English text is complete, not an excerpt."""


class RuleGraph:
    """Editions, references and lineage. Get one from `open_graph`."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.is_primer, self.book = corpus.is_primer, corpus.book
        self._held: dict[str, dict[str, Holding]] = {}
        for holding in sorted(corpus.holdings(), key=_oldest_and_english_first):
            self._held.setdefault(holding.edition, {})[holding.language] = holding
        self._indexed = cache(self._index)
        self.lineage = Lineage(corpus, self.edition)
        self.editions = tuple(map(self._describe, self._held))
        self.latest = (self.lineage.routes.chain or list(self._held))[-1]

    def resolve(self, name: str) -> str:
        """The id of an edition given by date, set code, `latest`, `2004-draft` or `melee-prose`."""
        return edition_names.resolve(name, self._held, self.latest, self.book)

    @property
    def version(self) -> str:
        """Changes whenever anything in the graph could."""
        english = filter(self.lineage.joins, self._held)
        return digest_of(repr(self._held), self.lineage.version(*english), repr(self.corrections))

    @cached_property
    def corrections(self) -> Corrections:
        """The notes and terms that the library puts in place of the project's."""
        return corrections_in(self.corpus.folder)

    def holdings(self, edition: str) -> dict[str, Holding]:
        """What is held of an edition, by language."""
        return self._held[edition]

    def edition(self, name: str = "latest", language: str = "en") -> Edition:
        """An edition's text. It has no rules when it is not held in that language."""
        return self._indexed(self.resolve(name), language)

    def find(self, edition: str, number: str) -> str:
        """The key of a rule, section or chapter, however its number is typed."""
        edition = self.resolve(edition)
        key = (typed_section(number, self.book) if self.book else None) or typed_key(number)
        self.lineage.require(edition)
        if key in self.lineage.fingerprints(edition):
            return key
        if self.edition(edition).document.extent.covers(key):
            raise ArbitreError(
                f"Edition {edition} has no {'section' if self.book else 'rule'} {key}."
            )
        if self.is_primer and self.book:
            raise ArbitreError(
                f"The library holds no {self.book.upper()} and the notes have no {key}: "
                f"get the official text with `arbitre fetch{document_option(self.book)}`."
            )
        if self.is_primer:
            raise ArbitreError(
                f"The library is empty and the primer does not cover {key}: "
                "get the official rules with `arbitre fetch`."
            )
        raise ArbitreError(f"The library holds only part of edition {edition}, without {key}.")

    def trace(self, edition: str, number: str, to: str = "latest") -> walk.Trace:
        """What a rule of one edition is in another, later or earlier."""
        key, edition, to = self.find(edition, number), self.resolve(edition), self.resolve(to)
        if not self.lineage.joins(to):
            return walk.Trace((), (), known=False)
        return walk.trace(self.lineage, edition, key, to)

    def history(self, edition: str, number: str) -> tuple[walk.Link, ...]:
        """The editions that changed a rule, oldest first."""
        return walk.history(self.lineage, self.resolve(edition), self.find(edition, number))

    def _index(self, edition: str, language: str) -> Edition:
        if language not in self._held[edition]:
            return Edition(Document(edition, language, Extent(whole=False), (), book=self.book))
        return Edition(self.corpus.document(edition, language))

    def _describe(self, edition: str) -> EditionInfo:
        held = self._held[edition]
        first = next(iter(held.values()))
        whole = first.whole and first.language == "en"
        set_code = "" if self.book else edition_names.set_code(edition)
        return EditionInfo(edition, set_code, tuple(held), first.rules, whole)


def _oldest_and_english_first(holding: Holding) -> tuple[tuple[str, str], bool, str]:
    return edition_names.age_order(holding.edition), holding.language != "en", holding.language


def open_graph(library: str | os.PathLike[str] | None = None, *, document: str = "") -> RuleGraph:
    """The graph of a library folder (by default the user's), or of the primer if it is empty.

    It is that of the rules, unless `document` is `ipg`, `jar` or `mtr`.
    """
    opened = Library(None if library is None else Path(library), book_named(document))
    held = opened.holdings()
    if any(holding.language == "en" or not opened.book for holding in held):
        return RuleGraph(opened)
    if opened.book:
        from arbitre_corpus.primer.policy_notes import PolicyPrimer

        return RuleGraph(PolicyPrimer(opened.book, opened.cache, opened.folder))
    from arbitre_corpus.primer import Primer

    return RuleGraph(Primer(opened.cache, opened.folder))
