"""What every family of pages is built from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from arbitre.cards.held import cards_of
from arbitre.cards.mentions import Named, cards_named
from arbitre.cards.survey import Survey
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.policy.levels import level_of
from arbitre.policy.shelf import policy_graphs
from arbitre.releases.commented import Placed, placed_comments
from arbitre.vocabulary.linking import plain_mentions
from arbitre.vocabulary.tagging import Mention, mentions_in
from arbitre_corpus.cards.store import CardStore
from arbitre_site.language.strings import Strings
from arbitre_site.web import urls
from arbitre_site.web.annotations import Annotations, annotations_of
from arbitre_site.web.outline import Chapter, outline_of
from arbitre_site.web.publisher import Publisher
from arbitre_site.web.rendering import File, Frame, Page


@dataclass(frozen=True, slots=True)
class Part:
    """Files that are made together."""

    name: str
    files: Callable[[], Iterable[File]]
    version: str = ""
    """If given, the files of the last build are kept while this and the code stay the same."""
    is_long: bool = False
    """It starts among the first, so that the workers end together."""
    groundwork: Sequence[Callable[[], object]] = ()
    """Jobs that fill the cache for it and for others. The workers share them before any part."""


@dataclass(frozen=True)
class Site:
    """A graph, with the work that several families of pages share."""

    graph: RuleGraph
    pyodide: Path | None = None
    """A copy of Pyodide to publish, in place of its CDN."""
    publisher: Publisher = field(default_factory=Publisher)

    @cached_property
    def policy(self) -> list["Site"]:
        """The same for each tournament document."""
        return [Site(each, None, self.publisher) for each in policy_graphs(self.graph).values()]

    @property
    def books(self) -> list["Site"]:
        """The rules, then those."""
        return [self, *self.policy]

    @property
    def folder(self) -> str:
        """Of this document's pages, and of its data."""
        return urls.folder(self.graph.book)

    @cached_property
    def latest(self) -> Edition:
        """The edition that the short addresses show."""
        return self.graph.edition(self.graph.latest)

    @cached_property
    def outline(self) -> list[Chapter]:
        """The contents of the latest edition."""
        return outline_of(self.graph, self.latest)

    @cached_property
    def annotations(self) -> Annotations:
        """The translations, notes and code of the latest edition."""
        return annotations_of(self.graph, self.graph.latest)

    @cached_property
    def mentions(self) -> dict[str, list[Mention]]:
        """The glossary terms that each rule of the latest edition uses as such."""
        found = mentions_in(self.graph, self.graph.latest)
        return {key: plain_mentions(self.latest.text_of(key), found[key]) for key in found}

    @cached_property
    def cards(self) -> CardStore | None:
        """The library's Magic cards."""
        return cards_of(self.graph)

    @cached_property
    def card_survey(self) -> Survey | None:
        """Which rules of the latest edition govern each of them."""
        return Survey(self.graph, self.cards) if self.cards else None

    @cached_property
    def cards_named(self) -> dict[str, list[Named]]:
        """The cards that each text of the latest edition names."""
        return cards_named(self.graph, self.cards) if self.cards else {}

    @cached_property
    def comments(self) -> Placed:
        """What the library's community says of the releases."""
        return placed_comments(self.graph)

    def frame(self, edition: str = "") -> Frame:
        """The frame of a page about this edition, by default the latest."""
        graph, edition = self.graph, edition or self.graph.latest
        level = graph.book and level_of(graph.edition(edition))
        is_old = edition != graph.latest
        return Frame(edition, is_old, graph.is_primer, graph.book, level, self.publisher)

    def page(self, t: Strings, path: str, template: str, title: str, **context: object) -> File:
        """Render a page about the latest edition."""
        return Page(t.language, path, template, title, self.frame(), context).render()
