"""Documents as the cache holds them: a line of JSON for each, then one for each rule or entry.

Editions repeat nearly all of one another, so a process writes or parses each distinct line once,
and its documents share the rule that the line stands for.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import astuple, fields
from itertools import chain, islice
from operator import attrgetter
from typing import Any, TypeVar, cast

from arbitre_corpus.cache import REMEMBERED_LINES, across_editions
from arbitre_corpus.document import (
    Amendment,
    Diagnostic,
    Document,
    Extent,
    GlossaryEntry,
    Heading,
    Rule,
)

Item = TypeVar("Item")

_RULE_FIELDS = attrgetter(*(field.name for field in fields(Rule)))
_ENTRY_FIELDS = attrgetter(*(field.name for field in fields(GlossaryEntry)))
_parsed: dict[bytes, object] = {}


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
        document.book,
    ]
    rules, entries = map(_RULE_FIELDS, document.rules), map(_ENTRY_FIELDS, document.glossary)
    return [json.dumps(head).encode(), *map(_line, rules), *map(_line, entries)]


def _document(head: bytes, lines: Iterator[bytes]) -> Document:
    edition, language, extent, rules, headings, entries, introduction, amendments, notes, book = (
        json.loads(head)
    )
    return Document(
        edition,
        language,
        Extent(extent[0], tuple(extent[1]), extent[2]),
        _items(list(islice(lines, rules)), _rule),
        tuple(Heading(*row) for row in headings),
        _items(list(islice(lines, entries)), GlossaryEntry),
        introduction,
        tuple(Amendment(row[0], tuple(row[1]), *row[2:]) for row in amendments),
        tuple(Diagnostic(*row) for row in notes),
        book,
    )


@across_editions
def _line(values: tuple[object, ...]) -> bytes:
    return json.dumps(values).encode()


def _rule(number: str, text: str, examples: list[str], *rest: Any) -> Rule:
    return Rule(number, text, tuple(examples), *rest)


def _items(lines: list[bytes], make: Callable[..., Item]) -> tuple[Item, ...]:
    """What each line stands for. New lines are parsed together, which is quicker."""
    items = list(map(_parsed.get, lines))
    new = [index for index, item in enumerate(items) if item is None]
    rows = json.loads(b"[%s]" % b",".join([lines[index] for index in new]))
    if len(_parsed) > REMEMBERED_LINES:
        _parsed.clear()
    for index, row in zip(new, rows, strict=True):
        items[index] = _parsed[lines[index]] = make(*row)
    return cast("tuple[Item, ...]", tuple(items))
