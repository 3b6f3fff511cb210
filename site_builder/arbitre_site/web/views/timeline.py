"""The life of a rule of the latest edition, told by the editions that changed it."""

from dataclasses import dataclass
from functools import cache

from arbitre.diff.explanations import Explanation, explanations_of
from arbitre.diff.punctuation import bare_wording
from arbitre.diff.words import Piece, diff_words
from arbitre.graph import RuleGraph
from arbitre.lineage.fingerprints import COSMETIC, Change
from arbitre.lineage.walk import Link
from arbitre.text.edition_names import is_dated
from arbitre.text.missing_releases import missing_between
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.reports.passages import shortened
from arbitre_site.web import urls
from arbitre_site.web.views.diagram import Diagram, Node, diagram

_LEAST_KEPT = 0.45
_CONTEXT = 90
_OF_WORDS = frozenset({Change.REWORDED, Change.EXAMPLES})


@dataclass(frozen=True, slots=True)
class Version:
    """A rule as it stood from one edition until the next that changed it."""

    edition: str
    keys: tuple[str, ...]
    came_by: Link | None
    """None for the oldest text that the library holds."""
    missing: tuple[str, ...]
    """The releases before it that the library lacks, any of which may have made the change."""
    labels: tuple[str, ...]
    """The names of the strings that say what it is."""
    pieces: dict[str, tuple[Piece, ...]]
    """Its text by language, marked with what changed. Empty when only numbers did."""
    years: dict[str, str]
    """For each later year of its life, that year's first edition."""
    pictures: dict[str, Diagram]
    """Of a split or a merge, by language."""
    reasons: tuple[Explanation, ...]
    """Why a stated link joins it to the version before."""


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
    chain = graph.lineage.routes.chain
    pictures = {}
    if link and {Change.SPLIT, Change.MERGED}.intersection(link.changes):
        pictures = {language: _picture(graph, link, Strings(language)) for language in LANGUAGES}
    return Version(
        edition,
        keys,
        link,
        missing_between(chain, link.old_edition, edition, graph.book) if link else (),
        _labels(graph, edition, link),
        _pieces(graph, edition, keys, link),
        _years(tuple(chain), edition, last) if is_dated(edition) else {},
        pictures,
        explanations_of(graph.lineage, [link] if link else []),
    )


def _labels(graph: RuleGraph, edition: str, link: Link | None) -> tuple[str, ...]:
    changes: tuple[str, ...] = link.changes if link else ()
    if link and _OF_WORDS.intersection(changes) and _is_punctuation(graph, link):
        changes = ("punctuation", *(change for change in changes if change not in _OF_WORDS))
    labels = tuple(f"change.{change}" for change in changes) or ("rule.oldest",)
    if not is_dated(edition):
        return "history.never-in-force", *labels
    return (
        ("history.first-in-force", *labels) if link and not is_dated(link.old_edition) else labels
    )


def _is_punctuation(graph: RuleGraph, link: Link) -> bool:
    old, new = _text(graph, link.old_edition, link.old), _text(graph, link.new_edition, link.new)
    return not graph.is_primer and bare_wording(old) == bare_wording(new)


def _text(graph: RuleGraph, edition: str, keys: tuple[str, ...], language: str = "en") -> str:
    """A paragraph for each rule and each example, which keeps its label."""
    held, cue = graph.edition(edition, language), Strings(language)(f"rule.example-{language}")
    return "\n".join(
        paragraph
        for key in keys
        for paragraph in (held.text_of(key), *(f"{cue} {text}" for text in held.examples_of(key)))
    )


def _pieces(
    graph: RuleGraph, edition: str, keys: tuple[str, ...], link: Link | None
) -> dict[str, tuple[Piece, ...]]:
    def unmarked(language: str) -> tuple[Piece, ...]:
        return (Piece("same", _text(graph, edition, keys, language)),)

    if link and COSMETIC.issuperset(link.changes):
        return {}
    if graph.book and (link is None or not link.old):
        # A section is long, and its number leads to the whole of it.
        return {}
    if graph.is_primer:
        # A diff of the primer's own words would say nothing about the rule's.
        return {language: unmarked(language) for language in LANGUAGES}
    if link is None or not link.old:
        return {"en": unmarked("en")}
    old, new = _text(graph, link.old_edition, link.old), _text(graph, edition, keys)
    marked = diff_words(old, new)
    if graph.book:
        return {"en": shortened(marked, _CONTEXT)}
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


def _picture(graph: RuleGraph, link: Link, t: Strings) -> Diagram:
    """The rule's ancestors, and everything that they became."""
    step = graph.lineage.step(link.old_edition, link.new_edition)
    edges = [
        (
            Node(t.key(old), urls.permanent(link.old_edition, old)),
            Node(t.key(new), urls.permanent(link.new_edition, new)),
        )
        for old in link.old
        for new in step.follow(old)
    ]
    return diagram([list(dict.fromkeys(side)) for side in zip(*edges, strict=True)], edges)
