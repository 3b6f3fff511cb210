"""Working out one step, from the aligner, the curated links and the user's own."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter

from arbitre.edition import Edition
from arbitre.lineage import curated
from arbitre.lineage.aligner.align import align
from arbitre.lineage.curated.corrections import Correction, corrected
from arbitre.lineage.gaps import Prints, bridge, holes, returns
from arbitre.lineage.recorded import LAST_RECORDED
from arbitre.lineage.records import Side, record_step
from arbitre.lineage.route import Routes
from arbitre.lineage.stated import StatedLink
from arbitre.lineage.step import Pair
from arbitre.text.edition_names import DRAFT, age_order, is_dated
from arbitre_corpus.errors import ArbitreError


class Linker:
    """Decides the links between two editions, and what their absence means."""

    def __init__(
        self,
        edition: Callable[[str], Edition],
        fingerprints: Callable[[str], Prints],
        routes: Routes,
        corrections: Callable[[str, str], Mapping[str, list[Correction]]],
        own_links: Sequence[StatedLink] = (),
        given_links: Callable[[str, str], list[Pair]] | None = None,
        *,
        use_citations: bool = True,
    ) -> None:
        self._edition, self._fingerprints, self._routes = edition, fingerprints, routes
        self._own_links, self._given_links = own_links, given_links
        self._corrections, self._use_citations = corrections, use_citations
        # A damaged edition has its step, and those that bridge it, asked for again by the next.
        self._forward = lru_cache(maxsize=8)(self._find_links)

    def record(self, start: str, end: str) -> dict[str, object]:
        """The step from an edition to a later one, as JSON."""
        before, after = self._routes.around(start, end)
        old, new = self._side(start, end, after), self._side(end, start, before)
        return record_step(old, new, self._forward(start, end))

    def _side(self, here: str, there: str, beyond: str) -> Side:
        prints, extent = self._fingerprints(here), self._edition(here).document.extent
        if there == DRAFT and age_order(here) < age_order(DRAFT):
            # The draft was never in force, so it removed nothing.
            return Side(prints, extent, doubtful=prints)
        if here == DRAFT and is_dated(there) and there > LAST_RECORDED:
            # A rule may live on there in a wording that nobody has recorded.
            return Side(prints, extent, doubtful=curated.adopted())
        if not (extent.whole and self._edition(there).document.extent.whole):
            return Side(prints, extent)
        pairs = self._forward(*sorted((here, there)))
        lost = prints.keys() - map(itemgetter(here > there), pairs)
        # Policy leaves the number of a removed chapter unused.
        is_policy = self._edition(here).document.book
        skipped = set() if is_policy else holes(lost, prints, self._fingerprints(there), pairs)
        editions = here, there, beyond
        if lost and beyond and (skipped or returns(lost, *map(self._fingerprints, editions))):
            return Side(prints, extent, skipped, bridge(lost, editions, self._links))
        return Side(prints, extent, skipped)

    def _links(self, start: str, end: str) -> Sequence[Pair]:
        if start < end:
            return self._forward(start, end)
        return [(after, before) for before, after in self._forward(end, start)]

    def _find_links(self, start: str, end: str) -> list[Pair]:
        old, new = self._edition(start), self._edition(end)
        if self._given_links:
            titles = [pair for pair in align(old, new) if pair[0] in old.titles]
            return list(dict.fromkeys([*self._given_links(start, end), *titles]))
        if curated.covers(start, end):
            known = curated.links_between(start, end, self._fingerprints(end))
            pairs = [(before, after) for before, after in known if before in old and after in new]
        else:
            aligned = align(old, new, use_citations=self._use_citations)
            pairs = corrected(aligned, self._corrections(start, end))
        own = [k for k in self._own_links if (k.old_edition, k.new_edition) == (start, end)]
        for link in own:
            for edition, key in [(old, link.old), *((new, key) for key in link.new)]:
                if key not in edition:
                    raise ArbitreError(f"{link.place}: edition {edition.id} has no rule {key}.")
        restated = {link.old for link in own}
        kept = [pair for pair in pairs if pair[0] not in restated]
        return kept + [(link.old, key) for link in own for key in link.new]
