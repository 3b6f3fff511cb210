"""The Magic Comprehensive Rules as a graph. `docs/api.md` describes the public names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arbitre.graph import RuleGraph, open_graph
    from arbitre.playing import play
    from arbitre_corpus.errors import ArbitreError

__all__ = ["ArbitreError", "RuleGraph", "open_graph", "play"]

_HOMES = {
    "ArbitreError": "arbitre_corpus.errors",
    "RuleGraph": "arbitre.graph",
    "open_graph": "arbitre.graph",
    "play": "arbitre.playing",
}


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the browser can import the engine alone.
    if name not in _HOMES:
        raise AttributeError(f"module 'arbitre' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
