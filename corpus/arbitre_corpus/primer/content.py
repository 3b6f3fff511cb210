"""What the primer's data files say."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from arbitre_corpus.primer.typeset import in_each_language

FOLDER = Path(__file__).parent
LANGUAGES = ("en", "fr")
WHOLE_ERA = "2026-08-07"
"""The edition of which every rule and glossary entry has a note."""


@dataclass(frozen=True, slots=True)
class Note:
    """One rule in plain words, for every era in which its substance is the same."""

    id: str
    """Unless the file gives one, its first edition and key, as in `2026-08-07:613.1`."""
    rules: Mapping[str, str]
    """The rule's key, by edition."""
    text: Mapping[str, str]
    """By language, like the examples and the title."""
    examples: Mapping[str, tuple[str, ...]]
    title: Mapping[str, str]
    """Blank unless the note stands for a passage of prose."""
    continues: tuple[str, ...]
    """The ids of the earlier notes that it takes over from."""
    corrected_by: Mapping[str, str] = field(default_factory=dict)
    """Who wrote the text, for each language that a library corrects."""


@dataclass(frozen=True, slots=True)
class Title:
    """The heading of a chapter or section."""

    numbers: Mapping[str, str]
    """By edition."""
    text: Mapping[str, str]


@dataclass(frozen=True, slots=True)
class Definition:
    """A glossary entry."""

    rules: Mapping[str, str]
    """For each edition that has the entry, the rule or section that explains it, or blank."""
    term: Mapping[str, str]
    text: Mapping[str, str]
    corrected_by: Mapping[str, str] = field(default_factory=dict)


@cache
def introductions() -> Mapping[str, Mapping[str, str]]:
    """Each era's introduction by language, oldest era first."""
    eras = read_file(FOLDER / "eras.toml")["era"]
    return {era["edition"]: in_each_language(era["introduction"]) for era in eras}


@cache
def notes() -> tuple[Note, ...]:
    """Every note of every era."""
    return tuple(_note(table) for table in _tables("notes/*/*.toml", "note"))


@cache
def titles() -> tuple[Title, ...]:
    """Every heading."""
    return tuple(
        Title(table["numbers"], in_each_language(table["title"]))
        for table in _tables("headings.toml", "heading")
    )


@cache
def definitions() -> tuple[Definition, ...]:
    """Every glossary entry."""
    return tuple(
        Definition(
            table["rules"],
            in_each_language(table["term"]),
            in_each_language(table["text"]),
        )
        for table in _tables("glossary/*.toml", "glossary")
    )


def _note(table: Mapping[str, Any]) -> Note:
    examples = [in_each_language(example) for example in table.get("example", ())]
    return Note(
        id=table.get("id") or ":".join(next(iter(table["rules"].items()))),
        rules=table["rules"],
        text=in_each_language(table["text"]),
        examples={language: tuple(each[language] for each in examples) for language in LANGUAGES},
        title=in_each_language(table.get("title", dict.fromkeys(LANGUAGES, ""))),
        continues=tuple(table.get("continues", ())),
    )


def _tables(files: str, kind: str) -> list[Any]:
    return [table for path in sorted(FOLDER.glob(files)) for table in read_file(path)[kind]]


@cache
def read_file(path: Path) -> dict[str, Any]:
    """One of the data files."""
    return tomllib.loads(path.read_text(encoding="utf-8"))
