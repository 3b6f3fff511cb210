"""What a user may say about a source, in place of what its content tells."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from arbitre_corpus import catalogue
from arbitre_corpus.books import book_named
from arbitre_corpus.errors import ArbitreError

CONTAINERS = ("text", "docx", "html", "rtf", "pdf")
LAYOUTS = ("page", "digest", "draft", "prose")
GETTEXT = "po"
FORMATS = (*CONTAINERS, *LAYOUTS, GETTEXT)
"""The more faithful to the official wording, the earlier."""
UNDATED_EDITIONS = ("2004-draft", "melee-prose")
LONGEST_CREDIT = 300


@dataclass(frozen=True, slots=True)
class Flags:
    """Each is empty where the content decides."""

    language: str = ""
    edition: str = ""
    format: str = ""
    encoding: str = ""
    credit: str = ""
    document: str = ""


def checked_flags(
    language: str | None = None,
    edition: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    credit: str | None = None,
    document: str | None = None,
) -> Flags:
    """The flags in their one spelling, or a refusal of the first that is wrong."""
    return Flags(
        _language(language) if language else "",
        edition_id(edition) if edition else "",
        _format(format) if format else "",
        _encoding(encoding) if encoding else "",
        _credit(credit) if credit else "",
        book_named(document),
    )


def edition_id(name: str) -> str:
    """The id for a date, a set code, `latest` or the name of an undated edition."""
    if entry := catalogue.find(name):
        return entry.edition
    name = name.strip().lower()
    if name in UNDATED_EDITIONS:
        return name
    with suppress(ValueError):
        return date.fromisoformat(name).isoformat()
    raise ArbitreError(
        f"“{name}” names no edition: give a date such as 2011-02-04, a set code such as MBS, "
        f"{' or '.join(UNDATED_EDITIONS)}."
    )


def _language(code: str) -> str:
    if match := re.fullmatch(r"([a-z]{2})(?:[-_][a-z]{2})?", code.strip().lower()):
        return match[1]
    raise ArbitreError(f"“{code}” names no language: give a two-letter code such as en or fr.")


def _format(name: str) -> str:
    name = name.strip().lower()
    name = {"txt": "text", "htm": "html", "gettext": GETTEXT}.get(name, name)
    if name not in FORMATS:
        raise ArbitreError(f"“{name}” names no format: give one of {', '.join(FORMATS)}.")
    return name


def _credit(text: str) -> str:
    if len(text) > LONGEST_CREDIT:
        raise ArbitreError(f"A credit has at most {LONGEST_CREDIT} characters: shorten it.")
    # An argument may be in no encoding at all, and pages will show it.
    return " ".join(os.fsencode(text).decode("utf-8", "replace").split())


def _encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError) as error:
        raise ArbitreError(
            f"“{name}” names no text encoding: give one such as utf-8, cp437 or mac-roman."
        ) from error
    return name.lower()
