"""How the top object of a stack resolves."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import control, damage, happening, occurrences, triggers, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, object_abilities
from arbitre.engine.rules.stack import effects, targets

_BY_TYPE = {
    "artifact": "301.2",
    "creature": "302.2",
    "enchantment": "303.2",
    "planeswalker": "306.2",
    "battle": "310.2",
}


@hook
def as_it_begins(game: Game, item: StackItem) -> None:
    """Any keyword that changes a spell before its targets are checked."""


def resolve(game: Game, item: StackItem) -> None:
    as_it_begins(game, item)
    spell = item.source if item.kind == "spell" else None
    if item.hits:
        resolve_from_stack(game, item)
    elif (item.targets and not keeps_a_target(game, item)) or triggers.has_lapsed(game, item):
        return
    elif spell and characteristics.has_permanent_type(game, spell):
        become_permanent(game, item, spell)
    else:
        occurrences.note(game, item, "resolves")
        outlives_its_source(game, item)
        effects.follow(game, item, item.effects)
    if spell and game.exists(spell):
        is_kept_out = characteristics.has_permanent_type(game, spell) and not game.format_1
        (cannot_enter if is_kept_out else to_graveyard)(game, spell)


@implements("2026-08-07", "113.7a", "608.2h")
def outlives_its_source(game: Game, item: StackItem) -> None:
    """Nothing is said of a source that left as the ability's own cost or trigger event."""
    source = item.source
    if source and source.zone == "battlefield" and source.successor and source not in item.follows:
        game.explain("source-has-left", subject=source)


@implements("2026-08-07", "608.2b", "608.3b")
def keeps_a_target(game: Game, item: StackItem) -> bool:
    spell = item.source if item.kind == "spell" else None
    game.because(
        "608.3b" if spell and characteristics.has_permanent_type(game, spell) else "608.2b"
    )
    for pick in item.wants:
        for index, target in enumerate(chosen := item.picks[pick.slot]):
            if target and not targets.is_legal(game, item, pick, target):
                chosen[index] = None
                targets.explain_why_not(game, item, target)
                game.say("target-now-illegal", subject=target)
    if item.ability and "still-resolves" in item.ability.limits:
        return True
    if not any(item.targets):
        game.say("does-nothing", subject=item)
        zones.move(game, [spell] if spell else [], "graveyard")
    return any(item.targets)


@implements("2026-08-07", "608.3a", "608.3c", "303.4", *_BY_TYPE.values())
def become_permanent(game: Game, item: StackItem, spell: GameObject) -> list[GameEvent]:
    host = next(iter(item.targets), None)
    kinds = ["creature"] if game.format_1 else _BY_TYPE
    by_type = [_BY_TYPE[kind] for kind in kinds if characteristics.is_a(game, spell, kind)]
    game.because(*(("608.3c", "303.4") if host else ("608.3a", *by_type)))
    arrival = zones.entering(game, spell, spell.controller, host, item)
    if arrival.becomes:
        remember_the_spell(game, arrival.becomes, item)
        copy_becomes_token(game, arrival.becomes)
    waiting = continuous.applying_to(game, spell, "on_arrival")
    entered = happening.perform(game, [arrival])
    if arrival.becomes and spell.successor is arrival.becomes:
        create_delayed(game, waiting, arrival.becomes)
    control.apply_effects(game)
    return entered


@beyond_format_1
@implements("2026-08-07", "400.7d")
def remember_the_spell(game: Game, permanent: GameObject, spell: StackItem) -> bool:
    """Its abilities can ask which costs were paid, and with what mana."""
    permanent.cast_as = spell
    return bool(spell.paid)


@implements("2026-08-07", "608.3f", "707.10f", "111.13")
def copy_becomes_token(game: Game, permanent: GameObject) -> bool:
    """It is not created, so nothing that doubles tokens applies."""
    permanent.token, permanent.is_copy = permanent.is_copy, False
    if permanent.token:
        game.explain("becomes-a-token", subject=permanent)
    return permanent.token


@implements("2026-08-07", "608.3g")
def create_delayed(game: Game, waiting: list[ContinuousEffect], permanent: GameObject) -> bool:
    for effect in waiting:
        maker = replace(effect.origin, source=permanent)
        object_abilities.cite_keyword(game, maker)
        effects.follow(game, maker, effect.instruction.then)
    return bool(waiting)


@implements("2026-08-07", "608.3e")
def cannot_enter(game: Game, spell: GameObject) -> None:
    zones.move(game, [spell], "graveyard")


@hook
@implements("2026-08-07", "608.2n", "304.2", "307.2")
def to_graveyard(game: Game, spell: GameObject) -> None:
    game.because("608.2n", "304.2" if characteristics.is_a(game, spell, "instant") else "307.2")
    zones.move(game, [spell], "graveyard", "resolved")


@implements("2004-draft", "602.6")
@implements("2008-02-01", "310.4", "310.4a", "310.4c")
def resolve_from_stack(game: Game, item: StackItem) -> tuple[GameEvent, ...]:
    damage.deal_together(game, item.hits)
    return item.hits
