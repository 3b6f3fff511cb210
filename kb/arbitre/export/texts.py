"""The editions as the export gives them, with each passage and each text stored once."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TypeVar

from arbitre.diff import glossary
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import fingerprints_of
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.numbers import keys_in

Item = TypeVar("Item")
_Passage = tuple[str, str, tuple[str, ...], str, str]
"""A title, a text, its examples, the name of its wording, and the numbers that they cite."""


class _Table(dict[Item, int]):
    """Gives an item the next index when it is first looked up."""

    def __missing__(self, item: Item) -> int:
        return self.setdefault(item, len(self))


def texts_of(graph: RuleGraph) -> dict[str, object]:
    """The `editions`, with the `passages` and `texts` that they point into."""
    passages: _Table[_Passage] = _Table()
    texts: _Table[str] = _Table()
    editions = list(_editions(graph, passages))
    described = [_passage(passage, texts) for passage in passages]
    return {"texts": list(texts), "passages": described, "editions": editions}


def _editions(graph: RuleGraph, passages: _Table[_Passage]) -> Iterator[dict[str, object]]:
    """A document depends only on those before it, so a new edition leaves the others cached."""
    version = digest_of(code_digest(__name__), graph.lineage.version())
    for info in graph.editions:
        documents = []
        for language, held in graph.holdings(info.id).items():
            version = digest_of(version, info.id, language, held.digest)
            describe = partial(_document, graph, info.id, language, passages)
            name = f"export/{info.id}-{language}"
            document, first_used = graph.corpus.cache.remember(name, version, describe)
            for title, text, examples, wording, cited in first_used:
                passages.setdefault((title, text, tuple(examples), wording, cited), len(passages))
            documents.append(document)
        yield {"id": info.id, "set_code": info.set_code, "documents": documents}


def _document(
    graph: RuleGraph, edition_id: str, language: str, passages: _Table[_Passage]
) -> tuple[dict[str, object], list[_Passage]]:
    """A document, with the passages that it is the first to use."""
    known = len(passages)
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
    document: dict[str, object] = {
        "language": language,
        "whole": extent.whole,
        "covers": list(extent.numbers),
        "rules": rules,
        "glossary": [passages[entry] for entry in _glossary(edition)],
    }
    return document, list(islice(passages, known, None))


def _glossary(edition: Edition) -> Iterator[_Passage]:
    for entry in edition.document.glossary:
        wording, _, cited = glossary.print_of(edition, entry.definition)
        yield entry.term, entry.definition, (), wording, cited


def _passage(passage: _Passage, texts: _Table[str]) -> dict[str, object]:
    title, text, examples, wording, cited = passage
    optional = {
        "title": title,
        "examples": [texts[example] for example in examples],
        "cites": keys_in(cited),
    }
    present = {name: value for name, value in optional.items() if value}
    return {"text": texts[text], "wording": wording, **present}
