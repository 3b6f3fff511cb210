"""Record the wordings of the rules that the engine and the primer may cite.

Run it on a library that holds their editions: `python tools/record_wordings.py LIBRARY`.
The five eras are recorded whole, and any other edition only where the engine cites it.
"""

import sys
from pathlib import Path

from arbitre import anchors, open_graph
from arbitre.engine.citations import CITATIONS
from arbitre.engine.eras import AMENDED, ERAS

FOLDER = Path(anchors.__file__).with_name("wordings")


def main(library: str) -> None:
    graph, cited = open_graph(library), {citation[:2] for citation in CITATIONS}
    for edition in {edition for edition, _ in cited}:
        prints = graph.lineage.fingerprints(edition)
        rows = [
            f"{key}\t{anchors.wording_in_context(prints, key)}\n"
            for key in graph.edition(edition).rules
            if edition in (*ERAS, *AMENDED.values()) or (edition, key) in cited
        ]
        (FOLDER / f"{edition}.tsv").write_text("".join(rows), "utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
