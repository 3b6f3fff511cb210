"""Comparing two editions, however far apart."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

from arbitre.diff.descent import descend
from arbitre.diff.explanations import explanations_of, is_truly_removed
from arbitre.diff.findings import Difference, EditionDiff
from arbitre.diff.glossary import diff_glossaries
from arbitre.diff.rules import End, diff_rules
from arbitre.graph import RuleGraph
from arbitre.lineage.step import Step
from arbitre.lineage.store import Lineage
from arbitre.lineage.walk import trace
from arbitre.text.edition_names import age_order


def diff_editions(graph: RuleGraph, old: str, new: str) -> EditionDiff:
    """What changes from `old` to `new`, given by any of their names. `new` may be the earlier."""
    before, after = end_of(graph, old), end_of(graph, new)
    route = graph.lineage.routes.between(before.edition.id, after.edition.id)
    diff = diff_ends(before, after, (graph.lineage.step(*leg) for leg in pairwise(route)))
    return replace(
        diff,
        differences=tuple(_explained(graph.lineage, diff, found) for found in diff.differences),
        missing=graph.lineage.missing_between(diff.old, diff.new),
    )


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
        book=new.edition.document.book,
    )


def _explained(lineage: Lineage, diff: EditionDiff, found: Difference) -> Difference:
    """Reasons are stated forwards in time, whichever way the comparison goes."""
    if found.folded or found.kind == "term":
        return found
    earlier, later = sorted((diff.old, diff.new), key=age_order)
    keys = found.old if earlier == diff.old else found.new
    traces = [trace(lineage, earlier, key, later) for key in keys]
    stated = explanations_of(lineage, (link for each in traces for link in each.steps))
    # A rule that is in both texts was not removed, whatever befell a part of it on the way.
    shown = (each for each in stated if each.new or not (found.old and found.new))
    return replace(
        found,
        explanations=tuple(dict.fromkeys(shown)),
        is_truly_removed=not found.new and any(is_truly_removed(lineage, each) for each in traces),
    )
