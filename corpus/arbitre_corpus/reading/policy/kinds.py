"""What each passage of a section is, and an infraction's penalty wherever its era prints it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from arbitre_corpus.reading.lines import ends_sentence
from arbitre_corpus.reading.policy.cues import (
    BULLETS,
    LABELLED,
    MARKER,
    PARTS,
    bare,
    is_cue,
    part_of,
)
from arbitre_corpus.reading.policy.passages import Passage
from arbitre_corpus.sections import PART_HEADINGS, Kind, Paragraph

_BULLET = re.compile(rf"^(?:[{BULLETS.replace('◦', '')}] ?|[*–-] )")
_LEVEL = re.compile("Regular|Competitive|Professional|All Levels")
_LONGEST_SUBHEADING, _LONGEST_PENALTY = 60, 45
_MINOR_WORDS = {"a", "an", "and", "at", "for", "from", "in", "of", "or", "the", "this", "to"}


def paragraphs_in(
    title: str, beside: tuple[str, ...], passages: list[Passage], *, may_be_infraction: bool
) -> list[Paragraph]:
    """A section, from its title, the cells `beside` that, and what is under it."""
    penalty, passages = "", [*([Passage(0, beside)] if beside else []), *passages]
    if may_be_infraction and any(part_of(each.cells[0]) is Kind.DEFINITION for each in passages):
        passages = [piece for passage in passages for piece in _apart(passage)]
        title, penalty, passages = _with_penalty(title, passages)
        if not penalty and beside:
            penalty, passages = passages[0].text, passages[1:]
    body = [
        _paragraph(passage, after, may_be_infraction=may_be_infraction)
        for passage, after in zip(passages, [*passages[1:], None], strict=False)
    ]
    head = [Paragraph(Kind.TITLE, _in_title_case(title)), Paragraph(Kind.PENALTY, penalty)]
    return [*(head if penalty else head[:1]), *body]


def _apart(passage: Passage) -> Iterator[Passage]:
    """A heading may have a box beside it, or run in to its text."""
    first, label = passage.cells[0], LABELLED.match(passage.text)
    if len(passage.cells) > 1 and (bare(first) in PARTS or is_cue(first, "penalty")):
        pieces = [(first,), passage.cells[1:]]
    elif label and (
        part_of(label[1]) in PART_HEADINGS[:1] + PART_HEADINGS[2:] or is_cue(label[1], "penalty")
    ):
        pieces = [(label[1],), (label[2],)]
    else:
        pieces = [passage.cells]
    return (replace(passage, cells=cells) for cells in pieces)


def _with_penalty(title: str, passages: list[Passage]) -> tuple[str, str, list[Passage]]:
    """The title and the passages, with the penalty taken out of them."""
    labels = [i for i, each in enumerate(passages) if is_cue(each.text, "penalty")]
    if labels and labels[-1] >= len(passages) - (2 if labels[1:] else 1):
        # The next infraction's box has slipped to the foot of this page.
        passages = passages[: labels[-1]]
    at = next((i for i, each in enumerate(passages) if is_cue(each.text, "penalty")), None)
    if at is not None and passages[at + 1 :]:
        label, value, *rest = passages[at:]
        if rest and all(map(_LEVEL.fullmatch, value.cells)):
            # Until 2010 a table gives it for each level, and the remedy follows with no heading.
            levels = zip(value.cells, rest[0].cells, strict=False)
            penalty = "; ".join(f"{level}: {cell}" for level, cell in levels)
            penalty = penalty.removeprefix("All Levels: ")
            return title, penalty, [*passages[:at], *([label] if rest[1:] else []), *rest[1:]]
        if len(value.text) <= _LONGEST_PENALTY:
            return title, value.text.rstrip("."), [*passages[:at], *rest]
        if rest and is_cue(rest[0].text, "penalties"):
            return title, rest[0].text, [*passages[:at], value, *rest[1:]]
    for index, passage in enumerate(passages[:2]):
        if is_cue(passage.text, "penalties"):
            return title, passage.text, passages[:index] + passages[index + 1 :]
    # A copy as text leaves it on the title's line.
    for space in re.finditer(r" (?:[–—-] )?", title):
        if is_cue(title[space.end() :], "penalties"):
            return title[: space.start()], title[space.end() :], passages
    return title, "", passages


def _paragraph(passage: Passage, after: Passage | None, *, may_be_infraction: bool) -> Paragraph:
    text = passage.text
    part = part_of(text) if may_be_infraction else None
    if part and (part not in PART_HEADINGS or bare(text) in PARTS):
        return Paragraph(part, text)
    if may_be_infraction and is_cue(text, "penalty"):
        return Paragraph(Kind.REMEDY, text)
    if len(passage.cells) > 1:
        return Paragraph(Kind.ROW, text)
    if MARKER.match(text):
        return Paragraph(Kind.ITEM, _BULLET.sub("• ", text))
    is_short = len(text) <= _LONGEST_SUBHEADING and not ends_sentence(text) and text[0].isupper()
    if (
        is_short
        and after
        and ": " not in text
        and (passage.bold or len(after.text) > _LONGEST_SUBHEADING)
    ):
        return Paragraph(Kind.SUBHEADING, _in_title_case(text))
    return Paragraph(Kind.TEXT, text)


def _in_title_case(title: str) -> str:
    """Small capitals come out as capitals in some editions only, which is no change of name."""
    if not title.isupper():
        return title
    if not title.isascii() and re.search("[À-Ý]", title):
        return title.capitalize()
    words = (
        word if re.fullmatch(r"\(\w+\)|REL|DCI", word) else word.title() for word in title.split()
    )
    first, *rest = words
    return " ".join([first, *(w.lower() if w.lower() in _MINOR_WORDS else w for w in rest)])
