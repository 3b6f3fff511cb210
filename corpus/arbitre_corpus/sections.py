"""A section of a tournament document, taken apart into its penalty, parts and paragraphs.

It is kept as a `Rule` whose first paragraph is the title, so that lineage and diffs see a new name.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from arbitre_corpus.document import Rule

CELL_BREAK = " | "


class Kind(StrEnum):
    """What a paragraph is. `Rule.kinds` has one of these letters for each."""

    TITLE = "T"
    PENALTY = "!"
    TEXT = "p"
    ITEM = "i"
    """It starts with its bullet, letter or number."""
    ROW = "r"
    SUBHEADING = "h"
    DEFINITION = "D"
    """This and the next three are the headings of an infraction's parts."""
    EXAMPLES = "E"
    PHILOSOPHY = "P"
    REMEDY = "R"
    UPGRADE = "u"
    DOWNGRADE = "d"


PART_HEADINGS = (Kind.DEFINITION, Kind.EXAMPLES, Kind.PHILOSOPHY, Kind.REMEDY)
URGENT_FIRST = (Kind.TEXT, Kind.REMEDY, Kind.UPGRADE, Kind.DOWNGRADE, *PART_HEADINGS[:3])
"""The parts in the order that a judge needs them at a table."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """One line of a section's text."""

    kind: Kind
    text: str


def section_rule(number: str, paragraphs: Iterable[Paragraph], occurrence: int = 1) -> Rule:
    """The section that these paragraphs make. The first is its title."""
    kept = list(paragraphs)
    text, kinds = "\n".join(p.text for p in kept), "".join(p.kind for p in kept)
    return Rule(number, text, occurrence=occurrence, title=kept[0].text, kinds=kinds)


def paragraphs_of(section: Rule) -> list[Paragraph]:
    """Everything under the title."""
    lines = zip(section.kinds, section.text.split("\n"), strict=True)
    return [Paragraph(Kind(kind), text) for kind, text in lines][1:]


def body_of(section: Rule) -> str:
    """The same as plain text."""
    return section.text.partition("\n")[2]


def penalty_of(section: Rule) -> str:
    """As the text words it. Only an infraction has one."""
    return next((p.text for p in paragraphs_of(section) if p.kind is Kind.PENALTY), "")


def parts_of(section: Rule) -> dict[Kind, list[Paragraph]]:
    """An infraction's paragraphs by part, without the headings. What precedes any is `TEXT`.

    What follows an upgrade or a downgrade belongs to it, up to the next of them or a heading.
    """
    found: dict[Kind, list[Paragraph]] = {}
    part = Kind.TEXT
    for paragraph in paragraphs_of(section):
        if paragraph.kind in (*PART_HEADINGS, Kind.UPGRADE, Kind.DOWNGRADE):
            part = paragraph.kind
        if paragraph.kind not in (*PART_HEADINGS, Kind.PENALTY):
            found.setdefault(part, []).append(paragraph)
    return found
