"""Prompts in our own words, for rules whose text or note cannot be cut into one."""

import tomllib
from functools import cache
from pathlib import Path

from arbitre.study.cards import Author, Text
from arbitre.study.material import Material
from arbitre_corpus.primer.typeset import typeset


def written_question(material: Material, key: str) -> Text | None:
    """What the rule answers, if it still reads as when the question was written."""
    found = _tables()["outcome"].get(material.noted_as.get(key))
    return Text(typeset(found[0], "en"), typeset(found[1], "fr"), Author()) if found else None


def written_gap(material: Material, key: str, answer: str) -> str:
    """A French sentence whose gap takes the French of this English answer, if there is one."""
    written_for, prompt = _tables()["choice"].get(material.noted_as.get(key), ("", ""))
    return typeset(prompt, "fr") if written_for == answer else ""


@cache
def _tables() -> dict[str, dict[str | None, list[str]]]:
    return tomllib.loads((Path(__file__).with_name("data") / "questions.toml").read_text("utf-8"))
