"""The warning that a source lost characters before it came here."""

import re
from dataclasses import replace

from arbitre_corpus.document import Diagnostic, Document
from arbitre_corpus.reading.lines import Line

# The replacement character, and UTF-8 that was once taken for Windows text.
_LOST = re.compile("\ufffd|Ã©|â€")
# Saving as ASCII leaves `?` for an accent. In English it may as well stand for a dash.
_LOST_OR_UNACCENTED = re.compile(_LOST.pattern + r"|\?(?<=[a-z]\?)[a-z]++(?!=)")


def with_losses(document: Document, lines: list[Line]) -> Document:
    """The document, with a diagnostic at the first of its source's lines that shows a loss."""
    sign = _LOST if document.language == "en" else _LOST_OR_UNACCENTED
    first = next((line for line in lines if sign.search(line.text)), None)
    if first is None:
        return document
    message = "Some characters were lost before this file was saved, or need --encoding."
    note = Diagnostic("lost-characters", first.number, message)
    return replace(document, diagnostics=(note, *document.diagnostics))
