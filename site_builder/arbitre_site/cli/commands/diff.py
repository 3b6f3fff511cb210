"""The `diff` command."""

import json
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_corpus.books import document_option
from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.options import DocumentOption, JsonOption, Language, LibraryOption

if TYPE_CHECKING:
    from arbitre.diff.rules import End
    from arbitre.graph import RuleGraph
    from arbitre_site.language.strings import Strings
    from arbitre_site.reports.framing import Cover
    from arbitre_site.reports.outline import Report

commands = typer.Typer()


class Format(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    HTML = "html"


_BY_SUFFIX = {".html": Format.HTML, ".htm": Format.HTML, ".md": Format.MARKDOWN}


@commands.command()
def diff(
    old: Annotated[str, typer.Argument(help="An edition, or a file, which is read but not added.")],
    new: Annotated[str, typer.Argument(help="Another, later or earlier.")],
    format: Annotated[
        Format | None, typer.Option(help="By default text, or what the suffix of --out says.")
    ] = None,
    language: Annotated[
        Language, typer.Option("--lang", case_sensitive=False, help="Of the report's own words.")
    ] = Language.EN,
    section: Annotated[
        list[str] | None,
        typer.Option(help="Only this chapter, section or rule, or `glossary`. May be repeated."),
    ] = None,
    unfold: Annotated[
        bool, typer.Option("--all", help="In text, list what is folded as well as counting it.")
    ] = False,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write the report here.")] = None,
    document: DocumentOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say what changed between two editions or files, word by word."""
    from arbitre.diff.files import diff_texts
    from arbitre.graph import open_graph
    from arbitre.vocabulary.library_terms import termbase_of
    from arbitre_site.language.strings import Strings
    from arbitre_site.reports import data, framing, outline

    if as_json and format:
        raise typer.BadParameter("give --json or --format, not both.")
    graph = open_graph(library, document=document or "")
    (before, old_file), (after, new_file) = _text(graph, old), _text(graph, new)
    if old_file and new_file:
        graph = open_graph(library, document=before.edition.document.book)
    if graph.is_primer and bool(old_file) != bool(new_file):
        lack = f"has no {graph.book.upper()}" if graph.book else "is empty"
        fetch = f"arbitre fetch{document_option(graph.book)}"
        raise ArbitreError(f"The library {lack}: give two files, or run `{fetch}` first.")
    if out and out.exists() and any(f and out.samefile(f) for f in (old_file, new_file)):
        raise ArbitreError(f"{out} is one of the files compared: give another name to --out.")
    sections = list(dict.fromkeys(_section(each, before, after) for each in section or () if each))
    found = diff_texts(graph, before, after)
    found = found.within(*sections) if sections else found
    t = Strings(language)
    names = [os.fsencode(Path(f).name).decode("utf-8", "replace") for f in (old_file, new_file)]
    cover = framing.cover_of(t, found, (names[0], names[1]), sections)
    is_primer = graph.is_primer and not old_file
    if is_primer:
        cover.notices.insert(0, t("frame.primer"))
    format = format or _BY_SUFFIX.get(out.suffix.lower() if out else "", Format.TEXT)
    if as_json:
        text = json.dumps(data.json_of(found) | {"primer": is_primer})
    else:
        report = outline.report_of(found, before.edition, after.edition, termbase_of(graph))
        coloured = not out and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        text = _written(t, cover, report, format, unfold=unfold, coloured=coloured)
    _deliver(text.rstrip() + "\n", out, is_document=format is not Format.TEXT)


def _written(
    t: "Strings", cover: "Cover", report: "Report", format: Format, *, unfold: bool, coloured: bool
) -> str:
    if format is Format.HTML:
        from arbitre_site.web.report_file import html_of

        return html_of(t, cover, report)
    from arbitre_site.reports import plain

    if format is Format.MARKDOWN:
        return "\n".join(plain.lines_of(t, cover, report, plain.MARKDOWN, unfold=True))
    markup = plain.COLOUR if coloured else plain.TEXT
    return "\n".join(plain.lines_of(t, cover, report, markup, unfold=unfold))


def _text(graph: "RuleGraph", name: str) -> tuple["End", str]:
    """The text that an argument names, and its path if it is a file. An edition's name wins."""
    from arbitre.diff.editions import end_of
    from arbitre.diff.files import end_in_file

    try:
        return end_of(graph, name), ""
    except ArbitreError:
        if not os.path.exists(name) and not Path(name).suffix and os.sep not in name:  # noqa: PTH110
            raise
    return end_in_file(Path(name)), name


def _section(typed: str, *ends: "End") -> str:
    from arbitre.text.typed_numbers import typed_number
    from arbitre.text.typed_sections import typed_section
    from arbitre_corpus.numbers import is_within

    book = ends[0].edition.document.book
    key = (typed_section(typed, book) if book else typed_number(typed)) or typed.strip().lower()
    if key in ("glossary", "glossaire"):
        return "glossary"
    if not any(is_within(held, key) for end in ends for held in end.prints):
        raise ArbitreError(f"Neither text has a chapter, section or rule {typed}.")
    return key


def _deliver(text: str, out: Path | None, is_document: bool) -> None:
    from arbitre_site.cli.out_file import write_out

    if out:
        write_out(out, text.encode())
    elif is_document and not sys.stdout.isatty():
        # A document is UTF-8 whatever the locale.
        sys.stdout.buffer.write(text.encode())
    else:
        sys.stdout.write(text)
    sys.stdout.flush()
