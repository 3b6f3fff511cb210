"""A face's Oracle text, cut into abilities and sentences."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from arbitre_corpus.cards.model import Face

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_QUOTED = re.compile(r'"([^"]*)"')
_NAMED = re.compile(r"\bnamed [A-Z][\w'-]*(?:,? (?:(?:of|the|to|in) )*[A-Z][\w'-]*)*")
_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)* — ")
_MODE = re.compile(r"• ?|\+ (?:\{\w+\})+ — |(?:\{P\})+ — |\d+(?:[—–-]\d+| or \w+)? \| ")
_LABEL = re.compile(r'(?:\d+\+ \| )|(?!Choose|When|At )([^.:—"]{1,45}|[^:—"{]{1,30}) — (?=\S)')
_LOYALTY = re.compile(r"\[?[+−–-]?[\dX]+\]?: ")
_TRIGGER = re.compile(r"(When|Whenever|At (the|end|each))\b")
_KEYWORD_COST = re.compile(r"[A-Z][\w' -]*(—\S| (\{[^}]+\})+[.,] )")
_MOVES_LIBRARY_CARD = re.compile(
    r"\b(draws?|mills?|surveil)\b|\b(search|exile|put)\b[^.]*\blibrary", re.IGNORECASE
)
_ADDS_MANA = re.compile(r"\badds? (\{|[^.]*\bmana\b|[^.]*\{[WUBRGC]\})", re.IGNORECASE)
_FROM_MANA = re.compile(r"[^,]*\b(for mana|for \{|causes you to add)")


class Kind(StrEnum):
    """What the rules make of a paragraph."""

    KEYWORD = "keyword"
    SPELL = "spell"
    STATIC = "static"
    TRIGGERED = "triggered"
    TRIGGERED_MANA = "triggered-mana"
    ACTIVATED = "activated"
    MANA = "mana"
    LOYALTY = "loyalty"


class Ability(NamedTuple):
    """One paragraph with its modes, or an ability in quotes."""

    kind: Kind
    text: str
    """Without reminder text, with `~` for a card's name and `""` for an ability in quotes."""
    label: str = ""
    """What stood before a dash: an ability word, a flavor word or a keyword."""
    is_granted: bool = False


def abilities(face: Face) -> list[Ability]:
    """Each ability of a face, followed by those that it grants."""
    text = _REMINDER.sub("", face.text).translate(str.maketrans("’“”", '\'""'))
    is_spell = bool(re.search(r"\b(Instant|Sorcery)\b", face.type))
    paragraphs: list[str] = []
    for line in filter(None, map(str.strip, _without_names(text, face).splitlines())):
        if paragraphs and (mode := _MODE.match(line)):
            paragraphs[-1] += f"\n• {_unlabelled(line[mode.end() :])[1]}"
        else:
            paragraphs.append(line)
    return [ability for each in paragraphs for ability in _read(each, is_spell=is_spell)]


def _without_names(text: str, face: Face) -> str:
    name = face.name.removeprefix("A-")
    names = [name, name.partition(", ")[0]] if "Legendary" in face.type else [name]
    for each in (each for each in names if each in text):
        # The card Exile exiles a target, and Lifelink is an Aura.
        text = re.sub(rf"(?<!\w){re.escape(each)}(?!\w| target| \{{| \d|$)", "~", text, flags=re.M)
    return _NAMED.sub("named ~", text)


def _unlabelled(text: str) -> tuple[str, str]:
    found = _LABEL.match(text)
    return (found[1] or "", text[found.end() :]) if found else ("", text)


def _read(paragraph: str, *, is_spell: bool) -> Iterator[Ability]:
    chapter = _CHAPTER.match(paragraph)
    label, text = _unlabelled(paragraph[chapter.end() if chapter else 0 :])
    own = _QUOTED.sub('""', text)
    is_triggered = chapter or label in ("Visit", "To solve")
    yield Ability(Kind.TRIGGERED if is_triggered else _kind(own, is_spell=is_spell), own, label)
    for quoted in _QUOTED.findall(text):
        # A single word or a name in quotes is no ability.
        if quoted.count(" ") > 1 or ":" in quoted:
            for granted in _read(quoted.rstrip(",.") + ".", is_spell=False):
                yield granted._replace(is_granted=True)


def _kind(text: str, *, is_spell: bool) -> Kind:
    first = text.partition("\n")[0]
    could_be_mana = _ADDS_MANA.search(text) and "target" not in text.lower()
    if _LOYALTY.match(first):
        return Kind.LOYALTY
    if _TRIGGER.match(first):
        # A spell that opens with "Whenever … this turn" sets up a trigger as it resolves.
        if is_spell and not re.match(r"[^,]*(\bthis (spell|card)|~)|.*\bthis card", first):
            return Kind.SPELL
        return Kind.TRIGGERED_MANA if could_be_mana and _FROM_MANA.match(first) else Kind.TRIGGERED
    if re.match(r"[^.]*: ", first):
        is_mana = could_be_mana and not _MOVES_LIBRARY_CARD.search(text.partition("When")[0])
        return Kind.MANA if is_mana else Kind.ACTIVATED
    if not text.endswith((".", '"')) or _KEYWORD_COST.match(first):
        return Kind.KEYWORD
    return Kind.SPELL if is_spell else Kind.STATIC
