"""Writing a new number the way its author wrote the old one."""

import re

from arbitre.references.grammar import Citation
from arbitre_corpus.numbers import order, parent_of, section_of

_RANGE = re.compile(r"([0-9a-zA-Z.,]+)(\W+|\s+\w+\s+)([0-9a-zA-Z.]+)")


def respell(typed: str, old: Citation, first: str, last: str, *, after: str) -> str:
    """`after` is the number written just before, on which a lone letter leans."""
    typed_range = _RANGE.fullmatch(typed) if old.first != old.last else None
    if typed_range is None:
        return _like(typed, old.first, first, after)
    low, dash, high = typed_range.groups()
    opening = _like(low, old.first, first, after)
    return opening if first == last else opening + dash + _like(high, old.last, last, first)


def _like(typed: str, old: str, new: str, before: str) -> str:
    if typed.isalpha():
        is_next = (
            new[-1].isalpha() and before[-1:].isalpha() and parent_of(new) == parent_of(before)
        )
        new = new.removeprefix(parent_of(new)) if is_next and order(new) > order(before) else new
    elif "." in old and len(typed) <= len(old) - len("807."):
        same_section = "." in new and section_of(new) == section_of(before)
        new = new.partition(".")[2] if same_section else new
    elif new == old:
        return typed
    elif "," in typed and new[-1].isalpha():
        new = new.replace(".", ",")
    return new.upper() if typed[-1].isupper() else new
