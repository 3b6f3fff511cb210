"""A rulings digest: rules behind dashes, each stamped with the date of its last change."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from arbitre_corpus import catalogue
from arbitre_corpus.document import Diagnostic, Document, Extent, GlossaryEntry, Heading
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.bilingual import main_language
from arbitre_corpus.reading.body import Passage
from arbitre_corpus.reading.cues import part_opened_by
from arbitre_corpus.reading.dates import dates_in
from arbitre_corpus.reading.extents import partial_extent
from arbitre_corpus.reading.finishing import finish
from arbitre_corpus.reading.lines import Line, ends_sentence
from arbitre_corpus.reading.openings import EXAMPLE
from arbitre_corpus.reading.unwrapping import joined

STAMP = re.compile(r"\[CompRules\s+([0-9]{4})/([0-9]{2})/([0-9]{2})\]")
_ITEM = re.compile(
    r"(?:[-+] )?(Note|G[0-9.]*[a-z]?|[0-9]|[0-9]{3}(?:\.[0-9]{1,3}[a-z]?)?(?:\.Ruling\.[0-9]+)?)"
    r"\.? [-–] "
)
_RULE_LABEL = re.compile(r"[0-9]{3}\.[0-9]+[a-z]?")
_RELEASE = re.compile(r"release of the Rulings|Rulings Summary", re.IGNORECASE)
_SENSE = re.compile(r"^\(([0-9])\) ")


@dataclass
class _Item:
    """An entry of the digest: a rule, a title, a ruling, a note or part of the glossary."""

    label: str
    line: int
    paragraphs: list[list[Line]]

    @cached_property
    def texts(self) -> list[str]:
        return [joined(lines).text for lines in self.paragraphs]

    @property
    def stamp(self) -> str:
        return max(map("-".join, STAMP.findall(" ".join(self.texts))), default="")


def read_digest(lines: list[Line], language: str) -> tuple[Document, ...]:
    """The official rules that a digest quotes. Its editor's own rulings are counted, not kept."""
    items, closed = _items(lines)
    numbered = [item for item in items if _RULE_LABEL.fullmatch(item.label)]
    # Titles and a few rules lack a stamp, but their section has others.
    official = {item.label[:3] for item in numbered if item.stamp}
    quoted = [item for item in numbered if item.label[:3] in official or not official]
    rules, notes = finish(list(map(_passage, quoted)))
    if not rules:
        return ()
    changed = {item.label: item.stamp for item in quoted}
    rules = tuple(replace(rule, last_changed=changed.get(rule.number, "")) for rule in rules)
    own = [i for i in items if i.label not in changed and "." in i.label and i.label[0] != "G"]
    if own:
        message = f"{len(own)} entries are the digest's own rulings, not rules, and are left out."
        notes.append(Diagnostic("rulings-left-out", own[0].line, message))
    held = {rule.number[:length] for rule in rules for length in (1, 3)}
    titled = {item.label: item.texts[0] for item in items if item.label in held}
    glossary = _glossary(items)
    extent = partial_extent(rules, set(titled), complete=closed, glossary=bool(glossary) and closed)
    if glossary and rules[0].number == "100.1":
        extent = Extent(True, (), closed)
    return (
        Document(
            _edition(lines),
            language or main_language([rule.text for rule in rules]),
            extent,
            rules,
            tuple(Heading(number, titled[number]) for number in sorted(titled, key=order)),
            glossary,
            diagnostics=tuple(notes),
        ),
    )


def _items(lines: list[Line]) -> tuple[list[_Item], bool]:
    """Each labelled entry with its paragraphs, and whether the digest's last words were reached."""
    items: list[_Item] = []
    before = ""
    for line in lines:
        text = line.text
        if items and "." in items[-1].label and _is_last_words(text):
            return items, True
        if label := _ITEM.match(text):
            items.append(_Item(label[1], line.number, [[replace(line, text=text[label.end() :])]]))
        elif items:
            cue = text.removeprefix("+ ")
            sourced = before.endswith("]") and STAMP.search(before) and not text.startswith("[")
            titled = items[-1].label.isdigit()
            if (
                sourced
                or titled
                or (EXAMPLE.match(cue) and (ends_sentence(before) or before[-1] == "]"))
            ):
                items[-1].paragraphs.append([])
            items[-1].paragraphs[-1].append(replace(line, text=cue if EXAMPLE.match(cue) else text))
        before = text
    return items, False


def _is_last_words(text: str) -> bool:
    return part_opened_by(text) == "closing" or _RELEASE.search(text) is not None


def _unstamped(text: str) -> str:
    return " ".join(STAMP.sub("", text).split())


def _passage(item: _Item) -> Passage:
    passage = Passage(item.label, item.line, [])
    for text in filter(None, map(_unstamped, item.texts)):
        if cue := EXAMPLE.match(text):
            passage.examples.append(text[cue.end() :])
        else:
            passage.paragraphs.append(text)
    return passage


def _glossary(items: list[_Item]) -> tuple[GlossaryEntry, ...]:
    entries: list[tuple[str, list[str]]] = []
    for item in items:
        if re.fullmatch(r"G[0-9]+\.[0-9]+", item.label) and not STAMP.search(item.texts[-1]):
            entries.append((item.texts[0], []))
        elif entries and (item.label == "Note" or item.label.startswith("G")):
            entries[-1][1].extend(_SENSE.sub(r"\1. ", _unstamped(text)) for text in item.texts)
    return tuple(GlossaryEntry(term, "\n".join(paragraphs)) for term, paragraphs in entries)


def _edition(lines: list[Line]) -> str:
    """A digest states when it was released, and quotes the edition then in force."""
    released = (line.text[:200] for line in lines if _RELEASE.search(line.text))
    day = next((day for text in released for day in dates_in(text, day_first=False)), "")
    return catalogue.in_force_on(day)
