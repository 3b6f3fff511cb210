"""The amendments of the 2004 draft, against the edition that they amend."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.diff.amendments import amended
from arbitre.text.edition_names import AMENDED_BY_DRAFT, DRAFT
from arbitre_corpus.document import Amendment
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.reports import framing
from arbitre_site.reports.outline import Row, row_of
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site


@dataclass(frozen=True, slots=True)
class Shown:
    """An amendment with its effect."""

    amendment: Amendment
    rows: list[Row]


def parts(site: Site) -> Iterator[Part]:
    """The page exists whatever the library holds, so that links to it hold too."""
    yield Part("draft", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    graph = site.graph
    held = [] if graph.is_primer else list(filter(graph.lineage.joins, (AMENDED_BY_DRAFT, DRAFT)))
    shown = []
    if DRAFT in held:
        draft = graph.edition(DRAFT)
        base = graph.edition(held[0])
        for amendment, differences in amended(graph):
            rows = [row_of(found, base, draft, anchored=False) for found in differences]
            shown.append(Shown(amendment, rows))
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t, "draft.html", "draft.html", t("draft.title"),
            shown=shown, held=held, ends={"old": AMENDED_BY_DRAFT, "new": DRAFT}, framing=framing,
        )  # fmt: skip
