"""The glossary of a rulebook: heads, each with its paragraphs."""

import re
from dataclasses import replace

from arbitre_corpus.document import Diagnostic, GlossaryEntry
from arbitre_corpus.reading.body import unplaced
from arbitre_corpus.reading.lines import Line, ends_sentence, is_prose

_LONGEST_HEAD = 90
_GLUED_SENSE = re.compile(r"([A-Z][^.0-9]{1,40}[a-z])(1\. .*)")
_POINTER = re.compile(r"([^→.]{1,90}) (→ .{1,120})")
_ON_ONE_LINE = re.compile(r"([^.:]{1,70}?) ?(?::| [-–—]) (.+)")


def read_glossary(lines: list[Line]) -> tuple[tuple[GlossaryEntry, ...], list[Diagnostic]]:
    """The entries, and a report of anything that stands before the first."""
    # A lone letter is the divider of an alphabetical list, unless it has a definition, as X does.
    lines = [
        line
        for line, following in zip(lines, [*lines[1:], None], strict=False)
        if len(line.text) > 1 or (following and _is_lettered_entry(line, following))
    ]
    one_line = (
        sum(bool(_ON_ONE_LINE.match(line.text)) for line in lines[:50]) * 4
        > min(len(lines), 50) * 3
    )
    entries: list[tuple[str, list[str]]] = []
    before: list[Line] = []
    margin = min((line.indent for line in lines[:4]), default=0)
    for index, line in enumerate(lines):
        text = line.text
        awaited = bool(entries) and not entries[-1][1]
        both = _ON_ONE_LINE.fullmatch(text) if one_line else _GLUED_SENSE.match(text)
        if not awaited and (both := both or ("→" in text and _POINTER.fullmatch(text)) or None):
            entries.append((both[1], [both[2]]))
        elif not awaited and len(text) <= _LONGEST_HEAD and _is_head(lines, index, margin):
            entries.append((text, []))
        elif entries:
            entries[-1][1].append(text)
        else:
            before.append(line)
    found = tuple(GlossaryEntry(term, "\n".join(paragraphs)) for term, paragraphs in entries)
    return found, [unplaced(before)] if before and found else []


def reaches_the_end(entries: tuple[GlossaryEntry, ...]) -> bool:
    """Whether a glossary that nothing follows still looks complete: every edition ends under Z."""
    last = entries[-1]
    return last.term.upper().startswith("Z") and ends_sentence(last.definition)


def _is_lettered_entry(line: Line, following: Line) -> bool:
    return is_prose(following.text) and not _ON_ONE_LINE.match(following.text[:30])


def _is_head(lines: list[Line], index: int, margin: int) -> bool:
    line = lines[index]
    if index + 1 == len(lines) or line.indent > margin + 1:
        return False
    if ends_sentence(line.text.rstrip("!")) or line.text.endswith((",", ";")):
        return False
    following = lines[index + 1]
    if is_prose(following.text) and not following.text.endswith("!"):
        return True
    # A definition may lack its full stop. Then only the spacing tells it from an item of a list.
    after = lines[index + 2] if index + 2 < len(lines) else replace(line, after_gap=True)
    return line.after_gap and not following.after_gap and after.after_gap
