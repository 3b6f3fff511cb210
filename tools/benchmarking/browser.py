"""Time the project's labelled queries in Chromium: `browser LIBRARY`."""

import sys
from pathlib import Path

from score_search import labelled
from time_search import time_browser

_QUERIES = Path(__file__).parents[2] / "tests/data/queries.tsv"

if __name__ == "__main__":
    time_browser(Path(sys.argv[1]), [row["query"] for row in labelled(_QUERIES)])
