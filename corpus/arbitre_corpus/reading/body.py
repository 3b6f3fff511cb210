"""The one grammar of numbered rules: headings, rules, further paragraphs and examples."""

import re
from dataclasses import dataclass, field

from arbitre_corpus.document import Diagnostic
from arbitre_corpus.reading.cues import any_of
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import (
    EXAMPLE,
    awaits_citation,
    heading,
    long_heading,
    rule_opening,
)

_FURNITURE = re.compile(any_of("furniture"), re.IGNORECASE)


@dataclass(slots=True)
class Passage:
    """A rule as it is gathered."""

    number: str
    line: int
    paragraphs: list[str]
    examples: list[str] = field(default_factory=list)


@dataclass(slots=True)
class Body:
    """What stands from the first rule to the last."""

    passages: list[Passage] = field(default_factory=list)
    headings: list[tuple[str, str]] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    trailing: list[Line] = field(default_factory=list)
    """What follows the last rule without being part of it."""


def read_body(lines: list[Line], *, closed: bool) -> Body:
    """Read paragraphs that start with a rule. Unless a glossary or credits have `closed` them,
    the last may be followed by the foot of a page."""
    body = Body()
    current: Passage | None = None
    loose: list[Line] = []
    number = ""
    for index, line in enumerate(lines):
        text = line.text
        if opening := rule_opening(text, number):
            if loose:
                _settle(body, current, loose, within=opening[0][:3] == number[:3])
            number, rest, mended = opening
            if mended:
                message = f"The malformed number of this rule is read as {number}."
                body.diagnostics.append(Diagnostic("malformed-number", line.number, message))
            current = Passage(number, line.number, [rest] if rest else [])
            body.passages.append(current)
        elif current and not current.paragraphs and not EXAMPLE.match(text) and not heading(text):
            current.paragraphs.append(text.removeprefix(". "))
        elif current and (cue := EXAMPLE.match(text)):
            _settle(body, current, loose, within=True)
            current.examples.append(text[cue.end() :])
        elif current and current.examples and not current.examples[-1]:
            current.examples[-1] = text
        elif found := _heading_at(lines, index, number, body):
            _settle(body, current, loose, within=False)
            body.headings.append(found)
            current = None
        else:
            loose.append(line)
    if not closed:
        # Where rules come as two paragraphs, one for each language, the last has its second too.
        paired = sum(len(p.paragraphs) > 1 for p in body.passages) * 2 >= len(body.passages) > 1
        if (
            paired
            and current
            and len(current.paragraphs) == 1
            and loose
            and not is_furniture(loose[0].text)
        ):
            current.paragraphs.append(loose.pop(0).text)
        end = next((i for i, line in enumerate(loose) if _starts_foot(line, lines[0])), len(loose))
        body.trailing, loose = loose[end:], loose[:end]
    _settle(body, current, loose, within=False)
    return body


def is_furniture(text: str) -> bool:
    """Whether this is one of the notices that stand at the foot of a page."""
    return len(text) < 400 and _FURNITURE.search(text) is not None


def unplaced(lines: list[Line]) -> Diagnostic:
    """The report of a run of lines that were left out."""
    more = f" and {len(lines) - 1} more lines" if len(lines) > 1 else ""
    message = f"Left out, as part of no rule or entry: “{lines[0].text[:60]}”{more}."
    return Diagnostic("unplaced-text", lines[0].number, message)


def _heading_at(lines: list[Line], index: int, previous: str, body: Body) -> tuple[str, str] | None:
    """The heading on this line, if it is one where it stands, after the rule `previous`."""
    found = heading(lines[index].text)
    if found and len(found[0]) == 3:
        return found
    if found:
        # A chapter's heading leads into that chapter, which an item of a numbered list does not.
        leads_in = _next_number(lines, index).startswith(found[0])
        return found if leads_in and not previous.startswith(found[0]) else None
    # An emptied section keeps its number over a notice. Only its place tells it from a citation.
    found = long_heading(lines[index].text)
    if not found or not previous or awaits_citation(lines[index - 1].text):
        return None
    last = max([previous[:3], *(number for number, _ in body.headings[-1:])])
    following = _next_number(lines, index)[:3] or str(int(last) + 1)
    return found if last < found[0] <= following else None


def _next_number(lines: list[Line], index: int) -> str:
    """The first rule or section that opens just after this line; empty if none does."""
    following = lines[index + 1 : index + 4]
    openings = (rule_opening(line.text) or heading(line.text) for line in following)
    return next((found[0] for found in openings if found and len(found[0]) > 1), "")


def _starts_foot(line: Line, first_rule: Line) -> bool:
    set_apart = line.after_gap and line.indent <= first_rule.indent
    return set_apart or is_furniture(line.text) or not is_prose(line.text)


def _settle(body: Body, current: Passage | None, loose: list[Line], *, within: bool) -> None:
    """Give loose paragraphs to the rule above. `within` a section, even a list's items are its."""
    left_out: list[Line] = []
    for line in loose:
        belongs = (within and len(line.text) > 2) or (
            not left_out and is_prose(line.text) and not is_furniture(line.text)
        )
        if current and belongs:
            current.paragraphs.append(line.text)
        else:
            left_out.append(line)
    if left_out:
        body.diagnostics.append(unplaced(left_out))
    loose.clear()
