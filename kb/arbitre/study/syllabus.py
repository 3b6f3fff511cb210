"""The topics that a candidate studies at each level, from `data/syllabus.toml`."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from arbitre.study.cards import Card, Kind, Text
from arbitre_corpus.numbers import book_of, is_within, parent_of
from arbitre_corpus.primer.typeset import in_each_language

_SORTS = {
    Kind.EXAM: "question",
    Kind.POLICY: "question",
    Kind.QUESTION: "question",
    Kind.MENTOR: "mentor",
    Kind.RULING: "ruling",
}
_RECALL = "recall"


@dataclass(frozen=True, slots=True)
class Level:
    """A stage in a judge's progress. Its lists are described in the data file."""

    id: str
    title: Text
    about: Text
    rules: tuple[str, ...]
    cards: tuple[str, ...]
    drops: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Topic:
    """Some rules, by lasting name, or a tournament document."""

    id: str
    title: Text
    about: Text
    rules: tuple[str, ...]
    books: tuple[str, ...]
    weights: Mapping[str, int]
    """A percentage for each level."""


@dataclass(frozen=True)
class Syllabus:
    """The project's own, and unofficial. The first level is the easiest."""

    version: int
    levels: Mapping[str, Level]
    topics: Mapping[str, Topic]
    shares: Mapping[str, int]
    """The weight of each sort of card within a topic."""

    def topic_of(self, name: str) -> str:
        """The topic that names a rule most closely. Prose has none."""
        name = book_of(name) or name
        while name and name not in self._owners:
            name = parent_of(name)
        return self._owners.get(name, "")

    def levels_of(self, card: Card, id_: str, topic: str, names: Collection[str]) -> list[str]:
        """The levels that study a card, given its id and the lasting names of its rules."""
        if topic not in self.topics:
            return []
        levels, weights = list(self.levels.values()), self.topics[topic].weights

        def first(listed: list[bool], otherwise: int) -> int:
            return listed.index(True) if any(listed) else otherwise

        if card.level or card.kind in (Kind.QUESTION, Kind.MENTOR):
            start = first([level.id == card.level for level in levels], 0)
        else:
            waits = (i for i, level in enumerate(levels) if _rests_on(names, level.rules))
            unlisted = len(levels) if sort_of(card) == _RECALL else max(waits, default=0)
            start = first([_lists(level.cards, id_) for level in levels], unlisted)
        end = first([_lists(level.drops, id_) for level in levels], len(levels))
        return [level.id for level in levels[start:end] if weights[level.id]]

    @cached_property
    def _owners(self) -> dict[str, str]:
        return {name: t.id for t in self.topics.values() for name in (*t.rules, *t.books)}


def sort_of(card: Card) -> str:
    """Which of the syllabus's `shares` a card takes."""
    return _SORTS.get(card.kind, _RECALL)


@cache
def syllabus() -> Syllabus:
    """The one that comes with the program."""
    data = tomllib.loads(files(__package__).joinpath("data/syllabus.toml").read_text("utf-8"))
    levels = {
        table["id"]: Level(
            *_heading(table), *(_words(table, field) for field in ("rules", "cards", "drops"))
        )
        for table in data["level"]
    }
    topics = {
        table["id"]: Topic(
            *_heading(table),
            _words(table, "rules"),
            tuple(table.get("books", ())),
            dict(zip(levels, table["weights"], strict=True)),
        )
        for table in data["topic"]
    }
    return Syllabus(data["version"], levels, topics, data["shares"])


def _heading(table: Mapping[str, Any]) -> tuple[str, Text, Text]:
    title, about = (in_each_language(table[field]) for field in ("title", "about"))
    return table["id"], Text(title["en"], title["fr"]), Text(about["en"], about["fr"])


def _words(table: Mapping[str, Any], field: str) -> tuple[str, ...]:
    return tuple(table.get(field, "").split())


def _lists(patterns: tuple[str, ...], id_: str) -> bool:
    # Under the same number, the primer's blank falls on another word.
    if not id_.startswith("primer/cloze:"):
        id_ = id_.removeprefix("primer/")
    return id_ in patterns or any(fnmatchcase(id_, each) for each in patterns if "*" in each)


def _rests_on(names: Collection[str], rules: tuple[str, ...]) -> bool:
    return any(is_within(name, rule) for name in names for rule in rules)
