"""The search page, and the index that the browser searches."""

from collections.abc import Iterator

from arbitre.asking.guide import guide_of
from arbitre.asking.names import names_table
from arbitre.search.export import browser_files
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """The search needs no server."""
    yield Part("search", lambda: _files(site), is_long=True)
    if site.cards:
        yield Part("card names", lambda: _names(site), site.cards.version, is_long=True)
        yield Part("guide", lambda: [json_file("data/cards/guide.json", guide_of(site.graph))])


def _names(site: Site) -> Iterator[File]:
    yield json_file("data/cards/asking.json", names_table(site.graph))


def _files(site: Site) -> Iterator[File]:
    yield from ((f"search/{name}", content) for name, content in browser_files(site.graph))
    context = {"editions": site.graph.editions[::-1], "outline": site.outline}
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "search.html", "search.html", t("search.title"), **context)
