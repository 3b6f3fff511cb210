"""The words that a drawn table needs, from the narration's tables and the termbase."""

from collections.abc import Iterator

from arbitre.engine.model.card_words import KEYWORDS
from arbitre_site.language.narration import phrasebook
from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site
from arbitre_site.web.views.scenario_wording import keyword_name


def parts(site: Site) -> Iterator[Part]:
    """`assets/js/table/snapshot.js` reads them."""
    yield Part("table", lambda: (_words(Strings(language)) for language in LANGUAGES))


def _words(t: Strings) -> File:
    book = phrasebook(t.language)
    keywords = {name: keyword_name(t, name) for name in KEYWORDS}
    words = {"words": book["words"], "objects": book["objects"], "keywords": keywords}
    return json_file(f"assets/table-{t.language}.json", words)
