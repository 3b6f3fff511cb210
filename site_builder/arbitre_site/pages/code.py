"""The engine's source, and how much of the latest edition it runs."""

from collections.abc import Iterator

from arbitre_site.rendering import File
from arbitre_site.site import Part, Site
from arbitre_site.views.code import module_page
from arbitre_site.views.source import blocks_of, engine_modules
from arbitre_site.voice import LANGUAGES, Voice


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("code", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    for t in map(Voice, LANGUAGES):
        yield site.page(
            t, "code/index.html", "engine.html", t("code.engine"), modules=engine_modules()
        )
        for module in engine_modules():
            title, blocks = f"{module.replace('.', '/')}.py", blocks_of(site.graph, module)
            yield site.page(t, module_page(module), "module.html", title, blocks=blocks)
