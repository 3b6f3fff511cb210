"""The IPG's own table of penalties, which speaks for an infraction whose box was not printed."""

import re
from collections.abc import Iterator

from arbitre_corpus.document import Diagnostic, Rule
from arbitre_corpus.reading.policy.cues import bare, is_cue
from arbitre_corpus.sections import (
    CELL_BREAK,
    Kind,
    Paragraph,
    paragraphs_of,
    penalty_of,
    section_rule,
)


def listed_penalties(sections: tuple[Rule, ...]) -> dict[str, str]:
    """What the table gives, by the key of each infraction that it names."""
    rows = (
        p.text.split(CELL_BREAK) for s in sections for p in paragraphs_of(s) if p.kind is Kind.ROW
    )
    by_name = {_name(cells[0]): cells[1] for cells in rows if len(cells) == 2}
    infractions = (section for section in sections if Kind.DEFINITION in section.kinds)
    return {s.key: by_name[name] for s in infractions if (name := _name(s.title)) in by_name}


def completed(sections: tuple[Rule, ...], notes: list[Diagnostic]) -> Iterator[Rule]:
    """The sections, with a note for each infraction that does not give its own penalty."""
    listed = listed_penalties(sections)
    for section in sections:
        key = section.key
        penalty = penalty_of(section)
        if Kind.DEFINITION not in section.kinds or penalty:
            if key in listed and ":" not in penalty and _differ(penalty, listed[key]):
                message = f"{key} gives {penalty}, and the quick reference {listed[key]}."
                notes.append(Diagnostic("penalties-disagree", 0, message))
            yield section
        elif key in listed:
            message = f"{key} prints no penalty: that of the quick reference is given."
            notes.append(Diagnostic("penalty-from-table", 0, message))
            head = Paragraph(Kind.TITLE, section.title), Paragraph(Kind.PENALTY, listed[key])
            yield section_rule(section.number, [*head, *paragraphs_of(section)], section.occurrence)
        else:
            notes.append(Diagnostic("no-penalty", 0, f"No penalty was found for {key}."))
            yield section


def _differ(own: str, listed: str) -> bool:
    """The two word "none" in their own ways, and a table may add an asterisk."""
    return bare(own) != bare(listed) and not (is_cue(own, "none") and is_cue(listed, "none"))


def _name(title: str) -> str:
    return bare(re.split(" [–—-] ", title)[-1])
