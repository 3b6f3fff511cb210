"""How the top object of a stack resolves."""

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Play, Thing
from arbitre.engine.rules import (
    combat_damage,
    control,
    effects,
    selectors,
    targets,
    triggers,
    zones,
)


def resolve(game: Game, play: Play) -> None:
    spell = play.source if play.kind == "spell" else None
    if play.hits:
        combat_damage.resolve_from_stack(game, play)
    elif (play.wants and not keeps_a_target(game, play)) or triggers.has_lapsed(game, play):
        return
    elif spell and spell.card.is_permanent:
        become_permanent(game, play, spell)
    else:
        follow(game, play, play.effects)
    if spell and game.exists(spell):
        to_graveyard(game, spell)


@implements("2026-08-07", "608.2b", "608.3b")
def keeps_a_target(game: Game, play: Play) -> bool:
    spell = play.source if play.kind == "spell" else None
    game.because("608.3b" if spell and spell.card.is_permanent else "608.2b")
    for index, kind in enumerate(play.wants):
        if (target := play.targets[index]) and not targets.is_legal(game, play, kind, target):
            play.targets[index] = None
            game.say("target-now-illegal", subject=target)
    if not any(play.targets):
        game.say("does-nothing", subject=play)
        zones.move(game, [spell] if spell else [], "graveyard")
    return any(play.targets)


@implements("2026-08-07", "608.2b")
def asks_about_illegal_target(game: Game, play: Play, effect: Effect) -> bool:
    about = effect.of if effect.of in ("target", "second-target", "targets") else None
    return about is not None and not selectors.referred_to(game, play, about)


@implements("2026-08-07", "608.3a", "608.3c", "302.2", "303.4")
def become_permanent(game: Game, play: Play, spell: Thing) -> Thing:
    host = next(iter(play.targets), None)
    is_creature = spell.card.type == "creature"
    game.because(*(("608.3c", "303.4") if host else ("608.3a", *["302.2"] * is_creature)))
    (permanent,) = zones.enter(game, [Arrival(spell, spell.controller, host)])
    control.apply_effects(game)
    return permanent


@implements("2026-08-07", "608.2c", "113.7a")
def follow(game: Game, play: Play, instructions: Sequence[Effect]) -> bool:
    is_orphan = play.kind != "spell" and play.source is not None and not game.exists(play.source)
    game.because("608.2c", *["113.7a"] * is_orphan)
    for effect in instructions:
        if not game.over and not asks_about_illegal_target(game, play, effect):
            effects.apply(game, play, effect)
    return bool(instructions)


@implements("2026-08-07", "608.2n", "304.2", "307.2")
def to_graveyard(game: Game, spell: Thing) -> None:
    game.because("608.2n", "304.2" if spell.card.type == "instant" else "307.2")
    zones.move(game, [spell], "graveyard")
