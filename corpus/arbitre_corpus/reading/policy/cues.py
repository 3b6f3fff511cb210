"""The words of `cues.toml`, ready to match."""

import re
import tomllib
from pathlib import Path
from typing import Any

from arbitre_corpus.reading.cues import unaccented
from arbitre_corpus.sections import Kind

CUES: dict[str, Any] = tomllib.loads(Path(__file__).with_name("cues.toml").read_text("utf-8"))
PARTS = {cue: Kind[name] for name, cues in CUES["parts"].items() for cue in cues}
LABELLED = re.compile(r"([^:]{3,40}?) ?: ?(.+)")
BULLETS = "•◦▪●■·\uf0b7\uf0a7"
MARKER = re.compile(rf"[{BULLETS}] ?|(?:[*–-]|[A-Za-z][.)]|[0-9]{{1,2}}[.)]) ")
"""What a list's item starts with."""
LEADER = re.compile(r"(?:\. ?){4}|…{2}")
"""The dots that lead to a page number."""


def bare(text: str) -> str:
    """A text as the cues are written."""
    return unaccented(text[:300]).replace("’", "'").strip(" :*#")


def is_cue(text: str, kind: str) -> bool:
    """Whether the whole text is a cue of this kind."""
    return bare(text) in CUES[kind]


def opens_with(text: str, kind: str) -> bool:
    """Whether it starts with one."""
    return bare(text).startswith(tuple(CUES[kind]))


def part_of(text: str) -> Kind | None:
    """The part of an infraction that this text heads, or opens with a colon."""
    label = LABELLED.match(text)
    return PARTS.get(bare(label[1] if label else text))
