"""The address of each kind of page, relative to its language's folder. These never change."""

from typing import Literal
from urllib.parse import urlencode

from arbitre_corpus.numbers import book_of, number_in_book, parts, section_of
from arbitre_site.language.slugs import slug

PROSE_PAGE = "text"
UNLISTED = ("not-found.html", "bookmarks.html")
"""Pages that have nothing for a search engine."""


def folder(book: str) -> str:
    """Where a tournament document has its pages and its data. The rules have no folder."""
    return f"{book}/" if book else ""


def anchor(key: str) -> str:
    """A key as a fragment, which may hold no space."""
    return key.replace(" ", "-")


def section_page(key: str) -> str:
    """The page of the latest edition that holds a rule or section."""
    if book := book_of(key):
        return f"{book}/{anchor(number_in_book(key)).lower()}.html"
    return f"{section_of(key) or PROSE_PAGE}.html"


def short(key: str) -> str:
    """A chapter, section or rule of the latest edition, in its place in the text."""
    found = parts(key)
    if found and not found.section:
        return f"index.html#chapter-{key}"
    return section_page(key) if key == section_of(key) else f"{section_page(key)}#{key}"


def rule_page(key: str) -> str:
    """A rule of the latest edition with its history, references and code."""
    return f"rule/{key}.html"


def permanent(edition: str, key: str = "", book: str = "") -> str:
    """An edition, or one of its rules, whichever edition is the latest."""
    page = f"{folder(book or book_of(key))}{edition}/index.html"
    return f"{page}#{anchor(key)}" if key else page


def glossary_entry(term: str) -> str:
    """An entry of the latest glossary."""
    return f"glossary.html#{slug(term)}"


def card(name: str) -> str:
    """A Magic card."""
    return f"card.html?{urlencode({'name': name})}"


def board_example(name: str, step: int | Literal["last"] = 0) -> str:
    """A bundled scenario of format 2, or a famous interaction, on the board."""
    return f"board.html?example={name}" + (f"&step={step}" if step else "")


def report(edition: str) -> str:
    """What a release changed."""
    return f"changes/{edition}.html"


def sheet(edition: str) -> str:
    """The same in short, for printing."""
    return f"sheets/{edition}.html"


def ruling(name: str) -> str:
    """A common ruling, by its id."""
    return f"rulings/{name}.html"
