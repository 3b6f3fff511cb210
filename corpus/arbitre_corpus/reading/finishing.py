"""Gathered passages made into rules, with what ran together taken apart."""

import re
from collections import Counter
from collections.abc import Iterator

from arbitre_corpus.document import Diagnostic, Rule
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.body import Passage
from arbitre_corpus.reading.cues import words
from arbitre_corpus.reading.openings import RUN_ON_EXAMPLE, awaits_citation, successors

_BURIED = re.compile(r"(?<=[.!?”\"»)]) ([1-9][0-9]{2}\.[0-9]{1,3}[a-z]{0,2})\.? (?=[A-ZÀ-Ý“«\"])")
_EXAMPLE_TAILS = tuple(
    {
        f"{form[-3:]}{gap}:"
        for cue in words("example")
        for form in (cue, cue.upper())
        for gap in ("", " ")
    }
)


def finish(passages: list[Passage]) -> tuple[tuple[Rule, ...], list[Diagnostic]]:
    """The rules, each with its occurrence, and what was odd in their numbering."""
    rules: list[Rule] = []
    notes: list[Diagnostic] = []
    seen: Counter[str] = Counter()
    printed = {passage.number for passage in passages if passage.paragraphs}
    for passage in _dug_out(passages, printed, notes):
        number = passage.number
        if not passage.paragraphs and not passage.examples:
            if number not in printed:
                notes.append(Diagnostic("empty-rule", passage.line, f"{number} has no text."))
            continue
        seen[number] += 1
        if seen[number] > 1:
            message = f"{number} numbers more than one rule; all are kept."
            notes.append(Diagnostic("duplicate-number", passage.line, message))
        elif rules and order(number) < order(rules[-1].number):
            message = f"{number} comes after {rules[-1].number}."
            notes.append(Diagnostic("out-of-order", passage.line, message))
        rules.append(_rule(passage, seen[number]))
    return tuple(rules), notes


def _rule(passage: Passage, occurrence: int) -> Rule:
    text = "\n".join(passage.paragraphs)
    examples: list[str] = []
    if ":" in text and any(tail in text for tail in _EXAMPLE_TAILS):
        split = [RUN_ON_EXAMPLE.split(paragraph) for paragraph in passage.paragraphs]
        text = "\n".join(pieces[0] for pieces in split)
        examples = [example for pieces in split for example in pieces[1:]]
    for example in passage.examples:
        examples += RUN_ON_EXAMPLE.split(example) if ":" in example else [example]
    return Rule(passage.number, text, tuple(filter(None, examples)), occurrence)


def _dug_out(
    passages: list[Passage], printed: set[str], notes: list[Diagnostic]
) -> Iterator[Passage]:
    """The passages, and each rule that is buried at the end of the one before it."""
    for passage in passages:
        texts = passage.examples or passage.paragraphs
        if not texts or not _may_bury(texts[-1]):
            yield passage
            continue
        whole, start = texts[-1], 0
        for match in _BURIED.finditer(whole):
            number = match[1]
            cited = awaits_citation(whole[max(0, match.start() - 14) : match.start()])
            if cited or number in printed or number not in successors(passage.number):
                continue
            texts[-1] = whole[start : match.start()]
            yield passage
            message = f"{number} runs on inside the paragraph of {passage.number}."
            notes.append(Diagnostic("buried-rule", passage.line, message))
            texts, start = [""], match.end()
            passage = Passage(number, passage.line, texts)
        texts[-1] = whole[start:]
        yield passage


_may_bury = re.compile(r"\.[0-9]{1,3}[a-z]{0,2}\.? [A-ZÀ-Ý“«\"]").search
