"""Telling a change of house style from a change of meaning."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from arbitre.text.wording import wording_of


@dataclass(frozen=True, slots=True)
class Swap:
    """One entry of `swaps.toml`."""

    old: str
    new: str
    cue: re.Pattern[str]
    """Found in every text that a rewrite applies to, and quicker to look for."""
    rewrites: tuple[tuple[re.Pattern[str], str], ...]


class Style(NamedTuple):
    """A text as it reads once every swap is made."""

    text: str
    uses: dict[str, int]
    """How often it uses the old form of each swap."""


def _whole_words(pattern: str) -> re.Pattern[str]:
    # A search skips ahead to a sign that opens the pattern, unless something comes before it.
    start = r"(?<!\w)" if pattern[0].isascii() else ""
    return re.compile(rf"{start}(?:{pattern})(?:(?<!\w)|(?!\w))", re.IGNORECASE)


SWAPS = {
    name: Swap(
        entry["old"],
        entry["new"],
        re.compile(entry["cue"]),
        tuple((_whole_words(pattern), new) for pattern, new in entry["rewrites"]),
    )
    for name, entry in tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8")).items()
}


@lru_cache(maxsize=65_536)
def style_of(text: str) -> Style:
    """Two texts differ by swaps alone when they then have the same wording."""
    uses = {}
    for name, swap in SWAPS.items():
        if count := len(swap.cue.findall(text)):
            uses[name] = count
            for pattern, new in swap.rewrites:
                text = pattern.sub(partial(_in_same_case, new), text)
    return Style(text, uses)


def swaps_between(
    old: str, new: str, wording: Callable[[str], str] = wording_of
) -> tuple[str, ...]:
    """The swaps that turn one text into the other, or none if its `wording` differs otherwise."""
    before, after = style_of(old), style_of(new)
    if before.uses == after.uses or wording(before.text) != wording(after.text):
        return ()
    return tuple(name for name in SWAPS if before.uses.get(name) != after.uses.get(name))


def _in_same_case(template: str, found: re.Match[str]) -> str:
    text = found.expand(template) if "\\" in template else template
    return text[:1].upper() + text[1:] if found[0][0].isupper() else text
