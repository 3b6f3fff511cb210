"""From entries to an index, in which a passage stands once however many editions hold it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from arbitre.graph import RuleGraph
from arbitre.policy.shelf import policy_graphs
from arbitre.search.analysis import Analyzer
from arbitre.search.index import POLICY, SLOT, Place, Shape
from arbitre.search.indexing.entries import INDEXED, Entry
from arbitre.search.indexing.french import french_title
from arbitre.search.indexing.rulings import current_rulings
from arbitre.search.indexing.runs import Run, runs_of_edition, runs_of_history
from arbitre.search.settings import settings_of
from arbitre.text.wording import wording_of
from arbitre.vocabulary.library_terms import termbase_of
from arbitre.vocabulary.termbase.terms import Termbase
from arbitre_corpus.numbers import order

Terms = dict[str, list[int]]


@dataclass(frozen=True, slots=True)
class Contents:
    """All that an index holds."""

    tables: dict[str, Sequence[Any]]
    """See `Store.tables`."""
    texts: list[str]
    headings: list[list[str]]
    """For each passage, the indexed words of each heading."""
    terms: list[Terms]
    """For each passage, the positions of each term."""


def contents_of(graph: RuleGraph, edition: str | None) -> Contents:
    """The index of one edition or of `POLICY`, or with None of all editions."""
    editions = [info.id for info in graph.editions] if edition is None else [edition]
    runs = runs_of_history(graph) if edition is None else runs_of_edition(graph, edition)
    # Like texts side by side compress better: in history, to a third.
    ordered = sorted(runs, key=(lambda run: run.entry.text) if edition is None else _by_rule)
    passages = {run.entry[:INDEXED]: run.entry for run in ordered}
    ranks = {words: rank for rank, words in enumerate(passages)}
    places, wordings = _places(runs, ranks, termbase_of(graph), history=edition is None)
    settings = settings_of(graph, for_policy=edition == POLICY)
    analyzer = Analyzer(settings["analysis"])
    seen: dict[str, list[str]] = defaultdict(list)
    for language, phrases in settings["thesaurus"].items():
        seen[language].extend(
            word for links in phrases.values() for link in links for word in link[1].split()
        )
    analysed = [_analysed(analyzer, entry, seen[entry.language]) for entry in passages.values()]
    counts = {language: Counter(words) for language, words in seen.items()}
    books = policy_graphs(graph).values() if edition == POLICY else ()
    tables: dict[str, Sequence[Any]] = {
        "editions": editions,
        "shapes": [shape for shape, _ in analysed],
        "places": places,
        "wordings": wordings,
        "rulings": [(each.ruling.id, each.keys) for each in current_rulings(graph, edition or "")],
        "books": [(each.book, each.latest) for each in books],
        "vocabulary": [
            (language, " ".join(sorted(words, key=lambda word: (-words[word].bit_length(), word))))
            for language, words in counts.items()
        ],
    }
    texts = [f"{entry.text}\n{entry.examples}".rstrip() for entry in passages.values()]
    headings = [list(map(" ".join, _headings(analyzer, entry))) for entry in passages.values()]
    return Contents(tables, texts, headings, [terms for _, terms in analysed])


def _by_rule(run: Run) -> tuple[object, ...]:
    entry = run.entry
    return (
        entry.language,
        entry.kind == "glossary",
        entry.kind == "ruling",
        order(entry.number),
        entry.number,
    )


def _places(
    runs: list[Run], ranks: dict[Any, int], terms: Termbase, history: bool
) -> tuple[list[Place], list[list[int]]]:
    """The places, and the first and last edition of each wording."""
    wordings: dict[str, list[int]] = {}
    newest: dict[tuple[str, ...], Run] = {}
    for run in runs:
        span = wordings.setdefault(run.entry.wording, [run.first, run.last])
        span[:] = min(span[0], run.first), max(span[1], run.last)
        if run.last > newest.setdefault(_same_words(run.entry), run).last:
            newest[_same_words(run.entry)] = run
    ids = {wording: rank for rank, wording in enumerate(wordings)}
    places = []
    for run in runs:
        entry = run.entry
        stands = history and newest[_same_words(entry)].last == run.last
        places.append(
            Place(
                ranks[entry[:INDEXED]], entry.kind, entry.number, entry.title,
                french_title(terms, entry), entry.rule, entry.origin, entry.weight, run.first,
                run.last, ids[entry.wording] if stands else -1, int(entry.is_niche),
            )
        )  # fmt: skip
    return sorted(places), list(wordings.values()) if history else []


def _same_words(entry: Entry) -> tuple[str, ...]:
    return entry.wording, entry.language, entry.origin, wording_of(entry.examples)


@lru_cache(maxsize=8192)
def _heading(analyzer: Analyzer, text: str, language: str) -> list[str]:
    return analyzer.content(text, language)[: SLOT // 2]


def _headings(analyzer: Analyzer, entry: Entry) -> list[list[str]]:
    return [_heading(analyzer, text, entry.language) for text in (*entry.contexts, *entry.names)]


def _analysed(analyzer: Analyzer, entry: Entry, seen: list[str]) -> tuple[Shape, Terms]:
    language = entry.language
    term_of = analyzer.language(language).term
    headings = _headings(analyzer, entry)
    text = analyzer.content(entry.text, language)
    fields = [(-slot * SLOT, words) for slot, words in enumerate(headings, start=1)]
    terms: Terms = {}
    for start, words in [*reversed(fields), (0, text + analyzer.content(entry.examples, language))]:
        seen += words
        for position, term in enumerate(map(term_of, words), start):
            terms.setdefault(term, []).append(position)
    return Shape(language, len(text), len(entry.contexts), list(map(len, headings))), terms
