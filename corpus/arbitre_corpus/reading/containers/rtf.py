"""The paragraphs of a Rich Text file."""

import re
from collections.abc import Callable

from striprtf.striprtf import rtf_to_text

from arbitre_corpus.errors import ArbitreError

_to_text: Callable[..., str] = rtf_to_text


def text_of(data: bytes) -> str:
    """One paragraph or table cell a line."""
    # Some writers leave accented letters as raw bytes; as escapes they follow the file's code page.
    escaped = re.sub(rb"[\x80-\xff]", lambda byte: b"\\'%02x" % byte[0][0], data).decode("ascii")
    try:
        text = _to_text(re.sub(r"\\cell\b", r"\\par", escaped), errors="replace")
    except (LookupError, ValueError, TypeError, OverflowError) as error:
        raise ArbitreError("it is a damaged RTF file; open it and save it as text.") from error
    # RTF spells a character beyond the basic plane as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
