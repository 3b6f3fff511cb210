"""Record the wordings by which the rules of each curated correction are recognised.

Run it on a library of all editions, after a change to the aligner or to the corrections:
`python tools/record_corrections.py LIBRARY`.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from arbitre import open_graph
from arbitre.lineage.curated import corrections
from arbitre.lineage.curated.corrections import HEIR, OLD, STRANGER
from arbitre.lineage.recorded import wording_in_context
from arbitre.lineage.step import Keys
from arbitre.lineage.store import Lineage

TABLE = Path(corrections.__file__).with_name("wordings.tsv")


def main(library: str) -> None:
    graph = open_graph(library)
    aligned = Lineage(graph.corpus, graph.edition, use_stated=False, use_corrections=False)
    TABLE.write_text("".join("\t".join(row) + "\n" for row in rows(aligned)), "utf-8")


def rows(aligned: Lineage) -> Iterator[list[str]]:
    chain = aligned.routes.chain
    for link in corrections.stated_corrections():
        index = chain.index(link.new_edition)
        past, future = chain[:index][::-1], chain[index:]
        linked = aligned.step(link.old_edition, link.new_edition).follow(link.old)
        strangers = [key for key in linked if key not in link.new]
        parts = (OLD, [link.old], past), (HEIR, link.new, future), (STRANGER, strangers, future)
        for part, keys, editions in parts:
            for key in keys:
                yield [link.old_edition, link.old, part, key, *marks(aligned, key, editions)]


def marks(aligned: Lineage, key: str, editions: Sequence[str]) -> list[str]:
    """A rule's wording in the first edition, then those that name it alone in any of them.

    It is followed for as long as it neither splits nor merges.
    """
    keys = {editions[0]: key}
    for here, there in pairwise(editions):
        reached = follow(aligned, here, there, keys[here])
        if len(reached) != 1 or len(follow(aligned, there, here, reached[0])) != 1:
            break
        keys[there] = reached[0]
    had = [wording_in_context(aligned.fingerprints(id_), key) for id_, key in keys.items()]

    def misleads(mark: str, edition: str) -> bool:
        found = holders(aligned, edition).get(mark, [])
        return bool(found) and found != [keys.get(edition)]

    sure = (mark for mark in dict.fromkeys(had) if not any(misleads(mark, e) for e in editions))
    return [had[0], *sure]


def follow(aligned: Lineage, here: str, there: str, key: str) -> Keys:
    """One step in either direction, as the corrections have it."""
    stated, reached = stated_from(min(here, there)), aligned.step(here, there).follow(key)
    if here < there:
        return stated.get(key, reached)
    kept = (old for old in reached if old not in stated)
    return (*kept, *(old for old, new in stated.items() if key in new))


@cache
def stated_from(edition: str) -> dict[str, Keys]:
    return {k.old: k.new for k in corrections.stated_corrections() if k.old_edition == edition}


@cache
def holders(aligned: Lineage, edition: str) -> dict[str, list[str]]:
    return corrections.holders_of_wordings(aligned.fingerprints(edition))


if __name__ == "__main__":
    main(*sys.argv[1:])
