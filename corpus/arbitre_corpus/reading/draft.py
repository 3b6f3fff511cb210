"""A draft of amendments to the rules, quoted among the posts of a forum thread."""

import re
from dataclasses import replace

from arbitre_corpus.document import Amendment, Diagnostic, Document, Extent, GlossaryEntry, Heading
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.body import read_body
from arbitre_corpus.reading.cues import language_of
from arbitre_corpus.reading.dates import dates_in
from arbitre_corpus.reading.finishing import finish
from arbitre_corpus.reading.lines import Line, is_prose
from arbitre_corpus.reading.openings import EXAMPLE, heading, rule_opening

AMENDMENT = re.compile(r"^ *(Change|Add) (?:(?:Section )?[0-9]{3}\b|Glossary ?:)", re.MULTILINE)
_TITLE = re.compile(r"\bRules\b.{0,30}\bDraft\b|\bDraft\b.{0,30}\bRules\b")
_TARGET = re.compile(r"\b([0-9]{3}(?:\.[0-9]+(?: ?[a-z]\b)?)?)")
_REMARK = re.compile(r"\(([^()]*)\)|– ([^()–]+)$")
_PLACEHOLDER = re.compile(r"This (?:section|rule) (?:is|has) not (?:yet )?(?:been )?\w+( yet)?\.?")
_DRAFT_OF_2004 = "2004-07-01"


def read_draft(paragraphs: list[Line], language: str) -> tuple[Document, ...]:
    """The draft alone. Nothing of the thread around it is kept or quoted in a diagnostic."""
    language = language or "en"
    title = next((line for line in paragraphs if _TITLE.search(line.text[:100])), None)
    amendments: list[Amendment] = []
    notes: list[Diagnostic] = []
    glossary: dict[str, list[str]] = {}
    preface: list[str] = []
    kept: list[Line] = []
    # Where a paragraph without a number goes; None once the thread has taken over.
    sink: list[str] | list[Line] | None = None
    for line in paragraphs:
        text = line.text
        if line is title:
            sink = preface
        elif AMENDMENT.match(text):
            amendments.append(_amendment(text))
            target = amendments[-1].targets[0]
            sink = None if target[:3].isdigit() else glossary.setdefault(target, [])
        elif amendments and _PLACEHOLDER.fullmatch(text):
            amendments[-1] = replace(amendments[-1], placeholder=True)
            message = f"The draft gives no wording yet for {', '.join(amendments[-1].targets)}."
            notes.append(Diagnostic("placeholder", line.number, message))
        elif rule_opening(text) or (sink is kept and EXAMPLE.match(text)):
            kept.append(line)
            sink = kept
        elif sink is not None and is_prose(text) and language_of(text) == language:
            if sink is kept:
                kept.append(line)
            else:
                (preface if sink is preface else glossary[amendments[-1].targets[0]]).append(text)
        else:
            sink = None
    body = read_body(kept, closed=True)
    rules, numbering = finish(body.passages)
    if not rules:
        return ()
    headings = _headings(paragraphs)
    sections = [h.number for h in headings if len(h.number) == 3]
    sections += [
        t for each in amendments if not each.placeholder for t in each.targets if t.isdigit()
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
            tuple(GlossaryEntry(term, "\n".join(text)) for term, text in glossary.items() if text),
            "\n".join(preface),
            tuple(amendments),
            tuple(sorted(notes + numbering + body.diagnostics, key=lambda note: note.line)),
        ),
    )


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
