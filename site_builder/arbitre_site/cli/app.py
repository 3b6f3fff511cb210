"""The entry point of the `arbitre` command."""

import atexit
import gc
import inspect
import io
import os
import sys
from typing import Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.commands import (
    ask,
    card,
    deck,
    diff,
    engine,
    fetch,
    graph,
    library,
    reading,
    search,
    site,
    translate,
)
from arbitre_site.cli.terminal import warn

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
# In the order in which a newcomer needs them, which `--help` keeps.
_ORDER = (fetch, library, site, reading, ask, search, card, diff, engine, deck, translate, graph)
for _family in _ORDER:
    app.add_typer(_family.commands)
    for _command in _family.commands.registered_commands:
        # Left to itself, the list cuts each summary short.
        _command.short_help = (inspect.getdoc(_command.callback) or "").partition("\n\n")[0]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"arbitre {version('arbitre')}")
        raise typer.Exit


@app.callback()
def _arbitre(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """The Magic Comprehensive Rules since 1999, in French and English."""


def main() -> None:
    """Run one command, and tell a failure in one sentence."""
    # A command builds millions of objects that last and form no cycles. At its usual pace the
    # collector would spend a fifth of the time going over them again, and once more on exit.
    gc.set_threshold(200_000, 50, 100)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app()
    except ArbitreError as error:
        warn(str(error))
        sys.exit(1)
    except OSError as error:
        place = f": {os.fsdecode(error.filename)}" if error.filename else ""
        warn(f"{error.strerror or error}{place}.")
        sys.exit(1)
