"""The words of `cues.toml`, as patterns."""

import re
import tomllib
from pathlib import Path
from typing import Final
from unicodedata import normalize

_CUES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_FORMS: Final = ("NFC", "NFD")


def any_cue(kind: str) -> str:
    """Alternatives for every word of this kind in every language, longest first."""
    words = {
        normalize(form, word)
        for language in _CUES.values()
        for word in language[kind]
        # Notes from a Mac may hold each accent as a character of its own.
        for form in _FORMS
    }
    return "|".join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))
