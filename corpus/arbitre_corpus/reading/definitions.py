"""The glossary of a rulebook: heads, each with its paragraphs."""

import re

from arbitre_corpus.cache import across_editions
from arbitre_corpus.document import Diagnostic, GlossaryEntry
from arbitre_corpus.reading.body import is_furniture, unplaced
from arbitre_corpus.reading.lines import Line, ends_sentence, is_prose

_LONGEST_HEAD = 90
_END = Line(0, "", after_gap=True)
_GLUED_SENSE = re.compile(r"([A-Z][^.0-9]{1,40}[a-z])(1\. .*)")
_POINTER = re.compile(r"([^→.]{1,90}) (→ .{1,120})")
_ON_ONE_LINE = re.compile(r"([^.:]{1,70}?) ?(?::| [-–—]) (.+)")


def read_glossary(lines: list[Line]) -> tuple[tuple[GlossaryEntry, ...], list[Diagnostic]]:
    """The entries, and a report of the lines that belong to none."""
    sample = lines[:50]
    one_line = sum(bool(_ON_ONE_LINE.match(line.text)) for line in sample) * 3 > len(sample) * 2
    margin = min((line.indent for line in lines[:4]), default=0)
    # Where definitions hug their heads, a title between blank lines is a head without one.
    hugging = sum(line.after_gap for line in sample) * 4 < len(sample) * 3
    entries: list[tuple[str, list[Line]]] = []
    left_out: list[Line] = []
    for line, following, after in zip(
        lines, [*lines[1:], _END], [*lines[2:], _END, _END], strict=False
    ):
        text = line.text
        if entries and not entries[-1][1]:
            entries[-1][1].append(line)
        elif both := _head_with_definition(text, one_line):
            entries.append((both[1], [Line(line.number, both[2])]))
        elif line.indent > margin + 1 or not _is_title(text):
            (entries[-1][1] if entries else left_out).append(line)
        elif not one_line and _defines(line, following, after):
            entries.append((text, []))
        elif len(text) > 1:  # A lone letter only divides an alphabetical list.
            alone = hugging and line.after_gap and following.after_gap
            bare = alone and following.indent <= line.indent
            (entries[-1][1] if entries and not bare else left_out).append(line)
    last = entries[-1][1] if entries else []
    # The start of a head where the file was cut, or the foot of a page.
    while len(last) > 1 and (not is_prose(last[-1].text) or is_furniture(last[-1].text)):
        left_out.append(last.pop())
    found = tuple(_entry(term, *[line.text for line in own]) for term, own in entries)
    return found, [unplaced(left_out)] if left_out and found else []


def reaches_the_end(entries: tuple[GlossaryEntry, ...]) -> bool:
    """Whether a glossary that nothing follows still looks whole, by running from A to Z."""
    first, last = entries[0], entries[-1]
    return (first.term[0] + last.term[0]).upper() == "AZ" and ends_sentence(last.definition)


@across_editions
def _entry(term: str, *paragraphs: str) -> GlossaryEntry:
    return GlossaryEntry(term, "\n".join(paragraphs))


@across_editions
def _head_with_definition(text: str, one_line: bool) -> re.Match[str] | None:
    if one_line:
        return _ON_ONE_LINE.fullmatch(text)
    return _POINTER.fullmatch(text) if "→" in text else _GLUED_SENSE.match(text)


@across_editions
def _is_title(text: str) -> bool:
    return len(text) <= _LONGEST_HEAD and text[-1] not in ".,;" and not _is_definition(text)


def _is_definition(text: str) -> bool:
    """A few keywords are exclamations, so that mark alone makes no sentence."""
    return is_prose(text.rstrip("!")) or text.count(" ") > 10


def _defines(head: Line, following: Line, after: Line) -> bool:
    """A short definition may lack its full stop. Then only spacing tells it from a list's item."""
    paired = head.after_gap and not following.after_gap and after.after_gap
    return paired or _is_definition(following.text)
