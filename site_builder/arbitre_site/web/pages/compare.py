"""The page that compares any two editions, and what it needs beyond their text."""

from collections.abc import Iterator
from functools import partial

from arbitre.diff import glossary
from arbitre.diff.punctuation import bare_wording
from arbitre.diff.rules import EXAMPLE_BREAK
from arbitre.diff.swaps import SWAPS, style_of
from arbitre.graph import RuleGraph
from arbitre.text import typed_numbers
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """Whatever takes the grammar of citations or the swaps is worked out here, not in scripts."""
    graph = site.graph
    for id_ in graph.lineage.editions:
        yield Part(f"compare {id_}", partial(_prints, graph, id_), graph.lineage.version(id_))
    yield Part("compare", lambda: _page(site))


def _prints(graph: RuleGraph, id_: str) -> Iterator[File]:
    edition = graph.edition(id_)
    texts = {
        key: EXAMPLE_BREAK.join([edition.text_of(key), *edition.examples_of(key)])
        for key in edition.keys
    }
    definitions = glossary.definitions_of(edition)
    yield json_file(
        f"data/{id_}/compare.json",
        {
            "styles": _styles(texts),
            "termStyles": _styles(definitions),
            "terms": [
                [term, "|".join(glossary.print_of(edition, text)), *glossary.names_of(term)]
                for term, text in definitions.items()
            ],
            "wholeGlossary": edition.document.extent.glossary,
        },
    )


def _styles(texts: dict[str, str]) -> dict[str, object]:
    """Each bare wording. A text that uses an old form has a second, once the swaps are made."""
    styles: dict[str, object] = {}
    for key, text in texts.items():
        swapped, uses = style_of(text)
        styles[key] = (
            [bare_wording(text), bare_wording(swapped), uses] if uses else [bare_wording(text)]
        )
    return styles


def _page(site: Site) -> Iterator[File]:
    lineage = site.graph.lineage
    swaps = {name: [swap.old, swap.new] for name, swap in SWAPS.items()}
    yield json_file("data/compare.json", {"swaps": swaps})
    editions = [info for info in site.graph.editions[::-1] if lineage.joins(info.id)]
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t,
            "compare.html",
            "compare.html",
            t("releases.compare"),
            editions=editions,
            pattern=typed_numbers.TYPED.pattern,
        )
