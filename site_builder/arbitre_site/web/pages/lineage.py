"""The links between editions, for `assets/js/lineage.js` and for other people's programs."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from arbitre.export import export_graph
from arbitre.lineage.store import Lineage
from arbitre_site.web.rendering import json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.steps import step_json


def parts(site: Site) -> Iterator[Part]:
    """`graph.json` is the documented format. `data/` serves the site's own scripts."""
    yield Part("lineage", lambda: [json_file("data/lineage.json", _routes(site.graph.lineage))])
    yield Part("export", lambda: [json_file("graph.json", export_graph(site.graph))])


def _routes(lineage: Lineage) -> dict[str, object]:
    """A route that leaves the chain is given by its first stop, and goes on from there."""
    routes = lineage.routes
    on_the_way = set(routes.chain if routes.passable else ())
    detours = {
        (start, end): routes.between(start, end)[1]
        for start, end in combinations(lineage.editions, 2)
        if not on_the_way.issuperset((start, end))
    }
    legs = [*pairwise(routes.chain), *((start, stop) for (start, _), stop in detours.items())]
    return {
        "chain": routes.chain,
        "detours": {" ".join(ends): stop for ends, stop in detours.items()},
        "steps": {" ".join(leg): step_json(lineage.step(*leg)) for leg in dict.fromkeys(legs)},
    }
