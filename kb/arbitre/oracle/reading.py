"""From a card's printed fields to the card that the engine plays."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from parsy import Parser

from arbitre.engine.model.abilities import Ability, Card, Effect, Face
from arbitre.engine.model.phrases import Filter, Pick, Result, parts_of, rewritten
from arbitre.engine.model.type_words import CARD_TYPES, COLORS, SUPERTYPES
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.oracle import categories, layouts, phrasebook, pronouns  # noqa: F401
from arbitre.oracle.ability_words import without_label
from arbitre.oracle.faults import is_faulty
from arbitre.oracle.meanings import ALIKE, Effects, X
from arbitre.oracle.mentions import Mention
from arbitre.oracle.parsers import Words
from arbitre.oracle.phrases.trigger_keywords import with_backup

_SLOTS_PER_LINE = 1_000
_LINES_PER_FACE = 100
"""The halves of a fused spell must not share a slot."""
_REMINDER = re.compile(r"\s*\([^()]*\)")
_QUOTATION = re.compile(r'"[^"]*"')
_INNER_QUOTATION = re.compile(r"""(?<= )'([A-Z{][^"]*?[.,}])'(?=[ .,"])""")
_LOOKING_BACK = re.compile(r"the \w+ed |this way")
_MODE = re.compile(r"\s*\n\s*(?=•|\+ \{)")
_TABLE_ROW = re.compile(r"\n(?=\d+(?:—\d+|\+)? \| )")
_X_IN_A_COST = re.compile(r"(?m)\{X\}|^[^.\n]*\bX\b[^.\n]*:|(?:additional cost|\w—)[^.\n]*\bX\b")
_X_LOYALTY = "This planeswalker enters with X loyalty counters on it."
"""What a printed loyalty of X stands for."""
_TYPOGRAPHY = str.maketrans("’‘“”−–\u00a0", "''\"\"-— ")


class Printed(NamedTuple):
    """One face, as its fields are written."""

    name: str
    type: str
    cost: str = ""
    text: str = ""
    stats: str = ""
    """`2/2`, or a loyalty or a defense."""
    colors: tuple[str, ...] | None = None
    """Those of its colour indicator."""
    counters: int = 0
    """The loyalty or the defense of a face whose `stats` are a power and a toughness."""


def read_card(faces: Sequence[Printed], layout: str = "normal") -> Card:
    """Whatever is not wholly understood is left out, and named in `Card.unread`."""
    read = [read_face(face, number * _LINES_PER_FACE) for number, face in enumerate(faces)]
    unread = [line for _, lines in read for line in lines]
    return layouts.card_of([face for face, _ in read], layout, unread)


def read_face(printed: Printed, first_line: int = 0) -> tuple[Face, list[str]]:
    face, unread = _without_text(printed)
    abilities: list[Ability] = []
    nouns = frozenset((*face.types, *face.subtypes, "permanent") if face.is_permanent else ())
    of_the_spell = pronouns.Reader(nouns, keeps_record=bool(_LOOKING_BACK.search(printed.text)))
    lines = _lines(printed.text, face) + [_X_LOYALTY] * (printed.stats == "X")
    for place, line in enumerate(lines, first_line):
        text = _with_tilde(without_label(line), printed)
        found = _read_line(text, 1 + place * _SLOTS_PER_LINE, face, of_the_spell)
        found = None if found and _has_stray_x(found, line, printed) else found
        abilities += [
            replace(each, text=each.text or line)
            for each in _as_printed(found or [], line, printed)
        ]
        unread += [line] * (found is None)
        _note_payments(of_the_spell, found or [])
    return replace(face, abilities=layouts.in_sections(with_backup(abilities))), unread


def _note_payments(of_the_spell: pronouns.Reader, abilities: list[Ability]) -> None:
    """`the sacrificed creature` may be the one of an additional cost."""
    offers = [e for each in abilities for e in each.effects if e.verb == "additional_cost"]
    chosen = [p for e in offers for p in e.cost + e.otherwise if isinstance(p.subject, Pick)]
    if len(chosen) == 1:
        of_the_spell.deeds += ((chosen[0].verb, Mention("paid-with", frozenset(), None)),)


def _without_text(printed: Printed) -> tuple[Face, list[str]]:
    line = printed.type.translate(_TYPOGRAPHY).lower().replace("tribal", "kindred")
    before, _, after = re.sub(r" -+ ", " — ", line).partition("—")
    words, cost = before.split(), printed.cost.upper()
    # Without the ability that defines it, a star is zero, so `1+*` is 1.
    written = (re.fullmatch(r"(?:\*\+)?(-?\d+)(?:[+-]\*)?", n) for n in printed.stats.split("/"))
    numbers = [int(number[1]) if number else 0 for number in written]
    face = Face(
        printed.name,
        cost,
        tuple(word for word in words if word in SUPERTYPES),
        tuple(word for word in words if word in CARD_TYPES),
        tuple(re.findall(r"time lord|\S+", after)),
        printed.colors or tuple(color for symbol, color in COLORS.items() if symbol in cost),
        size=tuple(numbers) if numbers[1:] else (0, 0),
        counters=printed.counters if numbers[1:] else numbers[0],
    )
    is_known = face.types and len(face.types) + len(face.supertypes) == len(words)
    return face, [] if is_known else [printed.type]


def _lines(text: str, face: Face) -> list[str]:
    """One for each ability, without reminder text. Modes stay with their ability."""
    bare = _REMINDER.sub("", text.translate(_TYPOGRAPHY))
    lines: list[str] = []
    bare = _TABLE_ROW.sub(" ", bare) if "oll a d" in bare else layouts.with_headings_whole(bare)
    for line in filter(None, map(str.strip, _MODE.sub(" ", bare).splitlines())):
        if lines and not face.is_permanent and _amends(without_label(line)):
            lines[-1] += f" {without_label(line)}"
        else:
            lines.append(line)
    return lines


def _amends(line: str) -> bool:
    """Whether it says what a spell does instead of the line before."""
    first = line.partition(". ")[0]
    return "instead" in first and "would" not in first and "if " in first.lower()


def _with_tilde(line: str, printed: Printed) -> str:
    """Older wording, and a legend's text, use the card's name where others say `this creature`."""
    line = _INNER_QUOTATION.sub(r"«\1»", line)
    name = printed.name.translate(_TYPOGRAPHY).removeprefix("A-")
    short = re.split(r",| the | of ", name)[0] if "Legendary" in printed.type else name
    own = rf"(?<!named )(?<!\w)(?:A-)?(?:{re.escape(name)}|{re.escape(short)}|CARDNAME)(?!\w)"
    # In `a Jace planeswalker`, the name is a type.
    own += "(?! planeswalker)"
    if short not in line and "CARDNAME" not in line:
        return line
    # In a granted ability, the name is still that of the card that grants it.
    return _QUOTATION.sub(lambda quoted: quoted[0].replace("~", "^"), re.sub(own, "~", line))


def _as_printed(abilities: list[Ability], line: str, printed: Printed) -> list[Ability]:
    """A granted ability gets back the capitals and the names of its text."""
    quoted = {
        "".join(Words(_with_tilde(each, printed))).strip('"'): each.strip('"')
        for each in _QUOTATION.findall(line)
    }

    def restore(part: Any) -> Any:
        text = isinstance(part, Ability) and quoted.get(part.text.replace(" ", ""))
        return replace(part, text=text) if text else part

    return list(rewritten(tuple(abilities), restore)) if quoted else abilities


@lru_cache(maxsize=16_384)
def _parsed(text: str, first_slot: int, is_of_a_spell: bool) -> tuple[Effects, tuple[Ability, ...]]:
    """As a spell's instructions, or failing that as abilities. A third of all lines are repeats."""
    words = Words(text, first_slot)
    effects = _whole(categories.instructions, words) if is_of_a_spell else ()
    return effects, () if effects else _whole(categories.ability, words)


def _read_line(
    text: str, first_slot: int, face: Face, of_the_spell: pronouns.Reader
) -> list[Ability] | None:
    free_slot = first_slot + _SLOTS_PER_LINE // 2
    effects, abilities = _parsed(text, first_slot, not face.is_permanent)
    if effects:
        found = [pronouns.settle(Ability("spell", effects), free_slot, of_the_spell)]
    elif abilities:
        nouns = of_the_spell.own_nouns
        found = [pronouns.settle(each, free_slot, pronouns.Reader(nouns)) for each in abilities]
    else:
        return None
    sound = [each for each in found if each and _is_sound(each, face)]
    return sound if len(sound) == len(found) else None


def _has_stray_x(abilities: list[Ability], line: str, printed: Printed) -> bool:
    """An X that no cost announces, or that `where X is` has not reached, would count as 0."""
    if "X" not in line:
        return False
    parts = list(parts_of(tuple(abilities)))
    if "where X is" in line:
        unpaid = (p for p in parts if isinstance(p, Effect) and p.amount is None)
        return X in parts or any(each.verb == "pay_mana" and "{X}" in each.what for each in unpaid)
    return X in parts and not _X_IN_A_COST.search(f"{printed.cost}\n{printed.text}")


def _whole(category: Parser, words: Words) -> tuple[Any, ...]:
    found = category(words, 0)
    return tuple(found.value) if found.status and found.index == len(words) else ()


def _comes_too_late(part: object) -> bool:
    """An effect on how a permanent enters, which an earlier instruction has already put there."""
    if not (isinstance(part, Effect) and part.when and part.verb.startswith("enter_")):
        return False
    return isinstance(part.when.subject, Result)


def _is_sound(ability: Ability, face: Face) -> bool:
    """A last check for what phrases can put together, yet would silently do nothing."""
    needs_the_battlefield = ability.kind not in ("spell", "keyword") and ability.zones == (
        "battlefield",
    )
    if (needs_the_battlefield and not face.is_permanent) or is_faulty(ability):
        return False
    for part in parts_of(ability):
        if isinstance(part, str) and (part == "doer" or part.startswith("?")):
            return False
        if part == ALIKE or _comes_too_late(part):
            return False
        is_done_to = isinstance(part, Effect) and part.verb in VERBS
        group = part.subject if is_done_to else part.options if isinstance(part, Pick) else None
        if isinstance(group, Filter) and not (group.zones or group.among):
            return False
    inner = parts_of(ability.effects, ("abilities", "then", "cost", "token"))
    return ability.kind != "static" or not any(isinstance(p, Pick) and p.targeted for p in inner)
