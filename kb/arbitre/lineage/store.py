"""The lineage of a corpus, computed a step at a time and kept in its cache."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from arbitre.edition import Edition
from arbitre.edition_names import DRAFT, age_order, is_dated
from arbitre.fingerprints import Fingerprint, fingerprints_of
from arbitre.lineage.route import Routes
from arbitre.lineage.step import Pair, Side, Step, read_step, record_step
from arbitre_corpus.cache import code_digest, digest_of
from arbitre_corpus.holdings import Corpus

_KB = Path(__file__).parent.parent
_CODE = tuple(
    _KB / name for name in ("lineage", "references", "wording.py", "fingerprints.py", "edition.py")
)


class Lineage:
    """Steps between English editions, and where they lead."""

    def __init__(
        self,
        corpus: Corpus,
        edition: Callable[[str], Edition],
        given_links: Callable[[str, str], list[Pair]] | None = None,
    ) -> None:
        """`given_links` stands in for alignment where the corpus knows its own links."""
        self._cache, self._edition, self._given_links = corpus.cache, edition, given_links
        self._held = {item.edition: item for item in corpus.holdings() if item.language == "en"}
        dated = sorted(filter(is_dated, self._held))
        self.routes = Routes(
            [id_ for id_ in dated if self._held[id_].whole] or dated, DRAFT in self._held
        )
        self.fingerprints = cache(self._fingerprints)
        self.step = cache(self._step)
        self._last_leg = cache(self._find_last_leg)
        self._reached: dict[tuple[str, str], dict[str, tuple[str, ...]]] = {}

    def joins(self, edition: str) -> bool:
        """Whether the edition's English text is held. Without it there is nothing to align."""
        return edition in self._held

    def reach(self, edition: str, key: str, to: str) -> tuple[str, ...]:
        """The keys in `to` that a key leads to, later or earlier."""
        if edition == to:
            return (key,)
        known = self._reached.setdefault((edition, to), {})
        if key not in known:
            step = self._last_leg(edition, to)
            before = self.reach(edition, key, step.old)
            if any(found in step.moves for found in before):
                before = tuple(dict.fromkeys(k for found in before for k in step.follow(found)))
            known[key] = before
        return known[key]

    def version(self, *editions: str) -> str:
        """Changes whenever anything derived from these editions' English text could."""
        return digest_of(code_digest(*_CODE), *(self._held[id_].digest for id_ in editions))

    def _find_last_leg(self, edition: str, to: str) -> Step:
        return self.step(*self.routes.between(edition, to)[-2:])

    def _fingerprints(self, edition: str) -> dict[str, Fingerprint]:
        stored = self._cache.remember(
            f"fingerprints/{edition}",
            self.version(edition),
            lambda: fingerprints_of(self._edition(edition)),
        )
        return {key: Fingerprint(*values) for key, values in stored.items()}

    def _step(self, start: str, end: str) -> Step:
        if age_order(start) > age_order(end):
            return self.step(end, start).backwards
        record = self._cache.remember(
            f"steps/{start}_{end}", self.version(start, end), lambda: self._record(start, end)
        )
        return read_step(start, end, record)

    def _record(self, start: str, end: str) -> dict[str, object]:
        from arbitre.lineage.align import align

        old, new = self._edition(start), self._edition(end)
        pairs = self._given_links(start, end) if self._given_links else align(old, new)
        if self._given_links:
            pairs += [(a, b) for a, b in align(old, new) if a in old.titles]
        return record_step(
            Side(self.fingerprints(start), old.document.extent),
            Side(self.fingerprints(end), new.document.extent),
            pairs,
        )
