"""What a layout yields, before anything is known of sections."""

from dataclasses import dataclass

from arbitre_corpus.sections import CELL_BREAK


@dataclass(frozen=True, slots=True)
class Passage:
    """A paragraph, or a row of cells."""

    line: int
    cells: tuple[str, ...]
    bold: bool = False

    @property
    def text(self) -> str:
        """The cells on one line."""
        return CELL_BREAK.join(self.cells)
