"""Commands that make the site: `build` and `serve`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arbitre_corpus.errors import ArbitreError
from arbitre_site.cli.options import JsonOption, LibraryOption
from arbitre_site.cli.terminal import as_typed, say, say_json, warn, with_progress

if TYPE_CHECKING:
    from arbitre_site.web.publisher import Publisher

commands = typer.Typer()

PyodideOption = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR",
        exists=True,
        file_okay=False,
        help="Publish this copy of Pyodide with the site, in place of its CDN.",
    ),
]


def _checked(flag: str, typed: str | None, check: Callable[[str], str]) -> str:
    try:
        return "" if typed is None else check(as_typed(typed))
    except ArbitreError as error:
        raise typer.BadParameter(str(error), param_hint=flag) from None


def _build(
    library: Path | None, out: Path, pyodide: Path | None, publisher: "Publisher | None" = None
) -> dict[str, object]:
    from arbitre.releases.commented import placed_comments
    from arbitre_site.build.building import build_site
    from arbitre_site.cli.mentors import warn_of_doubts
    from arbitre_site.cli.opening import open_library

    graph = open_library(library)
    warn_of_doubts(graph)
    files = build_site(graph, out, pyodide=pyodide, publisher=publisher, watch=with_progress)
    strays = placed_comments(graph).strays
    for stray in strays:
        warn(stray)
    return {"out": str(out), "files": files} | ({"stray_comments": strays} if strays else {})


@commands.command()
def build(
    out: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or an earlier build.")],
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="Where the site will stand. Adds a sitemap and link previews."
        ),
    ] = None,
    report_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="An https or mailto address for reports of mistakes. {url} is the page's.",
        ),
    ] = None,
    pyodide: PyodideOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the static site."""
    from arbitre_site.web.publisher import Publisher, checked_base_url, checked_report_url

    publisher = Publisher(
        _checked("--base-url", base_url, checked_base_url),
        _checked("--report-url", report_url, checked_report_url),
    )
    built = _build(library, out, pyodide, publisher)
    if as_json:
        say_json(built)
    else:
        say(f"The site is in {out}: {built['files']} files.")


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    pyodide: PyodideOption = None,
    library: LibraryOption = None,
    as_json: JsonOption = False,
) -> None:
    """Build the site, and serve it to this machine."""
    from arbitre_corpus.library import Library
    from arbitre_site.build.serving import HOST, open_server
    from arbitre_site.build.site_folder import discard_if_unrecorded

    out = Library(library).cache.folder / "site"
    with open_server(out, port) as server:
        discard_if_unrecorded(out)
        _build(library, out, pyodide)
        address = f"http://{HOST}:{server.server_port}/"
        if as_json:
            say_json({"address": address})
        else:
            say(f"Serving at {address} (Ctrl-C stops it).")
        with suppress(KeyboardInterrupt):
            server.serve_forever()
