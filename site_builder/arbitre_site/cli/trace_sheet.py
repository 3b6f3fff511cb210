"""What `trace --lang` says: a trace in the reader's words, with the titles of policy."""

from collections.abc import Iterator, Sequence

from arbitre.diff.explanations import explanations_of, is_truly_removed
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Change
from arbitre.lineage.walk import Link, Trace
from arbitre_site.language.strings import Strings
from arbitre_site.language.titles import title_of


def trace_lines(
    graph: RuleGraph, key: str, trace: Trace, ends: tuple[str, str], t: Strings
) -> Iterator[str]:
    """Where the key leads from the first edition to the second, and then each step."""
    start, end = ends
    if not trace.known:
        outcome = t("trace.unknown")
    elif trace.reaches:
        outcome = _named(graph, end, trace.reaches, t)
    else:
        is_gone = is_truly_removed(graph.lineage, trace)
        outcome = t("change.truly-removed" if is_gone else "change.removed")
    yield f"{_named(graph, start, [key], t)} ({t.edition(start)}) -> {outcome} ({t.edition(end)})"
    for link in trace.steps:
        yield from _step(graph, link, t)


def _step(graph: RuleGraph, link: Link, t: Strings) -> Iterator[str]:
    reasons = explanations_of(graph.lineage, [link])
    removal = "truly-removed" if any(not each.new for each in reasons) else "removed"
    changes = [t(f"change.{removal if c is Change.REMOVED else c}") for c in link.changes]
    old, new = (", ".join(map(t.key, keys)) or "-" for keys in (link.old, link.new))
    yield f"  {t.edition(link.new_edition)}  {old} -> {new}  {', '.join(changes)}"
    if missing := graph.lineage.missing_between(link.old_edition, link.new_edition):
        yield "      " + t("trace.gap", count=len(missing), since=t.edition(link.old_edition))
    for stated in reasons:
        source = t("trace.model-labelled") if stated.model_labelled else "links.toml"
        yield f"      [{source}] {(t.language == 'fr' and stated.fr) or stated.en}"


def _named(graph: RuleGraph, edition: str, keys: Sequence[str], t: Strings) -> str:
    """A section of policy is better known by its title than by its number."""
    text = graph.edition(edition)
    titles = (title_of(graph, text, key).text(t.language) if graph.book else "" for key in keys)
    return ", ".join(f"{t.key(k)} {title}".rstrip() for k, title in zip(keys, titles, strict=True))
