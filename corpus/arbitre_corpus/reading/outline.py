"""A document's paragraphs divided into front matter, rules, glossary and closing matter."""

from dataclasses import dataclass, replace
from itertools import takewhile

from arbitre_corpus.reading.cues import LONGEST_PART_TITLE, part_opened_by
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import heading, rule_opening

_ENDINGS = ("glossary", "closing")


@dataclass(frozen=True, slots=True)
class Outline:
    """The four parts, any of which may be empty."""

    front: list[Line]
    rules: list[Line]
    glossary: list[Line]
    closing: list[Line]
    """With its heading."""


def outline(lines: list[Line]) -> Outline:
    """The parts. A second rulebook after the first, as in another language, is joined to it."""
    titles = _titles(lines)
    again = _restart(lines, titles)
    if again is None:
        return _divided(lines, titles)
    first, second = (_divided(half, _titles(half)) for half in (lines[:again], lines[again:]))
    if not any(is_prose(line.text) for line in first.rules):
        # It was only a contents list that goes down to rules.
        return replace(second, front=lines[:again])
    return Outline(
        first.front + first.closing,
        first.rules + second.rules,
        first.glossary + second.glossary,
        second.closing,
    )


def _titles(lines: list[Line]) -> list[tuple[int, str]]:
    """The index of each line that could head a part, with that part."""
    return [
        (index, part)
        for index, line in enumerate(lines)
        if len(line.text) <= LONGEST_PART_TITLE and (part := part_opened_by(line.text))
    ]


def _first_rule(lines: list[Line]) -> int:
    return next((i for i, line in enumerate(lines) if _opens_rules(line.text)), len(lines))


def _restart(lines: list[Line], titles: list[tuple[int, str]]) -> int | None:
    """Where the first rule's number comes again after a glossary or credits."""
    first = _first_rule(lines)
    end = next((index for index, part in titles if index > first and part in _ENDINGS), None)
    if end is None or (opening := rule_opening(lines[first].text)) is None:
        return None
    number = opening[0]
    for index, line in enumerate(lines[end:], start=end):
        if line.text.startswith(number) and (rule_opening(line.text) or ("",))[0] == number:
            return index
    return None


def _opens_rules(text: str) -> bool:
    """A contents list may name rules too, with dots that lead to their page."""
    return rule_opening(text) is not None and "....." not in text and ". . . ." not in text[-20:]


def _divided(lines: list[Line], titles: list[tuple[int, str]]) -> Outline:
    """Divide at the titles. The same words in a contents list or a menu divide nothing."""
    start = _first_rule(lines)
    if start == len(lines):
        # A page of the glossary alone: its own heading comes after the menu's.
        start = max((index for index, part in titles if part == "glossary"), default=start)
    ends = [
        (index, part)
        for index, part in titles
        if index >= start
        and part in _ENDINGS
        and not any(rule_opening(line.text) for line in lines[index : index + 12])
    ]
    glossary = next((index for index, part in ends if part == "glossary"), None)
    closing = next((i for i, part in ends if part == "closing" and i > (glossary or 0)), len(lines))
    if glossary is None:
        return Outline(lines[:start], lines[start:closing], [], lines[closing:])
    return Outline(
        lines[:start], lines[start:glossary], lines[glossary + 1 : closing], lines[closing:]
    )


def introduction(front: list[Line]) -> str:
    """The paragraphs under the Introduction heading, which a contents list may also name."""
    for index in reversed(range(len(front))):
        if part_opened_by(front[index].text) == "introduction":
            paragraphs = takewhile(_is_running_text, (line.text for line in front[index + 1 :]))
            if is_prose(text := "\n".join(paragraphs)) or "\n" in text:
                return text
            return ""
    return ""


def _is_running_text(text: str) -> bool:
    return not part_opened_by(text) and not heading(text)
