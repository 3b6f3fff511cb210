"""The record that a build leaves in its folder, by which the next one knows its own files."""

import json
import zlib
from dataclasses import asdict, dataclass, field
from pathlib import Path

from arbitre_corpus.errors import ArbitreError

RECORD = ".arbitre-site.json"

Checksums = dict[str, int]
"""The CRC-32 of each file, by its path from the site's root."""


@dataclass(frozen=True, slots=True)
class Record:
    """What a build made, and from what."""

    stamp: str = ""
    versions: dict[str, str] = field(default_factory=dict)
    files: dict[str, Checksums] = field(default_factory=dict)
    """By part."""
    format: int = 1

    def is_intact(self, folder: Path, part: str) -> bool:
        """Whether a part's files are still as they were made."""
        try:
            made = self.files[part].items()
            return all(zlib.crc32((folder / name).read_bytes()) == crc for name, crc in made)
        except (OSError, KeyError):
            return False

    def save(self, folder: Path) -> None:
        """Write the record into its folder."""
        (folder / RECORD).write_text(json.dumps(asdict(self)), "utf-8")


def read_record(folder: Path) -> Record:
    """The record of the last build; a blank one for a folder that is new or empty."""
    if not folder.exists() or not any(folder.iterdir()):
        return Record()
    if not (folder / RECORD).is_file():
        raise ArbitreError(
            f"{folder} holds files that `arbitre build` did not make: give a new or empty folder."
        )
    try:
        stored = json.loads((folder / RECORD).read_bytes())
        files = {part: dict(made) for part, made in stored["files"].items()}
        return Record(stored["stamp"], dict(stored["versions"]), files)
    except (ValueError, TypeError, KeyError, AttributeError):
        raise ArbitreError(
            f"{folder / RECORD} is damaged, so the build cannot tell its own files from yours: "
            "delete that folder, or give a new one."
        ) from None
