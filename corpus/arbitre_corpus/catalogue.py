"""The facts on every known English edition."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class CatalogueEntry:
    """One official text file."""

    edition: str
    set_code: str
    """Empty where none is known. A code can name two editions."""
    encoding: str
    sha256: str
    urls: tuple[str, ...]
    """An archive's fixed copy first, then the publisher's."""


def _entry(row: str) -> CatalogueEntry:
    edition, set_code, encoding, sha256, urls = row.split("\t")
    return CatalogueEntry(edition, set_code, encoding, sha256, tuple(urls.split()))


_ROWS = Path(__file__).with_suffix(".tsv").read_text(encoding="utf-8").splitlines()[1:]
CATALOGUE: tuple[CatalogueEntry, ...] = tuple(map(_entry, _ROWS))
"""Oldest first."""
BY_CHECKSUM = {entry.sha256: entry for entry in CATALOGUE}


def find(name: str) -> CatalogueEntry | None:
    """The edition with this date or set code, or `latest`. Of two with one code, the later."""
    wanted = name.strip().upper()
    if wanted == "LATEST":
        return CATALOGUE[-1]
    named = (e for e in reversed(CATALOGUE) if wanted and wanted in (e.edition, e.set_code))
    return next(named, None)


def in_force_on(day: str) -> str:
    """The last edition on or before this ISO date; empty before the first."""
    return max((entry.edition for entry in CATALOGUE if entry.edition <= day), default="")
