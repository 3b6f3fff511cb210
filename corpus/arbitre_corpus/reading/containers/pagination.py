"""A printed text's pages, as `pdftotext` or a copy from a PDF leaves them, run together."""

import re
from itertools import pairwise

from arbitre_corpus.limits import MAX_LINES, refuse_past

_FOLIO = re.compile(r"Page [0-9]{1,4} ?(?:of|sur|von|/) ?[0-9]{1,4} *(?=[\r\n\f]|$)")
_BARE_FOLIO = re.compile(r"(?:Page |- )?[0-9]{1,4}(?: -)?")
_SHORTEST_FULL_LINE = 50


def without_page_breaks(text: str) -> str:
    """The text without page numbers, and without a gap where a page ends on a long line."""
    text = _FOLIO.sub("\f", text)
    if "\f" not in text:
        return text
    refuse_past(MAX_LINES, text.count("\f") + text.count("\n"), "lines")
    pages = [rows for page in text.split("\f") if (rows := _trimmed(page.splitlines()))]
    joined = pages[0][:] if pages else []
    for before, page in pairwise(pages):
        runs_on = len(before[-1].strip()) >= _SHORTEST_FULL_LINE
        joined += page if runs_on else ["", *page]
    return "\n".join(joined)


def _trimmed(rows: list[str]) -> list[str]:
    filled = [index for index, row in enumerate(rows) if row.strip()]
    if filled and _BARE_FOLIO.fullmatch(rows[filled[-1]].strip()):
        filled.pop()
    elif filled and _BARE_FOLIO.fullmatch(rows[filled[0]].strip()):
        filled.pop(0)
    return rows[filled[0] : filled[-1] + 1] if filled else []
