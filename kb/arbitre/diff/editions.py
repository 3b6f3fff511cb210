"""Comparing two editions, however far apart."""

from collections.abc import Iterable
from itertools import pairwise

from arbitre.diff.descent import descend
from arbitre.diff.findings import EditionDiff
from arbitre.diff.glossary import diff_glossaries
from arbitre.diff.rules import End, diff_rules
from arbitre.graph import RuleGraph
from arbitre.lineage.step import Step


def diff_editions(graph: RuleGraph, old: str, new: str) -> EditionDiff:
    """What changes from `old` to `new`, given by any of their names. `new` may be the earlier."""
    before, after = end_of(graph, old), end_of(graph, new)
    route = graph.lineage.routes.between(before.edition.id, after.edition.id)
    return diff_ends(before, after, (graph.lineage.step(*leg) for leg in pairwise(route)))


def end_of(graph: RuleGraph, name: str) -> End:
    """An edition of the graph, ready to compare."""
    edition = graph.resolve(name)
    graph.lineage.require(edition)
    return End(graph.edition(edition), graph.lineage.fingerprints(edition))


def diff_ends(old: End, new: End, steps: Iterable[Step]) -> EditionDiff:
    """The steps say which rule is which. Only the two end texts say what differs."""
    descent = descend(old.prints, new.prints, steps)
    terms, unknown_terms = diff_glossaries(old.edition, new.edition, descent.follow)
    return EditionDiff(
        old.edition.id,
        new.edition.id,
        (*diff_rules(old, new, descent), *terms),
        tuple(key for key in old.edition.rules if key in descent.unknown_old),
        tuple(key for key in new.edition.rules if key in descent.unknown_new),
        tuple(unknown_terms),
    )
