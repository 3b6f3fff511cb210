"""Cards that blank the word or the number on which a rule turns."""

import re
import tomllib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from arbitre.references.grammar import find_citations
from arbitre.study.cards import BLANK, Card, Kind, Text
from arbitre.study.material import Material, statements

_LONGEST_EXCERPT = 560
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
_LAYERS = range(1, 8)
# The text counts the things out, names their rank, or only says what is usual.
_NUMBER_IS_LOOSE = re.compile(r"normally \w+ \w+:|\(the \w+th |\b(?:often|commonly)\b")


@dataclass(frozen=True, slots=True)
class _Gap:
    span: tuple[int, int]
    english: Sequence[str]
    """The options, the right one first."""
    french: Sequence[str]


_Finder = Callable[[str, int], _Gap | None]
"""Looks for a gap in an excerpt, from a position on."""


def cloze_cards(material: Material) -> Iterator[Card]:
    """At most one for each rule, and one for a sentence that several rules repeat."""
    asked = set()
    for key, finders in _finders_by_rule(material).items():
        rule = material.edition.rules[key]
        if not finders or material.is_title(key):
            continue
        heading = material.heading_of(key)
        title = material.edition.text_of(heading) if heading else ""
        excerpts = list(_openings(rule.text))
        found = next(
            (
                (excerpt, gap)
                for find in finders
                for start, excerpt in excerpts
                if (gap := find(excerpt, start)) and not _is_given_away(excerpt, title, gap)
            ),
            None,
        )
        if found and found[0] not in asked:
            excerpt, gap = found
            asked.add(excerpt)
            french = _in_french(material.french[key].text, gap) if key in material.french else ""
            prompt = Text(excerpt[: gap.span[0]] + BLANK + excerpt[gap.span[1] :], french)
            pairs = zip(gap.english, gap.french, strict=True)
            options = tuple(Text(en, fr if french else "") for en, fr in pairs)
            yield Card(Kind.CLOZE, key, key, prompt, (key,), options)


def _finders_by_rule(material: Material) -> dict[str, list[_Finder]]:
    """Those that stand a chance in each rule, the most telling first. Patterns are slow to try."""
    texts = {key: " ".join(statements(rule.text)) for key, rule in material.edition.rules.items()}
    finders: dict[str, list[_Finder]] = {
        key: [_number_gap] if _ANY_NUMBER.search(text.lower()) else []
        for key, text in texts.items()
    }
    for contrast in _contrasts():
        for key in {
            k for option in contrast.english for k, text in texts.items() if option in text
        }:
            finders[key].append(contrast)
    return finders


def _openings(text: str) -> Iterator[tuple[int, str]]:
    """A rule up to the end of each sentence, with where that sentence starts."""
    excerpt = ""
    for sentence in statements(text):
        start, excerpt = len(excerpt), f"{excerpt} {sentence}".lstrip()
        if len(excerpt) > _LONGEST_EXCERPT or re.search("[Ff]or example|such as", sentence):
            return
        yield start, excerpt


@dataclass(frozen=True, slots=True)
class _Contrast:
    pattern: re.Pattern[str]
    unless: re.Pattern[str]
    english: list[str]
    french: list[str]

    def __call__(self, excerpt: str, start: int) -> _Gap | None:
        found = self.pattern.search(excerpt, start)
        if not found or self.unless.search(excerpt):
            return None
        right = self.english.index(found["gap"])
        order = [right, *(i for i in range(len(self.english)) if i != right)][:4]
        english, french = ([words[i] for i in order] for words in (self.english, self.french))
        return _Gap(found.span("gap"), english, french)


@cache
def _contrasts() -> list[_Contrast]:
    source = (Path(__file__).with_name("data") / "contrasts.toml").read_text("utf-8")
    contrasts = []
    for row in tomllib.loads(source)["contrast"]:
        gap = "|".join(map(re.escape, row["en"]))
        pattern = rf"{row['before']}(?P<gap>{gap})(?![\w’-]){row.get('after', '')}"
        unless = re.compile(row.get("unless", "(?!)"))
        contrasts.append(_Contrast(re.compile(pattern), unless, row["en"], row["fr"]))
    return contrasts


def _number_gap(excerpt: str, start: int) -> _Gap | None:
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
    return _Gap(found.span(1 if found[1] else 2), english, french)


def _is_given_away(excerpt: str, title: str, gap: _Gap) -> bool:
    before = excerpt[: gap.span[0]]
    if before.count("(") > before.count(")"):
        return True  # An aside illustrates the rule, and does not decide it.
    rest = f"{title} {before} {excerpt[gap.span[1] :]}"
    words = [re.sub(r"^an? ", "", option) for option in gap.english]
    # Beside its opposite, a word is found by elimination.
    telling = words if len(words) == 2 else words[:1]
    return any(re.search(rf"(?<!\w){re.escape(w)}s?(?!\w)", rest, re.IGNORECASE) for w in telling)


def _in_french(text: str, gap: _Gap) -> str:
    """The translation with the same gap, if it holds the right word once and no other option."""
    if not all(gap.french):
        return ""
    pattern = re.compile(rf"(?<![\w-])(?:{'|'.join(map(re.escape, gap.french))})(?![\w-])", re.I)
    for _, excerpt in _openings(text):
        if found := pattern.findall(excerpt):
            return (
                pattern.sub(BLANK, excerpt)
                if [f.lower() for f in found] == [gap.french[0].lower()]
                else ""
            )
    return ""
