"""How much of its edition a run of rules speaks for."""

import re
from itertools import groupby, pairwise

from arbitre_corpus.cache import across_editions
from arbitre_corpus.document import Extent, GlossaryEntry, Rule
from arbitre_corpus.reading.openings import successors

_CITATION = re.compile(r"(?<=[a-z] )([1-9][0-9]{2})(\.[0-9]+[a-z]{0,2}|(?=, [“\"«„]))")
# No official edition has more than two of either flaw, and the German one has eight.
_SLIPS = 10


def is_whole(rules: tuple[Rule, ...], listed: set[str], headed: list[str], *, page: bool) -> bool:
    """Whether rules that reach a glossary or credits also run from the first section on.

    `listed` are the sections of the contents, and `headed` the headings after the first rule:
    those of sections without rules, but also a menu at the foot of a `page`.
    """
    held = {rule.number[:3] for rule in rules}
    if "100" not in held or (page and len(held) == 1):
        return False
    last = rules[-1].number[:3]
    beyond = {number for number in listed.union(headed) if len(number) == 3 and number > last}
    missing = (listed - held - set(headed)) | beyond
    # A contents list can be a section or two out of date.
    return len(missing) <= len(listed) // 50


def is_abridged(
    rules: tuple[Rule, ...], headed: list[str], glossary: tuple[GlossaryEntry, ...]
) -> bool:
    """Whether a text that opens and closes as a rulebook does has been thinned in between.

    It then cites rules that it lacks, or its numbering jumps.
    """
    numbers = [rule.number for rule in rules]
    sections = {number[:3] for number in numbers}.union(headed)
    texts = [*(rule.text for rule in rules), *(entry.definition for entry in glossary)]
    cited = {citation for text in texts for citation in _citations(text)}
    dead = cited - sections - set(numbers)
    jumps = sum(
        after not in successors(before) and not _opens_next_section(before[:3], after)
        for before, after in pairwise(numbers)
        if before[:3] == after[:3] or str(int(after[:3]) - 1) not in sections
    )
    return (
        len({number[:3] for number in dead} - sections) >= 3
        or len(dead) > max(_SLIPS, len(cited) // 20)
        or jumps > max(_SLIPS, len(numbers) // 100)
    )


@across_editions
def _citations(text: str) -> tuple[str, ...]:
    return tuple(section + rest for section, rest in _CITATION.findall(text))


def partial_extent(
    rules: tuple[Rule, ...], headed: set[str], *, complete: bool, glossary: bool
) -> Extent:
    """The sections that run unbroken from their first rule to their end, and the other rules.

    A section's end is seen where the next is `headed`, or the source shows its sections `complete`.
    """
    runs = [list(run) for _, run in groupby(rules, key=lambda rule: rule.number[:3])]
    numbers: list[str] = []
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        section = run[0].number[:3]
        after = following[0].number if following else ""
        ended = after[:3] in headed and _opens_next_section(section, after)
        if (ended or complete) and _is_unbroken(run):
            numbers.append(section)
        else:
            numbers += (rule.key for rule in run)
    return Extent(False, tuple(dict.fromkeys(numbers)), glossary)


def _opens_next_section(section: str, number: str) -> bool:
    return number in (f"{int(section) + 1}.1", f"{int(section[0]) + 1}00.1")


def _is_unbroken(run: list[Rule]) -> bool:
    numbers = [rule.number for rule in run if rule.occurrence == 1]
    in_step = all(after in successors(before) for before, after in pairwise(numbers))
    return bool(numbers) and numbers[0].endswith(".1") and in_step
