"""Writing `data/names.tsv`: `python -m arbitre.study.recording LIBRARY`, on every edition."""

import sys
from itertools import pairwise

from arbitre.graph import RuleGraph, open_graph
from arbitre.lineage.similarity import Vocabulary
from arbitre.study.naming import NAMES, NAMING_EDITION, marks_of


def record(graph: RuleGraph) -> str:
    """A line for each name, with the marks of its wordings from the last to the first."""
    lineage = graph.lineage
    chain = [id_ for id_ in lineage.routes.chain if id_ <= NAMING_EDITION]
    names = {key: key for key in lineage.fingerprints(NAMING_EDITION)}
    table = {key: {mark: 0} for key, mark in marks_of(lineage.fingerprints(NAMING_EDITION)).items()}
    likeness = Vocabulary([rule.text for rule in graph.edition(NAMING_EDITION).rules.values()])
    for later, earlier in pairwise(reversed(chain)):
        marks = marks_of(lineage.fingerprints(earlier))
        links = [(key, heir) for key in marks for heir in lineage.reach(earlier, key, later)]
        # In a split or a merge, one name cannot go to all: it goes to the closest pair.
        scores = {
            link: likeness.similarity(
                graph.edition(earlier).text_of(link[0]), graph.edition(later).text_of(link[1])
            )
            for link, changes in lineage.step(earlier, later).edges.items()
            if {"split", "merged"}.intersection(changes)
        }
        carried: dict[str, str] = {}
        for key, heir in sorted(links, key=lambda link: -scores.get(link, 1)):
            if key not in carried and heir in names:
                carried[key] = names.pop(heir)
        names = {key: carried.get(key, f"~{mark}") for key, mark in marks.items()}
        for key, name in names.items():
            table.setdefault(name, {})[marks[key]] = 0
    # A lone wording that left the rules gives its own name without the table.
    rows = [[name, *marks] for name, marks in table.items() if [name[1:]] != list(marks)]
    return "".join("\t".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    NAMES.write_text(record(open_graph(sys.argv[1])), "utf-8")
