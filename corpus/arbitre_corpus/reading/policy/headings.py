"""Which passages open a section, and which only list the sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from arbitre_corpus.numbers import APPENDIX, INTRODUCTION, order
from arbitre_corpus.reading.lines import ends_sentence
from arbitre_corpus.reading.policy.cues import CUES, LEADER, MARKER, is_cue, opens_with, part_of
from arbitre_corpus.reading.policy.passages import Passage
from arbitre_corpus.sections import Kind

_NUMBERED = re.compile(r"([1-9][0-9]?)(?:\.([1-9][0-9]?)\.? ?|\. ?| )(?:[–—-] )?([^\W\d].*)")
_APPENDIX = re.compile(rf"(?i:{'|'.join(CUES['appendix'])}) ([A-Z]) ?([–—:.-]) ?(.+)")
_PAGE = re.compile(r"[ .…]*(?<![^ .…])[0-9]{1,3}$|[ .…]{4,}$")
_LONGEST_TITLE, _LONGEST_ISSUE = 120, 220
_FEWEST_LISTED = 4


@dataclass(frozen=True, slots=True)
class Heading:
    """A passage that opens a section."""

    index: int
    number: str
    title: str


def contents_of(passages: list[Passage]) -> tuple[range, list[str]]:
    """Where the table of contents is, and the numbers that it lists."""
    entries = [_heading(i, _PAGE.sub("", p.cells[0][:400])) for i, p in enumerate(passages)]

    def is_entry(index: int) -> bool:
        text = passages[index].text
        is_paged = len(text) < _LONGEST_TITLE and _PAGE.search(text) is not None
        return bool(entries[index] or is_paged or LEADER.search(text) or is_cue(text, "contents"))

    for listed, group in groupby(range(len(passages)), is_entry):
        run = list(group)
        numbers: list[str] = []
        for index in run if listed else ():
            if entry := entries[index]:
                # With no page numbers, only starting again tells the first heading from an entry.
                if entry.number in (INTRODUCTION, *numbers[:2]) and len(numbers) >= _FEWEST_LISTED:
                    run = run[: run.index(index)]
                    break
                numbers.append(entry.number)
        if len(numbers) >= _FEWEST_LISTED and any("." in number for number in numbers):
            return range(run[0], run[-1] + 1), numbers
    return range(0), []


def numbered_headings(passages: list[Passage]) -> Iterator[Heading]:
    """Those of the IPG and the MTR. Lists and the record of changes look much like them."""
    found = [h for i, p in enumerate(passages) if (h := _heading(i, p.cells[0]))]
    sections = [heading for heading in found if "." in heading.number]
    if sum(passages[heading.index].bold for heading in sections) * 2 > len(sections):
        found = [h for h in found if passages[h.index].bold or h in sections]
    last = INTRODUCTION
    for heading in found:
        is_later = _rank(heading.number) > _rank(last)
        # The IPG of April 2016 numbers its last infraction 4.4, for 4.8.
        is_misnumbered = (
            "." in heading.number
            and _rank(heading.number)[0] == _rank(last)[0]
            and (passages[heading.index].bold or _heads_an_infraction(passages, heading.index))
        )
        if (is_later or is_misnumbered) and not _is_mention(heading, last, passages, sections):
            last = heading.number
            yield heading


def unnumbered_headings(passages: list[Passage]) -> Iterator[Heading]:
    """Those of the JAR, numbered in their order, which a translation shares."""
    chapter = issue = 0
    has_bold = any(passage.bold for passage in passages)
    for index, passage in enumerate(passages[:-1]):
        text = passage.text
        if ends_sentence(text.rstrip(": ")) or MARKER.match(text) or len(text) > _LONGEST_ISSUE:
            continue
        if is_cue(text, "introduction"):
            continue
        is_issue = chapter == 1 and opens_with(text, "issue")
        stands_out = passage.bold if has_bold else len(text) < _LONGEST_TITLE / 3
        if is_issue or (chapter == 1 and passage.bold and len(text) >= _LONGEST_TITLE / 3):
            issue += 1
            yield Heading(index, f"1.{issue}", text)
        elif is_cue(text, "unnumbered") or (stands_out and index and _heads_text(passages, index)):
            chapter += 1
            yield Heading(index, str(chapter), text.rstrip(": "))


def _heads_an_infraction(passages: list[Passage], index: int) -> bool:
    return any(part_of(each.text) is Kind.DEFINITION for each in passages[index + 1 : index + 2])


def _heads_text(passages: list[Passage], index: int) -> bool:
    return ends_sentence(passages[index - 1].text) and not passages[index].text.endswith(":")


def _heading(index: int, text: str) -> Heading | None:
    if len(text) > _LONGEST_TITLE or text.endswith((".", ",", ";", ":")):
        return None
    if is_cue(text, "introduction"):
        return Heading(index, INTRODUCTION, text)
    if match := _APPENDIX.fullmatch(text):
        return Heading(index, f"{APPENDIX} {match[1]}", match[3])
    if (match := _NUMBERED.fullmatch(text)) and match[3][0].isupper():
        return Heading(index, ".".join(filter(None, match.group(1, 2))), match[3])
    return None


def _rank(number: str) -> tuple[int, int]:
    place = order(f"MTR {number}")
    return place.chapter, place.rule


def _is_mention(
    heading: Heading, last: str, passages: list[Passage], sections: list[Heading]
) -> bool:
    passage = passages[heading.index]
    if heading.number.startswith(APPENDIX):
        # The record of changes has such lines as "Appendix D: New sets".
        is_change = re.match(r"\w+ \w ?:", passage.text) and last.startswith(APPENDIX)
        return bool(is_change) and not passage.bold and not _has_colons(passages, heading)
    if "." in heading.number or passage.bold:
        return False
    following = next((each.number for each in sections if each.index > heading.index), "")
    is_listed = passages[heading.index - 1].text.startswith(f"{int(heading.number) - 1}. ")
    return is_listed or not following.startswith(f"{heading.number}.")


def _has_colons(passages: list[Passage], heading: Heading) -> bool:
    """Whether the first appendix is itself headed with a colon."""
    matches = (_APPENDIX.fullmatch(passage.text) for passage in passages[: heading.index])
    return next((match[2] == ":" for match in matches if match), False)
