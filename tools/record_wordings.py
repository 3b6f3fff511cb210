"""Record the wordings of the editions that the engine and the primer may cite.

Run it on a library that holds them: `python tools/record_wordings.py LIBRARY [EDITION...]`.
With no edition named, it refreshes those already recorded.
"""

import sys
from pathlib import Path

from arbitre import anchors, open_graph

FOLDER = Path(anchors.__file__).with_name("wordings")


def main(library: str, *editions: str) -> None:
    graph = open_graph(library)
    for edition in editions or [path.stem for path in FOLDER.glob("*.tsv")]:
        prints = graph.lineage.fingerprints(graph.resolve(edition))
        rows = [
            f"{key}\t{anchors.wording_in_context(prints, key)}\n"
            for key in graph.edition(edition).rules
        ]
        (FOLDER / f"{edition}.tsv").write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
