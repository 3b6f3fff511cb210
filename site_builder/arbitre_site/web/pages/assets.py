"""The style sheets, scripts and icons, published as they are written."""

from collections.abc import Iterator
from pathlib import Path

from arbitre_site.language.strings import LANGUAGES, strings
from arbitre_site.web.rendering import File, environment, json_file
from arbitre_site.web.site import Part, Site

_ASSETS = Path(__file__).parent.parent / "assets"


def parts(site: Site) -> Iterator[Part]:
    """They are the same for every library."""
    yield Part("assets", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    for path in sorted(_ASSETS.rglob("*.*")):
        yield f"assets/{path.relative_to(_ASSETS).as_posix()}", path.read_bytes()
    for language in LANGUAGES:
        yield json_file(f"assets/strings-{language}.json", strings(language))
    entrance = environment("en").get_template("entrance.html")
    yield "index.html", entrance.render(publisher=site.publisher).encode()
