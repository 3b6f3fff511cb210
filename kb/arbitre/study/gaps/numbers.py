"""Gaps on a number that sets a limit or an amount."""

import re
from random import Random

from arbitre.references.grammar import find_citations
from arbitre.study.gaps.gap import Gap

_IN_WORDS = {
    0: ("zero", "zéro"), 1: ("one", "un"), 2: ("two", "deux"), 3: ("three", "trois"),
    4: ("four", "quatre"), 5: ("five", "cinq"), 6: ("six", "six"), 7: ("seven", "sept"),
    8: ("eight", "huit"), 9: ("nine", "neuf"), 10: ("ten", "dix"), 12: ("twelve", "douze"),
    15: ("fifteen", "quinze"), 20: ("twenty", "vingt"), 25: ("twenty-five", "vingt-cinq"),
    30: ("thirty", "trente"), 40: ("forty", "quarante"), 50: ("fifty", "cinquante"),
    60: ("sixty", "soixante"),
}  # fmt: skip
_VALUES = {words[0]: value for value, words in _IN_WORDS.items() if value > 1}
_NUMBER = rf"(?:[1-9][0-9]{{0,2}}|{'|'.join(_VALUES)})"
_ANY_NUMBER = re.compile(rf" {_NUMBER}\b")
_DECIDING_NUMBER = re.compile(
    rf"(?:(?:total|size|influence|speed|value) (?:of|is)|normally|at least|exactly|no more than"
    rf"|^Layer(?= .:)|fewer than|maximum of|minimum of|each full|every) ({_NUMBER})"
    rf"(?=[.,:]| [a-z])(?! or)"
    rf"|(?<= )({_NUMBER})(?: or more)? (?:life|poison counters|combat damage|seats|permanents"
    rf"|(?<!two )(?<!two or more )(?:cards|players))\b",
    re.IGNORECASE,
)
# A wrong number is of the right one's sort: each scale serves from the value that keys it.
_SCALES = {
    15: (10, 15, 20, 25, 30, 40, 50, 60, 80, 100, 120),
    10: (7, 8, 12, 15, 20),
    1: (1, 2, 3, 4, 5, 6, 7, 8, 9),
}
_SINGULAR_IN_FRENCH = r"_ (?:point|carte|marqueur|siège|joueur|blessure)\b"
_LAYERS = range(1, 8)
# The text counts the things out, names their rank, or only says what is usual.
_NUMBER_IS_LOOSE = re.compile(r"normally \w+ \w+:|\(the \w+th |\b(?:often|commonly)\b")


def holds_a_number(text: str) -> bool:
    """Far quicker to tell than whether one decides the rule."""
    return bool(_ANY_NUMBER.search(text.lower()))


def number_gap(excerpt: str, start: int) -> Gap | None:
    """The wrong options are the nearest numbers of its sort."""
    found = _DECIDING_NUMBER.search(excerpt, start)
    if not found or any(
        c.start < found.end() and found.start() < c.end for c in find_citations(excerpt)
    ):
        return None
    typed = found[1] or found[2]
    value = int(typed) if typed.isdigit() else _VALUES[typed.lower()]
    if typed.lower() == "two" or _NUMBER_IS_LOOSE.search(excerpt):
        return None  # A "two" means several, or a pair, far more often than it sets a limit.
    spelt = not typed.isdigit()
    sort = next(numbers for least, numbers in _SCALES.items() if value >= least)
    numbers = _LAYERS if found[0].startswith("Layer") else sort
    # "One" would not agree with the plural that follows it.
    scale = [n for n in numbers if n != value and (not spelt or (n > 1 and n in _IN_WORDS))]
    lower, higher = [n for n in scale if n < value], [n for n in scale if n > value]
    # The right number must not always be in the middle of the four.
    below = min(len(lower), max(Random(excerpt).randint(0, 3), 3 - len(higher)))
    values = [value, *lower[len(lower) - below :], *higher[: 3 - below]]
    english, french = ([_IN_WORDS[n][i] if spelt else str(n) for n in values] for i in (0, 1))
    return Gap(found.span(1 if found[1] else 2), english, french, _SINGULAR_IN_FRENCH)
