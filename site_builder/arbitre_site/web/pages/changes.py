"""A report and a sheet for each release, their list and their feed."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from arbitre.cards.held import cards_version
from arbitre.diff import diff_editions
from arbitre.releases.substance import substance_of
from arbitre.text.edition_names import set_code
from arbitre.vocabulary.library_terms import termbase_of
from arbitre_site.language.history import release_title
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.reports import framing
from arbitre_site.reports.outline import report_of
from arbitre_site.web import urls
from arbitre_site.web.rendering import File, Page
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views import feed
from arbitre_site.web.views.growth import chart_of
from arbitre_site.web.views.releases import Release, releases_of
from arbitre_site.web.views.sheets import Sheet, Sheets


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off. The reports come first, and fill the cache."""
    graph, comments = site.graph, site.comments.by_release
    chain = list(graph.lineage.routes.chain)
    for position, (old, new) in enumerate(pairwise(chain)):
        turns = (old if position else "", "".join(chain[position + 2 : position + 3]))
        around = site.frame(new), turns, graph.corrections.terms, comments.get(new)
        version = repr((graph.lineage.version(old, new), around))
        yield Part(f"changes {new}", partial(_report, site, old, new, turns), version)
    version = repr((graph.version, cards_version(graph), comments))
    yield Part("changes", lambda: _releases(site), version)


def _report(site: Site, old: str, new: str, turns: tuple[str, str]) -> Iterator[File]:
    graph, comments = site.graph, site.comments.by_release.get(new, {})
    diff = diff_editions(graph, old, new)
    substance_of(graph, old, new, diff)
    report = report_of(diff, graph.edition(old), graph.edition(new), termbase_of(graph), comments)
    for t in map(Strings, LANGUAGES):
        context = {
            "report": report,
            "cover": framing.cover_of(t, diff),
            "framing": framing,
            "turns": turns,
            "set_code": "" if diff.missing else set_code(new),
            "general": comments.get(None, []),
        }
        title = release_title(t, old, new, diff.missing)
        yield Page(
            t.language, urls.report(new), "release.html", title, site.frame(new), context
        ).render()


def _releases(site: Site) -> Iterator[File]:
    releases = releases_of(site.graph)
    sheets = list(map(Sheets(site).of, reversed(releases))) if releases else []
    for t in map(Strings, LANGUAGES):
        yield _list(site, t, releases)
        yield feed.feed_file(site, t, sheets)
        yield from (_sheet(site, t, sheet) for sheet in sheets)


def _list(site: Site, t: Strings, releases: list[Release]) -> File:
    sizes = {info.id: info.rules for info in site.graph.editions if info.whole}
    # The size of an excerpt says nothing of how the rules grew.
    first = sizes.get(releases[0].previous, 0) if releases else 0
    years: dict[str, list[Release]] = {}
    for release in reversed(releases):
        years.setdefault(release.id[:4], []).append(release)
    return site.page(
        t, "changes/index.html", "releases.html", t("releases.title"), releases=releases,
        years=years, chart=chart_of(first, releases) if first else None, first_rules=first,
    )  # fmt: skip


def _sheet(site: Site, t: Strings, sheet: Sheet) -> File:
    release = sheet.release
    title = t("sheet.title", edition=t.edition(release.id))
    context = {"sheet": sheet, "framing": framing, "description": feed.summary_of(t, sheet)}
    frame = site.frame(release.id)
    return Page(t.language, urls.sheet(release.id), "sheet.html", title, frame, context).render()
