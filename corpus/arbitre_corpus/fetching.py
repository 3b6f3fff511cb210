"""Bringing official editions into the library."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from arbitre_corpus import catalogue
from arbitre_corpus.catalogue import CatalogueEntry
from arbitre_corpus.document import Document
from arbitre_corpus.downloading import Downloader, UnreachableError, file_name
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import Addition, add_bytes
from arbitre_corpus.library.locking import UnwritableError
from arbitre_corpus.library.manifest import Source
from arbitre_corpus.library.witnesses import by_holding
from arbitre_corpus.rules_page import rulebook_link
from arbitre_corpus.typography import fold

RULES_PAGE = "https://magic.wizards.com/en/rules"


def entries_named(names: Iterable[str], book: str = "") -> list[CatalogueEntry]:
    """The catalogue's entry for each date or set code, once."""
    entries = []
    for name in names:
        entry = catalogue.find(name, book)
        if entry is None:
            dated = re.fullmatch(r"[0-9]{4}-[0-9]{2}-[0-9]{2}", name)
            nearest = catalogue.in_force_on(name, book) if dated else ""
            wanted = "its date" if book else "its date or set code"
            advice = f"the last before it is {nearest}" if nearest else f"give {wanted}"
            raise ArbitreError(f"The catalogue has no edition {name}: {advice}.")
        entries.append(entry)
    return list(dict.fromkeys(entries))


class Fetcher:
    """One command's downloads into one library."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._get = Downloader().get

    def fetch(self, entry: CatalogueEntry) -> Addition:
        """Add an edition from the first of its addresses that gives it."""
        if held := self._held(entry):
            return Addition(held, changed=False)
        failures: list[ArbitreError] = []
        for url in entry.urls:
            try:
                return self._catalogued(entry, url) if entry.sha256 else self._published(url)
            except UnwritableError:
                raise
            except ArbitreError as error:
                failures.append(error)
        answered = [failure for failure in failures if not isinstance(failure, UnreachableError)]
        raise answered[-1] if answered else failures[0]

    def fetch_linked(self) -> Addition:
        """Add the file that the publisher's page now links to."""
        return self._published(rulebook_link(*self._get(RULES_PAGE)))

    def fetch_again(self, entry: CatalogueEntry) -> Addition | None:
        """Look for a correction where a file with no known checksum came from."""
        held = None if entry.sha256 else self._held(entry)
        return self._published(held.origin) if held and held.origin in entry.urls else None

    def _held(self, entry: CatalogueEntry) -> Source | None:
        if entry.sha256:
            found = [s for s in self._library.sources() if s.sha256 == entry.sha256]
        else:
            found = [
                source
                for edition, source in self._official().items()
                if entry.is_edition(edition) or source.origin in entry.urls
            ]
        return next((s for s in found if self._library.intact_bytes(s) is not None), None)

    def _official(self) -> dict[str, Source]:
        """The file that speaks for each edition that is held whole."""
        ranked = by_holding(self._library.sources(), self._library.book).values()
        return {best.content.edition: best.source for best, *_ in ranked if best.official}

    def _catalogued(self, entry: CatalogueEntry, url: str) -> Addition:
        data = self._get(url).body
        if hashlib.sha256(data).hexdigest() != entry.sha256:
            raise ArbitreError(
                f"{url} does not match the catalogue's checksum; "
                "`arbitre add` takes that address if you trust it."
            )
        suffix = PurePosixPath(url).suffix
        name = f"{entry.book}-{entry.edition}{suffix}" if entry.book else f"{entry.edition}.txt"
        return add_bytes(self._library, data, name, url, Flags())

    def _published(self, url: str) -> Addition:
        """With no checksum to go by, the text must show what it is, and which edition."""
        from arbitre_corpus.reading import read_bytes

        data = self._get(url).body
        reading = read_bytes(data, url, Flags())
        document = reading.documents[0]
        extent, book = document.extent, self._library.book
        is_whole = extent.whole and (book or extent.glossary) and document.book == book
        if not (document.edition and document.language == "en" and is_whole):
            name = book.upper() or "rules"
            raise ArbitreError(f"{url} is not a whole, dated edition of the {name}.")
        held, reissued = self._official().get(document.edition), False
        if held and self._library.intact_bytes(held) is not None:
            # Copies of one text differ in their bytes, and a PDF differs from it in more.
            known = _wording(self._library.document(document.edition, "en"))
            if known == _wording(document) or reading.format not in ("text", held.format):
                return Addition(held, changed=False)
            reissued = held.format == reading.format
        return add_bytes(self._library, data, file_name(url), url, Flags(), reissued=reissued)


def _wording(document: Document) -> str:
    rules = (text for rule in document.rules for text in (rule.number, rule.text, *rule.examples))
    glossary = (text for entry in document.glossary for text in (entry.term, entry.definition))
    return fold(" ".join((*rules, *glossary)))
