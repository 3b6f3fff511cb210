"""The texts as the browser reads them. `assets/js/data.js` describes each file."""

from collections.abc import Iterator
from dataclasses import asdict
from functools import partial
from itertools import groupby

from arbitre.cards.held import cards_version
from arbitre.cards.mentions import Named
from arbitre.edition import Edition
from arbitre.graph import RuleGraph
from arbitre_corpus.numbers import chapter_of
from arbitre_site.language.titles import term_title, title_of
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.rich_text import as_json, segments


def parts(site: Site) -> Iterator[Part]:
    """An edition's text stands alone. The catalogue depends on the whole library."""
    cards = cards_version(site.graph)
    for book in site.books:
        for info in book.graph.editions:
            version = repr((book.graph.holdings(info.id), info.id == book.graph.latest and cards))
            yield Part(f"text {book.folder}{info.id}", partial(_texts, book, info.id), version)
    yield Part("catalogue", lambda: map(_catalogue, site.books))


def _texts(site: Site, id_: str) -> Iterator[File]:
    graph = site.graph
    cards = site.cards_named if id_ == graph.latest and not graph.book else {}
    for language in graph.holdings(id_):
        edition = graph.edition(id_, language)
        for chapter, keys in groupby(edition.keys, chapter_of):
            rules = [_rule(graph, edition, key, cards) for key in keys]
            yield json_file(f"data/{site.folder}{id_}/{language}-{chapter or 0}.json", rules)
        document = edition.document
        glossary = [
            {"term": entry.term, "text": as_json(segments(entry.definition, edition.targets))}
            | (
                _french(term_title(graph, entry.term).french)
                if id_ == graph.latest and language == "en"
                else {}
            )
            for entry in document.glossary
        ]
        introduction = as_json(segments(document.introduction, edition.targets))
        yield json_file(
            f"data/{site.folder}{id_}/{language}-words.json",
            {"introduction": introduction, "glossary": glossary},
        )


def _rule(
    graph: RuleGraph, edition: Edition, key: str, cards: dict[str, list[Named]]
) -> dict[str, object]:
    is_english = edition.document.language == "en"
    is_heading = edition.is_title(key)
    backlinks, rule = edition.cited_by(key), edition.rules.get(key)
    title = title_of(graph, edition, key) if (is_heading or graph.book) and is_english else None
    text, *examples = (
        as_json(segments(each, edition.targets, cards=cards.get(each, ())))
        for each in (edition.text_of(key), *edition.examples_of(key))
    )
    fields = {
        "key": key,
        "text": text,
        "examples": examples,
        "heading": is_heading,
        "french": title and title.french,
        "uncertain": title and title.uncertain,
        "title": rule and rule.title,
        "lastChanged": rule and rule.last_changed,
        "citedBy": backlinks.rules,
        "citedByGlossary": backlinks.glossary,
        "print": is_english and "|".join(graph.lineage.fingerprints(edition.id)[key]),
    }
    return {name: value for name, value in fields.items() if value}


def _french(french: str) -> dict[str, object]:
    return {"french": french} if french else {}


def _catalogue(site: Site) -> File:
    graph = site.graph
    editions = [
        asdict(info)
        | {
            "sources": {
                code: held.witnesses[0].credited for code, held in graph.holdings(info.id).items()
            }
        }
        | {"chapters": {code: _chapters(graph.edition(info.id, code)) for code in info.languages}}
        for info in graph.editions
    ]
    library = {"latest": graph.latest, "primer": graph.is_primer, "editions": editions}
    return json_file(f"data/{site.folder}library.json", library)


def _chapters(edition: Edition) -> str:
    return "".join(dict.fromkeys(chapter_of(key) or "0" for key in edition.keys))
