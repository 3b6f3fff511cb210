"""The marked text that shows one difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arbitre.diff import Difference
from arbitre.diff.pairing import best_pairs, likeness
from arbitre.diff.words import Piece, diff_words

_CONTEXT = {"": 260, "editorial": 60, "citations-followed": 30}
_SAME_EXAMPLE = 0.3


@dataclass(frozen=True, slots=True)
class Passage:
    """A rule's text or one of its examples."""

    is_example: bool
    pieces: tuple[Piece, ...]

    @property
    def is_edited(self) -> bool:
        """Whether it has two versions to set side by side."""
        return len(self.pieces) > 1


def passages_of(found: Difference) -> list[Passage]:
    """The text, then the examples that changed. A long stretch with no change is cut short."""
    if found.folded == "renumbered":
        return []
    passages = [Passage(False, diff_words(found.old_text, found.new_text))]
    for old, new in _paired(found.old_examples, found.new_examples):
        passages.append(Passage(True, diff_words(old, new)))
    return [
        Passage(passage.is_example, tuple(_shortened(passage.pieces, _CONTEXT[found.folded])))
        for passage in passages
        if any(piece.kind != "same" for piece in passage.pieces)
        or not (passage.is_example or found.folded)
        or not found.changes
    ]


def edits_in(pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    """Each (deleted, inserted) between two unchanged stretches."""
    edit = {"deleted": "", "inserted": ""}
    for piece in (*pieces, Piece("same", "")):
        if piece.kind != "same":
            edit[piece.kind] = piece.text.strip()
        elif any(edit.values()):
            yield edit["deleted"], edit["inserted"]
            edit = dict.fromkeys(edit, "")


def _paired(old: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    alike = [(b, a) for b in new for a in old if likeness(a, b) >= _SAME_EXAMPLE]
    source = best_pairs(sorted(alike, key=lambda pair: -likeness(*pair)))
    gone = [(text, "") for text in old if text not in source.values()]
    return gone + [(source.get(text, ""), text) for text in new]


def _shortened(pieces: Sequence[Piece], context: int) -> Iterator[Piece]:
    for position, piece in enumerate(pieces):
        if piece.kind == "same" and len(piece.text) > 3 * context and len(pieces) > 1:
            head = piece.text[:context].rpartition(" ")[0] + " " if position else ""
            tail = " " + piece.text[-context:].partition(" ")[2] if pieces[position + 1 :] else ""
            piece = Piece("same", f"{head}[…]{tail}")
        yield piece
