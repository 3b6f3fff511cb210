"""Record the wordings by which rules are recognised when their edition is not held.

Run it on a library of all editions: `python tools/record_wordings.py LIBRARY`. The engine's eras
are recorded whole, and any other edition where the engine cites it or the 2004 draft leads to it.
The table of the naming edition is never written again, since stored card ids depend on it.
"""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from arbitre import RuleGraph, open_graph
from arbitre.engine.citing.citations import CITATIONS
from arbitre.engine.citing.eras import AMENDED, ERAS
from arbitre.lineage import curated, recorded
from arbitre.study.naming import NAMING_EDITION
from arbitre.text.edition_names import DRAFT, FIRST_MULTIPLAYER

FOLDER = Path(recorded.__file__).with_name("wordings")


def main(library: str) -> None:
    graph, cited = open_graph(library), {citation[:2] for citation in CITATIONS}
    links = curated.stated(DRAFT, FIRST_MULTIPLAYER).values()
    followed = {(FIRST_MULTIPLAYER, key) for link in links for key in link.new}
    wanted = cited | followed
    for edition in {edition for edition, _ in wanted} - {NAMING_EDITION}:
        rows = []
        for key, mark in marks_in(graph, edition).items():
            if edition in (*ERAS, *AMENDED.values()) or (edition, key) in wanted:
                later = later_marks(graph, edition, key) if (edition, key) in followed else ()
                rows.append("\t".join(dict.fromkeys([key, mark, *later])) + "\n")
        (FOLDER / f"{edition}.tsv").write_text("".join(rows), "utf-8")


def later_marks(graph: RuleGraph, edition: str, key: str) -> Iterator[str]:
    for later in graph.lineage.routes.chain:
        if edition < later <= recorded.LAST_RECORDED:
            yield from (marks_in(graph, later)[k] for k in graph.lineage.reach(edition, key, later))


@cache
def marks_in(graph: RuleGraph, edition: str) -> dict[str, str]:
    return recorded.marks_of(graph.lineage.fingerprints(edition))


if __name__ == "__main__":
    main(*sys.argv[1:])
