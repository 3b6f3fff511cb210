"""A release on one sheet: its new keywords, then its other changes, most consulted first."""

from collections.abc import Sequence
from dataclasses import dataclass

from arbitre.diff import Difference
from arbitre.releases.comments import Comment
from arbitre.releases.consulted import Consulted
from arbitre.translations import Status
from arbitre_corpus.cards.model import Card
from arbitre_corpus.numbers import chapter_of, is_within, order, parent_of, section_of
from arbitre_site.language.titles import Title, title_of
from arbitre_site.reports.outline import Row, row_of
from arbitre_site.reports.passages import Passage
from arbitre_site.web.site import Site
from arbitre_site.web.views.notes import NoteView, note_views
from arbitre_site.web.views.releases import Release
from arbitre_site.web.views.rules import TranslationView, translation_view

_MOST_IN_FULL = 30
_MOST_CARDS, _BEST_KNOWN = 2, 5


@dataclass(frozen=True, slots=True)
class Gloss:
    """What explains a rule today."""

    notes: dict[str, NoteView]
    french: TranslationView | None
    is_reworded: bool
    """Today's wording is no longer that of the release."""


@dataclass(frozen=True, slots=True)
class Entry:
    """A change, under the name of its keyword, its section or, failing a name, its chapter."""

    row: Row
    title: Title
    gloss: Gloss | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        """The new ones, or those of a rule that is gone."""
        return self.row.found.new or self.row.found.old

    @property
    def passages(self) -> list[Passage]:
        """Without the examples that were dropped whole, which would fill a page with red."""
        return [
            passage
            for passage in self.row.passages
            if not passage.is_example or any(piece.kind != "deleted" for piece in passage.pieces)
        ]

    @property
    def dropped_examples(self) -> int:
        """How many those are."""
        return len(self.row.passages) - len(self.passages)


@dataclass(frozen=True, slots=True)
class Keyword:
    """A new keyword, whole."""

    key: str
    title: Title
    is_action: bool
    comments: list[Comment]
    rules: list[Entry]
    cards: list[Card]


@dataclass(frozen=True, slots=True)
class Sheet:
    """Every change of substance is in one of its lists, as is every change with a comment."""

    release: Release
    comments: list[Comment]
    keywords: list[Keyword]
    in_full: list[Entry]
    by_number: list[Entry]
    terms: list[Row]


class Sheets:
    """Holds what the sheets of all releases share."""

    def __init__(self, site: Site) -> None:
        self._site, survey = site, site.card_survey
        self._consulted = Consulted(site.graph, survey.rulings_by_rule() if survey else {})
        self._cards = survey.best_known(_BEST_KNOWN) if survey else {}

    def of(self, release: Release) -> Sheet:
        """A change with a comment is given in full, however seldom its rule is consulted."""
        graph, said = self._site.graph, self._site.comments.by_release.get(release.id, {})
        old, new = graph.edition(release.previous), graph.edition(release.id)
        folded = [found for found in said if found and found.folded]
        rows = {
            found: row_of(found, old, new, said.get(found, ()))
            for found in (*release.substance, *folded)
        }
        keywords = []
        for key in release.keywords:
            own = [f for f in rows if f.new and all(is_within(each, key) for each in f.new)]
            own.sort(key=lambda found: order(found.new[0]))
            keywords.append(self._keyword(release, key, list(map(rows.pop, own))))
        terms = [rows.pop(found) for found in list(rows) if found.kind == "term"]
        rules = [found for found in rows if found.kind == "rule"]
        ranked = self._consulted.ordered(rules, old.id, new.id)
        in_full, by_number = [], []
        for place, found in enumerate([*ranked, *(f for f in rows if f.kind != "rule")]):
            if place < _MOST_IN_FULL or found in said:
                in_full.append(self._entry(release, rows[found], self._gloss(release, found)))
            else:
                by_number.append(self._entry(release, rows[found]))
        return Sheet(release, said.get(None, []), keywords, in_full, by_number, terms)

    def _keyword(self, release: Release, key: str, rows: Sequence[Row]) -> Keyword:
        graph = self._site.graph
        rules = [row for row in rows if row.found.new != (key,)]
        return Keyword(
            key,
            release.keywords[key],
            "Action" in graph.edition(release.id).name_of(section_of(key)),
            [comment for row in rows if row not in rules for comment in row.comments],
            [Entry(row, Title(""), self._gloss(release, row.found)) for row in rules],
            self._examples(release.id, key),
        )

    def _examples(self, edition: str, key: str) -> list[Card]:
        """The shortest of the best known. A keyword that another has absorbed has none."""
        graph, store = self._site.graph, self._site.cards
        name = graph.edition(edition).text_of(key)
        names = [
            card
            for heir in graph.lineage.reach(edition, key, graph.latest)
            if self._site.latest.text_of(heir) == name
            or graph.lineage.reach(graph.latest, heir, edition) == (key,)
            for card in self._cards.get(heir, ())
        ]
        cards = list(map(store.card, dict.fromkeys(names))) if store else []
        return sorted(cards, key=lambda card: sum(len(f.text) for f in card.faces))[:_MOST_CARDS]

    def _entry(self, release: Release, row: Row, gloss: Gloss | None = None) -> Entry:
        graph, found = self._site.graph, row.found
        edition = graph.edition(release.id if found.new else release.previous)
        key = (found.new or found.old)[0]
        over = parent_of(key) if row.keyword else section_of(key)
        if edition.name_of(over) == "General" and chapter_of(key) in edition:
            over = chapter_of(key)
        # Beside a change of wording, a note on yet another wording would mislead.
        kept = gloss if gloss and not gloss.is_reworded else None
        return Entry(row, title_of(graph, edition, over), kept)

    def _gloss(self, release: Release, found: Difference) -> Gloss | None:
        graph, extras = self._site.graph, self._site.annotations
        if found.kind != "rule" or len(found.new) != 1:
            return None
        heirs = graph.lineage.reach(release.id, found.new[0], graph.latest)
        if len(heirs) != 1:
            return None
        key, prints = heirs[0], graph.lineage.fingerprints
        note, french = extras.notes.get(key), extras.translations.get("fr", {}).get(key)
        is_translated = french and french.status is Status.CURRENT and not graph.is_primer
        return Gloss(
            note_views(graph, key, note) if note and note.status is Status.CURRENT else {},
            translation_view(graph, key, "fr", french) if french and is_translated else None,
            prints(release.id)[found.new[0]].wording != prints(graph.latest)[key].wording,
        )
