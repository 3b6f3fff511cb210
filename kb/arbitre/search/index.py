"""What the ranking asks of an index, wherever it is stored. Mirrored by `shelf.js`."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from math import log
from typing import Any, NamedTuple, Protocol

from arbitre.search.analysis import Analyzer

SLOT = 32
"""A passage's nth heading takes the positions from -n * SLOT up. Its text starts at 0."""

POLICY = "policy"
"""In place of an edition, it names the index of the latest tournament documents."""

_NO_RULES = ("glossary", "ruling")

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
    is_niche: int
    """1 under a keyword, a variant or an odd kind of card: seldom wanted unless that is named."""


class Store(Protocol):
    """An index on disk."""

    @property
    def tables(self) -> Mapping[str, Any]:
        """`settings`, and the rows of the tables that `contents_of` makes."""

    def postings(self, term: str) -> Postings:
        """For a term such as `en:trampl`."""

    def frequency(self, term: str) -> int:
        """How many passages hold it, without reading where."""

    def text(self, passage: int) -> str:
        """With its examples."""


def family_of(key: str) -> str:
    """A subrule's rule, or a rule itself."""
    return key.rstrip("abcdefghijklmnopqrstuvwxyz")


def rarity(size: int, count: int) -> float:
    """BM25's worth of a term that so many passages hold, out of `size`."""
    return log(1 + (size - count + 0.5) / (count + 0.5))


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
        self.rulings: dict[str, Sequence[str]] = dict(tables["rulings"])
        self.books: dict[str, str] = dict(tables["books"])
        """In the index of policy, the edition of each document."""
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
        self.rarity = cache(self._rarity)

    def identity(self, place: Place) -> str:
        """The same for the places that make one hit: a rule, its translations and its notes."""
        if self.history:
            return str(place.wording)
        return f"{place.kind} {place.number}" if place.kind in _NO_RULES else place.number

    def rules_of(self, place: Place) -> Sequence[str]:
        """The rules that a place stands for."""
        if place.kind in _NO_RULES:
            return self.rulings[place.number] if place.kind == "ruling" else ()
        return (place.number,)

    @cached_property
    def members(self) -> dict[str, list[str]]:
        """For a section or a rule, itself and the rules under it."""
        found = defaultdict(list)
        for key, held in self.texts.items():
            if held[0].kind not in _NO_RULES:
                for outer in dict.fromkeys((key, family_of(key), key[:3])):
                    found[outer].append(key)
        return found

    def _rarity(self, stem: str) -> float:
        return rarity(self.sizes["en"], self.store.frequency(f"en:{stem}"))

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
