"""A document's paragraphs divided into front matter, rules, glossary and closing matter."""

from dataclasses import dataclass
from itertools import takewhile

from arbitre_corpus.reading.cues import part_opened_by
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import heading, rule_opening


@dataclass(frozen=True, slots=True)
class Outline:
    """The four parts, any of which may be empty."""

    front: list[Line]
    rules: list[Line]
    glossary: list[Line]
    closing: list[Line]
    """With its heading."""


def outline(lines: list[Line]) -> Outline:
    """Divide at the headings. The same words in a contents list or a menu divide nothing."""
    start = next((i for i, line in enumerate(lines) if rule_opening(line.text)), len(lines))
    parts = [
        (index, part)
        for index, line in enumerate(lines)
        if len(line.text) <= 40 and (part := part_opened_by(line.text))
    ]
    if start == len(lines):
        # A page of the glossary alone: its own heading comes after the menu's.
        start = max((index for index, part in parts if part == "glossary"), default=start)
    ends = [
        (index, part)
        for index, part in parts
        if index >= start
        and part in ("glossary", "closing")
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
