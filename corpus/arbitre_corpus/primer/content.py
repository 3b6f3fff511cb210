"""What the primer's data files say."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from arbitre_corpus.primer.typeset import typeset

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "fr")


@dataclass(frozen=True, slots=True)
class Note:
    """One rule in plain words, for every era in which its substance is the same."""

    id: str
    rules: Mapping[str, str]
    """The rule's key, by edition."""
    text: Mapping[str, str]
    """By language, like the examples and the title."""
    examples: Mapping[str, tuple[str, ...]]
    title: Mapping[str, str]
    """Blank unless the note stands for a passage of prose."""
    continues: tuple[str, ...]
    """The ids of the earlier notes that it takes over from."""


@dataclass(frozen=True, slots=True)
class Title:
    """The heading of a chapter or section."""

    numbers: Mapping[str, str]
    """By edition."""
    text: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Definition:
    """A glossary entry, for the eras of the notes that explain it."""

    notes: tuple[str, ...]
    term: Mapping[str, str]
    text: Mapping[str, str]


@cache
def introductions() -> Mapping[str, Mapping[str, str]]:
    """Each era's introduction by language, oldest era first."""
    eras = _read(FOLDER / "eras.toml")["era"]
    return {era["edition"]: _in_each_language(era["introduction"]) for era in eras}


@cache
def notes() -> tuple[Note, ...]:
    """Every note of every topic."""
    return tuple(_note(table) for table in _tables("note"))


@cache
def titles() -> tuple[Title, ...]:
    """Every heading of every topic."""
    return tuple(
        Title(table["numbers"], _in_each_language(table["title"])) for table in _tables("heading")
    )


@cache
def definitions() -> tuple[Definition, ...]:
    """Every glossary entry of every topic."""
    return tuple(
        Definition(
            tuple(table["notes"]),
            _in_each_language(table["term"]),
            _in_each_language(table["text"]),
        )
        for table in _tables("glossary")
    )


def _note(table: Mapping[str, Any]) -> Note:
    examples = [_in_each_language(example) for example in table.get("example", ())]
    return Note(
        id=table["id"],
        rules=table["rules"],
        text=_in_each_language(table["text"]),
        examples={language: tuple(each[language] for each in examples) for language in LANGUAGES},
        title=_in_each_language(table.get("title", dict.fromkeys(LANGUAGES, ""))),
        continues=tuple(table.get("continues", ())),
    )


def _in_each_language(typed: Mapping[str, str]) -> dict[str, str]:
    return {language: typeset(typed[language], language) for language in LANGUAGES}


def _tables(kind: str) -> list[Any]:
    topics = sorted((FOLDER / "topics").glob("*.toml"))
    return [table for path in topics for table in _read(path).get(kind, ())]


@cache
def _read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
