"""The replacement and prevention effects that an event meets, one after the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.citing.events import Stop
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject
from arbitre.engine.rules.events import bans, patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, object_abilities, selectors

REPLACERS: Registry[Callable[[Game, ContinuousEffect, GameEvent], Sequence[GameEvent]]] = Registry()
"""By verb, what an effect makes of an event that its pattern fits."""
APPLICABLE: Registry[Callable[[Game, ContinuousEffect, GameEvent], object]] = Registry()
"""By verb, any further condition."""
BY_RULE: list[Callable[[Game, GameEvent], list[ContinuousEffect]]] = []
"""Each gives the effects that a counter, a keyword or a variant has on an event."""
AFTERWARD = "afterward"
"""The kind of event that stands for an effect's own instructions."""
FOR_EACH_SOURCE = "for-each-source"
"""Its tag where the ability says `if a source would`, and so applies once for each."""
FOR_LISTED_PERMANENTS = {"as_enters", "enter_with"}
"""The verbs that apply even to a permanent that a scenario starts with."""


def replaced(game: Game, event: GameEvent) -> list[GameEvent]:
    """What is to happen, once no effect is left to apply."""
    if event.kind == AFTERWARD:
        return [event]
    if not bans.is_possible(game, event) or pass_by(game, event):
        return []
    found = (look_again if event.replaced_by else _applicable)(game, event)
    if not (near := [effect for effect in found if is_in_range(game, effect, event)]):
        return [event]
    effect = next_to_apply(game, event, near) if near[1:] else near[0]
    event.replaced_by += tuple(each.key for each in found if each is effect or each not in near)
    name_its_rule(game, effect)
    if "once" in effect.instruction.words:
        use_up(game, effect, event)
    instead = REPLACERS[effect.instruction.verb](game, effect, event)
    return [each for new in instead for each in replaced(game, new)]


@hook
def name_its_rule(game: Game, effect: ContinuousEffect) -> None:
    """Where an effect comes from a rule, and no card spells it out."""
    object_abilities.cite_keyword(game, effect.origin)


def _applicable(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    return [effect for effect in _at_hand(game, event) if _applies(game, effect, event)]


@beyond_format_1
@implements("2026-08-07", "614.17c")
def pass_by(game: Game, event: GameEvent) -> bool:
    """Whether it can't happen, so that no effect gets to replace it."""
    is_forbidden = bans.is_forbidden(game, event)
    for effect in _at_hand(game, event) if is_forbidden else ():
        if patterns.concerns(game, effect, event):
            game.explain("too-late-to-replace", other=effect.origin)
    return is_forbidden


@beyond_format_1
@implements("2026-08-07", "616.1f", "614.5")
def look_again(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    """Those that apply to the event as it now is."""
    if found := _applicable(game, event):
        game.explain("replaced-again", subject=event.subject)
    return found


@implements("2026-08-07", "614.3", "615.3", "615.8")
def use_up(game: Game, effect: ContinuousEffect, event: GameEvent) -> None:
    """It still covers all else that happens at the same time."""
    game.because(*(("615.3", "615.8") if effect.instruction.verb == "prevent" else ("614.3",)))
    game.trace.used_up.append(effect)


def afterward(effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    """The effect's own instructions, which are followed once the rest of the event is done."""
    origin, subject = effect.origin, event.subject
    follows = origin.follows + ((subject,) if isinstance(subject, GameObject) else ())
    whole = GameEvent(AFTERWARD, subject, origin.controller)
    if effect.static and effect.instruction.when and effect.instruction.when.source:
        whole.tags = (FOR_EACH_SOURCE,)
    whole.replaced_by = (*event.replaced_by, effect.key)
    return [
        replace(whole, item=origin.anew(effects=ability.effects, events=(event,), follows=follows))
        for ability in effect.instruction.abilities
    ]


def _at_hand(game: Game, event: GameEvent) -> list[ContinuousEffect]:
    found = continuous.in_force(game, *REPLACERS)
    found += [effect for rule in BY_RULE for effect in rule(game, event)]
    if event.becomes and event.zone == "battlefield":
        found = [each for each in found if not (each.static and _is_about_itself(each))]
        found += filter(_is_about_itself, own_effects(game, event.becomes))
    elif "entering" in event.tags and isinstance(event.subject, GameObject):
        found += own_effects(game, event.subject)
    return found


def _is_about_itself(effect: ContinuousEffect) -> bool:
    pattern = effect.instruction.when
    return bool(pattern and pattern.subject == "self" and pattern.zone == "battlefield")


@implements("2026-08-07", "614.12")
def own_effects(game: Game, entering: GameObject) -> list[ContinuousEffect]:
    """Those that it will have once it is there, and that speak of it alone."""
    abilities = object_abilities.of(patterns.preview(game, entering), entering, "static")
    own = continuous.generated((entering, ability) for ability in abilities)
    return [
        effect
        for effect in own
        if effect.instruction.verb in REPLACERS
        and effect.instruction.when
        and effect.instruction.when.subject == "self"
        and continuous.is_active(game, effect)
    ]


@implements("2026-08-07", "614.12")
def note_those_not_there(game: Game, event: GameEvent, new: GameObject) -> None:
    """The effects that a player may expect to change how this enters, and that do not."""
    written = (
        (new if obj is event.subject else obj, ability)
        for obj in game.trace.arriving
        if isinstance(obj, GameObject)
        for ability in characteristics.of(game, obj).abilities
        if ability.kind == "static"
    )
    for effect in continuous.generated(written):
        source, ability = effect.origin.source, effect.origin.ability
        if effect.instruction.verb not in REPLACERS:
            continue
        if not _is_about_itself(effect):
            with suppress(Stop):
                if patterns.concerns(game.onlooker(), effect, event):
                    game.explain_once("not-there-yet", subject=new, other=source)
        elif source is new and ability not in object_abilities.of(
            patterns.preview(game, new), new, "static"
        ):
            game.explain_once("enters-without-it", subject=new)


def _applies(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    verb = effect.instruction.verb
    return (
        effect.amount != 0
        and ("listed" not in event.tags or verb in FOR_LISTED_PERMANENTS)
        and patterns.concerns(game, effect, event)
        and not has_applied(game, effect, event)
        and (verb not in APPLICABLE or bool(APPLICABLE[verb](game, effect, event)))
    )


@implements("2026-08-07", "614.5")
def has_applied(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    return effect.key in event.replaced_by or effect.key in game.trace.replacing


@hook
def is_in_range(game: Game, effect: ContinuousEffect, event: GameEvent) -> bool:
    return True


@hook
def next_to_apply(
    game: Game, event: GameEvent, effects: list[ContinuousEffect]
) -> ContinuousEffect:
    return choose_one(game, event, effects)


@implements("2004-draft", "419.9a")
@implements("2026-08-07", "616.1")
def choose_one(game: Game, event: GameEvent, effects: list[ContinuousEffect]) -> ContinuousEffect:
    chooser = selectors.player_of(event.becomes or event.subject)
    topic = "shield" if event.kind == "damage" else "replacement"
    item = game.choose(chooser, topic, [effect.origin for effect in effects])
    return next(effect for effect in effects if effect.origin is item)
