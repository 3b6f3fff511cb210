"""The paragraphs and rows of a web page or a text that has no printed layout."""

import re
from collections import Counter
from dataclasses import replace
from itertools import groupby

from arbitre_corpus.reading.characters import plain, rows_of
from arbitre_corpus.reading.containers.html_blocks import blocks_of
from arbitre_corpus.reading.lines import ends_sentence, lines_of
from arbitre_corpus.reading.policy.cues import MARKER
from arbitre_corpus.reading.policy.passages import Passage
from arbitre_corpus.reading.policy.printed import as_printed, printed_passages

# Word ends a cell with a bell.
_CELL_BREAK = re.compile(r" *[\t\x07]+ *| \| ")
_LABEL = re.compile(r"^\s*([^\w\s]|\w{1,2}[.)]|[0-9]{1,2}\.[0-9]{1,2}\.?|\w+ [A-Z])\t+")
# Saved as text by Word, a table is one line with a bare carriage return after each cell.
_WORD_TABLE = re.compile(r"^(?:[^\r\n]{1,200}\r(?!\n)){4,400}", re.MULTILINE)
_LONGEST_WRAPPED, _SHORTEST_WRAPPED = 160, 50


def page_passages(markup: str) -> list[Passage]:
    """Menus and footers are left out, unless what is named like one holds most of the text."""
    blocks = blocks_of(markup)
    sizes = Counter[int]()
    for block in blocks:
        sizes[block.aside] += len(block.text)
    kept = {0, *(aside for aside, size in sizes.items() if size * 2 > sizes.total())}
    numbered = [(number, b) for number, b in enumerate(blocks, start=1) if b.aside in kept]
    passages: list[Passage] = []
    item = 0
    for _, group in groupby(numbered, key=lambda each: each[1].row or -each[0]):
        (number, first), *others = group
        cells = [" ".join(plain(b.text).split()) for b in (first, *(b for _, b in others))]
        if first.item != item and first.marker and not MARKER.match(cells[0]):
            cells[0] = f"{first.marker} {cells[0]}"
        item = first.item
        if any(cells):
            passages.append(Passage(number, tuple(filter(None, cells)), first.bold))
    return _mended(passages)


def text_passages(text: str) -> list[Passage]:
    """One paragraph a line, unless the lines were wrapped."""
    text = _WORD_TABLE.sub(_table, text) if "\r\n" in text else text
    rows = rows_of(text)
    lines = lines_of(text)
    long = [line.text for line in lines if len(line.text) > _SHORTEST_WRAPPED]
    is_wrapped = sum(len(line) > _LONGEST_WRAPPED for line in long) * 20 < len(long)
    if is_wrapped and sum(not ends_sentence(line) for line in long) * 2 > len(long):
        return printed_passages(as_printed([row.replace("\t", "    ") for row in rows]))
    passages = []
    for line in lines:
        cells = _CELL_BREAK.split(_LABEL.sub(r"\1 ", rows[line.number - 1]).strip("| "))
        if kept := tuple(filter(None, (" ".join(plain(cell).split()) for cell in cells))):
            passages.append(Passage(line.number, kept))
    return _mended(passages)


def _table(match: re.Match[str]) -> str:
    """Nothing marks the end of a row, so the header is taken to end at the first figure."""
    cells = match[0].split("\r")[:-1]
    width = next((i for i, cell in enumerate(cells) if cell[0].isdigit()), 0)
    if width < 2 or len(cells) % width:
        return match[0]
    return "".join("\t".join(cells[i : i + width]) + "\r\n" for i in range(0, len(cells), width))


def _mended(passages: list[Passage]) -> list[Passage]:
    """A page that was pasted from a PDF keeps some line breaks in the middle of a sentence."""
    mended: list[Passage] = []
    for passage in passages:
        last = mended[-1] if mended else passage
        is_rest = passage.text[0].islower() and not MARKER.match(passage.text)
        is_open = len(last.text) > _SHORTEST_WRAPPED and not ends_sentence(last.text)
        if mended and is_rest and is_open and len(last.cells) == len(passage.cells) == 1:
            mended[-1] = replace(last, cells=(f"{last.text} {passage.text}",))
        else:
            mended.append(passage)
    return mended
