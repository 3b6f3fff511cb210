"""Blanking a keyword's name in a text that describes it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from arbitre.study.cards import BLANK


@lru_cache(maxsize=1024)
def echoes_of(name: str) -> re.Pattern[str]:
    """Finds the words that share a stem with a keyword, and so give it away."""
    words = re.findall(r"\b(?!than\b)\w{4,}", name, re.IGNORECASE)
    stems = [word[: min(6, max(4, len(word) - 2))] for word in words]
    # A name such as "Baking" is given away by "bake".
    stems += [f"{word[:-3]}e" for word in words if word.endswith("ing")]
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, stems or [name]))})\w*", re.IGNORECASE)


def without_name(text: str, names: Sequence[str], echoed: Sequence[str] | None = None) -> str:
    """Each name goes whole, with the French article that would tell its gender or first letter.

    So do the words that resemble one of `echoed`, which by default are the names.
    """
    whole = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    text = re.sub(rf"(?<!\w)(?:{whole})(?!\w)", BLANK, text, flags=re.IGNORECASE)
    for name in names if echoed is None else echoed:
        text = echoes_of(name).sub(BLANK, text)
    text = re.sub(rf"\b(?:d’|du |de l’|de la ){BLANK}", f"de {BLANK}", text)
    text = re.sub(rf"\b(?:[Ll]’|[Ll](?:es?|a) ){BLANK}", BLANK, text)
    return re.sub(rf" \({BLANK}\)|(?<={BLANK}) {BLANK}", "", text)
