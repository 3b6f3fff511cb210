"""The marked text that shows one difference."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arbitre.diff import Difference
from arbitre.diff.pairing import best_pairs, likeness
from arbitre.diff.words import Piece, diff_words

_CONTEXT = {"": 260, "editorial": 60, "punctuation": 60, "citations-followed": 30}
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
    folded = found.folded
    if folded == "renumbered":
        return []
    texts = [(False, found.old_text, found.new_text)]
    if found.old_examples or found.new_examples:
        texts += [(True, *pair) for pair in _paired(found.old_examples, found.new_examples)]
    passages = []
    for is_example, old, new in texts:
        pieces = diff_words(old, new)
        is_always_shown = not (is_example or folded) or not found.changes
        if is_always_shown or any(piece.kind != "same" for piece in pieces):
            passages.append(Passage(is_example, shortened(pieces, _CONTEXT[folded])))
    return passages


def edits_in(pieces: Sequence[Piece]) -> Iterator[tuple[str, str]]:
    """Each (deleted, inserted) between two unchanged stretches."""
    deleted = inserted = ""
    for piece in pieces:
        if piece.kind == "deleted":
            deleted = piece.text.strip()
        elif piece.kind == "inserted":
            inserted = piece.text.strip()
        elif deleted or inserted:
            yield deleted, inserted
            deleted = inserted = ""
    if deleted or inserted:
        yield deleted, inserted


def _paired(old: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    alike = [(b, a) for b in new for a in old if likeness(a, b) >= _SAME_EXAMPLE]
    source = best_pairs(sorted(alike, key=lambda pair: -likeness(*pair)))
    gone = [(text, "") for text in old if text not in source.values()]
    return gone + [(source.get(text, ""), text) for text in new]


def shortened(pieces: Sequence[Piece], context: int) -> tuple[Piece, ...]:
    """With only so many characters on either side of each change."""
    shown = list(pieces)
    for position, piece in enumerate(pieces):
        if len(piece.text) > 3 * context and piece.kind == "same" and len(pieces) > 1:
            head = piece.text[:context].rpartition(" ")[0] + " " if position else ""
            tail = " " + piece.text[-context:].partition(" ")[2] if pieces[position + 1 :] else ""
            shown[position] = Piece("same", f"{head}[…]{tail}")
    return tuple(shown)
