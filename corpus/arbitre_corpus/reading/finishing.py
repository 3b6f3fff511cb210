"""Gathered passages made into rules, with what ran together taken apart."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from arbitre_corpus.cache import across_editions
from arbitre_corpus.document import Diagnostic, Rule
from arbitre_corpus.numbers import Parts, order
from arbitre_corpus.reading.body import Passage
from arbitre_corpus.reading.openings import EXAMPLE_CUE, RUN_ON_EXAMPLE, awaits_citation, successors

_BURIED = re.compile(
    r"(?<=[.!?”\"»)]) ?([1-9][0-9]{2}\.[0-9]{1,3}[a-z]{0,2})"
    r"(?:\.? (?=[A-ZÀ-Ý“«\"])|(?<=[a-z])(?=[A-Z][a-z ]))"
)
_ENDS_IN_CUE = re.compile(f"{EXAMPLE_CUE}$")


def finish(passages: list[Passage]) -> tuple[tuple[Rule, ...], list[Diagnostic]]:
    """The rules, each with its occurrence, and what was odd in their numbering."""
    rules: list[Rule] = []
    notes: list[Diagnostic] = []
    seen: dict[str, int] = {}
    last = order("")
    printed = {passage.number for passage in passages if passage.paragraphs}
    for line, rule, place in _separated(passages, printed, notes):
        number = rule.number
        occurrence = seen[number] = seen.get(number, 0) + 1
        if occurrence > 1:
            message = f"{number} numbers more than one rule; all are kept."
            notes.append(Diagnostic("duplicate-number", line, message))
            rule = replace(rule, occurrence=occurrence)
        elif place < last:
            message = f"{number} comes after {rules[-1].number}."
            notes.append(Diagnostic("out-of-order", line, message))
        last = place
        rules.append(rule)
    return tuple(rules), notes


def _separated(
    passages: list[Passage], printed: set[str], notes: list[Diagnostic]
) -> Iterator[tuple[int, Rule, Parts]]:
    """Each rule that has any text, with its line and its place in the numbering."""
    for passage in passages:
        if not passage.paragraphs and not passage.examples:
            if passage.number not in printed:
                message = f"{passage.number} has no text."
                notes.append(Diagnostic("empty-rule", passage.line, message))
            continue
        rule, place, may_bury = _rule(passage)
        if not may_bury:
            yield passage.line, rule, place
            continue
        for piece in _dug_out(passage, printed, notes):
            rule, place, _ = _rule(piece)
            yield piece.line, rule, place


def _rule(passage: Passage) -> tuple[Rule, Parts, bool]:
    """The rule, its place in the numbering, and whether another may be buried in it."""
    own = passage.paragraphs
    return _worded(passage.number, len(own), *own, *passage.examples)


@across_editions
def _worded(number: str, paragraphs: int, *texts: str) -> tuple[Rule, Parts, bool]:
    split = list(map(_at_examples, texts))
    examples = [example for pieces in split[:paragraphs] for example in pieces[1:]]
    examples += chain.from_iterable(split[paragraphs:])
    text = "\n".join(pieces[0] for pieces in split[:paragraphs])
    may_bury = any(number[:4] in each and _numbers_after_stops(each) for each in texts)
    return Rule(number, text, tuple(filter(None, examples))), order(number), may_bury


def _at_examples(text: str) -> list[str]:
    """The paragraph, cut before each example that runs on inside it."""
    cued = any(_ENDS_IN_CUE.search(f"{piece[-14:]}:") for piece in text.split(":")[:-1])
    return RUN_ON_EXAMPLE.split(text) if cued else [text]


def _dug_out(passage: Passage, printed: set[str], notes: list[Diagnostic]) -> Iterator[Passage]:
    """The passage, then each rule that is buried in its text."""
    current = Passage(passage.number, passage.line, [])
    for index, text in enumerate(passage.paragraphs + passage.examples):
        kept = current.paragraphs if index < len(passage.paragraphs) else current.examples
        start = 0
        for match in _numbers_after_stops(text):
            number = match[1]
            if number in printed or number not in successors(current.number):
                continue
            kept.append(text[start : match.start()])
            yield current
            message = f"{number} runs on inside the paragraph of {current.number}."
            notes.append(Diagnostic("buried-rule", passage.line, message))
            current = Passage(number, passage.line, [])
            kept, start = current.paragraphs, match.end()
        kept.append(text[start:])
    yield current


def _numbers_after_stops(text: str) -> list[re.Match[str]]:
    """Each number that could open a rule, being between two sentences and cited by neither."""
    return [
        match
        for match in _BURIED.finditer(text)
        if not awaits_citation(text[max(0, match.start() - 14) : match.start()])
    ]
