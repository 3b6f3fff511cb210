"""The links of the prose and the draft, which are worded too differently to be aligned."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from arbitre.lineage.fingerprints import Fingerprint
from arbitre.lineage.recorded import matches
from arbitre.lineage.stated import StatedLink, read_links
from arbitre.lineage.step import Pair
from arbitre.text.edition_names import AMENDED_BY_DRAFT, DRAFT, FIRST_MULTIPLAYER, PROSE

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


def is_stated(start: str, end: str) -> bool:
    """Whether a file states this very step."""
    return (start, end) in _FILES


def covers(start: str, end: str) -> bool:
    """Whether this step is curated, not aligned."""
    return is_stated(start, end) or start == PROSE or (start == DRAFT and end >= FIRST_MULTIPLAYER)


def adopted() -> set[str]:
    """The keys of the draft that became official."""
    return {key for key, link in stated(DRAFT, FIRST_MULTIPLAYER).items() if link.new}


def links_between(start: str, end: str, there: Mapping[str, Fingerprint]) -> list[Pair]:
    """The links of a curated step. `there` describes its later edition."""
    if is_stated(start, end):
        return [(key, new) for key, link in stated(start, end).items() for new in link.new]
    if end < FIRST_MULTIPLAYER:
        return []
    heirs = heirs_in(there, end)
    found = (
        (key, heir)
        for key, path in paths_from(start)
        for landed in path[-1].new
        for heir in heirs.get(landed, ())
    )
    return list(dict.fromkeys(found))


def paths_from(start: str) -> list[tuple[str, tuple[StatedLink, ...]]]:
    """Each way from a key of the prose or the draft to the first multiplayer edition."""
    drafted = stated(DRAFT, FIRST_MULTIPLAYER)
    if start == DRAFT:
        return [(key, (link,)) for key, link in drafted.items()]
    prose = stated(PROSE, DRAFT)
    return [(key, (link, drafted[new])) for key, link in prose.items() for new in link.new]


def heirs_in(there: Mapping[str, Fingerprint], edition: str) -> dict[str, list[str]]:
    """For each key of the first multiplayer edition that the draft leads to, its keys `there`."""
    if edition == FIRST_MULTIPLAYER:
        return {key: [key] for key in there}
    heirs = defaultdict(list)
    for key, found in matches(FIRST_MULTIPLAYER, there).items():
        for landed in dict.fromkeys(match.key for match in found):
            heirs[landed].append(key)
    return dict(heirs)
