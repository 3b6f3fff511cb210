"""Which events an edition of a tournament document governs."""

from arbitre.edition import Edition
from arbitre_corpus.books import BOOKS
from arbitre_corpus.sections import penalty_of


def level_of(edition: Edition) -> str:
    """As `Book.level`. Before the JAR was written, the IPG gave penalties for Regular too."""
    if any("Regular" in penalty_of(section) for section in edition.rules.values()):
        return "all"
    return BOOKS[edition.document.book].level
