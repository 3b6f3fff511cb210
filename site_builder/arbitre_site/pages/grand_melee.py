"""The story of Grand Melee across its eras."""

from collections.abc import Iterator

from arbitre_site.rendering import File
from arbitre_site.reports import wording
from arbitre_site.site import Part, Site
from arbitre_site.views.melee import stages_of, threads_of
from arbitre_site.voice import LANGUAGES, Voice


def parts(site: Site) -> Iterator[Part]:
    """The page reads with JavaScript off, and exists whatever the library holds."""
    yield Part("grand melee", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    stages = stages_of(site.graph)
    eras, threads = threads_of(site.graph, stages)
    for t in map(Voice, LANGUAGES):
        yield site.page(
            t, "grand-melee.html", "grand-melee.html", t("melee.title"),
            stages=stages, eras=eras, threads=threads, wording=wording,
        )  # fmt: skip
