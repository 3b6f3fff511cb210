"""A document as the cache holds it."""

from dataclasses import astuple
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


def pack(document: Document) -> list[Any]:
    """The document as JSON lists. `astuple` would copy each of thousands of rules deeply."""
    return [
        document.edition,
        document.language,
        astuple(document.extent),
        [
            (r.number, r.text, r.examples, r.occurrence, r.title, r.last_changed)
            for r in document.rules
        ],
        [(heading.number, heading.title) for heading in document.headings],
        [(entry.term, entry.definition) for entry in document.glossary],
        document.introduction,
        [astuple(amendment) for amendment in document.amendments],
        [astuple(diagnostic) for diagnostic in document.diagnostics],
    ]


def unpack(packed: list[Any]) -> Document:
    """The document that was packed."""
    edition, language, extent, rules, headings, glossary, introduction, amendments, notes = packed
    return Document(
        edition,
        language,
        Extent(extent[0], tuple(extent[1]), extent[2]),
        tuple(Rule(row[0], row[1], tuple(row[2]), *row[3:]) for row in rules),
        tuple(Heading(*row) for row in headings),
        tuple(GlossaryEntry(*row) for row in glossary),
        introduction,
        tuple(Amendment(row[0], tuple(row[1]), *row[2:]) for row in amendments),
        tuple(Diagnostic(*row) for row in notes),
    )
