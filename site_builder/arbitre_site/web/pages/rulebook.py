"""The latest edition as a book: its contents, its introduction, and a page for each section."""

from collections.abc import Iterator

from arbitre.text.edition_names import is_dated
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import urls
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.examples import famous_interactions
from arbitre_site.web.views.rich_text import segments
from arbitre_site.web.views.rules import french_notices, rule_views


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("rulebook", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    views = rule_views(site)
    sections = [section for chapter in site.outline for section in chapter.sections]
    # The primer counts its eras. The prose and the draft were no editions.
    edition_count = sum(site.graph.is_primer or is_dated(info.id) for info in site.graph.editions)
    # From one of the primer's eras to the next is no release.
    last_release = "" if site.graph.is_primer else "".join(site.graph.lineage.routes.chain[1:][-1:])
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t, "index.html", "home.html", t("home.title"),
            outline=site.outline, edition_count=edition_count,
            last_release=last_release,
            interactions=famous_interactions(site.graph),
        )  # fmt: skip
        yield _introduction(site, t)
        for position, section in enumerate(sections):
            rules = [views[key] for key in section.keys]
            yield site.page(
                t,
                urls.section_page(section.number),
                "section.html",
                f"{section.number} {section.title.text(t.language)}".strip()
                or t.edition(site.latest.id),
                outline=site.outline,
                section=section,
                rules=rules,
                cited_by=site.latest.cited_by(section.number),
                notices=french_notices(rules) if t.language == "fr" else [],
                before=sections[position - 1] if position else None,
                after=sections[position + 1] if position + 1 < len(sections) else None,
            )


def _introduction(site: Site, t: Strings) -> File:
    translated = site.graph.edition(site.latest.id, t.language).document
    document = translated if translated.introduction else site.latest.document
    return site.page(
        t, "introduction.html", "introduction.html", t("home.introduction"),
        text=segments(document.introduction, site.latest.targets), language=document.language,
    )  # fmt: skip
