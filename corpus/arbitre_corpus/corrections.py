"""Reading a library's own notes and terms, from the TOML that `docs/notes.md` describes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.user_toml import read_toml, refuse_unknown

FILE_NAME = "corrections.toml"
_VERSION = 1
_MOST_BYTES = 10_000_000
_FIELDS = {
    "note": ("edition", "rule", "language", "text"),
    "definition": ("term", "language", "text"),
    "term": ("english", "french"),
}
_OPTIONAL = {"note": ("examples",), "definition": (), "term": ("kind",)}


@dataclass(frozen=True, slots=True)
class CorrectedNote:
    """A person's explanation of a rule, in one language."""

    edition: str
    rule: str
    language: str
    text: str
    by: str
    examples: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CorrectedDefinition:
    """A person's explanation of a glossary entry, in one language."""

    term: str
    language: str
    text: str
    by: str


@dataclass(frozen=True, slots=True)
class CorrectedTerm:
    """A person's French for a term: for its sense of one `kind`, or else for all."""

    english: str
    french: str
    by: str
    kind: str = ""


@dataclass(frozen=True, slots=True)
class Corrections:
    """What a library puts in place of the project's own words."""

    notes: tuple[CorrectedNote, ...] = ()
    definitions: tuple[CorrectedDefinition, ...] = ()
    terms: tuple[CorrectedTerm, ...] = ()


def corrections_in(folder: Path | None) -> Corrections:
    """Those of a library's folder, or an error that names the place and the fault."""
    if folder is None or not (path := folder / FILE_NAME).is_file():
        return Corrections()
    if path.stat().st_size > _MOST_BYTES:
        raise ArbitreError(f"{FILE_NAME} is larger than {_MOST_BYTES // 10**6} MB.")
    top = read_toml(path.read_bytes(), FILE_NAME)
    if top.get("version") != _VERSION:
        raise ArbitreError(f"{FILE_NAME} must open with `version = {_VERSION}`.")
    refuse_unknown(top, ("version", "by", *_FIELDS), FILE_NAME)
    return Corrections(
        tuple(CorrectedNote(**entry) for entry in _entries(top, "note")),
        tuple(CorrectedDefinition(**entry) for entry in _entries(top, "definition")),
        tuple(CorrectedTerm(**entry) for entry in _entries(top, "term")),
    )


def _entries(top: Mapping[str, Any], kind: str) -> Iterator[dict[str, Any]]:
    tables = top.get(kind, [])
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        raise ArbitreError(f"{FILE_NAME}: start each {kind} with a line `[[{kind}]]`.")
    seen = set()
    for number, table in enumerate(tables, start=1):
        place, needed = f"{FILE_NAME}, {kind} {number}", (*_FIELDS[kind], "by")
        refuse_unknown(table, (*needed, *_OPTIONAL[kind]), place)
        given = dict.fromkeys(needed) | {"by": top.get("by")} | table
        entry = {name: _value(name, value, place) for name, value in given.items()}
        subject = tuple(map(entry.get, ("edition", "rule", "term", "english", "kind", "language")))
        if subject in seen:
            raise ArbitreError(f"{place}: an earlier {kind} corrects the same thing.")
        seen.add(subject)
        yield entry


def _value(name: str, value: object, place: str) -> str | tuple[str, ...]:
    if name == "examples":
        each = value if isinstance(value, list) else [value]
        return tuple(str(_value("example", example, place)) for example in each)
    # TOML reads a date without quotes as a date. A rule's number without them could lose a zero.
    text = str(value) if name == "edition" and value is not None else value
    if not isinstance(text, str) or not text.strip():
        raise ArbitreError(f'{place}: give its {name} in quotes, as `{name} = "…"`.')
    if name in ("rule", "language"):
        text = text.strip().lower().removesuffix(".")
    if name == "edition" and not re.fullmatch(r"\d{4}-\d\d-\d\d", text.strip()):
        raise ArbitreError(f"{place}: its edition must be a date such as 2026-08-07.")
    if name == "language" and text not in ("en", "fr"):
        raise ArbitreError(f'{place}: its language must be "en" or "fr".')
    return text.strip()
