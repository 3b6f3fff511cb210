"""The changes of substance of each release, which several pages need and so are kept."""

from dataclasses import asdict
from typing import Any

from arbitre.diff import Difference, EditionDiff, diff_editions
from arbitre.diff.explanations import Explanation
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest


def substance_of(
    graph: RuleGraph, old: str, new: str, diff: EditionDiff | None = None
) -> tuple[Difference, ...]:
    """In reading order. Give the diff if it is at hand."""
    return graph.corpus.cache.remember_packed(
        f"releases/{old}_{new}",
        digest_of(code_digest(__name__), graph.lineage.version(old, new)),
        lambda: (diff or diff_editions(graph, old, new)).substantive,
        lambda differences: list(map(asdict, differences)),
        lambda packed: tuple(map(_difference, packed)),
    )


def _difference(packed: dict[str, Any]) -> Difference:
    stated = tuple(Explanation(**_frozen(each)) for each in packed.pop("explanations"))
    return Difference(**_frozen(packed), explanations=stated)


def _frozen(value: Any) -> Any:
    """JSON gives a list for each tuple."""
    if isinstance(value, dict):
        return {name: _frozen(each) for name, each in value.items()}
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
