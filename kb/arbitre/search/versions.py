"""Telling whether something cached for search is still good."""

from collections.abc import Container
from pathlib import Path

import arbitre_corpus
from arbitre.graph import RuleGraph
from arbitre_corpus.cache import code_digest, digest_of

_KB = Path(__file__).parent.parent
_PARTS = ("search", "termbase", "anchors", "translations.py", "typed_numbers.py")
_CORPUS = Path(arbitre_corpus.__file__).parent
_CODE = (*(_KB / name for name in _PARTS), _CORPUS / "primer", _CORPUS / "glossary.py")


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
    return digest_of(code_digest(*_CODE), graph.lineage.version(), *texts)
