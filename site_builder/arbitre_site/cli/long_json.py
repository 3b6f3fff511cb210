"""Printing JSON that is too long to hold in memory."""

import json
import sys
from collections.abc import Iterator, Mapping


def stream_json(parts: Mapping[str, object]) -> None:
    """Print an object in ASCII. A value that is an iterator becomes a list, an item to a line."""
    write = sys.stdout.write
    write("{")
    for position, (key, part) in enumerate(parts.items()):
        write(f"{',' if position else ''}\n  {json.dumps(key)}: ")
        if isinstance(part, Iterator):
            write("[")
            for index, item in enumerate(part):
                write(f"{',' if index else ''}\n    {json.dumps(item)}")
            write("\n  ]")
        else:
            write(json.dumps(part))
    print("\n}", flush=True)
