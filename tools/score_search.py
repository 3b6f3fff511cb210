"""Score `search` or `ask` on files of labelled queries: `score_search.py LIBRARY FILE.tsv...`."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from arbitre import RuleGraph, open_graph
from arbitre.asking.answering import ask
from arbitre.search import search
from arbitre_corpus.numbers import is_within

EDITION = "2026-08-07"
_ONE_HELD_OUT_IN = 3


def labelled(path: Path) -> list[dict[str, str]]:
    """The rows of a file with the columns language, query, and answers, rules or sections.

    Where it has no column `part`, every third row is held out.
    """
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        {
            "answers": row.get("rules") or row.get("sections", ""),
            "part": "tuning" if n % _ONE_HELD_OUT_IN else "held-out",
        }
        | row
        for n, row in enumerate(rows, start=1)
    ]


def rank_of_answer(
    graph: RuleGraph, row: dict[str, str], hint: str | None, *, asking: bool = False
) -> int | None:
    """Among the first five, or three for policy. A glossary hit takes a rank and is no answer."""
    limit = 3 if "sections" in row else 5
    if asking:
        answer = ask(graph, row["query"], language=hint, limit=limit)
        numbers = answer.policy if "sections" in row else answer.rules
    else:
        hits = search(graph, row["query"], language=hint, edition=EDITION, limit=limit, policy=True)
        numbers = ["" if hit.kind == "glossary" else hit.rule for hit in hits]
    for rank, number in enumerate(numbers, start=1):
        if any(is_within(number, each.strip()) for each in row["answers"].split(",")):
            return rank
    return None


def count_cards(graph: RuleGraph, rows: list[dict[str, str]]) -> tuple[int, int, int]:
    """Of the cards in the column `cards`: those found, all of them, and the others given."""
    found = named = others = 0
    for row in rows:
        given = {_front(each.card.name) for each in ask(graph, row["query"], limit=1).cards}
        wanted = {_front(name) for name in row["cards"].split(";") if name}
        found, named = found + len(given & wanted), named + len(wanted)
        others += len(given - wanted)
    return found, named, others


def _front(name: str) -> str:
    return name.partition(" // ")[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--ask", action="store_true", help="score `ask`, and the cards it finds")
    parser.add_argument("--part", help="leave out the rows of any other part")
    parser.add_argument("--hint", choices=["right", "wrong", "none"], default="right")
    parser.add_argument("--misses", action="store_true", help="list the queries that fail")
    options = parser.parse_args()
    graph = open_graph(options.library)
    for path in options.files:
        ranks = defaultdict(list)
        rows = [row for row in labelled(path) if options.part in (None, row["part"])]
        for row in rows:
            other = "fr" if row["language"] == "en" else "en"
            hint = {"right": row["language"], "wrong": other}.get(options.hint)
            rank = rank_of_answer(graph, row, hint, asking=options.ask)
            ranks[row["part"], row["language"]].append(rank)
            if options.misses and rank is None:
                print(f"  missed: {row['query']} ({row['answers']})")
        for (part, language), found in sorted(ranks.items()):
            passed = len(found) - found.count(None)
            print(f"{path} {part} {language}: {passed}/{len(found)} found, {found.count(1)} first")
        if options.ask and rows and "cards" in rows[0]:
            print("{}: {}/{} cards found, and {} others".format(path, *count_cards(graph, rows)))


if __name__ == "__main__":
    main()
