"""Telling whether something cached for search is still good."""

from collections.abc import Container

from arbitre.graph import RuleGraph
from arbitre_corpus.books import BOOKS
from arbitre_corpus.cache import digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.library import Library

_CODE = ("arbitre.search", "arbitre.search.export")
"""The two ways in: the command line's and the browser's."""


def version_of(graph: RuleGraph, editions: Container[str] | None = None) -> str:
    """Changes with the code and these editions' texts or, by default, with the whole graph."""
    if editions is None:
        return digest_of(code_digest(*_CODE), graph.version)
    texts = (
        f"{info.id} {language} {holding.digest}"
        for info in graph.editions
        if info.id in editions
        for language, holding in graph.holdings(info.id).items()
    )
    return digest_of(code_digest(*_CODE), graph.lineage.version(), repr(graph.corrections), *texts)


def policy_version_of(graph: RuleGraph) -> str:
    """The same for the tournament documents, without the time that opening their graphs takes."""
    held = (repr(Library(graph.corpus.folder, book).holdings()) for book in BOOKS)
    return digest_of(code_digest(*_CODE), repr(graph.corrections), *held)
