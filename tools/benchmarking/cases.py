"""The median time of a table case in ms of CPU: `cases.py LIBRARY SCORE-CASES CASES.jsonl`.

It prints one line for all the cases, then one for those that get an answer.
"""

import json
import runpy
import sys
from pathlib import Path
from statistics import median
from time import process_time

import arbitre


def main() -> None:
    library, scorer, cases = sys.argv[1:]
    graph, judge = arbitre.open_graph(library), runpy.run_path(scorer)["judge"]
    timed = []
    for case in map(json.loads, Path(cases).read_text("utf-8").splitlines()):
        start = process_time()
        verdict, _ = judge(graph, case)
        timed.append((verdict, 1000 * (process_time() - start)))
    print(median(took for _, took in timed))
    print(median(took for verdict, took in timed if verdict != "declined"))


if __name__ == "__main__":
    main()
