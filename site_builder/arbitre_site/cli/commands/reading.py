"""Commands that read the graph: `editions`, `show` and `trace`."""

from typing import Annotated

import typer

from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import as_typed, say, say_json

commands = typer.Typer()


@commands.command()
def editions(library: LibraryOption = None, as_json: JsonOption = False) -> None:
    """List the editions in the library, oldest first, and the releases that it lacks."""
    from arbitre_site.cli.history_reports import editions_json, editions_lines
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    if as_json:
        say_json(editions_json(graph))
    else:
        say("\n".join(editions_lines(graph)))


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
    from arbitre_site.cli.history_reports import dated, outcome, step_lines, trace_json
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    edition, to = graph.resolve(edition), graph.resolve(to)
    traces = [(graph.find(edition, n), graph.trace(edition, n, to)) for n in map(as_typed, numbers)]
    if as_json:
        ends = {"edition": edition, "to": to}
        say_json([{"number": n, **ends, **trace_json(graph, found)} for n, found in traces])
        return
    for number, found in traces:
        heading = f"{number} ({dated(edition)}) -> {outcome(graph, found)} ({dated(to)})"
        say("\n".join([heading, *step_lines(graph, found)]))
