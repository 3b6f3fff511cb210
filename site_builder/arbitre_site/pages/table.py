"""The words that a drawn table needs, from the narration's tables and the termbase."""

from collections.abc import Iterator

from arbitre.engine.card_reading import KEYWORDS
from arbitre.termbase import term_for
from arbitre_site.narration import phrasebook
from arbitre_site.rendering import File
from arbitre_site.site import Part, Site, json_file
from arbitre_site.voice import LANGUAGES, Voice, strings


def parts(site: Site) -> Iterator[Part]:
    """`assets/js/table/snapshot.js` reads them."""
    yield Part("table", lambda: (_words(Voice(language)) for language in LANGUAGES))


def _words(t: Voice) -> File:
    book = phrasebook(t.language)
    keywords = {name: _keyword(t, name) for name in KEYWORDS}
    words = {"words": book["words"], "objects": book["objects"], "keywords": keywords}
    return json_file(f"assets/table-{t.language}.json", words)


def _keyword(t: Voice, name: str) -> str:
    if f"table.keyword-{name}" in strings(t.language):
        return t(f"table.keyword-{name}")
    english = name.replace("-", " ")
    term = term_for(english, "ability")
    return term.french if term and t.language == "fr" else english
