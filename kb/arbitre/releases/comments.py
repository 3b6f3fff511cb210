"""Reading a library's comments on releases, from the TOML that `docs/diffs.md` describes."""

import re
from dataclasses import dataclass
from pathlib import Path

from arbitre.text.typed_numbers import typed_number
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.user_tables import Table, tables_of

FILE_NAME = "comments.toml"
_VERSION = 1
_MOST_BYTES = 1_000_000
_SHARED = ("edition", "language", "by")
"""The head of the file may give these for all its comments."""
_SUBJECTS = ("rule", "old_rule", "term")
_EDITION = re.compile(r"\d{4}-\d\d-\d\d|[A-Za-z0-9]{2,4}")


@dataclass(frozen=True, slots=True)
class Comment:
    """What a person says of one change or, with no subject, of a whole release."""

    edition: str
    """A date or a set code."""
    language: str
    by: str
    paragraphs: tuple[str, ...]
    rule: str = ""
    old_rule: str = ""
    """Its number in the edition before."""
    term: str = ""
    line: int = 0


def comments_in(folder: Path | None) -> tuple[Comment, ...]:
    """Those of a library's folder, or an error that names the line and the fault."""
    if folder is None or not (path := folder / FILE_NAME).is_file():
        return ()
    if path.stat().st_size > _MOST_BYTES:
        raise ArbitreError(f"{FILE_NAME} is larger than {_MOST_BYTES // 10**6} MB.")
    head, tables = tables_of(path.read_bytes(), FILE_NAME, "comment")
    version = head.fields.get("version")
    if type(version) is int and version > _VERSION:
        raise head.fault("version", f"version {version} is for a later Arbitre: upgrade to it.")
    if (head.fields or tables) and str(version) != str(_VERSION):
        raise head.fault("version", f"the file must open with `version = {_VERSION}`.")
    head.refuse_unknown(("version", *_SHARED), " Start each comment with a line `[[comment]]`.")
    return tuple(_comment(table, head) for table in tables)


def _comment(table: Table, head: Table) -> Comment:
    table.refuse_unknown((*_SHARED, *_SUBJECTS, "text"))
    subjects = [name for name in _SUBJECTS if name in table.fields]
    if len(subjects) > 1:
        raise table.fault(subjects[1], f"give `{subjects[0]}` or `{subjects[1]}`, not both.")
    values = {
        name: _value(head if name in head.fields.keys() - table.fields.keys() else table, name)
        for name in (*_SHARED, *subjects)
    }
    paragraphs = re.split(r"\n\s*\n", _value(table, "text"))
    return Comment(**values, paragraphs=tuple(paragraphs), line=table.line_of("".join(subjects)))


def _value(table: Table, name: str) -> str:
    if name not in table.fields:
        raise table.fault(name, f"this comment has no `{name}`.")
    # TOML reads a date without quotes as a date. A rule's number without them could lose a zero.
    given = str(table.fields[name]) if name == "edition" else table.fields[name]
    if not isinstance(given, str) or not (text := given.strip()):
        raise table.fault(name, f'give the {name} in quotes, as `{name} = "…"`.')
    if name == "edition" and not _EDITION.fullmatch(text):
        raise table.fault(name, "the edition is a date such as 2026-08-07, or a set code.")
    if name == "language" and (text := text.lower()) not in ("en", "fr"):
        raise table.fault(name, 'the language is "en" or "fr".')
    if name in ("rule", "old_rule") and not (text := typed_number(text) or ""):
        raise table.fault(name, 'give one number, such as "702.19b".')
    return text
