"""Finding a glossary entry by any name that its head answers to."""

import re
import unicodedata
from collections.abc import Iterable

from arbitre_corpus.document import GlossaryEntry

_REMARK = re.compile(r" ?\([^()]*\)")
_QUOTES = re.compile(r'["“”„«»]')
_IGNORED = re.compile(r"[\u0300-\u036f'‘’!.®™]")


def names(entry: GlossaryEntry) -> tuple[str, ...]:
    """The head, the head without quotes or a remark in brackets, then each form that it lists."""
    bare = " ".join(_QUOTES.sub("", _REMARK.sub("", entry.term)).split())
    return tuple(name for name in dict.fromkeys([entry.term, bare, *senses(bare)]) if name)


def senses(head: str) -> list[str]:
    """Both of "Control, Controller", but a long name with a comma in it stays whole."""
    forms = [form for part in head.split(",") if (form := part.strip())]
    return forms if _are_alternatives(forms) else [head]


def look_up(entries: Iterable[GlossaryEntry], term: str) -> GlossaryEntry | None:
    """The entry that answers to `term`, whatever its case or accents. A whole head wins."""
    wanted = head_key(term)
    answers = (
        (rank, entry)
        for entry in entries
        for rank, name in enumerate(names(entry))
        if head_key(name) == wanted
    )
    return min(answers, key=lambda answer: answer[0], default=(0, None))[1]


def _are_alternatives(forms: list[str]) -> bool:
    """Whether commas part the forms of a term, rather than stand inside one long name.

    A long name repeats a word of its first part further on, behind a different opening.
    """
    if len(forms) != 2:
        return True
    first, second = (head_key(form).split() for form in forms)
    return (
        min(len(first), len(second)) < 2
        or first[0][:4] == second[0][:4]
        or (len(first) == len(second) and first[-1] == second[-1])
    )


def head_key(name: str) -> str:
    """What two spellings of one head share."""
    plain = _IGNORED.sub("", unicodedata.normalize("NFD", _QUOTES.sub("", name))).casefold()
    return " ".join(plain.replace("-", " ").split())
