"""Record every wording that the 2004 draft's descendants have had.

Run it on a library of all editions: `python tools/record_draft_heirs.py LIBRARY`.
"""

import sys
from pathlib import Path

from arbitre import open_graph
from arbitre.edition_names import DRAFT, FIRST_MULTIPLAYER
from arbitre.lineage import curated
from arbitre.lineage.curated.heirs import title_over


def main(library: str) -> None:
    lineage = open_graph(library).lineage
    editions = [edition for edition in lineage.routes.chain if edition >= FIRST_MULTIPLAYER]
    links = curated.stated(DRAFT, FIRST_MULTIPLAYER).values()
    rows: dict[str, None] = {}
    for landed in dict.fromkeys(key for link in links for key in link.new):
        for edition in editions:
            prints = lineage.fingerprints(edition)
            for key in lineage.reach(FIRST_MULTIPLAYER, landed, edition):
                rows[f"{landed}\t{prints[key].wording}\t{title_over(prints, key)}".strip()] = None
    path = Path(curated.__file__).with_name("heirs.tsv")
    path.write_text("\n".join([editions[-1], *rows]) + "\n", "ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
