"""Protection, and hexproof from a quality."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from parsy import alt

from arbitre.engine.model.abilities import Ability, static
from arbitre.engine.model.phrases import Filter, Quality, Related, Several, rewritten
from arbitre.engine.model.type_words import COLORS
from arbitre.engine.rules.layers.blanks import ANY, CHOSEN
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, literal, one_of
from arbitre.oracle.meanings import Effects, joined
from arbitre.oracle.phrases.nouns import Descriptor, having

quality = Category("what a protection is from")
"""Filters, one for each ability that it stands for."""
quality.means(
    "spells that are one or more colors",
    (Filter((Quality("color", "colorless", negated=True),), ("stack",)),),
)
quality.means("everything", (having(),))
quality.means(
    "each|all color(s)", tuple(having(Quality("color", each)) for each in COLORS.values())
)
quality.means(
    "the chosen player", (having(Quality("controller", of=Related("chosen-player", "self"))),)
)

_OPEN = {
    "the chosen color": f"{CHOSEN}color",
    "the|a color of your choice": f"{ANY}color",
    "colorless or from the color of your choice": f"{ANY}color-or-none",
}


@c.keyword.phrase(
    one_of(["protection", "hexproof"]),
    "from",
    alt(*(literal(k).result(v) for k, v in _OPEN.items())),
)
def against_a_color_to_come(name: str, word: str) -> Ability:
    return Ability("keyword", keyword=name, about=having(Quality("color", word)))


@quality.phrase(c.descriptor)
def of_a_color(word: Descriptor) -> tuple[Filter, ...] | None:
    return (having(*word.qualities),) if word.kind == "color" else None


@quality.phrase(c.descriptor.times(1, 2))
def of_a_kind(words: list[Descriptor]) -> tuple[Filter, ...] | None:
    """A type is looked for in any zone, unless the words say `spells` or `permanents`."""
    if not words[-1].is_plural or words[-1].zones == ("player",) or words[0].kind == "other":
        return None
    return (Filter(joined(word.qualities for word in words), words[-1].zones or ()),)


@c.keyword.phrase(
    one_of(["protection", "hexproof"]),
    "from",
    quality,
    ((literal("[,] [and] from") | literal("and")) >> quality).many(),
)
def against(name: str, first: tuple[Filter, ...], more: list[tuple[Filter, ...]]) -> Ability:
    found = joined([first, *more])
    return Ability("keyword", keyword=name, about=Several(found) if found[1:] else found[0])


_spared = literal("this aura").result("spares-its-aura") | literal("auras").result("spares-auras")


@c.ability.phrase(c.standing, ". this effect doesn't remove", _spared, ".")
def sparing(effects: Effects, limit: str) -> tuple[Ability, ...]:
    def spare(part: Any) -> Any:
        is_protection = isinstance(part, Ability) and part.keyword == "protection"
        return replace(part, limits=(limit,)) if is_protection else part

    return (static(*rewritten(effects, spare)),)
