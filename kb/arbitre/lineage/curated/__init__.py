"""The links of the prose and the draft, which are worded too differently to be aligned."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from arbitre.edition_names import AMENDED_BY_DRAFT, DRAFT, FIRST_MULTIPLAYER, PROSE
from arbitre.fingerprints import Fingerprint
from arbitre.lineage.curated.heirs import heirs_in, last_recorded
from arbitre.lineage.stated import StatedLink, read_links
from arbitre.lineage.step import Pair

if TYPE_CHECKING:
    from arbitre.graph import RuleGraph

__all__ = ["adopted", "covers", "last_recorded", "links_between", "reason_for", "stated"]

_FILES = {
    (PROSE, DRAFT): "prose-to-draft.toml",
    (AMENDED_BY_DRAFT, DRAFT): "amended-to-draft.toml",
    (DRAFT, FIRST_MULTIPLAYER): "draft-to-rules.toml",
}


@cache
def stated(start: str, end: str) -> dict[str, StatedLink]:
    """One of the three curated steps, by old key."""
    name = _FILES[start, end]
    return {
        link.old: link for link in read_links(files(__name__).joinpath(name).read_bytes(), name)
    }


def covers(start: str, end: str) -> bool:
    """Whether this step is curated, not aligned."""
    return (start, end) in _FILES or start == PROSE or (start == DRAFT and end >= FIRST_MULTIPLAYER)


def adopted() -> set[str]:
    """The keys of the draft that became official."""
    return {key for key, link in stated(DRAFT, FIRST_MULTIPLAYER).items() if link.new}


def links_between(start: str, end: str, there: Mapping[str, Fingerprint]) -> list[Pair]:
    """The links of a curated step. `there` describes its later edition."""
    if (start, end) in _FILES:
        return [(key, new) for key, link in stated(start, end).items() for new in link.new]
    if end < FIRST_MULTIPLAYER:
        return []
    heirs = heirs_in(there, end)
    found = (
        (key, heir)
        for key, path in _paths(start)
        for landed in path[-1].new
        for heir in heirs.get(landed, ())
    )
    return list(dict.fromkeys(found))


def reason_for(
    graph: "RuleGraph", old_edition: str, old_key: str, new_edition: str, new_key: str
) -> dict[str, str] | None:
    """Why a link was stated, under `en` and `fr`; None for a link that was not.

    An empty `new_key` asks why a rule leads nowhere.
    """
    for own in graph.lineage.own_links:
        if (own.old_edition, own.old, own.new_edition) == (old_edition, old_key, new_edition):
            return dict(own.reason) if new_key in (own.new or ("",)) else None
    if graph.is_primer or not covers(old_edition, new_edition):
        return None
    if (old_edition, new_edition) in _FILES:
        link = stated(old_edition, new_edition).get(old_key)
        return dict(link.reason) if link and new_key in (link.new or ("",)) else None
    heirs = heirs_in(graph.lineage.fingerprints(new_edition), new_edition)
    for key, path in _paths(old_edition):
        reached = [heir for landed in path[-1].new for heir in heirs.get(landed, ())]
        if key == old_key and new_key in (reached if path[-1].new else ("",)):
            return {lang: " ".join(link.reason[lang] for link in path) for lang in path[0].reason}
    return None


def _paths(start: str) -> list[tuple[str, tuple[StatedLink, ...]]]:
    """Each way from a key of the prose or the draft to the first multiplayer edition."""
    drafted = stated(DRAFT, FIRST_MULTIPLAYER)
    if start == DRAFT:
        return [(key, (link,)) for key, link in drafted.items()]
    prose = stated(PROSE, DRAFT)
    return [(key, (link, drafted[new])) for key, link in prose.items() for new in link.new]
