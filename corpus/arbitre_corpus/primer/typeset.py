"""From text as it is typed in a file of notes to text as it is read."""

import re
from collections.abc import Mapping

_SPACE_BEFORE_HIGH_MARK = re.compile(r" (?=[;?!])")
_SPACE_THAT_BINDS = re.compile(r" (?=[:»])|(?<=«) ")


def typeset(typed: str, language: str) -> str:
    """One paragraph a line, with curly apostrophes and, in French, no-break spaces."""
    paragraphs = (" ".join(block.split()) for block in re.split(r"\n\s*\n", typed.strip()))
    return bind_punctuation("\n".join(paragraphs).replace("'", "’"), language)


def in_each_language(typed: Mapping[str, str]) -> dict[str, str]:
    """The same for a text given in several languages."""
    return {language: typeset(text, language) for language, text in typed.items()}


def bind_punctuation(text: str, language: str) -> str:
    """Keep a French mark on the line of its word."""
    if language != "fr":
        return text
    return _SPACE_THAT_BINDS.sub("\u00a0", _SPACE_BEFORE_HIGH_MARK.sub("\u202f", text))
