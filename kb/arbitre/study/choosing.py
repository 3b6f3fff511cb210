"""The cards that some typed topics ask for."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from arbitre.graph import RuleGraph
from arbitre.policy.crossing import graph_of
from arbitre.study.deck import PATHS, Entry
from arbitre.study.mixing import mixed
from arbitre.study.syllabus import syllabus
from arbitre.text.typed_numbers import typed_number
from arbitre.text.typed_sections import typed_section
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.numbers import is_within


@dataclass(frozen=True, slots=True)
class Choice:
    """Paths and rules add up, and levels narrow them. With none of either, it is every card."""

    levels: list[str]
    paths: list[str]
    keys: list[str]

    @classmethod
    def typed(cls, graph: RuleGraph, topics: Iterable[str]) -> Self:
        """An unknown topic is an error that names the known ones."""
        choice, paths = cls([], [], []), (*syllabus().topics, *PATHS)
        for name in (topic.strip().lower() for topic in topics):
            if name in syllabus().levels:
                choice.levels.append(name)
            elif name in paths:
                choice.paths.append(name)
            elif key := typed_section(name) or typed_number(name):
                choice.keys.append(graph_of(graph, key).find("latest", key))
            else:
                known = ", ".join((*syllabus().levels, *paths))
                raise ArbitreError(f"There is no topic “{name}”: give a number, or one of {known}.")
        return choice

    def among(self, entries: Iterable[Entry]) -> list[Entry]:
        """In their own order, or with a level in the order that its weights give."""
        found = [entry for entry in entries if self._has(entry)]
        return mixed(found, self.levels[0]) if self.levels else found

    def _has(self, entry: Entry) -> bool:
        if self.levels and set(self.levels).isdisjoint(entry.paths):
            return False
        return (
            not (self.paths or self.keys)
            or not set(self.paths).isdisjoint(entry.paths)
            or any(is_within(entry.card.key, key) for key in self.keys)
        )
