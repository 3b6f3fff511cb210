"""How much of its edition a run of rules speaks for."""

from itertools import groupby, pairwise

from arbitre_corpus.document import Extent, Rule
from arbitre_corpus.reading.openings import successors


def is_whole(rules: tuple[Rule, ...], listed: set[str], headed: set[str], *, closed: bool) -> bool:
    """Whether the rules run from the first section to the last.

    `listed` are the sections of the contents and `headed` those whose heading is among the rules.
    Without a glossary to show that they are `closed`, the rules may be cut short anywhere.
    """
    if not rules or not closed or not rules[0].number.startswith("100."):
        return False
    held = headed | {rule.number[:3] for rule in rules}
    # A contents list can be a section or two out of date.
    return len(listed - held) <= len(listed) // 30


def partial_extent(rules: tuple[Rule, ...], *, last_is_complete: bool, glossary: bool) -> Extent:
    """The sections that run unbroken from their first rule to their end, and the other rules."""
    runs = [list(run) for _, run in groupby(rules, key=lambda rule: rule.number[:3])]
    numbers: list[str] = []
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        section = run[0].number[:3]
        ended = _opens_next_section(section, following[0].number) if following else False
        if (ended or last_is_complete) and _is_unbroken(run):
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
