"""Record the wordings by which rules are recognised when their edition is not held.

Run it on a library of all editions: `python tools/record_wordings.py LIBRARY`. The engine's eras
are recorded whole, and any other edition where the engine cites it or the 2004 draft leads to it.
The last edition is sketched whole, and the others where the engine cites them.
The first table of the naming edition is never written again, since stored card ids depend on it.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from arbitre import RuleGraph, open_graph
from arbitre.binding.notes import GLOSSARY_TABLE
from arbitre.engine.citing.citations import CITATIONS
from arbitre.engine.citing.eras import AMENDED, ERAS
from arbitre.lineage import curated, recorded
from arbitre.lineage.recorded import LAST_RECORDED, REVISED
from arbitre.lineage.recorded.sketching import sketch_of
from arbitre.text.edition_names import DRAFT, FIRST_MULTIPLAYER
from arbitre.text.wording import wording_of
from arbitre_corpus.books import BOOKS
from arbitre_corpus.glossary import head_key
from arbitre_corpus.primer.content import WHOLE_ERA
from arbitre_corpus.primer.policy_notes import policy_notes

FOLDER = Path(recorded.__file__).parent


def main(library: str) -> None:
    graph, cited = open_graph(library), {citation[:2] for citation in CITATIONS}
    links = curated.stated(DRAFT, FIRST_MULTIPLAYER).values()
    wanted = cited | {(FIRST_MULTIPLAYER, key) for link in links for key in link.new}
    for edition in {edition for edition, _ in wanted}:
        is_era, texts = edition in (*ERAS, *AMENDED.values()), graph.edition(edition).texts
        keys = [key for key in texts if is_era or (edition, key) in wanted]
        rows = ([key, *marks_of(graph, edition, key)] for key in keys)
        write("wordings", REVISED.get(edition, edition), rows)
        sketched = [key for key in keys if edition == LAST_RECORDED or (edition, key) in cited]
        write("sketches", edition, ([key, f"{sketch_of(texts[key]):x}"] for key in sketched))
    glossary = graph.edition(WHOLE_ERA).document.glossary
    write(
        "wordings", GLOSSARY_TABLE, ([head_key(e.term), wording_of(e.definition)] for e in glossary)
    )
    for book in BOOKS:
        record_policy(open_graph(library, document=book))


def record_policy(graph: RuleGraph) -> None:
    """The wording and the title of each section that has a note."""
    era = policy_notes(graph.book, "en").edition
    if graph.is_primer:
        raise SystemExit(f"The library must hold the {graph.book.upper()} of {era}.")
    prints, sections = graph.lineage.fingerprints(era), graph.edition(era).rules
    rows = ([key, prints[key].wording, wording_of(sections[key].title)] for key in prints)
    write("wordings", f"{graph.book}-{era}", rows)


def write(table: str, edition: str, rows: Iterable[list[str]]) -> None:
    lines = "".join("\t".join(row) + "\n" for row in rows)
    (FOLDER / table / f"{edition}.tsv").write_text(lines, "utf-8")


def marks_of(graph: RuleGraph, edition: str, key: str) -> list[str]:
    """The mark of a rule in its own edition, then those that it leads to in the others.

    A mark that it leads to in one edition and not in another is a stray link, and is left out.
    """
    reached = Counter(
        marks_in(graph, other)[each]
        for other in recorded_editions(graph)
        for each in graph.lineage.reach(edition, key, other)
    )
    is_followed = edition == FIRST_MULTIPLAYER
    sure = (mark for mark, n in reached.items() if is_followed or n == editions_with(graph)[mark])
    return list(dict.fromkeys([marks_in(graph, edition)[key], *sure]))


def recorded_editions(graph: RuleGraph) -> list[str]:
    return [edition for edition in graph.lineage.routes.chain if edition <= LAST_RECORDED]


@cache
def editions_with(graph: RuleGraph) -> Counter[str]:
    return Counter(mark for e in recorded_editions(graph) for mark in marks_in(graph, e).values())


@cache
def marks_in(graph: RuleGraph, edition: str) -> dict[str, str]:
    return recorded.marks_of(graph.lineage.fingerprints(edition))


if __name__ == "__main__":
    main(*sys.argv[1:])
