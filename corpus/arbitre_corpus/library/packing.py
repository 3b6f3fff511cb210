"""Documents as the cache holds them: a line of JSON for each, then one for each rule or entry.

Editions repeat nearly all of one another, so a process writes or parses each distinct line once,
and its documents share the rule that the line stands for.
"""

import json
from collections.abc import Iterator
from dataclasses import astuple, fields
from itertools import chain, islice
from operator import attrgetter

from arbitre_corpus.cache import across_editions
from arbitre_corpus.document import (
    Amendment,
    Diagnostic,
    Document,
    Extent,
    GlossaryEntry,
    Heading,
    Rule,
)

_RULE_FIELDS = attrgetter(*(field.name for field in fields(Rule)))
_ENTRY_FIELDS = attrgetter(*(field.name for field in fields(GlossaryEntry)))
_parse = json.JSONDecoder().raw_decode


def pack(documents: tuple[Document, ...]) -> bytes:
    """The documents, one after another."""
    return b"\n".join(chain.from_iterable(map(_lines, documents)))


def unpack(packed: bytes) -> tuple[Document, ...]:
    """The documents that were packed."""
    lines = iter(packed.split(b"\n"))
    return tuple(_document(head, lines) for head in lines)


def _lines(document: Document) -> list[bytes]:
    head = [
        document.edition,
        document.language,
        astuple(document.extent),
        len(document.rules),
        [(heading.number, heading.title) for heading in document.headings],
        len(document.glossary),
        document.introduction,
        list(map(astuple, document.amendments)),
        list(map(astuple, document.diagnostics)),
    ]
    rules, entries = map(_RULE_FIELDS, document.rules), map(_ENTRY_FIELDS, document.glossary)
    return [json.dumps(head).encode(), *map(_line, rules), *map(_line, entries)]


def _document(head: bytes, lines: Iterator[bytes]) -> Document:
    edition, language, extent, rules, headings, entries, introduction, amendments, notes = (
        json.loads(head)
    )
    return Document(
        edition,
        language,
        Extent(extent[0], tuple(extent[1]), extent[2]),
        tuple(map(_rule, islice(lines, rules))),
        tuple(Heading(*row) for row in headings),
        tuple(map(_entry, islice(lines, entries))),
        introduction,
        tuple(Amendment(row[0], tuple(row[1]), *row[2:]) for row in amendments),
        tuple(Diagnostic(*row) for row in notes),
    )


@across_editions
def _line(values: tuple[object, ...]) -> bytes:
    return json.dumps(values).encode()


@across_editions
def _rule(line: bytes) -> Rule:
    number, text, examples, *rest = _parse(line.decode())[0]
    return Rule(number, text, tuple(examples), *rest)


@across_editions
def _entry(line: bytes) -> GlossaryEntry:
    return GlossaryEntry(*_parse(line.decode())[0])
