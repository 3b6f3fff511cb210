"""The word-level difference between two texts."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rapidfuzz.distance import Indel, Prefix

from arbitre_corpus.typography import fold

_TOKEN = re.compile(r"""(?:[0-9]{3}\.[0-9]+[a-z]*|\{[^{}\s]*\}|\w+(?:['’]\w+)*|\S)\s*""")
_SPACED_WORD = re.compile(r"\S+\s*")
_TO_THE_LAST_PLAIN_WORD = re.compile(r".*[a-z] (?=\S)", re.DOTALL)
_SHORTEST_KEPT = 5

Mark = Literal["same", "deleted", "inserted"]
_Part = tuple[Mark, str]


@dataclass(frozen=True, slots=True)
class Piece:
    """A stretch of text that both versions have, or only one."""

    kind: Mark
    text: str


@lru_cache(maxsize=16_384)
def diff_words(old: str, new: str) -> tuple[Piece, ...]:
    """The pieces in reading order. Typography makes no difference, and the new text's is shown."""
    if old == new or not old or not new:
        whole = Piece("same" if old == new else "deleted" if old else "inserted", old or new)
        return (whole,) if whole.text else ()
    # The words with which both texts open need not be taken apart.
    opening = _TO_THE_LAST_PLAIN_WORD.match(old, 0, Prefix.similarity(old, new))
    head = opening[0] if opening else ""
    (old_keys, before), (new_keys, after) = _tokens(old, head), _tokens(new, head)
    blocks = Indel.opcodes(old_keys, new_keys).as_list()
    parts: list[_Part] = []
    deleted = inserted = ""
    last = len(blocks) - 1
    for position, (tag, old_start, old_end, new_start, new_end) in enumerate(blocks):
        gone, come = "".join(before[old_start:old_end]), "".join(after[new_start:new_end])
        # A lone "the" kept between two edits reads worse than one longer edit.
        if tag != "equal" or (0 < position < last and len(come) < _SHORTEST_KEPT):
            deleted, inserted = deleted + gone, inserted + come
            continue
        parts += ("deleted", deleted), ("inserted", inserted)
        deleted = inserted = ""
        # A space that only one text has before an edit belongs to that edit.
        if gone[-1].isspace() != come[-1].isspace() and position < last:
            deleted, inserted = gone[len(gone.rstrip()) :], come[len(come.rstrip()) :]
        parts.append(("same", come.removesuffix(inserted)))
    parts += ("deleted", deleted), ("inserted", inserted)
    parts = _after_commas([part for part in parts if part[1]])
    return tuple([Piece(kind, text) for kind, text in parts if text])


def _after_commas(parts: list[_Part]) -> list[_Part]:
    """An item of a list is marked with the comma that follows it, not the one before."""
    for position in range(1, len(parts) - 1):
        if parts[position][1].startswith(", "):
            before, (kind, edit), after = parts[position - 1 : position + 2]
            if before[0] == after[0] == "same" and after[1].startswith(", "):
                parts[position - 1 : position + 2] = (
                    ("same", before[1] + ", "),
                    (kind, edit[2:] + ", "),
                    ("same", after[1][2:]),
                )
    return parts


def _tokens(text: str, head: str) -> tuple[list[str], list[str]]:
    """What is compared, and what is shown. A mark that folds away joins the next word."""
    keys, shown = ([head], [head]) if head else ([], [])
    pending = ""
    for word in _SPACED_WORD.findall(text, len(head)):
        its_keys, its_shown, pending = _tokens_of_word(pending + word)
        keys += its_keys
        shown += its_shown
    if not shown:
        return [""], [pending]
    shown[-1] += pending
    return keys, shown


@lru_cache(maxsize=65_536)
def _tokens_of_word(word: str) -> tuple[list[str], list[str], str]:
    """The same up to a space, with the marks left over. Most words come back many times."""
    if (bare := word.rstrip()).isalpha() and bare.isascii():
        return [bare], [word], ""
    keys, shown, pending = [], [], ""
    for token in _TOKEN.findall(word):
        pending += token
        if key := fold(pending):
            keys.append(key)
            shown.append(pending)
            pending = ""
    return keys, shown, pending
