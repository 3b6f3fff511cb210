"""What one cited number or range is in another edition."""

from dataclasses import dataclass
from enum import StrEnum

from arbitre.graph import RuleGraph
from arbitre.references.grammar import Citation
from arbitre_corpus.numbers import order, parent_of


class Finding(StrEnum):
    """What a person should know of a citation."""

    REWORDED = "reworded"
    MERGED = "merged"
    RANGE_CHANGED = "range-changed"
    """The range now holds a rule that it did not, or has lost one."""
    SPLIT = "split"
    REMOVED = "removed"
    """No successor was found. The rule may live on in other words."""
    SCATTERED = "scattered"
    """The rules of the range no longer stand together."""
    UNKNOWN = "unknown"
    AMBIGUOUS = "ambiguous"
    """It may not be the citation that it looks like."""


@dataclass(frozen=True, slots=True)
class Carried:
    """A citation's fate."""

    ends: tuple[str, str] | None
    """Its new first and last numbers; None where writing any would be a guess."""
    reaches: tuple[str, ...] = ()
    findings: tuple[Finding, ...] = ()


def carry(graph: RuleGraph, start: str, end: str, first: str, last: str) -> Carried:
    """Follow a number, or each rule of the range from `first` to `last`."""
    if first == last:
        return _carry_one(graph, start, end, first)
    low, high = (_carry_one(graph, start, end, number) for number in (first, last))
    members = [_carry_one(graph, start, end, n) for n in _expand(graph, start, first, last)]
    reaches = tuple(sorted({key for member in members for key in member.reaches}, key=order))
    findings = {finding for member in members for finding in member.findings}
    ends = None
    if low.ends and high.ends:
        ends = low.ends[0], high.ends[0]
        level = _is_level(*ends) or not _is_level(first, last)
        inside = set(_expand(graph, end, *ends))
        if not level or order(ends[0]) > order(ends[1]) or not _holds(inside, reaches):
            ends = None
            findings.add(Finding.SCATTERED)
        else:
            if findings & {Finding.SPLIT, Finding.REMOVED} or not inside.issubset(reaches):
                findings.add(Finding.RANGE_CHANGED)
            findings -= {Finding.SPLIT, Finding.REMOVED, Finding.UNKNOWN}
    return Carried(ends, reaches, tuple(finding for finding in Finding if finding in findings))


def _carry_one(graph: RuleGraph, start: str, end: str, number: str) -> Carried:
    lineage = graph.lineage
    before, after = lineage.fingerprints(start), lineage.fingerprints(end)
    if number not in before:
        return Carried(None, findings=(Finding.UNKNOWN,))
    if start == end:
        return Carried((number, number), (number,))
    trace = graph.trace(start, number, end)
    reaches = tuple(dict.fromkeys(key.partition("~")[0] for key in trace.reaches))
    if f"{number}~2" in before:
        return Carried(None, reaches, (Finding.AMBIGUOUS,))
    if not reaches:
        return Carried(None, findings=(Finding.REMOVED if trace.known else Finding.UNKNOWN,))
    if len(trace.reaches) > 1:
        return Carried(None, reaches, (Finding.SPLIT,))
    if not reaches[0][0].isdigit():
        # A passage of the prose has no number to write.
        return Carried(None, reaches, (Finding.UNKNOWN,))
    reworded = before[number].wording != after[trace.reaches[0]].wording
    merged = len(lineage.reach(end, trace.reaches[0], start)) > 1
    findings = [Finding.REWORDED] * reworded + [Finding.MERGED] * merged
    return Carried((reaches[0], reaches[0]), reaches, tuple(findings))


def _expand(graph: RuleGraph, edition: str, first: str, last: str) -> list[str]:
    return list(graph.edition(edition).targets.expand(Citation(0, 0, first, last, 0)))


def _is_level(first: str, last: str) -> bool:
    return parent_of(first) == parent_of(last)


def _holds(inside: set[str], keys: tuple[str, ...]) -> bool:
    return all(key in inside or parent_of(key) in inside for key in keys)
