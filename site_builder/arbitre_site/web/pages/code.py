"""The engine's source, and how much of the latest edition it runs."""

import ast
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from arbitre.binding.coverage import STATUSES, WITH_CODE
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.outline import Section
from arbitre_site.web.rendering import File
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.code import code_view, module_page
from arbitre_site.web.views.engine_links import links_version
from arbitre_site.web.views.source import blocks_of, engine_modules, highlighting_jobs


@dataclass(frozen=True, slots=True)
class SectionCoverage:
    """A section in which the engine runs something."""

    section: Section
    keys: dict[str, list[str]]
    """By status."""

    @property
    def run(self) -> int:
        """How many of its rules have code."""
        return sum(len(self.keys[status]) for status in WITH_CODE)


_ONCE_CALLED = {"format_1": ("cards",)}
"""A module also keeps the address at which it was released."""


def parts(site: Site) -> Iterator[Part]:
    """These pages read with JavaScript off."""
    yield Part("coverage", lambda: _coverage(site))
    jobs = highlighting_jobs(site.graph.corpus.cache)
    yield Part("code", lambda: _modules(site), links_version(site.graph), groundwork=jobs)


def _coverage(site: Site) -> Iterator[File]:
    overview = _overview(site)
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "code/index.html", "engine.html", t("code.engine"), **overview)


def _modules(site: Site) -> Iterator[File]:
    for t in map(Strings, LANGUAGES):
        for module in engine_modules():
            title, blocks = f"{module.replace('.', '/')}.py", blocks_of(site.graph, module)
            for name in (module, *_ONCE_CALLED.get(module, ())):
                yield site.page(t, module_page(name), "module.html", title, blocks=blocks)


def _overview(site: Site) -> dict[str, object]:
    views = {key: code_view(site, key) for key in site.latest.rules}
    counts = Counter(view.status for view in views.values())
    sections = [
        SectionCoverage(
            section,
            {status: [k for k in section.keys if views[k].status == status] for status in STATUSES},
        )
        for chapter in site.outline
        for section in chapter.sections
    ]
    summaries = {
        module: (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0].replace("`", "")
        for module, source in engine_modules().items()
    }
    return {
        "counts": {status: counts[status] for status in STATUSES},
        "exercised": sum(bool(view.scenarios) for view in views.values()),
        "sections": [section for section in sections if section.run],
        "other_sections": sum(not section.run for section in sections),
        "rule_modules": {name: text for name, text in summaries.items() if "." in name},
        "core_modules": {name: text for name, text in summaries.items() if "." not in name},
    }
