"""A text file without what a mail program, a Markdown editor or a spreadsheet put around it."""

import csv
import io
import re

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.reading.containers.hyphenation import rejoined
from arbitre_corpus.reading.containers.markdown import without_markdown
from arbitre_corpus.reading.containers.pagination import without_page_breaks

_QUOTE_MARKS = re.compile(r"^(?:> ?)+", re.MULTILINE)
_NUMBER_CELL = re.compile(r'^"?[0-9]{3}\.[0-9]{1,3}[a-z]{0,2}\.?"?([,;])(?! )', re.MULTILINE)
_NUMBER = re.compile(r'^"?[0-9]{3}\.[0-9]', re.MULTILINE)
_SAMPLE = 20_000


def text_of(source: str) -> str:
    """The text as its author wrote it."""
    sample = source[:_SAMPLE]
    if len(_QUOTE_MARKS.findall(sample)) * 2 > len(re.findall(r"\n\s?\S", sample)) + 1:
        source = _QUOTE_MARKS.sub("", source)
    if delimiter := _delimiter(sample):
        source = _cells(source, delimiter)
    return without_page_breaks(rejoined(without_markdown(source), keep_lines=True))


def _delimiter(sample: str) -> str:
    """What parts the cells, if this is a table with rule numbers in its first column."""
    found = _NUMBER_CELL.findall(sample)
    return str(found[0]) if len(found) * 2 > len(_NUMBER.findall(sample)) else ""


def _cells(source: str, delimiter: str) -> str:
    try:
        rows = list(csv.reader(io.StringIO(source, newline=""), delimiter=delimiter))
    except csv.Error as error:
        raise ArbitreError("it is a damaged table; save it again as CSV.") from error
    return "\n".join("\n".join(filter(None, row)) for row in rows)
