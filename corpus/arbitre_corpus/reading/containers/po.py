"""The entries of a gettext file, unless it is cut or damaged."""

import re

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import MAX_LINES, refuse_past

# Babel would take a string that lacks its closing quote, less its last letter.
_WELL_FORMED = re.compile(r'(?:#.*|(?:msg[a-z_]+(?:\[[0-9]\])? +)?"(?:[^"\\]|\\.)*+")?')


def catalog_of(text: str) -> Catalog:
    """The header and the entries that are not obsolete."""
    refuse_past(MAX_LINES, max(text.count("\n"), text.count("\r")), "lines")
    rows = [row.strip() for row in re.split(r"\r*\n|\r", text.lstrip("\ufeff").rstrip())]
    for number, row in enumerate(rows, start=1):
        if not _WELL_FORMED.fullmatch(row):
            raise _damage(number, len(rows))
    # Poedit keeps the earlier English of an obsolete entry, which Babel cannot read.
    rows = ["" if row.startswith("#~|") else row for row in rows]
    try:
        return read_po(rows, ignore_obsolete=True, abort_invalid=True)
    except PoFileError as error:
        is_last = not any(row.startswith("msgstr") for row in rows[error.lineno :])
        raise _damage(len(rows) if is_last else error.lineno + 1, len(rows)) from error
    except (ValueError, LookupError) as error:
        raise ArbitreError(
            "the header of this gettext file is damaged; open it in Poedit and save it again."
        ) from error


def _damage(line: int, lines: int) -> ArbitreError:
    if line == lines:
        return ArbitreError(
            f"this gettext file is cut off inside an entry, at line {line}; "
            "save or download it again."
        )
    return ArbitreError(
        f"line {line} of this gettext file is damaged; "
        'check its quotes, and write a quote inside a text as \\".'
    )
