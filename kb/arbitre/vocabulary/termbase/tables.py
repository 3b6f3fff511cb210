"""Reading the termbase's tab-separated files."""

from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).with_name("data")


def rows(name: str) -> Iterator[list[str]]:
    """The cells of each row under the header. Blank cells at the end of a row may be left out."""
    header, *lines = (DATA / f"{name}.tsv").read_text(encoding="utf-8").splitlines()
    width = header.count("\t") + 1
    for line in filter(None, lines):
        cells = line.split("\t")
        yield cells + [""] * (width - len(cells))


def items(cell: str) -> tuple[str, ...]:
    """The values of a cell that holds several."""
    return tuple(cell.split("; ")) if cell else ()
