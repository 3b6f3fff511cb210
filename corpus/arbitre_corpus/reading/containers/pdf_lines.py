"""The printed lines of a PDF, with where each stands on its page."""

import ctypes
import re
from dataclasses import dataclass
from functools import partial
from typing import Any

import pypdfium2

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.limits import MAX_LINES, MAX_PDF_PAGES, refuse_oversize, refuse_past

_LINE = re.compile(r"(\S+)(?:[^\r\n]*\S)?")
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_TALLEST, _USUAL_SIZE = 30, 11
_ASTRAL, _FILLER = re.compile("[\U00010000-\U0010ffff]"), "\0"
_HYPHENS = str.maketrans("\x02\ufffe", "--", _FILLER)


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
    size: float = 0
    """This and `bold` are known only of a line that was read in cells."""
    bold: bool = False


def printed_pages(data: bytes, *, in_cells: bool = False) -> list[list[PrintedLine]]:
    """The lines of each page. `in_cells` cuts them at wide spaces, which takes longer."""
    pages, size, count = [], 0, 0
    try:
        document = pypdfium2.PdfDocument(data)
        try:
            refuse_past(MAX_PDF_PAGES, len(document), "pages")
            for page in document:
                characters = page.get_textpage()
                refuse_oversize(size := size + characters.count_chars(), " once unpacked")
                pages.append(_cells(characters) if in_cells else _lines(characters))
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


def _index(characters: Any, position: int) -> int:
    return max(int(pypdfium2.raw.FPDFText_GetCharIndexFromTextIndex(characters.raw, position)), 0)


def _box(characters: Any, position: int) -> Any:
    return characters.get_charbox(_index(characters, position), loose=True)


def _lines(characters: Any) -> list[PrintedLine]:
    box = partial(_box, characters)
    lines = []
    for match in _LINE.finditer(characters.get_text_range()):
        first, word_end, last = box(match.start()), box(match.end(1) - 1), box(match.end() - 1)
        width = abs(word_end[2] - first[0])
        lines.append(PrintedLine(match[0], first[0], last[2], width, first[1], last[1]))
    return lines


@dataclass(slots=True)
class _Cell:
    """Words on one line, which more may join."""

    text: str
    left: float
    right: float
    first_word: float
    baseline: float
    size: float
    first: int
    """The index of its first character."""
    bold: bool = False

    def is_followed_by(self, word: "_Cell") -> bool:
        size = max(self.size, word.size)
        is_level = abs(self.baseline - word.baseline) < size * 0.6
        return is_level and -size < word.left - self.right < size * 1.1


def _cells(characters: Any) -> list[PrintedLine]:
    cells: list[_Cell] = []
    end = 0
    # PDFium counts a letter of a formula as two characters.
    text = _ASTRAL.sub(lambda letter: letter[0] + _FILLER, characters.get_text_range())
    for match in _WORD.finditer(text):
        word = _word(characters, match)
        if cells and (last := cells[-1]).is_followed_by(word):
            # PDFium breaks the line around a superscript.
            is_near = word.left - last.right < max(last.size, word.size) * 0.1
            last.text += (
                word.text if is_near and "\n" in text[end : match.start()] else f" {word.text}"
            )
            last.right = word.right
            last.bold = last.bold and (not word.text[0].isalpha() or _is_bold(characters, word))
        else:
            word.bold = _is_bold(characters, word)
            cells.append(word)
        end = match.end()
    return [
        PrintedLine(c.text, c.left, c.right, c.first_word, c.baseline, c.baseline, c.size, c.bold)
        for c in cells
    ]


def _word(characters: Any, match: re.Match[str]) -> _Cell:
    first, x, baseline = _index(characters, match.start()), ctypes.c_double(), ctypes.c_double()
    left, bottom, _, top = characters.get_charbox(first, loose=True)
    right = _box(characters, match.end() - 1)[2]
    pypdfium2.raw.FPDFText_GetCharOrigin(characters.raw, first, x, baseline)
    # A font for formulas claims the height of its tallest sign.
    size = (top - bottom) / 1.1
    size = size if size < _TALLEST else _USUAL_SIZE
    return _Cell(
        match[0].translate(_HYPHENS), left, right, right - left, baseline.value, size, first
    )


def _is_bold(characters: Any, word: _Cell) -> bool:
    font = ctypes.create_string_buffer(128)
    pypdfium2.raw.FPDFText_GetFontInfo(characters.raw, word.first, font, len(font), None)
    return b"bold" in font.value.lower()
