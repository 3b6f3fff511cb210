"""A PDF as wrapped text, with a blank line for a gap and a final space for a full line."""

import re
from collections import Counter
from itertools import pairwise

from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.reading.containers.hyphenation import rejoined
from arbitre_corpus.reading.containers.pdf_lines import PrintedLine, printed_pages
from arbitre_corpus.reading.lines import ends_sentence
from arbitre_corpus.reading.openings import rule_opening

Page = list[PrintedLine]

_MARGIN_LINES = 3


def text_of(data: bytes) -> str:
    """The lines of every page, marked so that they unwrap as those of a text file do."""
    pages = printed_pages(data)
    if not any(pages):
        raise ArbitreError(
            "it is a scanned PDF with no text in it; run text recognition (OCR) on it first."
        )
    running = _running_shapes(pages)
    # A running head may be all that dates the edition, so one copy stays, above everything.
    heads = {_shape(x): x.text for page in pages[:2] for x in page if _shape(x) in running}
    above = "".join(f"{text}\n\n" for text in heads.values() if re.search(r"[0-9]{4}", text))
    return above + rejoined(_laid_out([_trimmed(page, running) for page in pages]))


def without_running_lines(pages: list[Page]) -> list[Page]:
    """The pages without their numbers, heads and feet."""
    running = _running_shapes(pages)
    return [_trimmed(page, running) for page in pages]


def _shape(line: PrintedLine) -> tuple[str, int]:
    return re.sub(r"[0-9]+", "0", line.text), round(line.starts_at / 4)


def _running_shapes(pages: list[Page]) -> set[tuple[str, int]]:
    """The lines that recur, numbers aside, at one height of the top or foot of many pages."""
    edges = (page[:_MARGIN_LINES] + page[-_MARGIN_LINES:] for page in pages)
    counts = Counter(
        shape
        for edge in edges
        for shape in {_shape(line) for line in edge if not rule_opening(line.text)}
    )
    return {
        shape
        for shape, count in counts.items()
        if count >= max(3 if ends_sentence(shape[0]) else 2, len(pages) * 0.4)
    }


def _trimmed(page: Page, running: set[tuple[str, int]]) -> Page:
    inner = range(_MARGIN_LINES, len(page) - _MARGIN_LINES)
    return [x for index, x in enumerate(page) if index in inner or _shape(x) not in running]


def _laid_out(pages: list[Page]) -> str:
    lines = [line for page in pages for line in page]
    if not lines:
        return ""
    left = min(line.left for line in lines)
    right = sorted(line.right for line in lines)[len(lines) * 49 // 50]
    # Examples are often set a little narrower than rules.
    full = right - (right - left) * 0.1
    drops = [
        round(above.ends_at - below.starts_at, 1)
        for page in pages
        for above, below in pairwise(page)
        if below.text[0].islower()
    ]
    leading = Counter(drops).most_common(1)[0][0] if drops else float("inf")
    page_ends = {id(page[-1]) for page in pages if page}
    pieces: list[str] = []
    for above, below in pairwise(lines):
        gap = id(above) not in page_ends and above.ends_at - below.starts_at > leading * 1.3
        gap = gap and not below.text[0].islower()
        wrapped = above.right + below.first_word > full
        pieces += (above.text, "\n\n" if gap else " \n" if wrapped else "\n")
    return "".join(pieces) + lines[-1].text
