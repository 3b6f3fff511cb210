"""What the ranking asks of an index, wherever it is stored. Mirrored by `shelf.js`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, NamedTuple, Protocol

from arbitre.search.analysis import Analyzer

SLOT = 32
"""A passage's nth heading takes the positions from -n * SLOT up. Its text starts at 0."""

Postings = dict[int, list[int]]
"""The positions of a term, by passage."""


class Shape(NamedTuple):
    """The statistics of a passage."""

    language: str
    length: int
    """In terms, without the examples that follow."""
    contexts: int
    """So many of its headings are those it sits under. The rest are names for what it defines."""
    headings: Sequence[int]
    """The length of each."""


class Place(NamedTuple):
    """Where a passage stands, over a run of editions."""

    passage: int
    kind: str
    number: str
    title: str
    french_title: str
    rule: str
    origin: str
    weight: int
    """In hundredths: how likely it is to be the rule wanted, whatever the query."""
    first: int
    last: int
    wording: int
    """-1 when a later place has the same words, and stands for it in a search of all history."""


class Store(Protocol):
    """An index on disk."""

    @property
    def tables(self) -> Mapping[str, Any]:
        """`settings`, and the rows of `editions`, `shapes`, `places`, `wordings`, `vocabulary`."""

    def postings(self, term: str) -> Postings:
        """For a term such as `en:trampl`."""

    def text(self, passage: int) -> str:
        """With its examples."""


class Scope:
    """One edition of an index, or its whole history. All statistics are taken within it."""

    def __init__(self, store: Store, edition: str | None) -> None:
        tables = store.tables
        self.store, self.history = store, edition is None
        self.settings = tables["settings"]
        self.weights: Mapping[str, Any] = self.settings["weights"]
        self.analyzer = Analyzer(self.settings["analysis"])
        self.editions: Sequence[str] = tables["editions"]
        self.edition = edition
        self.wordings: Sequence[Sequence[int]] = tables["wordings"]
        self.shapes = list(map(Shape._make, tables["shapes"]))
        at = -1 if edition is None else self.editions.index(edition)
        self.places: dict[int, list[Place]] = defaultdict(list)
        for place in map(Place._make, tables["places"]):
            if place.wording >= 0 if self.history else place.first <= at <= place.last:
                self.places[place.passage].append(place)
        self.sizes = Counter(self.shapes[passage].language for passage in self.places)
        self.vocabulary: dict[str, dict[str, None]] = {
            language: dict.fromkeys(words.split())
            for language, words in tables["vocabulary"]
            if language in ("en", "fr") or language in self.sizes
        }
        self.postings = cache(self._postings)

    def identity(self, place: Place) -> str:
        """The same for the places that make one hit: a rule, its translations and its notes."""
        return str(place.wording) if self.history else f"{place.kind == 'glossary'} {place.number}"

    @cached_property
    def texts(self) -> dict[str, list[Place]]:
        """The places of each hit, by their identity."""
        found = defaultdict(list)
        for held in self.places.values():
            for place in held:
                found[self.identity(place)].append(place)
        return found

    def _postings(self, language: str, stem: str) -> Postings:
        found = self.store.postings(f"{language}:{stem}")
        return {passage: found[passage] for passage in found if passage in self.places}
