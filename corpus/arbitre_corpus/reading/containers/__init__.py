"""A file's bytes as text, one paragraph or printed line a line, whatever holds them."""

import logging
import re
from importlib import import_module

from arbitre_corpus.errors import ArbitreError

_MARKUP = re.compile(
    r"<(?:!doctype html|html|head|body|meta|main|article|section|div|table"
    r"|[oud]l|li|p|br|pre|h[1-6])(?:\s[^<>]{0,500})?/?>",
    re.IGNORECASE,
)
# What accents and ’ look like when UTF-8, DOS or Mac text is taken for Windows text.
_GARBLED = re.compile(r"Ã[©¨]|â€|[‚ƒŽŠ‰](?<=[a-z].)|Õ(?<=[a-z].)[aeiouh]")
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def extract(data: bytes, container: str, encoding: str) -> tuple[str, str]:
    """The text and the kind of container, which the content tells unless `container` is given."""
    if data.startswith(_OLD_OFFICE):
        raise ArbitreError(
            "it is an old .doc file or a Word file with a password; "
            "open it and save it as .docx or text, without a password."
        )
    container = container or _by_signature(data)
    if container in ("docx", "pdf", "rtf"):
        # Each format's library takes long to load, so only the one needed is.
        return import_module(f"{__name__}.{container}").text_of(data), container
    text = _decode(data, encoding)
    if container == "html" or (not container and _is_markup(text)):
        return import_module(f"{__name__}.html").text_of(text), "html"
    return text, "text"


def _by_signature(data: bytes) -> str:
    if data.startswith(b"PK\x03\x04"):
        return "docx"
    if re.match(rb"\W{0,64}%PDF-", data):
        return "pdf"
    return "rtf" if re.match(rb"\W{0,8}\{\\rtf", data) else ""


def _is_markup(text: str) -> bool:
    """A text that only mentions a tag is not a page: a page opens with one, or is full of them."""
    opening = text[:100_000].lstrip("\ufeff \t\r\n")
    tags = len(_MARKUP.findall(opening))
    return (tags > 0 and opening[0] == "<") or (
        tags > 5 and "</" in opening and tags * 4 > opening.count("\n")
    )


def _decode(data: bytes, encoding: str) -> str:
    if encoding:
        try:
            text = data.decode(encoding)
            text.encode()
        except UnicodeError as error:
            raise ArbitreError(
                f"it is not in the encoding {encoding}; name another with --encoding."
            ) from error
    else:
        from bs4 import UnicodeDammit

        # It would print its own warning above ours.
        logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
        text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
        if len(_GARBLED.findall(text[:200_000])) >= 3:
            raise ArbitreError(
                "its accents and quotes come out garbled, so its encoding is damaged or unusual; "
                "get a fresh copy, or add --encoding, such as cp850 or mac-roman."
            )
    text = text.rstrip("\0")
    if "\0" in text:
        if re.search(r"(?:[ -~]\0){20}", text[:2000]):
            raise ArbitreError(
                "its encoding is damaged, as when UTF-16 loses its byte-order mark; get a fresh "
                "copy or, if only the mark is lost, add --encoding utf-16-le."
            )
        raise ArbitreError("it is a binary file; give the rules as text, HTML, DOCX, RTF or PDF.")
    return text
