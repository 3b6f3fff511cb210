"""The word-level difference between two texts."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import Indel

from arbitre_corpus.typography import fold

_TOKEN = re.compile(r"""(?:[0-9]{3}\.[0-9]+[a-z]*|\{[^{}\s]*\}|\w+(?:['’]\w+)*|\S)\s*""")
_SHORTEST_KEPT = 5
_fold_token = lru_cache(maxsize=65_536)(fold)


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of text that both versions have, or only one."""

    kind: Literal["same", "deleted", "inserted"]
    text: str


@lru_cache(maxsize=16_384)
def diff_words(old: str, new: str) -> tuple[Piece, ...]:
    """The pieces in reading order. Typography makes no difference, and the new text's is shown."""
    if old == new or not old or not new:
        whole = Piece("same" if old == new else "deleted" if old else "inserted", old or new)
        return (whole,) if whole.text else ()
    before, after = _tokens(old), _tokens(new)
    blocks = Indel.opcodes([key for key, _ in before], [key for key, _ in after])
    pieces: list[Piece] = []
    deleted = inserted = ""
    for position, block in enumerate(blocks):
        gone = "".join(text for _, text in before[block.src_start : block.src_end])
        come = "".join(text for _, text in after[block.dest_start : block.dest_end])
        # A lone "the" kept between two edits reads worse than one longer edit.
        is_scrap = 0 < position < len(blocks) - 1 and len(come) < _SHORTEST_KEPT
        if block.tag != "equal" or is_scrap:
            deleted, inserted = deleted + gone, inserted + come
            continue
        pieces += [Piece("deleted", deleted), Piece("inserted", inserted)]
        # A space that only one text has before an edit belongs to that edit.
        lone_space = gone[-1].isspace() != come[-1].isspace() and position < len(blocks) - 1
        deleted, inserted = (t[len(t.rstrip()) :] if lone_space else "" for t in (gone, come))
        pieces.append(Piece("same", come.removesuffix(inserted)))
    pieces += [Piece("deleted", deleted), Piece("inserted", inserted)]
    return _after_commas([piece for piece in pieces if piece.text])


def _after_commas(pieces: list[Piece]) -> tuple[Piece, ...]:
    """An item of a list is marked with the comma that follows it, not the one before."""
    for position in range(1, len(pieces) - 1):
        before, edit, after = pieces[position - 1 : position + 2]
        if before.kind == after.kind == "same" and edit.text[:2] == after.text[:2] == ", ":
            pieces[position - 1 : position + 2] = (
                Piece("same", before.text + ", "),
                Piece(edit.kind, edit.text[2:] + ", "),
                Piece("same", after.text[2:]),
            )
    return tuple(piece for piece in pieces if piece.text)


def _tokens(text: str) -> list[tuple[str, str]]:
    """Pairs of what is compared and what is shown. A mark that folds away joins the next word."""
    tokens: list[tuple[str, str]] = []
    pending = ""
    for token in _TOKEN.findall(text):
        pending += token
        if key := _fold_token(pending):
            tokens.append((key, pending))
            pending = ""
    if pending:
        key, shown = tokens.pop() if tokens else ("", "")
        tokens.append((key, shown + pending))
    return tokens
