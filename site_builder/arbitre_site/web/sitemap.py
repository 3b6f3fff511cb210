"""The list of a site's pages, for search engines."""

from collections.abc import Iterable, Iterator

from arbitre_site.language.strings import LANGUAGES
from arbitre_site.web import urls
from arbitre_site.web.publisher import Publisher
from arbitre_site.web.rendering import File, environment


def sitemap_files(publisher: Publisher, names: Iterable[str]) -> Iterator[File]:
    """A sitemap holds absolute addresses, so a site that knows none has no sitemap."""
    if publisher.base_url:
        pages = sorted(
            name
            for name in names
            for language, _, path in [name.partition("/")]
            if language in LANGUAGES and path.endswith(".html") and path not in urls.UNLISTED
        )
        template = environment("en").get_template("sitemap.xml")
        yield "sitemap.xml", template.render(addresses=map(publisher.address, pages)).encode()
