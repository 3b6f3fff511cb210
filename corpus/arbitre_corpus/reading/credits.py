"""The translators that a text names."""

import re

from arbitre_corpus.reading.cues import any_of
from arbitre_corpus.reading.lines import Line
from arbitre_corpus.reading.openings import rule_opening

_LONGEST_LINE = 400
_NAMING = re.compile(
    rf"\b(?i:{any_of('translation')}\b[^:.]{{0,40}}: ?|{any_of('translated_by')} )"
    r"(?P<names>[^\W\d](?:[^.;:()|]|(?<=\b\w)\.|\.(?=\w)){1,160})(?=[.;(|]|$)"
)


def translators(lines: list[Line]) -> str:
    """The names after "Traduction :" and the like, as they are written; empty if there are none."""
    found: list[str] = []
    for line in lines:
        if len(line.text) > _LONGEST_LINE or not (match := _NAMING.search(line.text)):
            continue
        names = match["names"].strip(" ,")
        if _are_names(names) and not rule_opening(line.text) and names not in "".join(found):
            found.append(names)
    return "; ".join(found[:3])


def _are_names(text: str) -> bool:
    """A translator's remark follows the same cues, and has far fewer capitals."""
    words = text.split()
    return sum(word[0].isupper() for word in words) * 2 > len(words)
