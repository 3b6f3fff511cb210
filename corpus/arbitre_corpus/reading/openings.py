"""How a rule, a heading or an example opens."""

import re
import sys
from string import ascii_lowercase

from arbitre_corpus.cache import across_editions
from arbitre_corpus.numbers import parts
from arbitre_corpus.reading.cues import any_of
from arbitre_corpus.reading.lines import ends_sentence

_BULLET = r"(?:[-+*•·>#]{1,6} ?){0,2}"
# "Rule 100.1" opens a rule as a title or before a separator; otherwise it opens a sentence.
_NAMED = rf"(?:{any_of('rule')} (?=[0-9.]{{5,7}}[a-z]{{0,2}}(?:$| ?: | [-–—] )(?<!\.)))?"
_RULE = re.compile(
    _BULLET + _NAMED + r"(?P<section>[1-9][0-9]{2})\."
    r"(?:(?P<rule>[0-9]{1,4}| [0-9]{1,3}(?=[a-z]\b))(?:\.(?=[a-z][.)]? [A-ZÀ-Ý]))?"
    r"(?P<letters>[a-z]{0,2})|(?P<lone>[a-z])(?= ))"
    r"(?:$|[.:)]?(?: |$)|\.(?=[^\W\d])|(?<=[a-z])(?=[A-Z][a-z ]))(?:[-–—:.](?: |$))?"
)
_HEADING = re.compile(
    _BULLET + rf"(?:(?i:{any_of('chapter')}) )?([1-9](?:[0-9]{{2}})?)"
    r"(?:\.? [-–—:] |[.:] ?| )((?![a-zà-ÿ])[^\W\d].{0,110}|[\[“\"«].{1,110})"
)
_LONG_HEADING = re.compile(_BULLET + r"([1-9][0-9]{2})\. ([A-ZÀ-Ý].{0,400})")
EXAMPLE_CUE = rf"(?i:{any_of('example')})(?: [0-9])? ?: ?"
EXAMPLE = re.compile(rf"{_BULLET}(?:{EXAMPLE_CUE})+")
RUN_ON_EXAMPLE = re.compile(rf"(?<=[.!?”\"»)]) ?(?=[A-Z])(?:{EXAMPLE_CUE})+")
_CITING = re.compile(rf"(?:(?<!\w){any_of('citing')}|[,–-])$", re.IGNORECASE)


def rule_opening(text: str, previous: str = "") -> tuple[str, str, bool] | None:
    """The number that opens this text, the rest of the text, and whether the number was mended.

    A subrule printed without its rule, as in `306.b`, takes it from the `previous` number.
    """
    found = _opening(text)
    if found is None or found[0][4].isdigit():
        return found
    if previous[:3] != found[0][:3]:
        return None
    return previous.rstrip(ascii_lowercase) + found[0][4], found[1], True


@across_editions
def _opening(text: str) -> tuple[str, str, bool] | None:
    match = _RULE.match(text)
    if match is None:
        return None
    section, rule, letters, lone = match.groups(default="")
    number = sys.intern(f"{section}.{rule.lstrip()}{letters}{lone}")
    return number, text[match.end() :], rule[:1] == " "


@across_editions
def heading(text: str) -> tuple[str, str] | None:
    """The number and title, if this could be the heading of a chapter or a section."""
    match = _HEADING.fullmatch(text)
    if match is None or (
        ends_sentence(match[2]) and match[2][0] != "[" and match[2].count(" ") > 2
    ):
        return None
    # A contents list leads to its page numbers with dots.
    return match[1], match[2].partition("....")[0].rstrip()


def long_heading(text: str) -> tuple[str, str] | None:
    """The number and text, if this could be a section that has sentences for a title."""
    match = _LONG_HEADING.fullmatch(text)
    return (match[1], match[2]) if match else None


def awaits_citation(text: str) -> bool:
    """Whether a number that came next would be one that this text cites."""
    return _CITING.search(text[-14:]) is not None


@across_editions
def successors(number: str) -> tuple[str, ...]:
    """The numbers that can come straight after this one."""
    found = parts(number)
    if found is None or found.rule < 0:
        return ()
    rule = f"{found.section}.{found.rule}"
    last = found.letters[-1:]
    if last in ("", "z"):
        letters = ["aa" if last else "a"]
    else:
        # Subrules skip l and o in most editions, but not in the earliest.
        steps = (1, 2) if last in "kn" else (1,)
        letters = [found.letters[:-1] + chr(ord(last) + step) for step in steps]
    return (*(rule + each for each in letters), f"{found.section}.{found.rule + 1}")
