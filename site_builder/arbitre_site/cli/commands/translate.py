"""The command that writes a file for translators."""

from pathlib import Path
from typing import Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.options import EditionOption, JsonOption, LibraryOption
from arbitre_site.cli.terminal import say, say_json

commands = typer.Typer()


@commands.command()
def translate(
    out: Annotated[Path, typer.Option(metavar="FILE.po", help="Where to write.")],
    lang: Annotated[
        str, typer.Option("--lang", "--language", help="The language to translate into.")
    ] = "fr",
    edition: EditionOption = "latest",
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a gettext file to translate in Poedit or Weblate.

    It is filled from the translations held. `arbitre add FILE.po` takes it back.
    """
    from arbitre.graph import open_graph
    from arbitre.text.edition_names import is_dated
    from arbitre_corpus.flags import checked_flags
    from arbitre_site.cli.out_file import write_out
    from arbitre_site.reports.translation_entries import entries_of
    from arbitre_site.reports.translation_file import gettext_file

    if (language := checked_flags(lang).language) in ("en", ""):
        raise typer.BadParameter("name a language other than English, such as fr.")
    graph = open_graph(library)
    if graph.is_primer:
        raise ArbitreError("There are no rules to translate yet: get them with `arbitre fetch`.")
    if not is_dated(edition := graph.resolve(edition)):
        raise ArbitreError(f"{edition} was never in force: name a dated edition with --edition.")
    graph.lineage.require(edition)
    entries = entries_of(graph, edition, language)
    data = gettext_file(graph, edition, language, entries)
    _spare_work(out, data, library)
    write_out(out, data)
    fuzzy, empty = sum(e.fuzzy for e in entries), sum(not e.translated for e in entries)
    counts = {"translated": len(entries) - fuzzy - empty, "fuzzy": fuzzy, "empty": empty}
    if as_json:
        say_json({"out": str(out), "edition": edition, "language": language, **counts})
    else:
        told = ", ".join(f"{count} {state}" for state, count in counts.items())
        say(f"Edition {edition} is in {out}, for language {language}: {told}.")


def _spare_work(out: Path, new: bytes, library: Path | None) -> None:
    """Refuse to write over translations that neither the new file nor the library has."""
    import hashlib
    from contextlib import suppress

    from arbitre_corpus.library import Library
    from arbitre_corpus.limits import read_limited
    from arbitre_corpus.reading.containers.decoding import decode
    from arbitre_corpus.reading.containers.po import catalog_of

    def translations(data: bytes) -> set[str]:
        return {
            str(each.string) for each in catalog_of(decode(data, "")) if each.id and each.string
        }

    if not out.is_file():
        return
    with suppress(ArbitreError):
        old = read_limited(out)
        held = {source.sha256 for source in Library(library).sources()}
        if hashlib.sha256(old).hexdigest() in held or translations(old) <= translations(new):
            return
    raise ArbitreError(
        f"{out} holds work that would be lost: run `arbitre add` on it first, or name another file."
    )
