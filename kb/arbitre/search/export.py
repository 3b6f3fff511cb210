"""The index as static files, for the browser's search."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

from arbitre.graph import RuleGraph
from arbitre.search.index import POLICY, Place
from arbitre.search.versions import policy_version_of, version_of
from arbitre_corpus.cache import digest_of

FORMAT = 3
_PART_SIZE = 4 * 2**20


def browser_files(graph: RuleGraph) -> Iterable[tuple[str, bytes]]:
    """Relative names and contents. The first hits need none under `history/` or `policy/`."""
    version = digest_of(version_of(graph), policy_version_of(graph))
    files = graph.corpus.cache.remember("search/browser", version, lambda: _files(graph))
    return [(name, text.encode()) for name, text in files.items()]


def _files(graph: RuleGraph) -> dict[str, str]:
    from arbitre.search.indexing.tables import contents_of
    from arbitre.search.settings import settings_of

    files: dict[str, str] = {}
    shelves: dict[str, dict[str, list[str]]] = {}
    for shelf, edition in (("latest", graph.latest), ("history", None), (POLICY, POLICY)):
        contents = contents_of(graph, edition)
        # The browser finds the terms in the texts, which halves what it must download.
        tables = {**contents.tables, "texts": contents.texts, "headings": contents.headings}
        tables["places"] = _shortened(tables["places"])
        if edition == POLICY:
            tables["settings"] = [settings_of(graph, for_policy=True)]
        shelves[shelf] = defaultdict(list)
        for table, rows in tables.items():
            for part in _parts(rows):
                # Named by content, so that a browser cannot mix the files of two builds.
                name = f"{shelf}/{table}-{digest_of(part)[:10]}.json"
                files[name] = part
                shelves[shelf][table].append(name)
    manifest = {"format": FORMAT, "latest": graph.latest, "shelves": shelves}
    return {"index.json": _json(manifest | {"settings": settings_of(graph)}), **files}


def _shortened(places: Sequence[Place]) -> list[tuple[object, ...]]:
    """Each passage as a step from the one before, and 0 for a rule that repeats the number."""
    steps = (b - a for a, b in pairwise([0, *(place.passage for place in places)]))
    return [
        (step, *place[1:5], 0 if place.rule == place.number else place.rule, *place[6:])
        for step, place in zip(steps, places, strict=True)
    ]


def _parts(rows: Sequence[Any]) -> Iterator[str]:
    """The rows as JSON arrays of a size that any static host accepts."""
    text = _json(rows)
    if len(text) <= _PART_SIZE or len(rows) == 1:
        yield text
    else:
        yield from _parts(rows[: len(rows) // 2])
        yield from _parts(rows[len(rows) // 2 :])


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
