"""The entry point of the `arbitre` command."""

import gc
import importlib
import io
import os
import pkgutil
import sys
from typing import Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli import commands
from arbitre_site.cli.terminal import warn

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for _module in pkgutil.iter_modules(commands.__path__, f"{commands.__name__}."):
    app.add_typer(importlib.import_module(_module.name).commands)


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
    # collector would spend a fifth of the time going over them again.
    gc.set_threshold(200_000, 50, 100)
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
