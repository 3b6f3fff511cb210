"""The notes on a tournament document, as a body of texts that stands in for it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from arbitre_corpus.cache import Cache, digest_of
from arbitre_corpus.code_files import code_digest
from arbitre_corpus.document import Document, Extent
from arbitre_corpus.holdings import Holding, Provenance
from arbitre_corpus.primer.content import FOLDER, LANGUAGES, read_file
from arbitre_corpus.primer.typeset import typeset
from arbitre_corpus.sections import PART_HEADINGS, Kind, Paragraph, section_rule

_PARTS = {
    "definition": Kind.DEFINITION,
    "philosophy": Kind.PHILOSOPHY,
    "remedy": Kind.REMEDY,
    "upgrade": Kind.UPGRADE,
    "downgrade": Kind.DOWNGRADE,
}


@dataclass(frozen=True)
class PolicyPrimer:
    """One edition, in English and in French, whose sections are the notes."""

    book: str
    cache: Cache
    folder: Path | None = None
    is_primer = True
    given_links = None

    def holdings(self) -> tuple[Holding, ...]:
        """The edition that the notes were written for."""
        witness = Provenance(name="primer", sha256="", format="primer", official=False)
        version = digest_of(code_digest(__name__), self.book)
        return tuple(
            Holding(d.edition, d.language, False, len(d.rules), version, (witness,))
            for d in (policy_notes(self.book, language) for language in LANGUAGES)
        )

    def document(self, edition: str, language: str) -> Document:
        """The notes in one language."""
        return policy_notes(self.book, language)


@cache
def policy_notes(book: str, language: str) -> Document:
    """Each note is a section, under its key in the edition that it was written for."""
    data = read_file(FOLDER / "policy" / f"{book}.toml")
    sections = tuple(
        section_rule(key, _paragraphs(list(tables), language))
        for key, tables in groupby(data["note"], key=lambda table: table["section"])
    )
    extent = Extent(whole=False, numbers=tuple(section.key for section in sections))
    return Document(data["edition"], language, extent, sections, book=book)


def french_penalty(english: str) -> str:
    """Empty for a wording that is not exactly one of today's penalties."""
    return next((p["fr"] for p in _words()["penalty"].values() if p["en"] == english), "")


def penalty_name(code: str, language: str) -> str:
    """The name of a penalty that `words.toml` lists, such as `game-loss`."""
    return str(_words()["penalty"][code][language])


def part_name(part: Kind, language: str) -> str:
    """The heading of one of an infraction's parts."""
    return typeset(_words()["part"][part.name.lower()][language], language)


@cache
def _words() -> Mapping[str, Any]:
    return read_file(FOLDER / "policy" / "words.toml")


def _paragraphs(tables: list[Mapping[str, Any]], language: str) -> Iterator[Paragraph]:
    """A section's later notes explain its subheadings."""
    for table in tables:
        kind = Kind.TITLE if table is tables[0] else Kind.SUBHEADING
        yield Paragraph(kind, typeset(table["title"][language], language))
        if "penalty" in table:
            yield Paragraph(Kind.PENALTY, penalty_name(table["penalty"], language))
        yield from _text(table["text"][language], language)
        for name, kind in _PARTS.items():
            if name in table:
                label = part_name(kind, language)
                first, *rest = _text(table[name][language], language)
                if kind in PART_HEADINGS:
                    yield from (Paragraph(kind, label), first, *rest)
                else:
                    yield from (Paragraph(kind, f"{label} {first.text}"), *rest)


def _text(typed: str, language: str) -> Iterator[Paragraph]:
    return (Paragraph(Kind.TEXT, line) for line in typeset(typed, language).split("\n"))
