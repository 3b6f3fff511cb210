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

    def is_edition(self, edition: str) -> bool:
        """Whether the text that states this date is the one that is meant."""
        if self.sha256:
            return edition == self.edition
        day = date.fromisoformat(self.edition)
        return str(day - _LEEWAY) <= edition <= str(day + _LEEWAY)


def _entry(row: str) -> CatalogueEntry:
    edition, set_code, encoding, sha256, urls = row.split("\t")
    return CatalogueEntry(edition, set_code, encoding, sha256, tuple(urls.split()))


_ROWS = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
CATALOGUE: tuple[CatalogueEntry, ...] = tuple(map(_entry, _ROWS))
"""Oldest first."""
BY_CHECKSUM = {entry.sha256: entry for entry in CATALOGUE if entry.sha256}


def find(name: str) -> CatalogueEntry | None:
    """The edition with this date or set code, or `latest`. Of two with one code, the later."""
    wanted = name.strip().upper()
    if wanted == "LATEST":
        return CATALOGUE[-1]
    named = (e for e in reversed(CATALOGUE) if wanted and wanted in (e.edition, e.set_code))
    return next(named, None)


def between(old: str, new: str = "9999") -> list[str]:
    """The editions known to have come out after `old`, and before `new` if that is given."""
    return [
        entry.edition
        for entry in CATALOGUE
        if old < entry.edition < new and not entry.is_edition(old) and not entry.is_edition(new)
    ]


def in_force_on(day: str) -> str:
    """The last edition on or before this ISO date; empty before the first."""
    return max((entry.edition for entry in CATALOGUE if entry.edition <= day), default="")
