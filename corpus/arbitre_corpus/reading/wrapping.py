"""The habits of whatever wrapped a text, learnt from the sentences that it broke."""

from dataclasses import dataclass
from itertools import pairwise

from arbitre_corpus.reading.lines import Line, ends_sentence
from arbitre_corpus.reading.openings import rule_opening


@dataclass(frozen=True, slots=True)
class Wrapping:
    """How lines were wrapped. A `width` counts characters, with the indent."""

    width: int
    full: float
    """The fill from which it may have wrapped a line: lower where letters differ in width."""
    spaces: bool
    """It leaves a space at the end of a wrapped line, and seldom after a paragraph."""
    forgetful: bool
    """It often leaves that space out, so that a line without one may still be wrapped."""
    hanging: bool
    gaps: bool
    """Blank lines part its paragraphs."""
    double_spaced: bool

    def fill(self, line: Line, following: Line) -> float:
        """How full the line would be with the next word on it."""
        return _reach(line, following) / self.width


def _reach(line: Line, following: Line) -> int:
    return line.indent + len(line.text) + 1 + len(following.text.partition(" ")[0])


def wrapping_of(lines: list[Line], broken: list[tuple[Line, Line]]) -> Wrapping | None:
    """None if too few sentences are `broken` across two lines for the text to be wrapped."""
    if not broken:
        return None
    widths = sorted(line.indent + len(line.text) for line, _ in broken)
    width = widths[len(widths) * 9 // 10]
    long = [len(line.text) for line in lines if len(line.text) > 0.7 * width]
    if len(broken) * 12 < len(long) or sum(each > 1.5 * width for each in long) * 2 > len(broken):
        return None
    rules = [(a, b) for a, b in pairwise(lines) if ends_sentence(a.text) and rule_opening(b.text)]
    unmarked = sum(not a.trailing and a.indent + len(a.text) < width for a, _ in broken)
    return Wrapping(
        width,
        full=_full(sorted(_reach(*pair) / width for pair in broken)),
        spaces=_most([a.trailing > 0 for a, _ in broken])
        and not _most([a.trailing > 0 for a, _ in rules]),
        forgetful=unmarked * 20 > len(broken),
        hanging=_most([b.indent > a.indent for a, b in broken if rule_opening(a.text)]),
        gaps=_most([b.after_gap for _, b in rules]),
        double_spaced=_most([b.after_gap for _, b in broken]),
    )


def _full(fills: list[float]) -> float:
    """The least fill at which lines wrap, given that of each line broken inside a sentence."""
    is_ragged = len(fills) >= 200 and fills[len(fills) // 10] < 0.95
    return min(max(fills[len(fills) // 50], 0.8), 0.92) if is_ragged else 0.92


def _most(answers: list[bool]) -> bool:
    return sum(answers) * 2 > len(answers)
