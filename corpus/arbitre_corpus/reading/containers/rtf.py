"""The paragraphs of a Rich Text file."""

import re
from collections.abc import Callable

from striprtf.striprtf import rtf_to_text

from arbitre_corpus.errors import ArbitreError

_to_text: Callable[..., str] = rtf_to_text


def text_of(source: str) -> str:
    """One paragraph or table cell a line."""
    # striprtf would print a link's address after its text, which it finds by this word.
    source = re.sub(r"\\cell\b", r"\\par", re.sub(r"(?i)HYPERLINK(?=\s\")", "LINK", source))
    try:
        text = _to_text(source, errors="replace")
    except (LookupError, ValueError, TypeError, OverflowError) as error:
        raise ArbitreError("it is a damaged RTF file; open it and save it as text.") from error
    # RTF spells a character beyond the basic plane as two halves.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
