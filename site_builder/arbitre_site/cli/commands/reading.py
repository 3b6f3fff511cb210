"""Commands that read the graph: `editions`, `show` and `trace`."""

from dataclasses import asdict
from typing import Annotated

import typer

from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import as_typed, say, say_json

commands = typer.Typer()


@commands.command()
def editions(library: LibraryOption = None, as_json: JsonOption = False) -> None:
    """List the editions in the library, oldest first."""
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    if as_json:
        say_json([asdict(info) | {"primer": graph.is_primer} for info in graph.editions])
        return
    for info in graph.editions:
        extent = "" if info.whole else "primer" if graph.is_primer else "excerpt or translation"
        languages = ",".join(info.languages)
        say(f"{info.id:12}{info.set_code:5}{languages:9}{info.rules:5} rules  {extent}".rstrip())


@commands.command()
def show(
    number: Annotated[list[str], typer.Argument(metavar="NUMBER", help="Such as 807.4d, or 807.")],
    edition: EditionOption = "latest",
    language: Annotated[
        str | None, typer.Option("--lang", help="Show this language beside the English: fr, de.")
    ] = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a rule with its examples, its translation and what cites it."""
    from arbitre_site.cli.opening import open_library
    from arbitre_site.cli.rule_sheet import rule_lines, rule_sheet

    sheet = rule_sheet(open_library(library), edition, as_typed(" ".join(number)), language)
    if as_json:
        say_json(sheet)
    else:
        say("\n".join(rule_lines(sheet, language)))


@commands.command()
def trace(
    numbers: Annotated[list[str], typer.Argument(metavar="NUMBER...")],
    edition: EditionOption = "latest",
    to: Annotated[str, typer.Option(help="The edition to reach, later or earlier.")] = "latest",
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what rules of one edition are in another, and what changed on the way."""
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    edition, to = graph.resolve(edition), graph.resolve(to)
    traces = [(graph.find(edition, n), graph.trace(edition, n, to)) for n in map(as_typed, numbers)]
    if as_json:
        say_json([{"number": n, "edition": edition, "to": to, **asdict(t)} for n, t in traces])
        return
    for number, found in traces:
        nothing = "none found" if found.known else "unknown: the library's text does not cover it"
        say(f"{number} ({edition}) -> {', '.join(found.reaches) or nothing} ({to})")
        for link in found.steps:
            old, new = ", ".join(link.old) or "-", ", ".join(link.new) or "-"
            say(f"  {link.new_edition}  {old} -> {new}  {', '.join(link.changes)}")
