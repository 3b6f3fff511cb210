"""The facts on every known English edition."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

# A file's name is seldom further than this from the day that its text states.
_LEEWAY = timedelta(days=20)


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """One official text file."""

    edition: str
    """Without a checksum, this is only the date in the file's name."""
    set_code: str
    """Empty where none is known. A code can name two editions."""
    encoding: str
    sha256: str
    """Empty, like the encoding, for a file that is known by its address alone."""
    urls: tuple[str, ...]
    """An archive's fixed copy first, then the publisher's."""
    book: str = ""

    def is_edition(self, edition: str) -> bool:
        """Whether the text that states this date is the one that is meant."""
        if self.sha256:
            return edition == self.edition
        day = date.fromisoformat(self.edition)
        return str(day - _LEEWAY) <= edition <= str(day + _LEEWAY)


def _rows(name: str) -> list[list[str]]:
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


CATALOGUE = tuple(
    CatalogueEntry(edition, set_code, encoding, sha256, tuple(urls.split()))
    for edition, set_code, encoding, sha256, urls in _rows("catalogue.tsv")
)
"""The rules, oldest first."""
POLICY = tuple(
    CatalogueEntry(edition, "", "", sha256, tuple(urls.split()), book)
    for book, edition, sha256, urls in _rows("catalogue-policy.tsv")
)
BY_CHECKSUM = {entry.sha256: entry for entry in (*CATALOGUE, *POLICY) if entry.sha256}


def of(book: str) -> tuple[CatalogueEntry, ...]:
    """The editions of one document, oldest first."""
    return tuple(entry for entry in POLICY if entry.book == book) if book else CATALOGUE


def find(name: str, book: str = "") -> CatalogueEntry | None:
    """The edition with this date or set code, or `latest`. Of two with one code, the later."""
    wanted = name.strip().upper()
    if wanted == "LATEST":
        return of(book)[-1]
    named = (e for e in reversed(of(book)) if wanted and wanted in (e.edition, e.set_code))
    return next(named, None)


def between(old: str, new: str = "9999", book: str = "") -> list[str]:
    """The editions known to have come out after `old`, and before `new` if that is given."""
    return [
        entry.edition
        for entry in of(book)
        if old < entry.edition < new and not entry.is_edition(old) and not entry.is_edition(new)
    ]


def in_force_on(day: str, book: str = "") -> str:
    """The last edition on or before this ISO date; empty before the first."""
    return max((entry.edition for entry in of(book) if entry.edition <= day), default="")
