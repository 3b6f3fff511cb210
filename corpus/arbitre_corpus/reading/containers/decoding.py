"""Bytes as text, or the reason why they are none."""

import re

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.saved_text import text_and_encoding

# What accents and ’ look like when UTF-8, DOS or Mac text is taken for Windows text.
_GARBLED = re.compile(r"Ã[©¨]|â[€\x80]|[‚ƒŽŠ‰](?<=[a-z].)|Õ(?<=[a-z].)[aeiouh]")


def decode(data: bytes, encoding: str) -> str:
    """The text of a file in this encoding or, given none, in the one that its bytes suggest."""
    text = (_as_named(data, encoding) if encoding else text_and_encoding(data)[0]).rstrip("\0")
    # Rich Text may hold a picture's bytes as they are.
    if "\0" not in text or text.startswith("{\\rtf"):
        return text
    if re.search(r"(?:[ -~]\0){20}", text[:2000]):
        raise ArbitreError(
            "its encoding is damaged, as when UTF-16 loses its byte-order mark; get a fresh "
            "copy or, if only the mark is lost, add --encoding utf-16-le."
        )
    raise ArbitreError("it is a binary file; give the rules as text, HTML, DOCX, RTF or PDF.")


def refuse_garbled(text: str) -> None:
    """Refuse a text that was, at some time, decoded as an encoding that it was not in."""
    if len(_GARBLED.findall(text[:200_000])) >= 3:
        raise ArbitreError(
            "its accents and quotes come out garbled, so its encoding is damaged or unusual; "
            "get a fresh copy, or add --encoding, such as cp850 or mac-roman."
        )


def _as_named(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeError as error:
        raise ArbitreError(
            f"it is not in the encoding {encoding}; name another with --encoding."
        ) from error
