"""Opening the library for a command."""

from pathlib import Path

from arbitre.graph import RuleGraph, open_graph
from arbitre_site.cli.terminal import warn


def open_library(library: Path | None) -> RuleGraph:
    """The graph, with a warning when the primer stands in for the rules."""
    graph = open_graph(library)
    if graph.is_primer:
        warn(
            "The library is empty, so this is the primer: unofficial and model-written. "
            "Get the official rules with `arbitre fetch` (`--all` for every edition) "
            "or `arbitre add FILE`."
        )
    return graph
