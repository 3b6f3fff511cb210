"""The choice of a reader for a source."""

import hashlib
import re
from dataclasses import dataclass, replace
from itertools import takewhile
from pathlib import Path

from arbitre_corpus.catalogue import BY_CHECKSUM
from arbitre_corpus.document import Diagnostic, Document
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import GETTEXT, LAYOUTS, Flags, checked_flags
from arbitre_corpus.limits import read_limited, refuse_oversize
from arbitre_corpus.reading.containers import extract
from arbitre_corpus.reading.credits import translators
from arbitre_corpus.reading.digest import STAMP, read_digest
from arbitre_corpus.reading.draft import AMENDMENT, read_draft
from arbitre_corpus.reading.lines import Line, lines_of
from arbitre_corpus.reading.losses import with_losses
from arbitre_corpus.reading.policy import read_policy, read_policy_pdf
from arbitre_corpus.reading.prose import known_prose, read_prose
from arbitre_corpus.reading.rulebook import has_site_menu, read_rulebook
from arbitre_corpus.reading.unwrapping import unwrap

_UNREAD_RULE = re.compile(r".{0,60}[0-9]{3}\.[0-9].{40}")


@dataclass(frozen=True, slots=True)
class Reading:
    """What one file holds."""

    format: str
    documents: tuple[Document, ...]
    credit: str = ""
    """Who translated it, where it says."""


def read_file(
    path: Path | str,
    *,
    language: str | None = None,
    edition: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    document: str | None = None,
) -> tuple[Document, ...]:
    """A document for each language that the file shows. An argument overrides the content."""
    flags = checked_flags(language, edition, format, encoding, document=document)
    try:
        data = read_limited(Path(path))
    except ArbitreError as error:
        raise ArbitreError(f"{path}: {error}") from error
    return read_bytes(data, str(path), flags).documents


def read_bytes(data: bytes, name: str, flags: Flags) -> Reading:
    """Read a source. Its `name` serves only to say which one was refused."""
    try:
        return _read(data, flags)
    except ArbitreError as error:
        raise ArbitreError(f"{name}: {error}") from error


def _read(data: bytes, flags: Flags) -> Reading:
    refuse_oversize(len(data))
    entry = BY_CHECKSUM.get(hashlib.sha256(data).hexdigest())
    is_known_pdf = entry and entry.book and not flags.format and data.startswith(b"%PDF-")
    if is_known_pdf and (known := read_policy_pdf(data, flags)):
        return Reading("pdf", (_flagged(known, flags),))
    extracted = extract(
        data,
        "" if flags.format in LAYOUTS else flags.format,
        flags.encoding or (entry.encoding if entry else ""),
    )
    text, container, _ = extracted
    if container == GETTEXT:
        # Babel takes long to load.
        from arbitre_corpus.reading.gettext import read_gettext

        document, credit = read_gettext(text, flags.language)
        return Reading(GETTEXT, (_flagged(document, flags),), credit)
    lines = lines_of(text)
    if not lines:
        raise ArbitreError("it is empty; save or download it again.")
    may_be_policy = (not entry or entry.book) and flags.format not in LAYOUTS
    if may_be_policy and (policy := read_policy(data, extracted, flags)):
        credit = translators(lines) if policy.language != "en" else ""
        return Reading(container, (_flagged(with_losses(policy, lines), flags),), credit)
    layout = flags.format if flags.format in LAYOUTS else "" if entry else _layout(lines)
    credit = ""
    if layout == "prose":
        documents = read_prose(lines, flags.language)
    elif layout == "digest":
        documents = read_digest(lines, flags.language)
    elif layout == "draft":
        documents = read_draft(lines, flags.language)
    else:
        paragraphs = unwrap(lines)
        if container != "html" and has_site_menu(paragraphs):
            layout = "page"
        page = layout == "page" or container == "html"
        documents = read_rulebook(paragraphs, flags.language, page=page)
        if any(document.language != "en" for document in documents):
            credit = translators(paragraphs)
    if not any(
        each.rules or each.amendments or _is_glossary_page(each, lines) for each in documents
    ):
        raise ArbitreError(
            "it holds no numbered rule, such as 100.1; "
            "for rules without numbers, add --format prose and --edition, "
            "or --document for policy without its title."
        )
    if not entry or flags.encoding:
        documents = tuple(with_losses(each, lines) for each in documents)
    return Reading(layout or container, tuple(_flagged(each, flags) for each in documents), credit)


def _is_glossary_page(document: Document, lines: list[Line]) -> bool:
    """A translation comes a page at a time. Rules above a glossary, though, went unread."""
    above = takewhile(lambda line: line.text != document.glossary[0].term, lines)
    return (
        document.language != "en"
        and bool(document.glossary)
        and sum(bool(_UNREAD_RULE.match(line.text)) for line in above) < 3
    )


def _layout(lines: list[Line]) -> str:
    text = "\n".join(line.text for line in lines)
    if STAMP.search(text):
        return "digest"
    if len(AMENDMENT.findall(text)) >= 2:
        return "draft"
    return "prose" if known_prose(text) else ""


def _flagged(document: Document, flags: Flags) -> Document:
    notes = document.diagnostics
    if flags.edition and document.edition not in ("", flags.edition):
        message = f"Read as edition {flags.edition}, though the text says {document.edition}."
        notes = (Diagnostic("edition-overridden", 0, message), *notes)
    return replace(document, edition=flags.edition or document.edition, diagnostics=notes)
