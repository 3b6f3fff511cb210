"""A draft of amendments to the rules, quoted among the posts of a forum thread."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from arbitre_corpus.document import Amendment, Diagnostic, Document, Extent, GlossaryEntry, Heading
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.body import read_body
from arbitre_corpus.reading.cues import language_of
from arbitre_corpus.reading.dates import dates_in
from arbitre_corpus.reading.finishing import finish
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import EXAMPLE, heading, rule_opening
from arbitre_corpus.reading.unwrapping import unwrap

AMENDMENT = re.compile(r"^ *(Change|Add) (?:(?:Section )?[0-9]{3}\b|Glossary ?:)", re.MULTILINE)
_TITLE = re.compile(r"\bRules\b.{0,30}\bDraft\b|\bDraft\b.{0,30}\bRules\b")
_TARGET = re.compile(r"\b([0-9]{3}(?:\.[0-9]+(?: ?[a-z]\b)?)?)")
_REMARK = re.compile(r"\(([^()]*)\)|– ([^()–]+)$")
_PLACEHOLDER = re.compile(r"This (?:section|rule) (?:is|has) not (?:yet )?(?:been )?\w+( yet)?\.?")
_DRAFT_OF_2004 = "2004-07-01"


@dataclass(slots=True)
class _Draft:
    """What of a thread is the draft's."""

    preface: list[Line] = field(default_factory=list)
    rules: list[Line] = field(default_factory=list)
    glossary: dict[str, list[Line]] = field(default_factory=dict)
    amendments: list[Amendment] = field(default_factory=list)
    notes: list[Diagnostic] = field(default_factory=list)


def read_draft(lines: list[Line], language: str) -> tuple[Document, ...]:
    """The draft alone. Nothing of the thread around it is kept or quoted in a diagnostic."""
    language = language or "en"
    paragraphs = unwrap(_with_gaps_after_amendments(lines))
    title = next((line for line in paragraphs if _TITLE.search(line.text[:100])), None)
    draft = _sifted(paragraphs, title, language)
    body = read_body(draft.rules, closed=True)
    rules, numbering = finish(body.passages)
    if not rules:
        return ()
    headings = _headings(paragraphs)
    sections = [h.number for h in headings if len(h.number) == 3]
    sections += [
        t for each in draft.amendments if not each.placeholder for t in each.targets if t.isdigit()
    ]
    lone = [rule.key for rule in rules if rule.number[:3] not in sections]
    dated = title is not None and _DRAFT_OF_2004 in dates_in(title.text[:200], day_first=False)
    return (
        Document(
            "2004-draft" if dated else "",
            language,
            Extent(False, tuple(sorted(sections + lone, key=order))),
            rules,
            headings,
            tuple(GlossaryEntry(term, _text(own)) for term, own in draft.glossary.items() if own),
            _text(draft.preface),
            tuple(draft.amendments),
            tuple(sorted(draft.notes + numbering + body.diagnostics, key=lambda note: note.line)),
        ),
    )


def _sifted(paragraphs: list[Line], title: Line | None, language: str) -> _Draft:
    draft = _Draft()
    # Where a paragraph without a number goes; None once the thread has taken over.
    open_part: list[Line] | None = None
    for line in paragraphs:
        text = line.text
        if line is title:
            open_part = draft.preface
        elif AMENDMENT.match(text):
            draft.amendments.append(_amendment(text))
            target = draft.amendments[-1].targets[0]
            is_term = target and not target[:3].isdigit()
            open_part = draft.glossary.setdefault(target, []) if is_term else None
        elif draft.amendments and _PLACEHOLDER.fullmatch(text):
            announced = draft.amendments[-1] = replace(draft.amendments[-1], placeholder=True)
            message = f"The draft gives no wording yet for {', '.join(announced.targets)}."
            draft.notes.append(Diagnostic("placeholder", line.number, message))
        elif rule_opening(text) or (open_part is draft.rules and EXAMPLE.match(text)):
            open_part = draft.rules
            open_part.append(line)
        elif open_part is not None and is_prose(text) and language_of(text) == language:
            open_part.append(line)
        else:
            open_part = None
    return draft


def _text(paragraphs: list[Line]) -> str:
    return "\n".join(line.text for line in paragraphs)


def _with_gaps_after_amendments(lines: list[Line]) -> list[Line]:
    """A long heading looks like a full line, and the rule under it like a citation."""
    return lines[:1] + [
        replace(line, after_gap=True)
        if AMENDMENT.match(before.text) and rule_opening(line.text)
        else line
        for before, line in pairwise(lines)
    ]


def _amendment(text: str) -> Amendment:
    action, _, rest = text.partition(" ")
    if rest.startswith("Glossary"):
        return Amendment(action.lower(), (rest.partition(":")[2].strip(),))
    targets = (number.replace(" ", "") for number in _TARGET.findall(_REMARK.sub("", rest)))
    remarks = (inside or after for inside, after in _REMARK.findall(rest))
    return Amendment(action.lower(), tuple(targets) or (rest[:3],), "; ".join(remarks))


def _headings(paragraphs: list[Line]) -> tuple[Heading, ...]:
    """Only a heading that leads straight into its rules: a member's count of posts looks alike."""
    found: list[Heading] = []
    below = ""
    for line in reversed(paragraphs):
        opening, title = rule_opening(line.text), heading(line.text)
        if title and below.startswith(title[0]):
            found.append(Heading(*title))
            below = title[0]
        else:
            below = opening[0] if opening else ""
    return tuple(reversed(found))
