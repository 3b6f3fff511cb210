"""The lineage of a corpus, computed a step at a time and kept in its cache."""

from collections.abc import Callable
from functools import cache, cached_property
from itertools import pairwise, zip_longest
from typing import TYPE_CHECKING

from arbitre.edition import Edition
from arbitre.lineage.curated.corrections import Correction, corrections_between
from arbitre.lineage.fingerprints import Fingerprint, fingerprints_of, from_columns, to_columns
from arbitre.lineage.records import read_step
from arbitre.lineage.route import Routes
from arbitre.lineage.stated import StatedLink, own_links
from arbitre.lineage.step import Step
from arbitre.lineage.trails import Trails
from arbitre.text.edition_names import DRAFT, age_order, is_dated
from arbitre.text.missing_releases import missing_between
from arbitre_corpus.books import document_option
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.holdings import Corpus

if TYPE_CHECKING:
    from arbitre.lineage.linking import Linker


class Lineage:
    """Steps between English editions, and where they lead."""

    def __init__(
        self,
        corpus: Corpus,
        edition: Callable[[str], Edition],
        *,
        use_citations: bool = True,
        use_stated: bool = True,
        use_corrections: bool = True,
    ) -> None:
        """Without `use_citations` the aligner ignores where citations moved, which keeps a test
        set drawn from them fair. Without `use_stated` the user's `links.toml` plays no part, and
        without `use_corrections` the official editions are joined by the aligner alone.
        """
        self._cache, self._edition = corpus.cache, edition
        self.given_links = corpus.given_links
        self.book = corpus.book
        # Whatever is stated, by the user or by the project, is of the rules.
        use_stated = use_stated and not (corpus.is_primer or self.book)
        self._folder = corpus.folder if use_stated else None
        self._use_citations, self._use_corrections = use_citations, use_corrections
        self._held = {item.edition: item for item in corpus.holdings() if item.language == "en"}
        self.editions = tuple(sorted(self._held, key=age_order))
        dated = list(filter(is_dated, self.editions))
        whole = [id_ for id_ in dated if self._held[id_].whole]
        self.routes = Routes(whole or dated, DRAFT in self._held, bool(whole) or corpus.is_primer)
        self.fingerprints = cache(self._fingerprints)
        self.corrections = cache(self._corrections)
        self.step = cache(self._step)
        self.legs = cache(self._legs)
        self._trails = Trails(self.routes, self.step)

    def joins(self, edition: str) -> bool:
        """Whether the edition's English text is held. Without it there is nothing to align."""
        return edition in self._held

    def require(self, *editions: str) -> None:
        """Refuse an edition that is held in translation only."""
        for edition in editions:
            if not self.joins(edition):
                raise ArbitreError(
                    f"The library has no English text of edition {edition}: "
                    f"get it with `arbitre fetch {edition}{document_option(self.book)}`."
                )

    def reach(self, edition: str, key: str, to: str) -> tuple[str, ...]:
        """The keys in `to` that a key leads to, later or earlier."""
        return self._trails.reach(edition, key, to)

    def missing_between(self, one: str, other: str) -> tuple[str, ...]:
        """The known releases between two editions that the chain lacks."""
        return missing_between(self.routes.chain, one, other, self.book)

    def version(self, *editions: str) -> str:
        """Changes whenever anything derived from these editions' text or their links could."""
        if len(editions) < 2:
            code = code_digest(fingerprints_of.__module__)
            return digest_of(code, *(self._held[e].digest for e in editions))
        ordered = sorted(editions, key=age_order)
        steps = (self._step_version(*pair) for pair in pairwise(ordered))
        return digest_of(*editions, *steps, repr(self.own_links))

    @cached_property
    def own_links(self) -> tuple[StatedLink, ...]:
        """The links that the user has stated."""
        return own_links(self._folder, self.routes, self._held) if self._folder else ()

    def _legs(self, edition: str, to: str) -> list[tuple[Step, Step | None]]:
        """Each step of a route, with the step after it."""
        steps = [self.step(*pair) for pair in pairwise(self.routes.between(edition, to))]
        return list(zip_longest(steps, steps[1:]))

    def _fingerprints(self, edition: str) -> dict[str, Fingerprint]:
        return self._cache.remember_packed(
            f"fingerprints/{edition}",
            self.version(edition),
            lambda: fingerprints_of(self._edition(edition)),
            to_columns,
            from_columns,
        )

    def _corrections(self, start: str, end: str) -> dict[str, list[Correction]]:
        if self.book or not (self._use_corrections and self.joins(start) and self.joins(end)):
            return {}
        return corrections_between(start, end, self.fingerprints)

    def _step(self, start: str, end: str) -> Step:
        if age_order(start) > age_order(end):
            return self.step(end, start).backwards
        uncited = "" if self._use_citations else "-uncited"
        uncorrected = "" if self._use_corrections else "-uncorrected"
        record = self._cache.remember(
            f"steps{uncited}{uncorrected}/{start}_{end}",
            self._step_version(start, end),
            lambda: self._linker.record(start, end),
        )
        return read_step(start, end, record)

    def _step_version(self, start: str, end: str) -> str:
        # The neighbours tell whether a rule that vanishes comes back.
        editions = [start, end, *filter(None, self.routes.around(start, end))]
        stated = [link for link in self.own_links if link.old_edition in editions]
        code = code_digest(__name__)
        return digest_of(code, repr(stated), *(self._held[id_].digest for id_ in editions))

    @cached_property
    def _linker(self) -> "Linker":
        # Imported late, so that a cached trace loads nothing of the aligner.
        from arbitre.lineage.linking import Linker

        return Linker(
            self._edition,
            self.fingerprints,
            self.routes,
            self.corrections,
            self.own_links,
            self.given_links,
            use_citations=self._use_citations,
        )
