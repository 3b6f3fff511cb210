"""A document as the cache holds it."""

from dataclasses import astuple, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any

from arbitre_corpus.document import (
    Amendment,
    Diagnostic,
    Document,
    Extent,
    GlossaryEntry,
    Heading,
    Rule,
)

# Editions repeat nearly all of one another, and hold each repeated rule or entry once.
_rule = lru_cache(maxsize=100_000)(Rule)
_entry = lru_cache(maxsize=100_000)(GlossaryEntry)


def pack(document: Document) -> list[Any]:
    """The document as JSON lists, its rules by column, which is quicker to write and to read."""
    return [
        document.edition,
        document.language,
        astuple(document.extent),
        [list(map(attrgetter(field.name), document.rules)) for field in fields(Rule)],
        [(heading.number, heading.title) for heading in document.headings],
        [(entry.term, entry.definition) for entry in document.glossary],
        document.introduction,
        [astuple(amendment) for amendment in document.amendments],
        [astuple(diagnostic) for diagnostic in document.diagnostics],
    ]


def unpack(packed: list[Any]) -> Document:
    """The document that was packed."""
    edition, language, extent, rules, headings, glossary, introduction, amendments, notes = packed
    numbers, texts, examples, *rest = rules
    return Document(
        edition,
        language,
        Extent(extent[0], tuple(extent[1]), extent[2]),
        tuple(map(_rule, numbers, texts, map(tuple, examples), *rest)),
        tuple(Heading(*row) for row in headings),
        tuple(_entry(*row) for row in glossary),
        introduction,
        tuple(Amendment(row[0], tuple(row[1]), *row[2:]) for row in amendments),
        tuple(Diagnostic(*row) for row in notes),
    )
