"""The abilities of an object, with each keyword spelt out."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import Applied
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.characteristics import Characteristics, Layer
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.objects import characteristics

KEYWORDS: Registry[Callable[[Game, Ability], Sequence[Ability]]] = Registry()
"""What each keyword stands for. One that only changes a rule, as flying does, is not here."""
INTRINSIC: Registry[Callable[[Game, str], Sequence[Ability]]] = Registry()
"""The abilities that a card type or a subtype brings with it."""


def spelt_out(game: Game, now: Characteristics) -> Iterator[Ability]:
    for ability in now.abilities:
        if ability.kind != "keyword":
            yield ability
        elif ability.keyword in KEYWORDS:
            for each in KEYWORDS[ability.keyword](game, ability):
                text = each.text or ability.text
                yield replace(each, keyword=ability.keyword, text=text, granted=ability.granted)


def of(game: Game, obj: GameObject, kind: str) -> list[Ability]:
    """Those of one kind, whether or not they work where it is."""
    now = characteristics.of(game, obj, Layer.ABILITIES)
    words = [] if now.stripped else sorted(INTRINSIC.keys() & (now.types | now.subtypes))
    intrinsic = [ability for word in words for ability in INTRINSIC[word](game, word)]
    return [ability for ability in (*intrinsic, *spelt_out(game, now)) if ability.kind == kind]


def keywords(game: Game, obj: GameObject, name: str) -> list[Ability]:
    """Each instance of a keyword, with its amount, cost or quality."""
    now = characteristics.of(game, obj, Layer.ABILITIES)
    return [each for each in now.abilities if each.kind == "keyword" and each.keyword == name]


def working(game: Game, kind: str) -> list[tuple[GameObject, Ability]]:
    """Every object's abilities of one kind that work where it is, but for intrinsic ones."""

    def find() -> list[tuple[GameObject, Ability]]:
        return [
            (obj, ability)
            for obj, now in characteristics.after(game, Layer.ABILITIES).items()
            if now.abilities
            for ability in spelt_out(game, now)
            if ability.kind == kind and works(game, obj, ability)
        ]

    return game.remember(kind, find)


def works(game: Game, obj: GameObject, ability: Ability) -> bool:
    if ability.zones:
        return obj.zone in ability.zones or works_elsewhere(game, obj)
    return obj.zone not in ("gone", "unmade")


@hook
def works_elsewhere(game: Game, obj: GameObject) -> bool:
    return False


def cite_keyword(game: Game, item: StackItem) -> None:
    """Name the rule behind an ability that a keyword stands for."""
    if item.ability and (keyword := item.ability.keyword) in KEYWORDS:
        game.explain_under(KEYWORDS[keyword], "by-keyword", subject=item, keyword=keyword)


def under_keyword(game: Game, item: StackItem, refusal: Illegal) -> Illegal:
    """The same refusal, which first names the rule behind a keyword that causes it."""
    if not (item.ability and item.ability.keyword in KEYWORDS):
        return refusal
    rules = game.era.rules_of(Applied(KEYWORDS[item.ability.keyword]))
    return Illegal(replace(refusal.event, references=(*rules, *refusal.event.references)))
