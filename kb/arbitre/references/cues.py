"""The words of `cues.toml`, as patterns."""

import re
import tomllib
from importlib.resources import files

_CUES = tomllib.loads(files("arbitre.references").joinpath("cues.toml").read_text("utf-8"))


def any_cue(kind: str) -> str:
    """Alternatives for every word of this kind in every language, longest first."""
    words = {word for language in _CUES.values() for word in language[kind]}
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))
