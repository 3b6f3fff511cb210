"""Everything that a command prints, with a source's control characters made harmless."""

import json
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")

_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def harmless(text: str) -> str:
    """The text with each character that could drive a terminal spelt out."""
    return _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def say(text: str = "") -> None:
    """Print a result."""
    print(harmless(text), flush=True)


def warn(text: str) -> None:
    """Print what is not the result."""
    print(harmless(text), file=sys.stderr, flush=True)


def say_json(value: object) -> None:
    """Print a result as JSON, in ASCII so that any locale can carry it."""
    print(json.dumps(value, indent=2), flush=True)


def with_progress(items: Iterable[Item], label: str) -> Iterator[Item]:
    """The items, behind a progress bar when a person is watching."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track

        items = track(items, description=label, console=Console(stderr=True), transient=True)
    yield from items
