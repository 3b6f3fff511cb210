"""One text of one edition, cut into passages with the headings that say what each is about."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from arbitre.edition import Edition
from arbitre.search.indexing.glossary import defining_rules, narrowed
from arbitre.search.indexing.heads import names
from arbitre.text.wording import wording_of
from arbitre_corpus.numbers import parent_of

# The weight of a place, and what is added to it. A question that names no keyword or variant
# is seldom about one, and a keyword's title tells less than its definition.
_RULE, _GLOSSARY = 100, 78
_SECTION, _OPENS_SECTION, _KEYWORD, _UNDER_KEYWORD, _IN_SPECIAL_CHAPTER = 10, 10, -26, -15, -14
# A keyword's subrules go from its gist to its oddities.
_EARLY_SUBRULE = {"a": 8, "b": 8, "c": 4}
# "What happens if" is mostly answered by a state-based action.
_CONSEQUENCES = 8
_SPECIAL_CHAPTER = re.compile(r"Multiplayer|Casual")
# Most of chapter 7 is about one odd kind of card or effect, like these sections of other chapters.
_ODDITIES = re.compile(r"Additional Rules")
_ODD_SECTION = re.compile(
    r"Stickers|Ante|Dungeons|Planes$|Phenomena|Vanguards|Schemes|Conspiracies"
)
_USUAL_SECTION = re.compile(r"General|Actions|Abilities|Copying|Shortcuts")
_KIND_ONLY = re.compile(
    r"[^.]{1,50} (?:(?:is|are) (?:an? )?[a-z-]+ abilit(?:y|ies)"
    r"|est une capacité [\w’'-]+|ist eine (?:[\w-]+ )?[\w-]*[Ff]ähigkeit)\."
)

_SHARE_OF_WEIGHT = {"translation": 100, "outdated": 90, "primer": 90}

INDEXED = 5
"""So many fields of an entry are its words. The rest are its place."""


class Entry(NamedTuple):
    """A passage where it stands."""

    language: str
    contexts: tuple[str, ...]
    names: tuple[str, ...]
    text: str
    examples: str
    kind: str
    number: str
    title: str
    rule: str
    origin: str
    weight: int
    wording: str
    is_niche: bool = False
    french_title: str = ""
    """Where the termbase is not to give it."""


class _Under(NamedTuple):
    """What a heading or a rule passes down to the rules under it."""

    title: str
    contexts: tuple[str, ...]
    weight: int
    definition: str = ""
    """Under a keyword, the subrule that says what it means."""
    is_niche: bool = False


def entries_of(edition: Edition) -> Iterator[Entry]:
    """Its sections and rules in reading order, then its glossary."""
    language = edition.document.language
    heads: dict[str, tuple[str, ...]] = {}
    glossary = []
    defining = defining_rules(edition)
    for item in edition.document.glossary:
        cited = defining[item.term]
        for key in (narrowed(edition, key, item.term) for key in cited):
            heads[key] = _joined(heads.get(key, ()), names(item.term))
        glossary.append(
            Entry(
                language, (), names(item.term), item.definition, "", "glossary", item.term,
                item.term, cited[0] if cited else "", "original", _GLOSSARY,
                wording_of(f"{item.term} {item.definition}"),
            )
        )  # fmt: skip
    yield from _outline(edition, heads)
    yield from glossary


def standing_for(entry: Entry, english: Entry, origin: str) -> Entry:
    """The words of one entry in the place of another."""
    place = english._replace(
        kind="primer" if (origin, english.kind) == ("primer", "rule") else english.kind,
        origin=origin,
        weight=english.weight * _SHARE_OF_WEIGHT[origin] // 100,
    )
    return Entry._make((*entry[:INDEXED], *place[INDEXED:]))


def _outline(edition: Edition, heads: dict[str, tuple[str, ...]]) -> Iterator[Entry]:
    """`heads` holds, for a number, the glossary heads that cite it."""
    language = edition.document.language
    under: dict[str, _Under] = {}
    for key in edition.keys:
        rule, parent = edition.rules.get(key), parent_of(key)
        # An excerpt may lack the parent of a subrule, or its section.
        above = under.get(parent) or under.get(key[:3]) or _Under("", (), _RULE)
        title, contexts, weight, definition, is_niche = above
        text, own = edition.text_of(key), heads.get(key, ())
        if rule is None and not parent:
            special = _SPECIAL_CHAPTER.search(text)
            weight = _RULE + (_IN_SPECIAL_CHAPTER if special else 0)
            under[key] = _Under(text, (), weight, is_niche=bool(special))
            continue
        if rule is None:
            is_odd = _ODDITIES.match(title) and not _USUAL_SECTION.search(text)
            is_niche = bool(is_niche or is_odd or _ODD_SECTION.match(text))
            # The first section of a chapter is only called "General".
            title = title if title and key.endswith("00") else text
            asked_for = _CONSEQUENCES if title.startswith("State-Based") else 0
            under[key] = _Under(title, names(title), weight + asked_for, is_niche=is_niche)
            own, weight = _joined(names(title), own), weight + _SECTION
        elif edition.is_title(key) and edition.children(key):
            title, contexts, own, is_niche = text, (), _joined((text,), own), True
            under[key] = _Under(
                text, (text,), weight + _UNDER_KEYWORD, _definition(edition, key), is_niche
            )
            weight += _KEYWORD
        elif definition:
            own = _joined(own, (title,)) if key == definition else own
            weight += _EARLY_SUBRULE.get(key[-1], 0)
        elif rule.title:
            title, own = rule.title, (rule.title,)
        else:
            under[key] = _Under(title, _joined(contexts, own), weight, is_niche=is_niche)
            weight += _OPENS_SECTION if key.endswith(".1") else 0
        yield Entry(
            language, contexts, own, text, "\n".join(rule.examples) if rule else "", "rule", key,
            title, key, "original", weight, wording_of(text), is_niche,
        )  # fmt: skip


@lru_cache(maxsize=16_384)
def _joined(first: tuple[str, ...], second: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*first, *second)))


def _definition(edition: Edition, keyword: str) -> str:
    """The first subrule that says more than what kind of ability the keyword is."""
    subrules = edition.children(keyword)
    telling = (key for key in subrules if not _KIND_ONLY.fullmatch(edition.text_of(key)))
    return next(telling, subrules[0])
