"""The rulings that judges give every week, as the files beside this one word them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from arbitre_corpus.primer.typeset import in_each_language


@dataclass(frozen=True, slots=True)
class Ruling:
    """A player's question with its short answer, each by language. It is model-written."""

    id: str
    """It is in an address and in a study card's id, so it never changes."""
    topic: Mapping[str, str]
    rules: tuple[str, ...]
    """Those of `WHOLE_ERA` that decide it, the main one first."""
    question: Mapping[str, str]
    answer: Mapping[str, str]
    scenario: str = ""
    """The engine's bundled scenario that acts it out, if any does."""


@cache
def rulings() -> tuple[Ruling, ...]:
    """Every one, topic by topic."""
    paths = sorted(Path(__file__).parent.glob("*.toml"))
    return tuple(
        Ruling(
            table["id"],
            in_each_language(topic["title"]),
            tuple(table["rules"]),
            in_each_language(table["question"]),
            in_each_language(table["answer"]),
            table.get("scenario", ""),
        )
        for topic in (tomllib.loads(path.read_text("utf-8")) for path in paths)
        for table in topic["ruling"]
    )
