"""Some pages of a site, for a library whose whole site would take too long to build."""

from unittest.mock import patch

from arbitre import open_graph
from arbitre_site.build import building
from arbitre_site.web.pages import installable
from arbitre_site.web.site import Site
from tests.shared_cache import warmed


def write_pages(library, folder, *modules, pyodide=None):
    """Write what these modules of `arbitre_site.web.pages` make, and give the library's graph."""
    graph = open_graph(warmed(library))
    site = Site(graph, pyodide)
    for part in (part for module in (installable, *modules) for part in module.parts(site)):
        for name, content in part.files():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return graph


def build_without(library, folder, left_out=("examples", "code", "scenarios", "study"), **options):
    """The site but for some parts. What the engine plays takes most of a small build."""
    every = building._parts

    def parts(site):
        return (part for part in every(site) if part.name not in left_out)

    with patch.object(building, "_parts", parts):
        building.build_site(open_graph(warmed(library)), folder, **options)
    return folder
