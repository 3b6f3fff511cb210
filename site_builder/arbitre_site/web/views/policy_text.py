"""The paragraphs of a section of policy, with each citation led to what it means."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby

from arbitre.graph import RuleGraph
from arbitre.policy.crossing import graph_of, meant_by
from arbitre.policy.notes import meant_by_note
from arbitre.references.policy import RULES_LABEL, policy_citations
from arbitre_corpus.books import BOOKS, RULES
from arbitre_corpus.sections import CELL_BREAK, Kind, Paragraph
from arbitre_site.web.views.rich_text import Block, Passage, Segment, Span, cut

Meaning = Callable[[str], tuple[str, str]]
"""The key that a citation leads to, if any, and its edition unless that is the latest."""
_BOOKS = {RULES_LABEL: RULES} | {book.label: code for code, book in BOOKS.items()}


def as_the_text_means(rules: RuleGraph, edition: str, key: str) -> Meaning:
    """For the latest pages. `key` and `edition` are those of the section that cites."""
    return lambda cited: (meant_by(rules, edition, key, cited), "")


def within_its_edition(rules: RuleGraph, edition: str, key: str) -> Meaning:
    """For a permanent page, which a citation of its own document does not leave."""
    text, otherwise = graph_of(rules, key).edition(edition), as_the_text_means(rules, edition, key)
    return lambda cited: (cited, edition) if cited in text else otherwise(cited)


def as_a_note_means(graph: RuleGraph) -> Meaning:
    """For the latest pages."""
    return lambda cited: (meant_by_note(graph, graph.latest, cited), "")


def passage_of(paragraphs: Sequence[Paragraph], book: str, meaning: Meaning) -> Passage:
    """Rows that follow one another make a table."""
    blocks = list(_blocks(paragraphs, partial(_segments, book=book, meaning=meaning)))
    if blocks and blocks[0].kind in ("text", "upgrade", "downgrade"):
        return Passage(list(blocks[0].text), [], blocks[1:])
    return Passage([], [], blocks)


def _blocks(
    paragraphs: Sequence[Paragraph], linked: Callable[[str], list[Segment]]
) -> Iterator[Block]:
    for kind, run in groupby(paragraphs, lambda paragraph: paragraph.kind):
        if kind is Kind.ROW:
            yield Block("table", rows=[row.text.split(CELL_BREAK) for row in run])
        else:
            yield from (Block(kind.name.lower(), linked(each.text)) for each in run)


def _segments(text: str, book: str, meaning: Meaning) -> list[Segment]:
    spans: list[Span] = []
    for found in policy_citations(text, book):
        start, end, cited = found.start, found.end, found.first
        printed = text[start:end]
        if cited not in _BOOKS:
            spans.append((start, end, _reference(printed, cited, *meaning(cited))))
        elif _BOOKS[cited] != book:
            spans.append((start, end, Segment("document", printed, _BOOKS[cited])))
    return cut(text, spans)


def _reference(printed: str, cited: str, key: str, edition: str) -> Segment:
    if not key:
        return Segment("outside", printed, cited)
    return Segment("reference", printed, key, edition, now="" if key == cited else key)
