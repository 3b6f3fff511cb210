"""The values that a copy takes, with the exceptions of its copy effect."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect, Face
from arbitre.engine.model.characteristics import Characteristics, Layer, printed_on
from arbitre.engine.model.game import Game
from arbitre.engine.model.layering import Action
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.layers import blanks, operations
from arbitre.engine.rules.objects import characteristics, object_abilities

_PROVIDED = {
    "set_size": Layer.DEFINED_SIZE,
    "set_color": Layer.COLOR,
    "keep_color": Layer.COLOR,
    "set_types": Layer.TYPE,
}
"""The exceptions that give a characteristic all its values, with the layer that would define it."""


@implements("2026-08-07", "707.2b")
def values(
    game: Game, item: StackItem, effect: Effect, original: GameObject, own: GameObject | None
) -> tuple[Characteristics, list[Effect]]:
    """They are taken once and for all. With them come the exceptions that are further effects."""
    now, further = characteristics.copiable(game, original)._replace(copiable=None), []
    game.because("707.2b")
    for exception in _applicable(game, item, effect.otherwise, now, own):
        if exception.verb == "enter_with":
            further.append(exception)
        else:
            now = excepted(game, item, exception, now, own)
            if now.alternative and now.alternative.is_permanent:
                flipped = excepted(game, item, exception, printed_on(now.alternative), own)
                now = now._replace(alternative=as_face(flipped))
    return now, further


def _applicable(
    game: Game,
    item: StackItem,
    exceptions: Sequence[Effect],
    now: Characteristics,
    own: GameObject | None,
) -> Iterator[Effect]:
    plain = [each for each in exceptions if each.verb != "if_copy_is"]
    yield from plain
    for conditional in (each for each in exceptions if each not in plain):
        would_be = now
        for each in (each for each in plain if each.verb != "enter_with"):
            would_be = excepted(game, item, each, would_be, own)
        yield from on_condition(game, conditional, would_be)


@implements("2026-08-07", "707.9f")
def on_condition(game: Game, exception: Effect, would_be: Characteristics) -> tuple[Effect, ...]:
    """It looks at the copy as its other exceptions leave it, and at no later layer."""
    return exception.then if exception.what in would_be.types else ()


@implements("2026-08-07", "707.9a", "707.9b", "707.9c")
def excepted(
    game: Game, item: StackItem, exception: Effect, now: Characteristics, own: GameObject | None
) -> Characteristics:
    if exception.verb in _PROVIDED:
        now = without_defining(game, now, _PROVIDED[exception.verb]) or now
    if exception.verb == "keep_color":
        game.because("707.9c")
        return now._replace(
            colors=characteristics.copiable(game, own).colors if own else frozenset()
        )
    if exception.verb == "grant":
        game.because("707.9a")
        this = [item.ability] if "this-ability" in exception.words and item.ability else []
        given = (replace(each, granted=0) for each in (*exception.abilities, *this))
        return now._replace(abilities=(*now.abilities, *given))
    game.because("707.9b")
    if exception.verb == "no_mana_cost":
        return now._replace(cost="")
    if exception.verb == "set_name" and item.source:
        exception = replace(exception, what=item.source.card.faces[0].name)
    settled = blanks.fixed(game, item, exception, item.controller)
    action = Action(settled, settled.words, tuple(n for n in settled.size if isinstance(n, int)))
    return operations.OPERATIONS[exception.verb].perform(game, now, action)


@implements("2026-08-07", "707.9d")
def without_defining(game: Game, now: Characteristics, layer: Layer) -> Characteristics | None:
    """None if it has no characteristic-defining ability for this layer."""
    kept = tuple(
        ability
        for ability in now.abilities
        if not any(
            effect.defining and operations.layer_of(effect) is layer
            for each in object_abilities.spelt_out(game, now._replace(abilities=(ability,)))
            for effect in each.effects
        )
    )
    return None if kept == now.abilities else now._replace(abilities=kept)


def as_face(now: Characteristics) -> Face:
    """For a token to be made with."""
    supertypes, types, subtypes, colors = (
        tuple(sorted(words)) for words in (now.supertypes, now.types, now.subtypes, now.colors)
    )
    size = (now.power, now.toughness)
    words = supertypes, types, subtypes, colors
    return Face(now.name, now.cost, *words, now.abilities, size, now.counters, now.alternative)
