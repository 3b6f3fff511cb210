"""The latest edition of each tournament document: its contents, and a page for each section."""

from collections.abc import Iterator
from functools import partial

from arbitre.policy.crossing import cited_by_policy, meant_by
from arbitre.policy.shelf import policy_version
from arbitre.references.policy import documents_named
from arbitre_corpus.books import BOOKS
from arbitre_corpus.cache import digest_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import urls
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views import link_preview
from arbitre_site.web.views.neighbours import neighbours
from arbitre_site.web.views.policy import Heading, heading_of, part_views, unpaired_views
from arbitre_site.web.views.timeline import timeline_of

_Family = tuple[Heading, list[Heading]]


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off. What they cite may be in any of the four documents."""
    version = digest_of(site.graph.version, policy_version(site.graph))
    for book in site.policy:
        yield Part(f"sections {book.folder}", partial(_sections, site, book), version)
    yield Part("policy contents", partial(_lists, site), version)


def _lists(site: Site) -> Iterator[File]:
    books = {book.graph.book: book for book in site.policy}
    outlines = {code: _outline(book) for code, book in books.items()}
    naming = {key: documents_named(rule.text) for key, rule in site.latest.rules.items()}
    infractions = [
        (chapter, found)
        for chapter, under in outlines["ipg"]
        if (found := [each for each in under if each.penalty])
    ]
    for t in map(Strings, LANGUAGES):
        for code, book in books.items():
            rules = [k for k in naming if any(c.first == BOOKS[code].label for c in naming[k])]
            yield book.page(
                t, f"{code}/index.html", "policy.html", t(f"policy.name-{code}"),
                outline=outlines[code], mentioned_by=neighbours(site, rules), document=BOOKS[code],
            )  # fmt: skip
        yield books["ipg"].page(
            t, "ipg/infractions.html", "infractions.html", t("menu.infractions"),
            outline=infractions,
        )  # fmt: skip


def _outline(book: Site) -> list[_Family]:
    """An excerpt may hold a section without its chapter."""
    edition, heading = book.latest, partial(heading_of, book.graph, book.graph.latest)
    under = {child for key in edition.keys for child in edition.children(key)}
    return [
        (heading(key), list(map(heading, edition.children(key))))
        for key in edition.keys
        if key not in under
    ]


def _sections(site: Site, book: Site) -> Iterator[File]:
    rules, graph, edition = site.graph, book.graph, book.latest
    headings = {key: heading_of(graph, edition.id, key) for key in edition.keys}
    turns = [None, *headings.values(), None]
    parents = {child: headings[key] for key in headings for child in edition.children(key)}
    for position, (key, heading) in enumerate(headings.items()):
        meant = (meant_by(rules, edition.id, key, cited) for cited in edition.cites(key))
        texts = part_views(rules, book, key)
        context = {
            "section": heading,
            "parent": parents.get(key),
            "parts": texts,
            "unpaired": unpaired_views(graph, key),
            "children": [headings[child] for child in edition.children(key)],
            "cites": neighbours(site, (k for k in dict.fromkeys(meant) if k not in ("", key))),
            "cited_by": neighbours(site, cited_by_policy(rules).get(key, ())),
            "timeline": [] if graph.is_primer else timeline_of(graph, key),
            "document": BOOKS[graph.book],
            "before": turns[position],
            "after": turns[position + 2],
        }
        for t in map(Strings, LANGUAGES):
            title = f"{t.key(key)} {heading.title.text(t.language)}"
            yield book.page(
                t, urls.section_page(key), "policy-section.html", title, **context,
                description=link_preview.of_section(t, book.frame(), heading, texts),
            )  # fmt: skip
