"""One module for each family of commands, listed in `arbitre_site.cli.app`.

A module exposes `commands`, a `typer.Typer`. It imports the knowledge base inside its
functions, so that `--help` loads none of it.
"""
