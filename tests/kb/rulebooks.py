"""Small invented rulebooks, held in memory."""

from dataclasses import dataclass
from pathlib import Path

from arbitre.graph import RuleGraph
from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.document import Document, Extent, Heading, Rule
from arbitre_corpus.holdings import Holding
from tests.shared_cache import warmed

FERRY = {
    "1": "Travel",
    "100": "Ferries",
    "100.1": "A ferry crosses the river once each morning, carrying at most six passengers.",
    "100.2": "The boatman collects a copper coin from every passenger before casting off.",
    "100.3": "In a flood no crossing takes place, and all fares already paid are refunded.",
    "100.4": "Livestock travels on the lower deck, tethered to the iron rings provided.",
    "101": "Bridges",
    "101.1": "A bridge toll depends on the number of wheels that touch its planks.",
    "101.2": "Pilgrims and children walk over any bridge free of charge. See rule 100.2.",
}


def rulebook(edition, texts, extent=None):
    return Document(
        edition,
        "en",
        extent or Extent(whole=True),
        tuple(Rule(key, text) for key, text in texts.items() if "." in key),
        tuple(Heading(key, text) for key, text in texts.items() if "." not in key),
    )


def without(texts, *keys):
    return {key: text for key, text in texts.items() if key not in keys}


@dataclass
class Shelf:
    folder: Path
    documents: tuple
    is_primer = False
    book = ""
    given_links = None

    @property
    def cache(self):
        return Cache(self.folder / "cache")

    def holdings(self):
        return tuple(
            Holding(d.edition, d.language, d.extent.whole, len(d.rules), digest_of(repr(d)), ())
            for d in self.documents
        )

    def document(self, edition, language):
        return next(d for d in self.documents if (d.edition, d.language) == (edition, language))


def graph_of(folder, *books):
    """Plain dictionaries become the whole editions of 2011, 2012 and so on."""
    documents = (
        rulebook(f"{2011 + index}-01-01", book) if isinstance(book, dict) else book
        for index, book in enumerate(books)
    )
    return RuleGraph(Shelf(warmed(folder, is_primer=False), tuple(documents)))
