"""Links between sections of policy, which are long and have names, unlike rules.

A section may be rewritten whole under its name, and lends a sentence without being split.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from arbitre.edition import Edition
from arbitre.lineage.aligner.outline import sole_holders
from arbitre.lineage.step import Pair

_WORD = re.compile(r"\w+")
_RUN = 3
_LEAST_SHARE, _LEAST_SHARE_UNPROMPTED, _FEWEST_RUNS = 0.2, 0.4, 8


def between_sections(old: Edition, new: Edition, aligned: Sequence[Pair]) -> list[Pair]:
    """The links by name, then those of the `aligned` that give a section its only kin."""
    homes = sole_holders(_names(new))
    pairs = [(key, homes[name]) for name, key in sole_holders(_names(old)).items() if name in homes]
    for before, after in aligned:
        has_heir = any(key == before for key, _ in pairs)
        has_source = any(key == after for _, key in pairs)
        if has_heir and not has_source:
            is_kin = _share(new, after, old.text_of(before)) >= _LEAST_SHARE
        elif has_source and not has_heir:
            is_kin = _share(old, before, new.text_of(after)) >= _LEAST_SHARE
        else:
            is_kin = not has_heir
        if is_kin:
            pairs.append((before, after))
    pairs += _adopted(old, new, pairs)
    return pairs + [(b, a) for a, b in _adopted(new, old, [(b, a) for a, b in pairs])]


def _names(edition: Edition) -> dict[str, str]:
    """An infraction keeps its name when it changes class."""
    return {key: _words(re.split(" [–—] ", s.title)[-1]) for key, s in edition.rules.items()}


def _words(text: str) -> str:
    return " ".join(_WORD.findall(text.lower()))


def _adopted(here: Edition, there: Edition, pairs: Sequence[Pair]) -> list[Pair]:
    """Kin for each section that has none: one that holds much of its text, or takes its name."""
    linked, own = {key for key, _ in pairs}, Counter(_names(here).values())
    new_names = {key: name for key, name in _names(there).items() if name not in own}
    new_names |= {k: name for k, name in _names(there).items() if _changes_level(k, pairs)}

    def kin(key: str) -> Iterator[str]:
        shares = {other: _share(here, key, there.text_of(other)) for other in there.rules}
        yield from (
            k
            for k in sorted(shares, key=lambda k: -shares[k])
            if shares[k] >= _LEAST_SHARE_UNPROMPTED
        )
        title = _words(here.rules[key].title)
        yield from (other for other, name in new_names.items() if f" {name} " in f" {title} ")

    return [(k, other) for k in here.rules if k not in linked and (other := next(kin(k), ""))]


def _changes_level(key: str, pairs: Sequence[Pair]) -> bool:
    """Whether a chapter has become this one section, as Cheating did in 2013."""
    return any(after == key and "." in after and "." not in before for before, after in pairs)


def _share(edition: Edition, key: str, other: str) -> float:
    """How much of a section the other text holds. What sections share, as formats do, is out."""
    runs = _runs(edition.text_of(key))
    own = runs & _runs(other) & _unrepeated(edition)
    return len(own) / len(runs) if len(runs) >= _FEWEST_RUNS else 0


@lru_cache(maxsize=2)
def _unrepeated(edition: Edition) -> frozenset[tuple[str, ...]]:
    counts = Counter(run for text in edition.texts.values() for run in _runs(text))
    return frozenset(run for run, count in counts.items() if count == 1)


@lru_cache(maxsize=512)
def _runs(text: str) -> frozenset[tuple[str, ...]]:
    words = _WORD.findall(text.lower())
    return frozenset(zip(*(words[start:] for start in range(_RUN)), strict=False))
