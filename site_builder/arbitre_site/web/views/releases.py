"""The releases of a library, each with the size of what it changed."""

from dataclasses import dataclass
from itertools import pairwise

from arbitre.diff import Difference
from arbitre.graph import RuleGraph
from arbitre.releases.keywords import new_keywords
from arbitre.releases.substance import substance_of
from arbitre_site.language.titles import Title, title_of
from arbitre_site.reports import outline


@dataclass(frozen=True, slots=True)
class Release:
    """An edition, against the one before it in the library."""

    id: str
    previous: str
    set_code: str
    rules: int
    substance: tuple[Difference, ...]
    keywords: dict[str, Title]
    """The new ones, by key."""
    missing: tuple[str, ...]
    """The releases since the previous edition that the library lacks."""
    is_partial: bool
    """One of the two texts is an excerpt, so other rules may have changed too."""

    @property
    def counts(self) -> dict[str, int]:
        """The changes of substance, by kind."""
        return outline.counts_of(self.substance)

    @property
    def changed(self) -> int:
        """Rules with a change of substance, each counted once."""
        return sum(found.kind == "rule" for found in self.substance)


def releases_of(graph: RuleGraph) -> list[Release]:
    """Oldest first."""
    return [release_of(graph, *pair) for pair in pairwise(graph.lineage.routes.chain)]


def release_of(graph: RuleGraph, old: str, new: str) -> Release:
    """Of two neighbouring editions."""
    substance, edition = substance_of(graph, old, new), graph.edition(new)
    keys = new_keywords(substance, graph.edition(old), edition)
    keywords = {key: title_of(graph, edition, key) for key in keys}
    info = next(info for info in graph.editions if info.id == new)
    missing = graph.lineage.missing_between(old, new)
    is_partial = not all(graph.holdings(each)["en"].whole for each in (old, new))
    return Release(new, old, info.set_code, info.rules, substance, keywords, missing, is_partial)
