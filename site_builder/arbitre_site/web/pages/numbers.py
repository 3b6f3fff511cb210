"""What each number has meant: every rule that has borne it, and what that rule is today."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from arbitre.graph import RuleGraph
from arbitre.lineage.store import Lineage
from arbitre.text import typed_numbers
from arbitre.text.edition_names import days_between, is_dated
from arbitre_corpus.numbers import chapter_of, parent_of, section_of
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.first_words import first_words

_OPENING = 160

Tenure = tuple[str, str, str]
"""A key, with the first and the last edition in which one rule bore it."""


def parts(site: Site) -> Iterator[Part]:
    """`assets/js/pages/number.js` describes the files."""
    yield Part("numbers", lambda: _files(site))


def _tenures(graph: RuleGraph) -> Iterator[Tenure]:
    """A text outside the chain has a tenure of its own only for a rule that has no other."""
    lineage = graph.lineage
    spans: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for key, first, last in _along_the_chain(lineage):
        spans[key].append((first, last))
    for edition in (id_ for id_ in lineage.editions if id_ not in lineage.routes.chain):
        for key in lineage.fingerprints(edition):
            dated = [span for span in spans[key] if is_dated(span[0])]
            same = [span for span in dated if key in lineage.reach(edition, key, span[0])]
            if not same:
                spans[key].append((edition, edition))
            elif is_dated(edition):
                near = min(same, key=lambda span: min(days_between(edition, end) for end in span))
                spans[key][spans[key].index(near)] = min(edition, *near), max(edition, *near)
    return ((key, *span) for key in spans for span in spans[key])


def _along_the_chain(lineage: Lineage) -> Iterator[Tenure]:
    """A tenure ends when the rule has no successor or takes another number."""
    chain = lineage.routes.chain
    since = dict.fromkeys(lineage.fingerprints(chain[0]), chain[0]) if chain else {}
    for old, new in pairwise(chain):
        for key, heirs in lineage.step(old, new).moves.items():
            if key not in heirs:
                yield key, since.pop(key), old
        since = {key: since.get(key, new) for key in lineage.fingerprints(new)}
    yield from ((key, first, chain[-1]) for key, first in since.items())


def _files(site: Site) -> Iterator[File]:
    graph = site.graph
    files: dict[str, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    rank = {edition: position for position, edition in enumerate(graph.lineage.editions)}
    for key, first, last in sorted(_tenures(graph), key=lambda each: -rank[each[2]]):
        if chapter_of(key):
            number = key.partition("~")[0]
            files[section_of(key) or key][number].append(_meaning(graph, key, first, last))
    yield json_file("data/numbers/index.json", sorted(files))
    for name, numbers in sorted(files.items()):
        yield json_file(f"data/numbers/{name}.json", numbers)
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t, "number.html", "number.html", t("number.title"), pattern=typed_numbers.TYPED.pattern
        )


def _meaning(graph: RuleGraph, key: str, first: str, last: str) -> dict[str, object]:
    edition = graph.edition(last)
    parent = parent_of(key)
    under = [section_of(key) if "." in key else ""]
    under += [parent] if parent in edition.rules and edition.is_title(parent) else []
    today = (
        graph.lineage.reach(last, key, graph.latest) if graph.lineage.joins(graph.latest) else ()
    )
    meaning: dict[str, object] = {
        "key": key,
        "first": first,
        "last": last,
        "under": " › ".join(edition.text_of(outer) for outer in under if outer in edition),
        "opening": first_words(edition.text_of(key), _OPENING),
        "today": today,
    }
    if graph.is_primer and key in graph.edition(last, "fr"):
        meaning["french"] = first_words(graph.edition(last, "fr").text_of(key), _OPENING)
    if not today:
        trace = graph.trace(last, key)
        meaning["removed"] = trace.steps[-1].new_edition if trace.known and trace.steps else ""
    return meaning
