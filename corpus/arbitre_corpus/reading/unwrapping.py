"""Hard-wrapped lines joined into the paragraphs that they were."""

import re
from dataclasses import replace
from itertools import pairwise

from arbitre_corpus.reading.cues import part_opened_by
from arbitre_corpus.reading.lines import Line, ends_sentence, is_prose
from arbitre_corpus.reading.openings import (
    EXAMPLE,
    awaits_citation,
    heading,
    long_heading,
    rule_opening,
    successors,
)
from arbitre_corpus.reading.wrapping import Wrapping, wrapping_of

_SENSE = re.compile(r"[1-9]\. \S")
_NO_SPACE_AFTER = re.compile(r"\S[-–—/]$| -$")
_PLAIN_WORD = re.compile(r" [a-zà-ÿ]{5}|[.,]$|\. ")
_CLOSES_A_QUOTE = re.compile("[^“”]*”")
_SUSPENDED = ("and ", "or ", "und ", "oder ", "bzw. ", "et ", "ou ")


def unwrap(lines: list[Line]) -> list[Line]:
    """One item a paragraph. In a text that is not wrapped, only a broken sentence is joined."""
    broken = [(a, b) for a, b in pairwise(lines) if b.text[0].islower() and _is_cut(a)]
    wrapping = wrapping_of(lines, broken)
    mended = {b.number for _, b in broken if not b.after_gap and not EXAMPLE.match(b.text)}
    if wrapping is None and not mended:
        return lines
    groups: list[list[Line]] = []
    number = ""
    for index, line in enumerate(lines):
        if index and (
            _continues(lines, index, number, wrapping)
            or _continues_example(groups[-1], line, wrapping)
            if wrapping
            else line.number in mended
        ):
            groups[-1].append(line)
            continue
        groups.append([line])
        if wrapping and (opening := rule_opening(line.text, number)):
            number = opening[0]
    return [group[0] if len(group) == 1 else joined(group) for group in groups]


def joined(group: list[Line]) -> Line:
    """The lines as one paragraph. A word that was broken at its hyphen is closed up."""
    pieces = [group[0].text]
    for line, following in pairwise(group):
        closed = _NO_SPACE_AFTER.search(line.text[-2:]) and not following.text.startswith(
            _SUSPENDED
        )
        if line.text.endswith(" -"):
            closed = closed and not line.trailing and awaits_citation(line.text[:-2])
        pieces += ("" if closed else " ", following.text)
    return replace(group[0], text="".join(pieces))


def _is_cut(line: Line) -> bool:
    return len(line.text) >= 20 and not ends_sentence(line.text)


def _continues(lines: list[Line], index: int, number: str, wrapping: Wrapping) -> bool:
    """Whether this line carries on the paragraph before it, which is under rule `number`."""
    before, line = lines[index - 1], lines[index]
    spacing = line.number - before.number
    marked = wrapping.spaces and before.trailing > 0
    page_break = marked and not wrapping.gaps
    if line.after_gap and not page_break and not (wrapping.double_spaced and spacing <= 2):
        return False
    finished = ends_sentence(before.text) and not awaits_citation(before.text)
    if EXAMPLE.match(line.text) and (finished or not line.text[0].islower()):
        return False
    if line.text[0].islower() and not finished:
        return True
    fill = wrapping.fill(before, line)
    if opening := rule_opening(line.text, number):
        if heading(before.text) and opening[0][:3] == before.text[:3]:
            return False
        if awaits_citation(before.text):
            return fill >= 0.6
        opens_section = opening[0].endswith(".1") and opening[0][:3] > number[:3]
        return not (finished or fill < 0.8 or opens_section or opening[0] in successors(number))
    if fill < 0.6:
        return False
    if not finished:
        if marked or _NO_SPACE_AFTER.search(before.text[-2:]) or awaits_citation(before.text):
            return True
        listed = heading(before.text) and heading(line.text) and not line.text.endswith(".")
        if listed or _is_head(before, line):
            return False
        return fill > (0.95 if wrapping.spaces else 0.75)
    if _CLOSES_A_QUOTE.match(line.text):
        return True
    numbered = _SENSE.match(line.text) or (heading(line.text) and line.text[1] != " ")
    if numbered or long_heading(line.text) or part_opened_by(line.text):
        return False
    if line.indent > before.indent and not wrapping.hanging:
        return False
    if marked:
        return not _stands_alone(lines, index, wrapping)
    if wrapping.spaces:
        no_room = before.indent + len(before.text) >= wrapping.width
        return wrapping.gaps and fill > 1 and (no_room or wrapping.forgetful)
    return fill > wrapping.full and not _stands_alone(lines, index, wrapping)


def _continues_example(paragraph: list[Line], line: Line, wrapping: Wrapping) -> bool:
    """Print sets examples narrower than rules, and without gaps only a short line ends one."""
    if wrapping.gaps or line.after_gap or not EXAMPLE.match(paragraph[0].text):
        return False
    opens = EXAMPLE.match(line.text) or rule_opening(line.text) or heading(line.text)
    return not (opens or part_opened_by(line.text)) and wrapping.fill(paragraph[-1], line) > 0.75


def _is_head(line: Line, following: Line) -> bool:
    """Whether this is a glossary head so long that only its capitals tell it from a full line."""
    capitals = line.text[0].isupper() and not _PLAIN_WORD.search(line.text)
    return capitals and line.after_gap and following.text[0].isupper() and ":" not in line.text


def _stands_alone(lines: list[Line], index: int, wrapping: Wrapping) -> bool:
    """Whether the line is a title: no sentence, yet ended with room to spare."""
    if index + 1 == len(lines) or ends_sentence(lines[index].text.rstrip("!")):
        return False
    line, following = lines[index : index + 2]
    if following.after_gap and (is_prose(line.text.rstrip("!")) or "." in line.text):
        return False
    return not following.text[0].islower() and wrapping.fill(line, following) < 0.75
