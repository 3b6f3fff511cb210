"""What `search` says of a number that the edition searched does not have."""

from collections.abc import Iterator, Sequence

from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import Change
from arbitre.lineage.tenures import Tenure, tenures_of, wordings_of
from arbitre.search import Hit, Piece
from arbitre.text.missing_releases import gaps_of
from arbitre.text.typed_numbers import typed_number
from arbitre_site.cli.history_reports import dated, gap_words, outcome, reason_lines
from arbitre_site.language.titles import titles_over


def meanings_of(graph: RuleGraph, query: str) -> list[Tenure]:
    """Each rule that has borne the number, newest first. None for a query that is no number."""
    number, lineage = typed_number(query), graph.lineage
    keys = (key for edition in lineage.editions for key in lineage.fingerprints(edition))
    # Aligning every edition is slow the first time, and a mistyped number does not need it.
    if not number or number not in keys:
        return []
    return [tenure for tenure in tenures_of(lineage) if tenure.key.partition("~")[0] == number]


def former_hits(graph: RuleGraph, meanings: Sequence[Tenure]) -> Iterator[Hit]:
    """Each meaning's last wording and what it is today, then the earlier wordings."""
    earlier: list[Tenure] = []
    for meaning in meanings:
        last, *others = wordings_of(graph.lineage, meaning)
        earlier += others
        yield _hit(graph, last.key, last.last, last.first, last.last)
        today = graph.trace(meaning.last, meaning.key).reaches
        yield from (_hit(graph, key, graph.latest) for key in today if meaning.last != graph.latest)
    yield from (_hit(graph, key, last, first, last) for key, first, last in earlier)


def former_lines(graph: RuleGraph, edition: str, meanings: Sequence[Tenure]) -> Iterator[str]:
    """Each meaning with what it is today, then its wordings with their dates."""
    number, gaps = meanings[0].key.partition("~")[0], gaps_of(graph.lineage.routes.chain)
    yield f"The library's text of {edition} has no {number}. Other texts have used that number:"
    for meaning in meanings:
        trace = graph.trace(meaning.last, meaning.key)
        titles = titles_over(graph.edition(meaning.last), meaning.key)
        yield f"\n{number}  {titles}".rstrip() + f"  ({_span(meaning)})"
        is_reworded = trace.reaches and any(Change.REWORDED in link.changes for link in trace.steps)
        yield f"  Today: {outcome(graph, trace)}" + (" (reworded since)" if is_reworded else "")
        yield from (f"    {line}" for line in reason_lines(graph, trace.steps))
        for wording in wordings_of(graph.lineage, meaning):
            missing = gaps.get(wording.first)
            doubt = f" (perhaps earlier; {gap_words(missing)})" if missing else ""
            yield f"  {_span(wording)}{doubt}: {graph.edition(wording.last).text_of(wording.key)}"


def _span(tenure: Tenure) -> str:
    return dated(tenure.last) if tenure.first == tenure.last else f"{tenure.first} to {tenure.last}"


def _hit(
    graph: RuleGraph, key: str, edition: str, first: str | None = None, last: str | None = None
) -> Hit:
    text = graph.edition(edition)
    kind, origin = ("primer", "primer") if graph.is_primer else ("rule", "original")
    snippet = (Piece(text.text_of(key), match=False),)
    title = titles_over(text, key)
    return Hit(kind, key, edition, title, key, "en", origin, snippet, first, last, title)
