"""The story of Grand Melee across its eras."""

from collections.abc import Iterator

from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.reports import framing
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.melee import stages_of, threads_of


def parts(site: Site) -> Iterator[Part]:
    """The page reads with JavaScript off, and exists whatever the library holds."""
    yield Part("grand melee", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    stages = stages_of(site.graph)
    eras, threads = threads_of(site.graph, stages)
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t, "grand-melee.html", "grand-melee.html", t("melee.title"),
            stages=stages, eras=eras, threads=threads, framing=framing,
        )  # fmt: skip
