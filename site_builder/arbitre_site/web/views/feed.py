"""The Atom feed of releases, which says what each one changed."""

import re
from collections.abc import Sequence
from functools import partial
from uuid import NAMESPACE_URL, uuid5

from arbitre_site.language import history
from arbitre_site.language.safe_text import harmless
from arbitre_site.language.strings import Strings
from arbitre_site.language.titles import Title
from arbitre_site.reports import framing
from arbitre_site.web.rendering import File, environment
from arbitre_site.web.site import Site
from arbitre_site.web.views.sheets import Entry, Sheet

_MOST_NAMED = 5
_MOST_QUOTED = 12
"""Only the latest entries quote the rules, since a reader downloads the whole feed each time."""
_NOT_IN_XML = re.compile("[\ufffe\uffff]")


def feed_file(site: Site, t: Strings, sheets: Sequence[Sheet]) -> File:
    """Of these sheets, the newest first."""
    graph, publisher = site.graph, site.publisher
    template = environment(t.language, 1).get_template("feed.xml")
    text = template.render(
        sheets=sheets,
        summary=partial(summary_of, t),
        framing=framing,
        most_named=_MOST_NAMED,
        most_quoted=_MOST_QUOTED,
        updated=(graph.lineage.routes.chain or ["2004-07-01"])[-1],
        is_primer=graph.is_primer,
        folder=publisher.base_url and publisher.address(f"{t.language}/changes/"),
        pages=publisher.address(f"{t.language}/") if publisher.base_url else "../",
        urn=partial(_urn, f"{'primer' if graph.is_primer else 'rules'}/{t.language}"),
    )
    return f"{t.language}/changes/feed.xml", _NOT_IN_XML.sub("\ufffd", harmless(text)).encode()


def summary_of(t: Strings, sheet: Sheet) -> str:
    """A release in a few sentences: its keywords, its weightiest changes, then its figures."""
    release, said = sheet.release, []
    if keywords := [_in_both(t, keyword.title) for keyword in sheet.keywords]:
        said.append(t("sheet.keywords-told", count=len(keywords), names=", ".join(keywords)))
    if leading := _by_title(t, sheet.in_full[:_MOST_NAMED]):
        more = "-first" if len(sheet.in_full) > _MOST_NAMED else ""
        said.append(t(f"sheet.changes-told{more}", names=", ".join(leading)))
    counts = [t(f"diff.count-{name}", count=count) for name, count in release.counts.items()]
    said.append(t("sheet.in-all", counts=", ".join(counts)) if counts else t("diff.no-substance"))
    if release.is_partial:
        said.append(t("diff.partial"))
    if release.missing:
        said.append(history.gap(t, release.missing, "changes"))
    return " ".join(said)


def _in_both(t: Strings, keyword: Title) -> str:
    """Our French for a new keyword may not be that of the cards."""
    own = keyword.text(t.language)
    return own if own == keyword.english else f"{own} ({keyword.english})"


def _by_title(t: Strings, entries: Sequence[Entry]) -> list[str]:
    numbers: dict[str, list[str]] = {}
    for entry in entries:
        number = t.key(entry.keys[0])
        name = number if entry.row.found.new else t("sheet.former", number=number)
        numbers.setdefault(entry.title.text(t.language), []).append(name)
    listed = {title: ", ".join(names) for title, names in numbers.items()}
    return [f"{title} ({names})" if title else names for title, names in listed.items()]


def _urn(feed: str, entry: str = "") -> str:
    """The same wherever the site is published, and at every build."""
    return uuid5(NAMESPACE_URL, f"arbitre:{feed}/{entry}").urn
