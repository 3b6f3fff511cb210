"""The permanent page of each edition of a tournament document, with its whole text."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from arbitre.graph import RuleGraph
from arbitre.policy.shelf import policy_version
from arbitre_corpus.cache import digest_of
from arbitre_corpus.sections import paragraphs_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web import urls
from arbitre_site.web.rendering import File, Page
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.policy_text import passage_of, within_its_edition
from arbitre_site.web.views.rich_text import Passage


@dataclass(frozen=True, slots=True)
class Printed:
    """A section as its edition prints it."""

    key: str
    title: str
    passage: Passage


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    version = digest_of(site.graph.version, policy_version(site.graph))
    for book in site.policy:
        yield Part(f"editions {book.folder}", partial(_files, site.graph, book), version)


def _files(rules: RuleGraph, book: Site) -> Iterator[File]:
    graph = book.graph
    for info in graph.editions:
        path, frame = urls.permanent(info.id, book=graph.book), book.frame(info.id)
        for t in map(Strings, LANGUAGES):
            # The notes have as much authority in French as in English.
            language = t.language if graph.is_primer else info.languages[0]
            held = graph.holdings(info.id)[language]
            context = {
                "sections": list(_printed(rules, graph, info.id, language)),
                "language": language,
                "whole": held.whole,
                "source": held.witnesses[0].credited,
            }
            title = f"{graph.book.upper()}, {t.edition(info.id)}"
            yield Page(t.language, path, "policy-edition.html", title, frame, context).render()


def _printed(rules: RuleGraph, graph: RuleGraph, edition: str, language: str) -> Iterator[Printed]:
    for key, section in graph.edition(edition, language).rules.items():
        meaning = within_its_edition(rules, edition, key)
        yield Printed(key, section.title, passage_of(paragraphs_of(section), graph.book, meaning))
