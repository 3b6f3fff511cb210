"""The printed lines of a PDF, with where each stands on its page."""

import re
from dataclasses import dataclass
from typing import Any

import pypdfium2

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import MAX_LINES, MAX_PDF_PAGES, refuse_oversize, refuse_past

_LINE = re.compile(r"(\S+)(?:[^\r\n]*\S)?")


@dataclass(frozen=True, slots=True)
class PrintedLine:
    """Lengths are in points, from the page's lower left corner."""

    text: str
    left: float
    right: float
    first_word: float
    """Its width, which tells whether it would have fitted on the line above."""
    starts_at: float
    ends_at: float
    """Lower than `starts_at` where PDFium has joined two lines at a hyphen."""


def printed_pages(data: bytes) -> list[list[PrintedLine]]:
    """The lines of each page."""
    pages, size, count = [], 0, 0
    try:
        document = pypdfium2.PdfDocument(data)
        try:
            refuse_past(MAX_PDF_PAGES, len(document), "pages")
            for page in document:
                characters = page.get_textpage()
                refuse_oversize(size := size + characters.count_chars(), " once unpacked")
                pages.append(_lines(characters))
                refuse_past(MAX_LINES, count := count + len(pages[-1]), "lines")
                page.close()
        finally:
            document.close()
    except pypdfium2.PdfiumError as error:
        if re.search("password|security", str(error), re.IGNORECASE):
            raise ArbitreError(
                "it is an encrypted PDF; open it with its password and save a copy without one."
            ) from error
        raise ArbitreError("it is a damaged PDF; download it again.") from error
    return pages


def _lines(characters: Any) -> list[PrintedLine]:
    def box(position: int) -> Any:
        index = pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(characters, position)
        return characters.get_charbox(max(index, 0), loose=True)

    lines = []
    for match in _LINE.finditer(characters.get_text_range()):
        first, word_end, last = box(match.start()), box(match.end(1) - 1), box(match.end() - 1)
        width = abs(word_end[2] - first[0])
        lines.append(PrintedLine(match[0], first[0], last[2], width, first[1], last[1]))
    return lines
