"""The numbers and words that a continuous effect leaves to be looked up or chosen."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Amount, Count, Filter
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
