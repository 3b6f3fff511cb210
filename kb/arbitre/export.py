"""The whole graph as the JSON that `docs/export.md` describes."""

from collections.abc import Hashable
from itertools import pairwise
from typing import Generic, TypeVar

from arbitre.edition import Edition
from arbitre.edition_names import age_order, is_dated
from arbitre.graph import RuleGraph
from arbitre.lineage.curated import reason_for
from arbitre.lineage.store import Lineage
from arbitre.wording import wording_of
from arbitre_corpus.document import GlossaryEntry

FORMAT, VERSION = "arbitre-graph", 1

Item = TypeVar("Item", bound=Hashable)
_Passage = tuple[str, str, tuple[str, ...], str]
"""A title, a text, its examples, and the numbers that they cite."""


class _Table(Generic[Item]):
    """Each distinct item once, in the order of first use."""

    def __init__(self) -> None:
        self.items: dict[Item, int] = {}

    def index(self, item: Item) -> int:
        return self.items.setdefault(item, len(self.items))


def export_graph(graph: RuleGraph) -> dict[str, object]:
    """Every text and every link. One library always gives the same value."""
    passages: _Table[_Passage] = _Table()
    texts: _Table[str] = _Table()
    editions = [
        {
            "id": info.id,
            "set_code": info.set_code,
            "documents": [_document(graph, info.id, lang, passages) for lang in info.languages],
        }
        for info in graph.editions
    ]
    described = [_passage(passage, texts) for passage in passages.items]
    return {
        "format": FORMAT,
        "version": VERSION,
        "primer": graph.is_primer,
        "chain": list(graph.lineage.routes.chain),
        "texts": list(texts.items),
        "passages": described,
        "editions": editions,
        "steps": [_step(graph, *pair) for pair in _neighbours(graph.lineage)],
    }


def _document(
    graph: RuleGraph, edition_id: str, language: str, passages: _Table[_Passage]
) -> dict[str, object]:
    edition = graph.edition(edition_id, language)
    prints = graph.lineage.fingerprints(edition_id) if language == "en" else {}
    rules = []
    for key in edition.keys:
        rule = edition.rules.get(key)
        cited = prints[key].cited if prints else " ".join(edition.cites(key))
        passage = rule.title if rule else "", edition.text_of(key), edition.examples_of(key), cited
        rules.append([key, passages.index(passage)])
    extent = edition.document.extent
    return {
        "language": language,
        "whole": extent.whole,
        "covers": list(extent.numbers),
        "rules": rules,
        "glossary": [passages.index(_defined(edition, e)) for e in edition.document.glossary],
    }


def _defined(edition: Edition, entry: GlossaryEntry) -> _Passage:
    return entry.term, entry.definition, (), " ".join(edition.targets.cited_in([entry.definition]))


def _passage(passage: _Passage, texts: _Table[str]) -> dict[str, object]:
    title, text, examples, cited = passage
    optional = {
        "title": title,
        "examples": [texts.index(example) for example in examples],
        "cites": cited.split(),
    }
    present = {name: value for name, value in optional.items() if value}
    return {"text": texts.index(text), "wording": wording_of(text), **present}


def _neighbours(lineage: Lineage) -> list[tuple[str, str]]:
    """Every step that some route takes, older edition first."""
    chain = lineage.routes.chain if lineage.routes.passable else ()
    found = set(pairwise(chain))
    for aside in set(lineage.editions).difference(chain):
        for other in lineage.editions:
            found.update(pairwise(lineage.routes.between(aside, other)))
    forward = {(min(pair, key=age_order), max(pair, key=age_order)) for pair in found}
    return sorted(forward, key=lambda pair: (age_order(pair[1]), age_order(pair[0])))


def _step(graph: RuleGraph, start: str, end: str) -> dict[str, object]:
    step = graph.lineage.step(start, end)
    links = []
    may_be_stated = bool(graph.lineage.own_links) or not (is_dated(start) and is_dated(end))
    for (old, new), changes in step.edges.items():
        link: dict[str, object] = {"old": old, "new": new, "changes": list(map(str, changes))}
        if may_be_stated and (reason := reason_for(graph, start, old, end, new)):
            link["reason"] = reason
        links.append(link)
    return {
        "old": start,
        "new": end,
        "links": links,
        "removed": sorted(step.removed),
        "added": sorted(step.added),
        "unknown_after": sorted(step.unknown_after),
        "unknown_before": sorted(step.unknown_before),
        "returns": [
            {"old": old, "edition": step.bridge_after.edition, "new": list(new)}
            for old, new in step.bridge_after.keys.items()
        ],
    }
