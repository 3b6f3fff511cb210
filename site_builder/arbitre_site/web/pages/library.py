"""What the site is made from: its sources, and how much of the latest edition is translated."""

from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.graph import RuleGraph
from arbitre.translations import Status, Translation
from arbitre_corpus.holdings import Holding
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.outline import Section
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site


@dataclass(frozen=True, slots=True)
class SectionStatus:
    """The rules of a section, by the state of their translation."""

    section: Section
    keys: dict[str, list[str]]


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("library", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    graph = site.graph
    holdings = {book.graph.book: _newest_first(book.graph) for book in site.books}
    unpaired = [each for each in holdings[graph.book] if not graph.lineage.joins(each.edition)]
    held = site.annotations.translations
    statuses = {language: _statuses(site, held.get(language, {})) for language in ("fr", *held)}
    totals = {
        language: {status.value: sum(len(row.keys[status]) for row in rows) for status in Status}
        for language, rows in statuses.items()
    }
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "sources.html", "sources.html", t("library.sources"), holdings=holdings)
        yield site.page(
            t, "translations.html", "translations.html", t("library.translations"),
            statuses=statuses, totals=totals, unpaired=unpaired,
        )  # fmt: skip


def _newest_first(graph: RuleGraph) -> list[Holding]:
    return [each for info in graph.editions[::-1] for each in graph.holdings(info.id).values()]


def _statuses(site: Site, translations: dict[str, Translation]) -> list[SectionStatus]:
    rows = []
    for section in (section for chapter in site.outline for section in chapter.sections):
        keys: dict[str, list[str]] = {status.value: [] for status in Status}
        for key in section.keys:
            keys[translations[key].status if key in translations else Status.MISSING].append(key)
        rows.append(SectionStatus(section, keys))
    return rows
