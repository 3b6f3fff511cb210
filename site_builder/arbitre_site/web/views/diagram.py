"""The layout of a small picture: columns of labelled boxes joined by lines."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

BOX_WIDTH, BOX_HEIGHT = 84, 26
_COLUMN, _ROW = 124, 32


@dataclass(frozen=True, slots=True)
class Node:
    """A box. It is a link unless its address is empty."""

    label: str
    href: str = ""


@dataclass(frozen=True, slots=True)
class Diagram:
    """Boxes with their top left corners, and lines as SVG paths."""

    width: int
    height: int
    boxes: list[tuple[Node, int, int]]
    lines: list[str]


def diagram(
    columns: Sequence[Sequence[Node]], edges: Iterable[tuple[Node, Node]] | None = None
) -> Diagram:
    """Lay out the columns. Without `edges`, each box is joined to all those of the next column."""
    columns = [column for column in columns if column]
    rows = max(map(len, columns))
    placed = [
        [
            (node, 1 + x * _COLUMN, 1 + (2 * y + rows - len(column)) * _ROW // 2)
            for y, node in enumerate(column)
        ]
        for x, column in enumerate(columns)
    ]
    wanted = None if edges is None else set(edges)
    lines = [
        _curve(x1 + BOX_WIDTH, y1 + BOX_HEIGHT // 2, x2, y2 + BOX_HEIGHT // 2)
        for left, right in pairwise(placed)
        for start, x1, y1 in left
        for end, x2, y2 in right
        if wanted is None or (start, end) in wanted
    ]
    width = (len(columns) - 1) * _COLUMN + BOX_WIDTH + 2
    height = (rows - 1) * _ROW + BOX_HEIGHT + 2
    return Diagram(width, height, [box for column in placed for box in column], lines)


def _curve(x1: int, y1: int, x2: int, y2: int) -> str:
    middle = (x1 + x2) // 2
    return f"M{x1} {y1}C{middle} {y1} {middle} {y2} {x2} {y2}"
