"""Mana that an effect describes by way of something else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import MANA_TYPES, symbols, written
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import ContinuousEffect, Entity, GameEvent, GameObject, StackItem
from arbitre.engine.model.type_words import COLORS
from arbitre.engine.rules.events.replacing import REPLACERS
from arbitre.engine.rules.objects import (
    amounts,
    characteristics,
    links,
    object_abilities,
    selectors,
)
from arbitre.engine.rules.stack import mana_pool
from arbitre.engine.rules.stack.mana_pool import OPTIONS


def _of_colors(colors: set[object]) -> list[str]:
    return [f"{{{symbol}}}" for symbol, name in MANA_TYPES.items() if name in colors]


@OPTIONS.add("chosen")
def of_chosen_color(game: Game, item: StackItem, effect: Effect) -> list[str]:
    return [*effect.words, *_of_colors({links.chosen(game, item, "color")})]


@OPTIONS.add("among")
def of_colors_among(game: Game, item: StackItem, effect: Effect) -> list[str]:
    objects = selectors.any_of(game, item, effect.source or "self")
    return _of_colors({color for obj in objects for color in characteristics.of(game, obj).colors})


@OPTIONS.add("each-among")
def one_of_each_color(game: Game, item: StackItem, effect: Effect) -> list[str]:
    return list(filter(None, ["".join(of_colors_among(game, item, effect))]))


@OPTIONS.add("devotion")
def as_devoted(game: Game, item: StackItem, effect: Effect) -> list[str]:
    """Nobody is taken to choose a colour that gives nothing."""
    devotions = {
        s: amounts.value(game, item, Count("devotion", "you", c)) for s, c in COLORS.items()
    }
    return [f"{{{symbol}}}" * count for symbol, count in devotions.items() if count]


@OPTIONS.add("produced")
def of_type_produced(game: Game, item: StackItem, effect: Effect) -> list[str]:
    """By the permanent whose being tapped for mana triggered this."""
    return [f"{{{kind}}}" for event in item.events for kind in symbols(event.what)]


@OPTIONS.add("could-produce")
def of_possible_type(game: Game, item: StackItem, effect: Effect) -> list[str]:
    """Its words are the types that count."""
    found = could_produce(game, selectors.any_of(game, item, effect.source or "self"), set())
    return [each for each in effect.words if each[1] in found]


@implements("2026-08-07", "106.7")
def could_produce(game: Game, permanents: list[GameObject], seen: set[GameObject]) -> set[str]:
    """Whatever the costs. Permanents that only look at each other produce nothing."""
    found: set[str] = set()
    for obj in (each for each in permanents if each not in seen):
        for kind in ("activated", "triggered"):
            for ability in object_abilities.of(game, obj, kind):
                item = StackItem(obj, obj.controller, ability=ability)
                for effect in _reached(game, item, ability.effects):
                    if effect.what == "could-produce" and effect.source:
                        others = selectors.any_of(game, item, effect.source)
                        kinds = could_produce(game, others, seen | {obj, *permanents})
                        found |= kinds & {each[1] for each in effect.words}
                    else:
                        found.update(*mana_pool.options(game, replace(item, x=1), effect))
    return found


def _reached(game: Game, item: StackItem, instructions: Sequence[Effect]) -> Iterator[Effect]:
    for effect in instructions:
        if effect.verb == "add_mana":
            yield effect
        else:
            fails = effect.verb == "if" and not amounts.holds(game, item, effect.condition)
            yield from _reached(game, item, effect.otherwise if fails else effect.then)


@OPTIONS.add("unspent")
def as_in_the_pool(game: Game, item: StackItem, effect: Effect) -> list[str]:
    held = item.controller.mana
    return [written(mana.type for mana in held)] if held else []


@REPLACERS.add("change_mana")
@implements("2026-08-07", "106.12b", "106.6a")
def change_mana(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    """So many times as much, or some other mana. Any restriction holds for all of it."""
    how = effect.instruction
    times = amounts.value(game, effect.origin, how.size[0]) if how.size else 1
    mana = how.what or event.what * times
    is_restricted = bool(event.item and event.item.effects[0].abilities and times > 1)
    game.because("106.12b", *["106.6a"] * is_restricted)
    game.say("mana-replaced", other=effect.origin, old=event.what, new=mana)
    return [replace(event, what=mana)]


@amounts.of_each("mana-spent", "colors-spent")
def spent_on(game: Game, item: StackItem, count: Count, entity: Entity) -> int:
    """To cast it. A word names one type of mana."""
    spell = entity.cast_as if isinstance(entity, GameObject) else None
    if not (spell and spell.cast_from):
        return 0
    asks_which = count.word or count.kind == "colors-spent"
    if game.scenario.mana == "free" or (asks_which and spell.could_pay_otherwise):
        raise game.undetermined("mana-spent", subject=entity)
    kinds = [mana.type for mana in spell.spent if count.word in ("", mana.type)]
    return len(set(kinds) - {"C"}) if count.kind == "colors-spent" else len(kinds)
