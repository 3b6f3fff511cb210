"""The life of a rule of the latest edition, told by the editions that changed it."""

from dataclasses import dataclass
from functools import cache

from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import COSMETIC, Change
from arbitre.lineage.reasons import reason_for
from arbitre.lineage.walk import Link
from arbitre.text.edition_names import is_dated
from arbitre_site.language.strings import LANGUAGES
from arbitre_site.web import urls
from arbitre_site.web.views.diagram import Diagram, Node, diagram

_LEAST_KEPT = 0.45


@dataclass(frozen=True, slots=True)
class Version:
    """A rule as it stood from one edition until the next that changed it."""

    edition: str
    keys: tuple[str, ...]
    came_by: Link | None
    """None for the oldest text that the library holds."""
    pieces: dict[str, tuple[Piece, ...]]
    """Its text by language, marked with what changed. Empty when only numbers did."""
    years: dict[str, str]
    """For each later year of its life, that year's first edition."""
    picture: Diagram | None
    reasons: list[dict[str, str]]
    """Why a curated link joins it to the version before, by language."""


def timeline_of(graph: RuleGraph, key: str) -> list[Version]:
    """Newest first."""
    links = graph.history(graph.latest, key)
    until = [link.old_edition for link in links] + [graph.latest]
    versions = [
        _version(graph, link.new_edition, link.new, link, last)
        for link, last in zip(links, until[1:], strict=True)
    ]
    keys = links[0].old if links else (key,)
    if keys:
        oldest = _oldest_edition(graph, until[0], keys[0])
        versions.insert(0, _version(graph, oldest, keys, None, until[0]))
    return versions[::-1]


def _oldest_edition(graph: RuleGraph, edition: str, key: str) -> str:
    """How far back a rule stands unchanged, short of an excerpt that does not speak for it."""
    oldest, chain = edition, graph.lineage.routes.chain
    for stop in chain[: chain.index(edition)][::-1] if edition in chain else ():
        if graph.lineage.reach(oldest, key, stop) != (key,):
            break
        oldest = stop
    return oldest


def _version(
    graph: RuleGraph, edition: str, keys: tuple[str, ...], link: Link | None, last: str
) -> Version:
    pieces = _pieces(graph, edition, keys, link)
    chain = graph.lineage.routes.chain if is_dated(edition) else ()
    years = _years(tuple(chain), edition, last)
    forks = link is not None and {Change.SPLIT, Change.MERGED}.intersection(link.changes)
    picture = _picture(graph, link) if link and forks else None
    return Version(
        edition, keys, link, pieces, years, picture, _reasons(graph, link) if link else []
    )


def _pieces(
    graph: RuleGraph, edition: str, keys: tuple[str, ...], link: Link | None
) -> dict[str, tuple[Piece, ...]]:
    def unmarked(language: str) -> tuple[Piece, ...]:
        return (Piece("same", graph.edition(edition, language).with_examples(keys)),)

    if link and COSMETIC.issuperset(link.changes):
        return {}
    if graph.is_primer:
        # A diff of the primer's own words would say nothing about the rule's.
        return {language: unmarked(language) for language in LANGUAGES}
    if link is None or not link.old:
        return {"en": unmarked("en")}
    old, new = graph.edition(link.old_edition).with_examples(link.old), unmarked("en")[0].text
    marked = diff_words(old, new)
    kept = sum(len(piece.text) for piece in marked if piece.kind == "same")
    # A text written anew reads better whole, with the one before it just below.
    return {"en": marked if kept >= _LEAST_KEPT * min(len(old), len(new)) else unmarked("en")}


@cache
def _years(chain: tuple[str, ...], first: str, last: str) -> dict[str, str]:
    years: dict[str, str] = {}
    for stop in chain:
        if first[:4] < stop[:4] and stop <= last:
            years.setdefault(stop[:4], stop)
    return years


def _reasons(graph: RuleGraph, link: Link) -> list[dict[str, str]]:
    found = (
        reason_for(graph.lineage, link.old_edition, old, link.new_edition, new)
        for old in link.old
        for new in link.new
    )
    return list({reason["en"]: reason for reason in found if reason}.values())


def _picture(graph: RuleGraph, link: Link) -> Diagram:
    """The rule's ancestors, and everything that they became."""
    step = graph.lineage.step(link.old_edition, link.new_edition)
    edges = [
        (
            Node(old, urls.permanent(link.old_edition, old)),
            Node(new, urls.permanent(link.new_edition, new)),
        )
        for old in link.old
        for new in step.follow(old)
    ]
    return diagram([list(dict.fromkeys(side)) for side in zip(*edges, strict=True)], edges)
