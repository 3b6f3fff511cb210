"""The releases of a library, each with the size of what it changed."""

from dataclasses import dataclass
from itertools import pairwise

from arbitre.diff import EditionDiff, diff_editions
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_site.reports import outline


@dataclass(frozen=True, slots=True)
class Release:
    """An edition, against the one before it in the library."""

    id: str
    previous: str
    set_code: str
    rules: int
    counts: dict[str, int]
    changed: int
    """Rules with a change of substance, each counted once."""
    missing: tuple[str, ...]
    """The releases since the previous edition that the library lacks."""


def releases_of(graph: RuleGraph) -> list[Release]:
    """Oldest first."""
    return [release_of(graph, *pair) for pair in pairwise(graph.lineage.routes.chain)]


def release_of(graph: RuleGraph, old: str, new: str, diff: EditionDiff | None = None) -> Release:
    """The figures are cached, so that a new edition costs one diff. Give it if it is at hand."""

    def figures() -> tuple[dict[str, int], int]:
        substance = (diff or diff_editions(graph, old, new)).substantive
        return outline.counts_of(substance), sum(found.kind == "rule" for found in substance)

    version = digest_of(code_digest(__name__), graph.lineage.version(old, new))
    counts, changed = graph.corpus.cache.remember(f"releases/{old}_{new}", version, figures)
    info = next(info for info in graph.editions if info.id == new)
    missing = graph.lineage.missing_between(old, new)
    return Release(new, old, info.set_code, info.rules, counts, changed, missing)
