"""Ending a command that changes the library when Ctrl-C is pressed."""

from collections.abc import Iterator
from contextlib import contextmanager

import typer

from arbitre_site.cli.terminal import warn

_INTERRUPTED = 130


@contextmanager
def interruptible() -> Iterator[None]:
    """Say that nothing is lost, which holds because each write to a library is atomic."""
    try:
        yield
    except KeyboardInterrupt:
        warn("Interrupted: the library is whole, and `arbitre editions` lists what it now holds.")
        raise typer.Exit(_INTERRUPTED) from None
