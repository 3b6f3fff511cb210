"""The whole graph as the JSON that `docs/export.md` describes."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, pairwise

from arbitre.diff.glossary import print_of
from arbitre.edition import Edition
from arbitre.edition_names import age_order, is_dated
from arbitre.fingerprints import fingerprints_of
from arbitre.graph import RuleGraph
from arbitre.lineage.curated import reason_for
from arbitre.lineage.store import Lineage

FORMAT, VERSION = "arbitre-graph", 1

_Passage = tuple[str, str, tuple[str, ...], str, str]
"""A title, a text, its examples, the name of its wording, and the numbers that they cite."""


def export_graph(graph: RuleGraph) -> dict[str, object]:
    """Every text and every link. One library always gives the same value."""
    # Each gives an item the next index when it is first looked up.
    passages: dict[_Passage, int] = defaultdict(count().__next__)
    texts: dict[str, int] = defaultdict(count().__next__)
    editions = [
        {
            "id": info.id,
            "set_code": info.set_code,
            "documents": [_document(graph, info.id, lang, passages) for lang in info.languages],
        }
        for info in graph.editions
    ]
    described = [_passage(passage, texts) for passage in passages]
    return {
        "format": FORMAT,
        "version": VERSION,
        "primer": graph.is_primer,
        "chain": list(graph.lineage.routes.chain),
        "texts": list(texts),
        "passages": described,
        "editions": editions,
        "steps": [_step(graph, *pair) for pair in _neighbours(graph.lineage)],
    }


def _document(
    graph: RuleGraph, edition_id: str, language: str, passages: dict[_Passage, int]
) -> dict[str, object]:
    edition = graph.edition(edition_id, language)
    is_english = language == "en"
    prints = graph.lineage.fingerprints(edition_id) if is_english else fingerprints_of(edition)
    rules = []
    for key, (wording, _, cited) in prints.items():
        if rule := edition.rules.get(key):
            rules.append([key, passages[rule.title, rule.text, rule.examples, wording, cited]])
        else:
            rules.append([key, passages["", edition.titles[key], (), wording, cited]])
    extent = edition.document.extent
    return {
        "language": language,
        "whole": extent.whole,
        "covers": list(extent.numbers),
        "rules": rules,
        "glossary": [passages[entry] for entry in _glossary(edition)],
    }


def _glossary(edition: Edition) -> Iterator[_Passage]:
    for entry in edition.document.glossary:
        wording, _, cited = print_of(edition, entry.definition)
        yield entry.term, entry.definition, (), wording, cited


def _passage(passage: _Passage, texts: dict[str, int]) -> dict[str, object]:
    title, text, examples, wording, cited = passage
    optional = {
        "title": title,
        "examples": [texts[example] for example in examples],
        "cites": cited.split(),
    }
    present = {name: value for name, value in optional.items() if value}
    return {"text": texts[text], "wording": wording, **present}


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
