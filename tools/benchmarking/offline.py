"""What a phone downloads when it keeps a site offline."""

import gzip
import json
from pathlib import Path


def offline_size(site: Path) -> int:
    """In bytes, each file gzipped as a host sends it, without the cards' rulings or Pyodide."""
    [index] = site.glob("offline/*.json")
    contents = ((site / name).read_bytes() for name in json.loads(index.read_bytes())["files"])
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in contents)
