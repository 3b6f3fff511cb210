"""The links between editions, for `assets/js/lineage.js` and for other people's programs."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from arbitre.diff.explanations import Explanation, explanations_of
from arbitre.export import export_graph
from arbitre.lineage.fingerprints import Change
from arbitre.lineage.step import Step
from arbitre.lineage.store import Lineage
from arbitre.lineage.walk import Link
from arbitre.text.missing_releases import gaps_of
from arbitre_site.language.history import explained
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.steps import step_json


def parts(site: Site) -> Iterator[Part]:
    """`graph.json` is the documented format. `data/` serves the site's own scripts."""
    yield Part("lineage", lambda: (file for book in site.books for file in _files(book)))
    yield Part("export", lambda: [json_file("graph.json", export_graph(site.graph))])


def _files(site: Site) -> Iterator[File]:
    """A route that leaves the chain is given by its first stop, and goes on from there."""
    lineage = site.graph.lineage
    routes = lineage.routes
    on_the_way = set(routes.chain if routes.passable else ())
    detours = {
        (start, end): routes.between(start, end)[1]
        for start, end in combinations(lineage.editions, 2)
        if not on_the_way.issuperset((start, end))
    }
    legs = [*pairwise(routes.chain), *((start, stop) for (start, _), stop in detours.items())]
    steps = {" ".join(leg): lineage.step(*leg) for leg in legs}
    yield json_file(
        f"data/{site.folder}lineage.json",
        {
            "chain": routes.chain,
            "gaps": gaps_of(routes.chain, site.graph.book),
            "detours": {" ".join(ends): stop for ends, stop in detours.items()},
            "steps": {name: step_json(step) for name, step in steps.items()},
        },
    )
    stated = {name: _stated_of(lineage, step) for name, step in steps.items()}
    for t in map(Strings, LANGUAGES):
        told = {
            name: [(each.old, each.new, explained(t, each)) for each in own]
            for name, own in stated.items()
            if own
        }
        yield json_file(f"data/{site.folder}reasons-{t.language}.json", told)


def _stated_of(lineage: Lineage, step: Step) -> tuple[Explanation, ...]:
    links = (
        Link(step.old, step.new, (key,), heirs, (Change.REMOVED,) * (key in step.removed))
        for key, heirs in step.moves.items()
    )
    return explanations_of(lineage, links)
