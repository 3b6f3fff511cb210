"""A report for each release, their list and their feed."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from uuid import NAMESPACE_URL, uuid5

from arbitre.diff import diff_editions
from arbitre.text.edition_names import set_code
from arbitre.vocabulary.library_terms import termbase_of
from arbitre_site.language.history import release_title
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.reports import framing
from arbitre_site.reports.outline import report_of
from arbitre_site.web import urls
from arbitre_site.web.rendering import File, Page, environment
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.growth import chart_of
from arbitre_site.web.views.releases import release_of, releases_of


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    chain = list(site.graph.lineage.routes.chain)
    terms = site.graph.corrections.terms
    for position, (old, new) in enumerate(pairwise(chain)):
        turns = (old if position else "", "".join(chain[position + 2 : position + 3]))
        version = repr((site.graph.lineage.version(old, new), site.frame(new), turns, terms))
        yield Part(f"changes {new}", partial(_report, site, old, new, turns), version)
    yield Part("changes", lambda: _list(site))


def _report(site: Site, old: str, new: str, turns: tuple[str, str]) -> Iterator[File]:
    graph = site.graph
    diff = diff_editions(graph, old, new)
    release_of(graph, old, new, diff)
    report = report_of(diff, graph.edition(old), graph.edition(new), termbase_of(graph))
    for t in map(Strings, LANGUAGES):
        context = {
            "report": report,
            "cover": framing.cover_of(t, diff),
            "framing": framing,
            "turns": turns,
            "set_code": "" if diff.missing else set_code(new),
        }
        title = release_title(t, old, new, diff.missing)
        yield Page(
            t.language, urls.report(new), "release.html", title, site.frame(new), context
        ).render()


def _list(site: Site) -> Iterator[File]:
    graph = site.graph
    releases = releases_of(graph)
    sizes = {info.id: info.rules for info in graph.editions if info.whole}
    # The size of an excerpt says nothing of how the rules grew.
    first = sizes.get(releases[0].previous, 0) if releases else 0
    chart = chart_of(first, releases) if first else None
    years: dict[str, list[object]] = {}
    for release in reversed(releases):
        years.setdefault(release.id[:4], []).append(release)
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t, "changes/index.html", "releases.html", t("releases.title"),
            releases=releases, years=years, chart=chart, first_rules=first,
        )  # fmt: skip
        feed = environment(t.language, 1).get_template("feed.xml")
        text = feed.render(
            releases=releases[::-1],
            updated=(graph.lineage.routes.chain or ["2004-07-01"])[-1],
            folder=site.publisher.base_url and site.publisher.address(f"{t.language}/changes/"),
            is_primer=graph.is_primer,
            urn=partial(_urn, f"{'primer' if graph.is_primer else 'rules'}/{t.language}"),
        )
        yield f"{t.language}/changes/feed.xml", text.encode()


def _urn(feed: str, entry: str = "") -> str:
    """The same wherever the site is published, and at every build."""
    return uuid5(NAMESPACE_URL, f"arbitre:{feed}/{entry}").urn
