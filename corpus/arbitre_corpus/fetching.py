"""Bringing official editions into the library."""

import hashlib
import re
import warnings
from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import urljoin, urlsplit

from arbitre_corpus import catalogue
from arbitre_corpus.catalogue import CatalogueEntry
from arbitre_corpus.downloading import UnreachableError, download, file_name
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import Addition, add_bytes
from arbitre_corpus.library.targets import is_url

RULES_PAGE = "https://magic.wizards.com/en/rules"
_BEST_FIRST = (".txt", ".docx", ".pdf")


def entries_named(names: Iterable[str]) -> list[CatalogueEntry]:
    """The catalogue's entry for each date or set code, once."""
    entries = []
    for name in names:
        entry = catalogue.find(name)
        if entry is None:
            dated = re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", name)
            nearest = catalogue.in_force_on(name) if dated else ""
            advice = f"the last before it is {nearest}" if nearest else "give its date or set code"
            raise ArbitreError(f"The catalogue has no edition {name}: {advice}.")
        entries.append(entry)
    return list(dict.fromkeys(entries))


def fetch(library: Library, entry: CatalogueEntry) -> Addition:
    """Add an edition from the first of its addresses that gives the catalogued bytes."""
    for source in library.sources():
        if source.sha256 == entry.sha256 and library.intact_bytes(source) is not None:
            return Addition(source, changed=False)
    failures: list[ArbitreError] = []
    for url in entry.urls:
        try:
            data = download(url).body
        except ArbitreError as error:
            failures.append(error)
            continue
        if hashlib.sha256(data).hexdigest() == entry.sha256:
            return add_bytes(library, data, f"{entry.edition}.txt", url, Flags())
        failures.append(
            ArbitreError(
                f"{url} does not match the catalogue's checksum; "
                "`arbitre add` takes that address if you trust it."
            )
        )
    answered = [failure for failure in failures if not isinstance(failure, UnreachableError)]
    if not answered:
        raise failures[0]
    raise ArbitreError(f"Edition {entry.edition} was not fetched: {answered[-1]}")


def fetch_newer(library: Library) -> Addition | None:
    """Add the edition that the publisher now links to, if it is newer than the catalogue."""
    from arbitre_corpus.reading import read_bytes

    url = _rulebook_link(*download(RULES_PAGE))
    data = download(url).body
    # The date in a file's name is often not the day that it takes effect.
    document = read_bytes(data, url, Flags()).documents[0]
    if not document.edition or not document.extent.whole:
        raise ArbitreError(f"{url} is not a whole, dated edition of the rules.")
    if document.edition <= catalogue.CATALOGUE[-1].edition:
        return None
    return add_bytes(library, data, file_name(url), url, Flags())


def _rulebook_link(page: bytes, address: str) -> str:
    from bs4 import BeautifulSoup

    with warnings.catch_warnings(action="ignore"):
        anchors = BeautifulSoup(page, "html.parser").find_all("a", href=True)
    files: dict[str, PurePosixPath] = {}
    for anchor in anchors:
        with suppress(ValueError):
            url = urljoin(address, str(anchor["href"]).strip().replace(" ", "%20"))
            path = PurePosixPath(urlsplit(url).path.lower())
            if is_url(url) and path.suffix in _BEST_FIRST:
                files[url] = path
    if not files:
        raise ArbitreError(
            f"{address} has no link to a rules file: "
            "download the rules in a browser and run `arbitre add FILE`."
        )
    return min(files, key=lambda url: _rank(files[url]))


def _rank(file: PurePosixPath) -> tuple[bool, bool, int]:
    """The page also links to the basic rules, and to each file in several formats."""
    return "comp" not in file.name, "rules" not in file.name, _BEST_FIRST.index(file.suffix)
