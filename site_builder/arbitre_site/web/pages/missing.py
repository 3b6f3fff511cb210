"""What a visitor sees at an address that has no page."""

from collections.abc import Iterator

from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, environment
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """Static hosts send `404.html`, whose script leads to a language's `not-found.html`."""
    yield Part("missing", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    voices = [Strings(language) for language in LANGUAGES]
    template = environment("en").get_template("404.html")
    yield "404.html", template.render(voices=voices, publisher=site.publisher).encode()
    for t in voices:
        yield site.page(t, "not-found.html", "not-found.html", t("offline.not-found"))
