"""Plain text cut into the pieces that a page shows differently."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from arbitre.cards.mentions import Named
from arbitre.references.grammar import find_citations
from arbitre.references.policy import RULES_LABEL, documents_named
from arbitre.references.resolution import Resolution, Targets
from arbitre.vocabulary.tagging import Mention

_SYMBOL = re.compile(r"\{o?([WUBRGCSXYZTQE]|[0-9]{1,2}|[WUBRGC2]/[WUBRGP]|[WUBRG]/[WUBRG]/P)\}")


class Segment(NamedTuple):
    """A stretch of text. The segments of a text, joined, give it back."""

    kind: Literal["text", "reference", "outside", "dangling", "document", "term", "card", "symbol"]
    text: str
    target: str = ""
    """The number or book cited, the glossary head, the card, or the symbol without its braces."""
    edition: str = ""
    """Of the number cited, where that is not the page's."""
    now: str = ""
    """What the page's edition calls it, where the text prints another number."""


Span = tuple[int, int, Segment]


class Block(NamedTuple):
    """A paragraph, or a table, whose every row is a list of cells."""

    kind: str
    text: Sequence[Segment] = ()
    rows: Sequence[Sequence[str]] = ()


class Passage(NamedTuple):
    """A text with its examples."""

    text: list[Segment]
    examples: list[list[Segment]]
    blocks: Sequence[Block] = ()
    """What follows the first paragraph, in a section of policy."""


def segments(
    text: str, targets: Targets, terms: Sequence[Mention] = (), cards: Sequence[Named] = ()
) -> list[Segment]:
    """Cut a text at its citations, its symbols, and these terms and cards."""
    books = [found for found in documents_named(text) if found.first != RULES_LABEL]
    if not (terms or cards or books or "{" in text or find_citations(text)):
        return [Segment("text", text)] if text else []
    spans = [
        (found.start, found.end, _cited(text[found.start : found.end], found.first, targets))
        for found in find_citations(text)
    ]
    spans += [
        (b.start, b.end, Segment("document", text[b.start : b.end], b.first.lower())) for b in books
    ]
    spans += [(start, end, Segment("card", text[start:end], card)) for start, end, card in cards]
    spans += [(start, end, Segment("term", text[start:end], term)) for start, end, term in terms]
    return cut(text, spans)


def cut(text: str, spans: Iterable[Span]) -> list[Segment]:
    """Cut a text at these spans and at its symbols. Of two that overlap, the first stands."""
    symbols = [(*m.span(), Segment("symbol", m[0], m[1])) for m in _SYMBOL.finditer(text)]
    pieces, position = [], 0
    for start, end, segment in sorted([*spans, *symbols], key=lambda span: span[0]):
        if start >= position:
            pieces += [Segment("text", text[position:start]), segment]
            position = end
    return [piece for piece in [*pieces, Segment("text", text[position:])] if piece.text]


def _cited(printed: str, number: str, targets: Targets) -> Segment:
    resolution = targets.resolution(number)
    if resolution is Resolution.RESOLVED:
        return Segment("reference", printed, number)
    return Segment("outside" if resolution is Resolution.OUTSIDE else "dangling", printed, number)


def as_json(pieces: Iterable[Segment]) -> list[str | list[str]]:
    """For `assets/js/rich-text.js`: a string for plain text, else kind, text and target."""
    return [p.text if p.kind == "text" else [p.kind, p.text, p.target] for p in pieces]
