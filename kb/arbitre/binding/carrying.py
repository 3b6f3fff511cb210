"""A plain text written against one edition, citing by the numbers of another."""

from arbitre.binding.locating import locate
from arbitre.graph import RuleGraph
from arbitre.references.grammar import find_citations


def renumbered(graph: RuleGraph, text: str, written_for: str, edition: str) -> str:
    """A rule with no single successor keeps its number, followed by the edition that had it."""
    if written_for == edition:
        return text
    pieces, position, has_moved = [], 0, False
    for cited in find_citations(text):
        then = list(dict.fromkeys((cited.first, cited.last)))
        found = [locate(graph, written_for, number, edition) for number in then]
        now = [each[0].key for each in found if len(each) == 1]
        # After a change, a bare letter ("800.4c and d") would be read under the wrong rule.
        has_moved = has_moved or now != then
        if has_moved:
            printed = (
                "–".join(now) if len(now) == len(then) else f"{'–'.join(then)} ({written_for})"
            )
            pieces += [text[position : cited.start], printed]
            position = cited.end
    return "".join([*pieces, text[position:]])
