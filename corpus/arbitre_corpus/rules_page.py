"""Finding the Comprehensive Rules among the links of the publisher's page."""

import re
import warnings
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import urljoin, urlsplit

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.library.targets import is_url

_BEST_FIRST = (".txt", ".docx", ".pdf")
# A page that a script draws has its addresses in that script's data.
_QUOTED_ADDRESS = re.compile(r"""https?://[^"'<>\\\n]{1,300}\.(?:txt|docx|pdf)(?=\\?["'])""", re.I)


def rulebook_link(page: bytes, address: str) -> str:
    """The best file that the page at `address` offers. Of equals, the last by name."""
    from bs4 import BeautifulSoup

    with warnings.catch_warnings(action="ignore"):
        anchors = BeautifulSoup(page, "html.parser").find_all("a", href=True)
    files: dict[str, PurePosixPath] = {}
    data = page.decode("utf-8", "replace").replace("\\u002F", "/").replace("\\/", "/")
    for link in [*(str(anchor["href"]) for anchor in anchors), *_QUOTED_ADDRESS.findall(data)]:
        with suppress(ValueError):
            url = urljoin(address, link.strip().replace(" ", "%20"))
            path = PurePosixPath(urlsplit(url).path.lower())
            if is_url(url) and path.suffix in _BEST_FIRST:
                files[url] = path
    if not files:
        raise ArbitreError(
            f"{address} has no link to a rules file: "
            "download the rules in a browser and run `arbitre add FILE`."
        )
    return min(sorted(files, reverse=True), key=lambda url: _rank(files[url]))


def _rank(file: PurePosixPath) -> tuple[bool, bool, int]:
    """The page also links to the basic rules, and to each file in several formats."""
    return "comp" not in file.name, "rules" not in file.name, _BEST_FIRST.index(file.suffix)
