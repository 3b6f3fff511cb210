"""The tournament documents that stand beside the Comprehensive Rules."""

from dataclasses import dataclass

from arbitre_corpus.errors import ArbitreError

RULES = ""
"""The Comprehensive Rules, wherever the code of a book is asked for."""


@dataclass(frozen=True, slots=True)
class Book:
    """One document, through all its editions."""

    code: str
    level: str
    """The events that it governs: `regular`, `competitive` (with Professional) or `all`."""
    is_numbered: bool = True
    """False where the text has no numbers, so that those of its sections are Arbitre's."""

    @property
    def label(self) -> str:
        """What the keys of its sections start with."""
        return self.code.upper()


BOOKS = {
    book.code: book
    for book in (Book("ipg", "competitive"), Book("jar", "regular", False), Book("mtr", "all"))
}


def book_named(name: str | None) -> str:
    """The code that a user means. No name means the rules."""
    code = (name or "").strip().lower()
    if code in BOOKS:
        return code
    if code in ("", "cr", "rules"):
        return RULES
    raise ArbitreError(f"“{name}” names no document: give one of {', '.join(BOOKS)}.")


def document_option(book: str) -> str:
    """What a message adds to a command, for it to concern this book."""
    return f" --document {book}" if book else ""
