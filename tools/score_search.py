"""Score the search on files of labelled queries: `score_search.py LIBRARY FILE.tsv...`."""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

from arbitre import RuleGraph, open_graph
from arbitre.search import search
from arbitre_corpus.numbers import is_within

EDITION = "2026-08-07"


def labelled(path: Path) -> list[dict[str, str]]:
    """The rows of a file with the columns language, query, answers and, if it likes, part."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def rank_of_answer(graph: RuleGraph, row: dict[str, str], hint: str | None) -> int | None:
    """The rank of the first answer among five hits. A glossary hit takes a rank, and is none."""
    hits = search(graph, row["query"], language=hint, edition=EDITION, limit=5)
    for rank, hit in enumerate(hits, start=1):
        if any(is_within(hit.number, answer) for answer in row["answers"].split(",")):
            return rank
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=Path)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--part", help="leave out the rows of any other part")
    parser.add_argument("--hint", choices=["right", "wrong", "none"], default="right")
    parser.add_argument("--misses", action="store_true", help="list the queries that fail")
    options = parser.parse_args()
    graph = open_graph(options.library)
    for path in options.files:
        ranks = defaultdict(list)
        for row in labelled(path):
            if options.part and row.get("part", options.part) != options.part:
                continue
            other = "fr" if row["language"] == "en" else "en"
            hint = {"right": row["language"], "wrong": other}.get(options.hint)
            rank = rank_of_answer(graph, row, hint)
            ranks[row.get("part", "all"), row["language"]].append(rank)
            if options.misses and rank is None:
                print(f"  missed: {row['query']} ({row['answers']})")
        for (part, language), found in sorted(ranks.items()):
            passed = len(found) - found.count(None)
            print(
                f"{path} {part} {language}: {passed}/{len(found)} in the first five, "
                f"{found.count(1)} first"
            )


if __name__ == "__main__":
    main()
