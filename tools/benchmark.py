"""Measure Arbitre against its speed targets: `benchmark.py CORPUS [--only GROUP...]`.

CORPUS holds `editions/` and, if it likes, `excerpts/` and `cards/AtomicCards.json.xz`.
The group `cases` needs `checks/` and `tools/` beside CORPUS.
All work is done in a temporary folder.
"""

import argparse
import os
import platform
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarking.bench import Bench
from benchmarking.groups import GROUPS
from benchmarking.table import HEADER


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="These rows.")
    parser.add_argument("--last", type=int, default=0, metavar="N", help="The last N editions.")
    options = parser.parse_args()
    corpus = options.corpus.resolve()
    editions = sorted(corpus.glob("editions/*"))[-options.last :]
    if len(editions) < 2:
        parser.error(f"{corpus / 'editions'} must hold at least two editions.")
    print(
        f"{len(editions)} editions, Python {platform.python_version()}, "
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n\n{HEADER}"
    )
    with TemporaryDirectory(prefix="arbitre-benchmark-") as folder:
        bench = Bench(
            Path(folder),
            editions,
            sorted(corpus.glob("excerpts/*")),
            corpus / "cards/AtomicCards.json.xz",
        )
        for name, rows in GROUPS.items():
            for row in rows(bench) if name in options.only else ():
                print(row, flush=True)


if __name__ == "__main__":
    main()
