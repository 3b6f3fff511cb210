"""Printed pages made into paragraphs and rows, from where each line stands."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, pairwise

from arbitre_corpus.reading.characters import plain
from arbitre_corpus.reading.containers.hyphenation import rejoined
from arbitre_corpus.reading.containers.pdf import Page, without_running_lines
from arbitre_corpus.reading.containers.pdf_lines import PrintedLine
from arbitre_corpus.reading.lines import ends_sentence
from arbitre_corpus.reading.policy.cues import BULLETS, LEADER, MARKER, is_cue, part_of
from arbitre_corpus.reading.policy.passages import Passage
from arbitre_corpus.reading.policy.tables import Level, rows_of

_LABEL = re.compile(rf"[{BULLETS}o*-]|[A-Za-z][.)]|[0-9]{{1,2}}\.(?:[0-9]{{1,2}}\.?)?")
_DIVIDED = re.compile(r"(?<=\w)-$")
_NUMBERED = re.compile(r"[0-9]{1,2}\.[0-9]{1,2}[.:]? [A-ZÀ-Ý]")
_CHANGE = re.compile(r"(?:(?:Section )?[0-9]{1,2}\.[0-9]{1,2}|Appendix [A-Z]|General): ")
_GAP = 1.15


@dataclass(frozen=True, slots=True)
class _Row:
    cells: Level
    after_gap: bool
    opens_page: bool


def printed_passages(pages: list[Page]) -> list[Passage]:
    """In reading order, which a PDF does not keep: it may draw a page's boxes last."""
    ordered = [[cell for level in _levels(page) for cell in level] for page in pages]
    levels = [_levels(page) for page in without_running_lines(ordered)]
    if not any(levels):
        return []
    leading = _leading(levels)
    edges = sorted(cell.right for page in levels for level in page for cell in level)
    margin = edges[len(edges) * 9 // 10]
    rows = [row for page in levels for row in _rows(page, leading, margin)]
    passages: list[Passage] = []
    for number, above, row in zip(count(1), [None, *rows], rows, strict=False):
        texts = tuple(cell.text for cell in row.cells)
        bold = row.cells[0].bold
        if above and _runs_on(above, row, margin):
            last = passages[-1]
            passages[-1] = Passage(last.line, (_joined(last.text, texts[0]),), last.bold and bold)
        else:
            passages.append(Passage(number, texts, bold))
    whole = rejoined("\n\n".join("\t".join(each.cells) for each in passages)).split("\n\n")
    return [replace(p, cells=tuple(t.split("\t"))) for p, t in zip(passages, whole, strict=True)]


def _levels(page: Page) -> list[Level]:
    """The cells at each height, from the top."""
    levels: list[Level] = []
    for cell in sorted(page, key=lambda cell: -cell.starts_at):
        if not (text := " ".join(plain(cell.text).split())):
            continue
        if not levels or levels[-1][0].starts_at - cell.starts_at > cell.size * 0.35:
            levels.append([])
        levels[-1].append(replace(cell, text=text))
    return [_labelled(sorted(level, key=lambda cell: cell.left)) for level in levels]


def _labelled(level: Level) -> Level:
    """A tab after a bullet or a number opens no cell, and nor does one in the contents."""
    if len(level) > 1 and level[-1].text == ".":
        level = [*level[:-2], replace(level[-2], text=f"{level[-2].text}.")]
    while len(level) > 1 and (_LABEL.fullmatch(level[0].text) or LEADER.search(level[0].text)):
        label, cell, *rest = level
        text = f"{'◦' if label.text == 'o' else label.text} {cell.text}"
        level = [replace(cell, text=text, left=label.left), *rest]
    return level


def _leading(pages: list[list[Level]]) -> float:
    """The drop from one line of a paragraph to the next."""
    drops = [
        above[0].starts_at - below[0].starts_at
        for page in pages
        for above, below in pairwise(page)
        if below[0].text[0].islower()
    ]
    if not drops:
        return next(page for page in pages if page)[0][0].size * 1.2
    usual = Counter(map(round, drops)).most_common(1)[0][0]
    near = [drop for drop in drops if abs(drop - usual) <= 1]
    return sum(near) / len(near)


def _rows(page: list[Level], leading: float, margin: float) -> Iterator[_Row]:
    stanzas: list[list[Level]] = []
    for level in _with_boxes_apart(page, margin):
        drop = stanzas[-1][-1][0].starts_at - level[0].starts_at if stanzas else 0
        if not stanzas or not 0 < drop <= leading * _GAP:
            stanzas.append([])
        stanzas[-1].append(level)
    for position, stanza in enumerate(stanzas):
        for index, cells in enumerate(_list_in_columns(stanza) or rows_of(stanza, leading)):
            yield _Row(cells, position > 0 and index == 0, position == index == 0)


def _list_in_columns(stanza: list[Level]) -> list[Level]:
    """A long list of cards is set in two columns, which are read one after the other."""
    cells = [cell for level in stanza for cell in level]
    bullets = [cell for cell in cells if cell.text[0] in BULLETS]
    first = min((cell.left for cell in bullets), default=0)
    second = min((c.left - c.size for c in bullets if c.left > first + c.size * 8), default=0)
    return [[cell] for cell in sorted(cells, key=lambda c: c.left > second)] if second else []


def _with_boxes_apart(page: list[Level], margin: float) -> list[Level]:
    """From 2010 to 2015 a penalty is in a box that floats near the heading, above or below it."""
    beside = [cell for level in page for cell in level if cell.left > margin * 0.75]
    for label, value in pairwise(beside):
        reach = label.size * 3
        if is_cue(label.text, "penalty") and label.starts_at - value.starts_at < reach:
            page = [
                kept for level in page if (kept := [c for c in level if c not in (label, value)])
            ]
            above = [i for i, (c, *_) in enumerate(page) if c.starts_at > label.starts_at - reach]
            heading = max((i for i in above if _NUMBERED.match(page[i][0].text)), default=-1)
            # At no height on the page, it has a gap on both sides.
            box = replace(label, text=f"{label.text}: {value.text}", starts_at=float("inf"))
            page.insert(heading + 1, [box])
    return page


def _runs_on(before: _Row, row: _Row, margin: float) -> bool:
    """Whether this line is the rest of the paragraph above."""
    above, line = before.cells[0], row.cells[0]
    if len(before.cells) > 1 or len(row.cells) > 1 or LEADER.search(above.text + line.text):
        return False
    is_open = not ends_sentence(above.text)
    if marker := MARKER.match(line.text):
        # "…as in Appendix" may wrap before "C. The next sentence".
        is_label = line.left < above.left - 1 or not marker[0][0].isalnum()
        if is_label or not is_open or MARKER.match(above.text):
            return False
    is_full = above.right + line.first_word + line.size * 1.5 > margin
    if line.text[0].islower() and is_open:
        return is_full or not row.after_gap
    if row.after_gap or line.left < above.left - line.size:
        return False
    if line.bold != above.bold and not (is_open and is_full and not row.opens_page):
        return False
    if (
        _CHANGE.match(line.text)
        or part_of(line.text)
        or (_NUMBERED.match(line.text) and not is_open)
    ):
        return False
    hangs = MARKER.match(above.text) is not None and line.left > above.left + line.size / 2
    return hangs or (is_full and not (MARKER.match(above.text) and not is_open))


def _joined(above: str, below: str) -> str:
    if _DIVIDED.search(above):
        return f"{above[:-1]}\x02{below}"
    is_glued = above.endswith(("—", "/")) and not above.endswith((" —", " /"))
    return above + below if is_glued else f"{above} {below}"


def as_printed(rows: list[str]) -> list[Page]:
    """A text that was wrapped by hand or copied from a PDF, in a face of one width."""
    page = []
    for number, row in enumerate(rows):
        for cell in re.finditer(r"\S+(?: {1,2}\S+)*", row):
            word = len(cell[0].split()[0])
            # A copy from a PDF was set in a proportional face, so its full lines vary in length.
            page.append(
                PrintedLine(cell[0], cell.start(), cell.end(), word + 8, -number, -number, 1)
            )
    return [page]
