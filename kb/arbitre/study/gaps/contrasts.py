"""Gaps on one of a set of opposed words, as `data/contrasts.toml` lists them."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from arbitre.study.gaps.gap import Gap
from arbitre_corpus.primer.typeset import typeset

_MOST_OPTIONS = 4


@dataclass(frozen=True, slots=True, eq=False)
class Contrast:
    """A set of words of which a rule can hold only one."""

    pattern: re.Pattern[str]
    unless: re.Pattern[str]
    english: list[str]
    french: list[str]
    french_unless: str
    frame: str

    def __call__(self, excerpt: str, start: int) -> Gap | None:
        found = self.pattern.search(excerpt, start)
        if not found or self.unless.search(excerpt):
            return None
        right = self.english.index(found["gap"])
        order = [right, *(i for i in range(len(self.english)) if i != right)][:_MOST_OPTIONS]
        english, french = ([words[i] for i in order] for words in (self.english, self.french))
        return Gap(found.span("gap"), english, french, self.french_unless, self.frame)


@cache
def contrasts() -> list[Contrast]:
    """The most telling first."""
    source = (Path(__file__).parent.with_name("data") / "contrasts.toml").read_text("utf-8")
    found = []
    for row in tomllib.loads(source)["contrast"]:
        gap = "|".join(map(re.escape, row["en"]))
        pattern = rf"{row['before']}(?P<gap>{gap})(?![\w’-]){row.get('after', '')}"
        unless = re.compile(row.get("unless", "(?!)"))
        french_unless, frame = row.get("fr_unless", "(?!)"), typeset(row.get("fr_frame", ""), "fr")
        found.append(
            Contrast(re.compile(pattern), unless, row["en"], row["fr"], french_unless, frame)
        )
    return found
