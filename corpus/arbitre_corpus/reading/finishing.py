"""Gathered passages made into rules, with what ran together taken apart."""

import re
from collections.abc import Iterator

from arbitre_corpus.document import Diagnostic, Rule
from arbitre_corpus.numbers import order
from arbitre_corpus.reading.body import Passage
from arbitre_corpus.reading.lines import across_editions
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
    for passage in _dug_out(passages, printed, notes):
        number = passage.number
        if not passage.paragraphs and not passage.examples:
            if number not in printed:
                notes.append(Diagnostic("empty-rule", passage.line, f"{number} has no text."))
            continue
        occurrence = seen[number] = seen.get(number, 0) + 1
        place = order(number)
        if occurrence > 1:
            message = f"{number} numbers more than one rule; all are kept."
            notes.append(Diagnostic("duplicate-number", passage.line, message))
        elif place < last:
            message = f"{number} comes after {rules[-1].number}."
            notes.append(Diagnostic("out-of-order", passage.line, message))
        last = place
        rules.append(_rule(number, tuple(passage.paragraphs), tuple(passage.examples), occurrence))
    return tuple(rules), notes


@across_editions
def _rule(
    number: str, paragraphs: tuple[str, ...], apart: tuple[str, ...], occurrence: int
) -> Rule:
    split = [_at_examples(paragraph) for paragraph in paragraphs]
    examples = [example for pieces in split for example in pieces[1:]]
    examples += (piece for example in apart for piece in _at_examples(example))
    text = "\n".join(pieces[0] for pieces in split)
    return Rule(number, text, tuple(filter(None, examples)), occurrence)


def _at_examples(text: str) -> list[str]:
    """The paragraph, cut before each example that runs on inside it."""
    cued = any(_ENDS_IN_CUE.search(f"{piece[-14:]}:") for piece in text.split(":")[:-1])
    return RUN_ON_EXAMPLE.split(text) if cued else [text]


def _dug_out(
    passages: list[Passage], printed: set[str], notes: list[Diagnostic]
) -> Iterator[Passage]:
    """The passages, and each rule that is buried in the text of the one before it."""
    for passage in passages:
        texts = passage.paragraphs + passage.examples
        if passage.number[:4] not in "".join(texts) or not any(map(_numbers_after_stops, texts)):
            yield passage
            continue
        current = Passage(passage.number, passage.line, [])
        for index, text in enumerate(texts):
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


@across_editions
def _numbers_after_stops(text: str) -> tuple[re.Match[str], ...]:
    """Each number that could open a rule, being between two sentences and cited by neither."""
    return tuple(
        match
        for match in _BURIED.finditer(text)
        if not awaits_citation(text[max(0, match.start() - 14) : match.start()])
    )
