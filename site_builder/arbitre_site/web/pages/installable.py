"""What lets a phone install the site, and the page that explains its offline copy."""

from collections.abc import Iterator

from arbitre_site.language.strings import LANGUAGES, Strings
from arbitre_site.web.rendering import File, json_file
from arbitre_site.web.site import Part, Site


def parts(site: Site) -> Iterator[Part]:
    """The copy itself is made last, by `arbitre_site.build.offline`."""
    yield Part("installable", lambda: _files(site))


def _files(site: Site) -> Iterator[File]:
    for t in map(Strings, LANGUAGES):
        yield site.page(t, "offline.html", "offline.html", t("offline.title"))
        manifest = {
            "name": f"Arbitre · {t('home.title')}",
            "short_name": "Arbitre",
            "lang": t.language,
            "start_url": "index.html",
            "scope": "../",
            "display": "standalone",
            "background_color": "#fdfcf9",
            "theme_color": "#1d4f91",
            "icons": [
                {"src": "../assets/icon.svg", "sizes": "any", "type": "image/svg+xml"},
                {"src": "../assets/icon.png", "sizes": "512x512", "purpose": "any maskable"},
            ],
        }
        yield json_file(f"{t.language}/manifest.json", manifest)
