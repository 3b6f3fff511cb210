"""The rows of a printed table, whose cells may take several lines."""

from collections import Counter
from dataclasses import replace
from itertools import groupby, pairwise

from arbitre_corpus.reading.containers.pdf_lines import PrintedLine

Level = list[PrintedLine]
"""What stands at one height, from the left."""

_LONGEST_ROW = 60


def rows_of(stanza: list[Level], leading: float) -> list[Level]:
    """Lines with no gap between them, as rows. A line of prose is a row of one cell."""
    if len(stanza) > _LONGEST_ROW:
        return stanza
    pairs = [(a[0], b[0]) for a, b in pairwise(stanza) if _is_staggered(a, b, leading)]
    pairs += [pair for level in stanza for pair in pairwise(level)]
    gutters = [(min(a.right, b.right), max(a.left, b.left)) for a, b in pairs]
    if not gutters:
        return stanza

    def is_prose(level: Level) -> bool:
        line = level[0]
        return len(level) == 1 and any(line.left < a and line.right > b for a, b in gutters)

    rows = []
    for prose, run in groupby(stanza, is_prose):
        levels = list(run)
        rows += levels if prose or _is_plain(levels, leading) else _tall_rows(levels, leading)
    return rows


def _is_staggered(above: Level, below: Level, leading: float) -> bool:
    """Cells of unequal heights are centred, which sets their lines between one another's."""
    return above[0].starts_at - below[0].starts_at < leading * 0.75


def _is_plain(levels: list[Level], leading: float) -> bool:
    """Whether each line is a row."""
    if any(_is_staggered(*pair, leading) for pair in pairwise(levels)):
        return False
    width, lines = Counter(map(len, levels)).most_common(1)[0]
    return len(levels) > 4 or (width > 1 and lines > 1) or max(map(len, levels)) == 1


def _tall_rows(levels: list[Level], leading: float) -> list[Level]:
    columns: list[Level] = []
    for cell in sorted((cell for level in levels for cell in level), key=lambda cell: cell.left):
        if not columns or cell.left > max(other.right for other in columns[-1]):
            columns.append([])
        columns[-1].append(cell)
    for column in columns:
        column.sort(key=lambda cell: -cell.starts_at)
        for above, below in pairwise(column):
            if above.starts_at - below.starts_at > leading * 1.6:
                middle = (above.starts_at + below.starts_at) / 2
                upper = [level for level in levels if level[0].starts_at > middle]
                if 0 < len(upper) < len(levels):
                    return _tall_rows(upper, leading) + _tall_rows(levels[len(upper) :], leading)
    return [[replace(column[0], text=" ".join(c.text for c in column)) for column in columns]]
