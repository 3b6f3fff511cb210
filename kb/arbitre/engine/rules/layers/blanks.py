"""The numbers and words that a continuous effect leaves to be looked up or chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, cast

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Amount, Count, Filter, Quality, parts_of, rewritten
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.model.type_words import BASIC_LAND_TYPES, COLORS, SUBTYPES
from arbitre.engine.rules.objects import amounts, links

CHOSEN, ANY = "chosen:", "any:"
"""Before a topic: the word that was chosen for the source, or one to choose on resolution."""
OPTIONS = {
    "color": tuple(COLORS.values()),
    "color-or-none": (*COLORS.values(), "colorless"),
    "creature-type": tuple(sorted(SUBTYPES["creature"])),
    "land-type": tuple(BASIC_LAND_TYPES),
}
_RELATIVE = {"affected", "each", "that", "that-player", "that-source", "that-other"}
_RELATIVE |= {"defending-player", "attacking-player"}


def fixed(game: Game, item: StackItem, effect: Effect, subject: Entity) -> Effect:
    """The effect of what resolves, which looks nothing up again."""
    amount = effect.amount
    return replace(
        effect,
        amount=None if amount is None else amounts.value(game, item, amount, subject),
        size=tuple(_number(game, item, each, subject) for each in effect.size),
        words=tuple(_word(game, item, each) for each in effect.words),
        abilities=tuple(
            with_quality(each, partial(_word, game, item)) for each in effect.abilities
        ),
        then=tuple(fixed(game, item, each, subject) for each in effect.then),
    )


def with_groups_counted(game: Game, item: StackItem, effect: Effect) -> Effect:
    """A change to the rules goes on looking at each event and object, but counts only once."""

    def settle(part: Any) -> Any:
        is_count = isinstance(part, Count) and isinstance(part.of, Filter) and not part.of.among
        if is_count and _RELATIVE.isdisjoint(parts_of(part.of)) and not part.events:
            return only_once(game, item, part, item.controller)
        return part

    later = ("abilities", "condition", "cost", "otherwise", "then", "token")
    has_a_proviso = any(map(_is_a_proviso, parts_of(effect, later)))
    return effect if has_a_proviso else cast(Effect, rewritten(effect, settle, later))


def _is_a_proviso(part: object) -> bool:
    """A quality that asks about the game and not about the object, and so goes on asking."""
    return isinstance(part, Quality) and part.kind == "holds" and "affected" not in parts_of(part)


def with_quality(ability: Ability, settle: Callable[[str], str]) -> Ability:
    """A keyword's quality may be left open too, as in protection from the chosen colour."""
    about = ability.about
    if not isinstance(about, Filter) or not any(":" in each.word for each in about.qualities):
        return ability
    qualities = tuple(replace(each, word=settle(each.word)) for each in about.qualities)
    return replace(ability, about=replace(about, qualities=qualities))


def _number(game: Game, item: StackItem, amount: Amount, subject: Entity) -> int:
    return amount if isinstance(amount, int) else only_once(game, item, amount, subject)


@implements("2026-08-07", "611.2d")
def only_once(game: Game, item: StackItem, amount: Count, subject: Entity) -> int:
    return amounts.value(game, item, amount, subject)


def _word(game: Game, item: StackItem, word: str) -> str:
    if word.startswith(ANY):
        return choose(game, item.controller, word.removeprefix(ANY))
    return looked_up(game, item, word)


@implements("2026-08-07", "105.1", "105.4", "205.3e")
def choose(game: Game, player: Player, topic: str) -> str:
    game.because(*(("105.1", "105.4") if topic.startswith("color") else ("205.3e",)))
    return game.choose(player, topic, OPTIONS[topic])


def looked_up(game: Game, item: StackItem, word: str) -> str:
    """It stays as it is if nothing was chosen."""
    if word.startswith(CHOSEN):
        return links.chosen_word(game, item, word.removeprefix(CHOSEN)) or word
    return word
