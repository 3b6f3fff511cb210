"""The terminal's edge: what a user typed, and what a command prints, made harmless."""

import json
import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

from arbitre_site.language.safe_text import harmless

Item = TypeVar("Item")


def as_typed(argument: str) -> str:
    """The text of an argument, whose accents an ASCII locale hands over as raw bytes."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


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
