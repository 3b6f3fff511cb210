"""Commands that read the graph: `editions`, `show` and `trace`."""

from typing import Annotated

import typer

from arbitre_site.cli.options import (
    Book,
    DocumentOption,
    EditionOption,
    JsonOption,
    Language,
    LibraryOption,
)
from arbitre_site.cli.terminal import as_typed, say, say_json

commands = typer.Typer()


@commands.command()
def editions(
    document: DocumentOption = None, library: LibraryOption = None, as_json: JsonOption = False
) -> None:
    """List the editions in the library, oldest first, and the releases that it lacks."""
    from arbitre_site.cli.history_reports import editions_json, editions_lines
    from arbitre_site.cli.opening import open_library

    graph = open_library(library, document)
    if as_json:
        say_json(editions_json(graph))
    else:
        say("\n".join(editions_lines(graph)))


@commands.command()
def show(
    number: Annotated[
        list[str], typer.Argument(metavar="NUMBER", help="Such as 807.4d, 807 or IPG 2.1.")
    ],
    edition: EditionOption = "latest",
    language: Annotated[
        str | None, typer.Option("--lang", help="Show this language beside the English: fr, de.")
    ] = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a rule or a section of policy, with its examples, its translation and what cites it."""
    from arbitre_site.cli.opening import book_meant, open_library
    from arbitre_site.cli.rule_sheet import rule_lines, rule_sheet

    typed = as_typed(" ".join(number))
    graph = open_library(library, book_meant([typed], document))
    if graph.book:
        from arbitre_site.cli.section_sheet import section_lines, section_sheet

        sheet, lines = section_sheet(graph, edition, typed, language), section_lines
    else:
        sheet, lines = rule_sheet(graph, edition, typed, language), rule_lines
    if as_json:
        say_json(sheet)
    else:
        say("\n".join(lines(sheet, language)))


@commands.command()
def trace(
    numbers: Annotated[list[str], typer.Argument(metavar="NUMBER...")],
    edition: EditionOption = "latest",
    to: Annotated[str, typer.Option(help="The edition to reach, later or earlier.")] = "latest",
    language: Annotated[
        Language | None,
        typer.Option("--lang", case_sensitive=False, help="Tell it in this language's words."),
    ] = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what rules of one edition are in another, and what changed on the way."""
    from arbitre_site.cli.history_reports import dated, outcome, step_lines, trace_json
    from arbitre_site.cli.opening import book_meant, open_library

    numbers = _with_their_documents(list(map(as_typed, numbers)))
    graph = open_library(library, book_meant(numbers, document))
    edition, to = graph.resolve(edition), graph.resolve(to)
    traces = [(graph.find(edition, n), graph.trace(edition, n, to)) for n in numbers]
    if as_json:
        ends = {"edition": edition, "to": to}
        say_json([{"number": n, **ends, **trace_json(graph, found)} for n, found in traces])
        return
    if language:
        from arbitre_site.cli.trace_sheet import trace_lines
        from arbitre_site.language.strings import Strings

        for number, found in traces:
            say("\n".join(trace_lines(graph, number, found, (edition, to), Strings(language))))
        return
    for number, found in traces:
        heading = f"{number} ({dated(edition)}) -> {outcome(graph, found)} ({dated(to)})"
        say("\n".join([heading, *step_lines(graph, found)]))


def _with_their_documents(words: list[str]) -> list[str]:
    """Without quotes, `IPG 2.1 2.2` comes as three arguments."""
    numbers, book = [], ""
    for word in words:
        if word.lower() in list(Book):
            book = word
        elif not book or word.lower() != "appendix":
            numbers.append(f"{book} {word}".lstrip())
    return numbers or words
