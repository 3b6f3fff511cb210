"""From text as it is typed in a topic file to text as it is read."""

import re

_SPACE_BEFORE_HIGH_MARK = re.compile(r" (?=[;?!])")
_SPACE_THAT_BINDS = re.compile(r" (?=[:»])|(?<=«) ")


def typeset(typed: str, language: str) -> str:
    """One paragraph a line, with curly apostrophes and, in French, no-break spaces."""
    paragraphs = (" ".join(block.split()) for block in re.split(r"\n\s*\n", typed.strip()))
    text = "\n".join(paragraphs).replace("'", "’")
    if language == "fr":
        text = _SPACE_THAT_BINDS.sub("\u00a0", _SPACE_BEFORE_HIGH_MARK.sub("\u202f", text))
    return text
