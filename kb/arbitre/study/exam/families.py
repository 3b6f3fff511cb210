"""The families of questions, and the versions that each one gives."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from arbitre.study.exam.roles import Actor, roles
from arbitre.study.exam.templates import applies, worked_out
from arbitre_corpus.cache import digest_of

MOST_IN_A_FAMILY = 16
_MOST_WITH_ONE_ANSWER = 8
_WRONG_OPTIONS = 4
_FAMILIES = Path(__file__).with_name("families")

Answer = tuple[Any, ...]
"""A value for each of a family's `reads`."""


@dataclass(frozen=True, slots=True)
class Family:
    """One file, whose keys `docs/exam-questions.md` describes."""

    name: str
    topic: str
    parts: Mapping[str, Any]


@dataclass(frozen=True, slots=True)
class Version:
    """A family with its cards and its numbers chosen."""

    family: Family
    name: str
    """Stored progress holds it. It depends on the choices alone, and not on the library."""
    values: Mapping[str, Any]
    reasoned: Answer
    """Where the explanation arrives. The question is set only if the engine arrives there too."""
    mistakes: Mapping[Answer, Mapping[str, str]]


@cache
def families() -> tuple[Family, ...]:
    return tuple(
        Family(path.stem, path.parent.name, tomllib.loads(path.read_text("utf-8")))
        for path in sorted(_FAMILIES.glob("*/*.toml"))
    )


def versions(family: Family) -> Iterator[Version]:
    """The first few, in an order that looks random, in which four mistakes give four answers."""
    answers = Counter[Answer]()
    for name, chosen in sorted(_choices(family), key=lambda each: each[0]):
        version = _version(family, name, chosen)
        if version and answers[version.reasoned] < _MOST_WITH_ONE_ANSWER:
            answers[version.reasoned] += 1
            yield version
        if answers.total() == MOST_IN_A_FAMILY:
            return


def _choices(family: Family) -> Iterator[tuple[str, dict[str, Any]]]:
    cast, vary = family.parts["cast"], family.parts.get("vary", {})
    turns, pools = Counter[str](), []
    for role in cast.values():
        pools.append([Actor(facts, turns[role]) for facts in roles()[role]])
        turns[role] += 1
    for actors in product(*pools):
        cards = [actor["card"] for actor in actors]
        for rest in product(*vary.values()) if len(set(cards)) == len(cards) else ():
            name = f"{family.name}-{digest_of(family.name, *cards, *map(str, rest))[:6]}"
            yield name, dict(zip((*cast, *vary), (*actors, *rest), strict=True))


def _version(family: Family, name: str, values: dict[str, Any]) -> Version | None:
    parts = family.parts
    values["lettering"] = int(name.rpartition("-")[2], 16)
    for key, formula in parts.get("let", {}).items():
        values[key] = worked_out(formula, values)
    if not applies(parts, values):
        return None
    reasoned, mistakes = _answer(parts["reasoned"], values), dict[Answer, Any]()
    for mistake in parts["mistakes"]:
        if len(mistakes) < _WRONG_OPTIONS and applies(mistake, values):
            mistakes.setdefault(_answer(mistake["gives"], values), mistake)
            mistakes.pop(reasoned, None)
    is_full = len(mistakes) == _WRONG_OPTIONS
    return Version(family, name, values, reasoned, mistakes) if is_full else None


def _answer(formula: str, values: Mapping[str, Any]) -> Answer:
    found = worked_out(formula, values)
    return as_answer(found if isinstance(found, tuple) else [found])


def as_answer(values: Iterable[Any]) -> Answer:
    """Lists, such as a size, become tuples, so that answers can be compared and counted."""
    return tuple(as_answer(each) if isinstance(each, list | tuple) else each for each in values)
