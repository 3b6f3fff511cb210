"""Each language's cue words, from the data in `languages/`.

The grammar listens for the cues of all languages at once, since a French site frames English rules.
"""

import re
import tomllib
import unicodedata
from collections import Counter
from pathlib import Path
from typing import Any

from arbitre_corpus.cache import across_editions

LANGUAGES: dict[str, dict[str, Any]] = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8"))
    for path in sorted(Path(__file__).with_name("languages").glob("*.toml"))
}
LONGEST_PART_TITLE = 40
_LANGUAGE_OF = {word: code for code, cues in LANGUAGES.items() for word in cues["frequent"]}
_WORD = re.compile(r"[^\W\d_]+")
_PART_NAMES = ("introduction", "contents", "glossary", "closing")


def words(key: str) -> list[str]:
    """One kind of cue, in every language."""
    return list(dict.fromkeys(word for cues in LANGUAGES.values() for word in cues[key]))


def any_of(key: str) -> str:
    """A pattern for any cue of one kind."""
    return f"(?:{'|'.join(map(re.escape, sorted(words(key), key=len, reverse=True)))})"


def unaccented(text: str) -> str:
    """The text in lower case without accents, which capitals and old pages often lack."""
    if text.isascii():
        return text.lower()
    return re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)).lower()


_PARTS = {unaccented(title): part for part in _PART_NAMES for title in words(part)}


@across_editions
def part_opened_by(text: str) -> str:
    """`introduction`, `contents`, `glossary` or `closing` for their headings; otherwise empty."""
    if len(text) > LONGEST_PART_TITLE:
        return ""
    return _PARTS.get(unaccented(text).lstrip("0123456789. ").rstrip(" :"), "")


def language_votes(text: str) -> tuple[Counter[str], int]:
    """How many words of the text are frequent in each language, and how many words it has."""
    found = _WORD.findall(text.lower())
    return Counter(filter(None, map(_LANGUAGE_OF.get, found))), len(found)


@across_editions
def language_of(text: str) -> str:
    """The language of a paragraph; empty if too few of its words tell."""
    leaders = language_votes(text[:600])[0].most_common(2)
    tied = len(leaders) == 2 and leaders[0][1] == leaders[1][1]
    return leaders[0][0] if leaders and not tied else ""
