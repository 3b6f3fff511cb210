"""The page that compares any two editions, and what it needs beyond their text."""

from collections.abc import Iterator
from functools import partial

from arbitre.diff import glossary
from arbitre.diff.punctuation import bare_wording
from arbitre.diff.rules import EXAMPLE_BREAK
from arbitre.diff.swaps import SWAPS, style_of
from arbitre.text import typed_numbers, typed_sections
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """Whatever takes the grammar of citations or the swaps is worked out here, not in scripts."""
    for book in site.books:
        for id_ in book.graph.lineage.editions:
            version = book.graph.lineage.version(id_)
            yield Part(f"compare {book.folder}{id_}", partial(_prints, book, id_), version)
    swaps = {name: [swap.old, swap.new] for name, swap in SWAPS.items()}
    yield Part("swaps", lambda: [json_file("data/compare.json", {"swaps": swaps})])
    yield Part("compare", lambda: (file for book in site.books for file in _page(book)))


def _prints(site: Site, id_: str) -> Iterator[File]:
    edition = site.graph.edition(id_)
    texts = {
        key: EXAMPLE_BREAK.join([edition.text_of(key), *edition.examples_of(key)])
        for key in edition.keys
    }
    definitions = glossary.definitions_of(edition)
    yield json_file(
        f"data/{site.folder}{id_}/compare.json",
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
    typed = typed_sections.TYPED_SECTION if site.graph.book else typed_numbers.TYPED
    editions = [info for info in site.graph.editions[::-1] if lineage.joins(info.id)]
    for t in map(Strings, LANGUAGES):
        yield site.page(
            t,
            f"{site.folder}compare.html",
            "compare.html",
            t("releases.compare"),
            editions=editions,
            pattern=typed.pattern,
        )
