"""A web page made from a PDF, whose scraps of text are placed by styles, as printed pages."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from bs4 import Tag

from arbitre_corpus.reading.containers.html_blocks import soup_of
from arbitre_corpus.reading.containers.pdf_lines import PrintedLine

_PLACED = re.compile(r"position: ?absolute; ?top: ?(-?[0-9]{1,6})px; ?left: ?(-?[0-9]{1,6})px")
_FONT = re.compile(r"\.(\w{1,20})\{font-size:([0-9]{1,3})px;(?:line-height:([0-9]{1,3})px)?")
_FEWEST_PLACED = 10
_USUAL_SIZE = 16
# The page gives no widths, so these are a serif face's, in ems.
_WIDTHS = {
    **dict.fromkeys(" .,;:'’iljt/", 0.27),
    **dict.fromkeys("frsI()-•", 0.35),
    **dict.fromkeys("acez“”", 0.44),
    **dict.fromkeys("mw", 0.75),
    **dict.fromkeys("MW—™", 0.95),
}
_WIDTH_ERROR = 0.06


def is_positioned(markup: str) -> bool:
    """Whether this is such a page."""
    return len(_PLACED.findall(markup)) >= _FEWEST_PLACED


def positioned_pages(markup: str) -> list[list[PrintedLine]]:
    """The lines of each page, cut where a wide space parts two cells."""
    fonts = {name: (int(size), int(height or 0)) for name, size, height in _FONT.findall(markup)}
    placed = soup_of(markup).find_all(style=_PLACED)
    return [
        _joined([scrap for tag in tags for scrap in _scraps(tag, fonts)])
        for _, tags in groupby(placed, key=lambda tag: id(tag.parent))
    ]


def _scraps(tag: Tag, fonts: dict[str, tuple[int, int]]) -> Iterator[PrintedLine]:
    top, left = map(int, _PLACED.findall(str(tag["style"]))[0])
    size, height = fonts.get("".join(tag.get_attribute_list("class")), (_USUAL_SIZE, 0))
    bold = all(string.find_parent("b") for string in tag.find_all(string=re.compile(r"\S")))
    text = "".join(
        "\n" if isinstance(each, Tag) else str(each).replace("\n", " ")
        for each in tag.descendants
        if not isinstance(each, Tag) or each.name == "br"
    )
    for index, line in enumerate(text.replace("\xa0", " ").split("\n")):
        scale = size * (1.05 if bold else 1)
        baseline = -(top + index * (height or size * 1.15) + size * 0.9)
        first_word = _width("".join(line.split()[:1])) * scale
        right = left + _width(line.rstrip()) * scale
        yield PrintedLine(line, left, right, first_word, baseline, baseline, size, bold)


def _width(text: str) -> float:
    return sum(_WIDTHS.get(letter, 0.68 if letter.isupper() else 0.5) for letter in text)


def _joined(scraps: list[PrintedLine]) -> list[PrintedLine]:
    """A change of font starts a new scrap, even inside a word."""
    lines: list[PrintedLine] = []
    reach = 0.0
    for scrap in scraps:
        last = lines[-1] if lines else None
        level = last is not None and abs(last.starts_at - scrap.starts_at) < last.size * 0.5
        if last and level and last.left <= scrap.left < reach:
            is_blank = not scrap.text.strip()
            right = last.right if is_blank else scrap.right
            bold = last.bold and (scrap.bold or not any(map(str.isalpha, scrap.text)))
            lines[-1] = replace(last, text=last.text + scrap.text, right=right, bold=bold)
        elif scrap.text.strip():
            lines.append(scrap)
        if scrap.text.strip():
            reach = scrap.right + (scrap.right - scrap.left) * _WIDTH_ERROR + scrap.size
    return [replace(line, text=line.text.strip()) for line in lines]
