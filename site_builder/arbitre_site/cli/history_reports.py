"""What `editions` and `trace` tell a person or a program."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict

from arbitre.diff.explanations import explanations_of, is_truly_removed
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Change
from arbitre.lineage.walk import Link, Trace
from arbitre.text.edition_names import is_dated
from arbitre.text.missing_releases import gaps_of

_MOST_NAMED = 3


def editions_json(graph: RuleGraph) -> list[dict[str, object]]:
    """Only what the library holds is listed."""
    gaps = _gaps(graph)
    return [
        asdict(info)
        | {
            "primer": graph.is_primer,
            "ever_in_force": is_dated(info.id),
            "missing_before": gaps.get(info.id, ()),
        }
        for info in graph.editions
    ]


def editions_lines(graph: RuleGraph) -> Iterator[str]:
    """A line for each edition, and one for each run of releases that the library lacks."""
    gaps, unit = _gaps(graph), "sections" if graph.book else "rules"
    for info in graph.editions:
        if info.id in gaps:
            yield f"  ({gap_words(gaps[info.id])})"
        extent = "" if info.whole else "primer" if graph.is_primer else "excerpt or translation"
        notes = ", ".join(filter(None, ["" if is_dated(info.id) else "never in force", extent]))
        languages = ",".join(info.languages)
        yield f"{info.id:12}{info.set_code:5}{languages:9}{info.rules:5} {unit}  {notes}".rstrip()
    if "" in gaps:
        yield f"  ({gap_words(gaps[''])})"


def trace_json(graph: RuleGraph, trace: Trace) -> dict[str, object]:
    """Each step has the releases that it passes over, and what has been stated of it."""
    steps = [
        asdict(link)
        | {
            "missing": _missing(graph, link),
            "reasons": list(map(asdict, explanations_of(graph.lineage, [link]))),
        }
        for link in trace.steps
    ]
    return asdict(trace) | {"steps": steps, "truly_removed": is_truly_removed(graph.lineage, trace)}


def outcome(graph: RuleGraph, trace: Trace) -> str:
    """The rules that a trace reaches, or why it reaches none."""
    if not trace.known:
        return "unknown: the library's text does not cover it"
    nothing = "removed" if is_truly_removed(graph.lineage, trace) else "none found"
    return ", ".join(trace.reaches) or nothing


def step_lines(graph: RuleGraph, trace: Trace) -> Iterator[str]:
    """Each release that changed the rule, with the reasons stated for it."""
    for link in trace.steps:
        old, new = ", ".join(link.old) or "-", ", ".join(link.new) or "-"
        is_read = any(not each.new for each in explanations_of(graph.lineage, [link]))
        names = {Change.REMOVED: "removed" if is_read else "no successor found"}
        changes = ", ".join(names.get(change, change) for change in link.changes)
        missing = _missing(graph, link)
        when = f"{link.old_edition} to {link.new_edition}" if missing else dated(link.new_edition)
        yield f"  {when}  {old} -> {new}  {changes}" + f"  ({gap_words(missing)})" * bool(missing)
        yield from (f"      {line}" for line in reason_lines(graph, [link]))


def reason_lines(graph: RuleGraph, links: Sequence[Link]) -> Iterator[str]:
    """Each says whose reason it is."""
    for stated in explanations_of(graph.lineage, links):
        fate = f"-> {', '.join(stated.new)}" if stated.new else "removed"
        source = "model-labelled" if stated.model_labelled else "links.toml"
        yield f"{stated.old} {fate} [{source}]: {stated.en}"


def dated(edition: str) -> str:
    """An edition's id, which says so if it was never in force."""
    return edition if is_dated(edition) else f"{edition}, never in force"


def gap_words(missing: Sequence[str]) -> str:
    """A long run is named by its ends."""
    run = f"{len(missing)} releases, {missing[0]} to {missing[-1]}" if missing else ""
    return f"missing from the library: {run if len(missing) > _MOST_NAMED else ', '.join(missing)}"


def _gaps(graph: RuleGraph) -> dict[str, tuple[str, ...]]:
    return {} if graph.is_primer else gaps_of([info.id for info in graph.editions], graph.book)


def _missing(graph: RuleGraph, link: Link) -> tuple[str, ...]:
    return graph.lineage.missing_between(link.old_edition, link.new_edition)
