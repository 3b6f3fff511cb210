"""Which permanents untap during an untap step."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Several
from arbitre.engine.model.state import ContinuousEffect, GameObject, Player
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import effects

effects.RULE_CHANGES |= {"no_untap", "may_not_untap", "untap_limit", "untap_too"}
NEXT_UNTAP = "next-untap"
"""The duration of an effect on one untap step."""


def determine(game: Game, active: list[Player]) -> list[GameObject]:
    """In each of these effects, `player` says in whose untap steps it works."""
    tapped = [obj for obj in game.battlefield() if obj.tapped]
    own = [obj for obj in tapped if obj.controller in active and _may_untap(game, obj)]
    chosen = [obj for player in active for obj in _within_limits(game, player, own)]
    others = [o for o in tapped if o.controller not in active and _bearing(game, o, "untap_too")]
    others = [obj for obj in others if not _is_held_in_this_step(game, obj)]
    _use_up(game, active)
    return [obj for obj in tapped if obj in chosen or obj in others]


def _bearing(game: Game, obj: GameObject, verb: str) -> list[ContinuousEffect]:
    whose = game.current.player if verb == "untap_too" else obj.controller
    found = continuous.applying_to(game, obj, verb)
    return [e for e in found if selectors.matches(game, e.origin, e.instruction.player, whose)]


def _is_held_in_this_step(game: Game, obj: GameObject) -> bool:
    """By an effect that names the active player's untap step, rather than its controller's."""
    return any(
        not isinstance(whose := effect.instruction.player, Filter)
        and selectors.matches(game, effect.origin, whose, game.current.player)
        for effect in continuous.applying_to(game, obj, "no_untap")
    )


def _may_untap(game: Game, obj: GameObject) -> bool:
    for effect in _bearing(game, obj, "no_untap"):
        game.explain("stays-tapped", subject=obj, other=effect.origin)
        return False
    is_optional = _bearing(game, obj, "may_not_untap")
    return not is_optional or game.choose(obj.controller, "untap-it", ["yes", "no"]) == "yes"


def _within_limits(game: Game, player: Player, tapped: list[GameObject]) -> list[GameObject]:
    """A permanent counts against each limit that it falls under."""
    limits = {o: _bearing(game, o, "untap_limit") for o in tapped if o.controller is player}
    room = {
        e: amounts.value(game, e.origin, e.instruction.amount) for o in limits for e in limits[o]
    }
    tight = {e for e in room if sum(e in each for each in limits.values()) > room[e]}
    chosen = [obj for obj in limits if tight.isdisjoint(limits[obj])]
    while left := [o for o in limits if o not in chosen and all(room[e] for e in limits[o])]:
        chosen.append(game.choose(player, "what-to-untap", left))
        room |= {effect: room[effect] - 1 for effect in limits[chosen[-1]]}
    return chosen


def _use_up(game: Game, active: list[Player]) -> None:
    """An effect on its controller's next untap step follows each permanent, tapped or not."""
    for effect in game.continuous_effects:
        if effect.instruction.until != NEXT_UNTAP:
            continue
        whose = selectors.referred_to(game, effect.origin, effect.instruction.player)
        if isinstance(effect.instruction.player, Filter) and effect.subjects is not None:
            effect.subjects = [o for o in effect.subjects if selectors.player_of(o) not in active]
            is_over = not effect.subjects
        else:
            waiting = Several(tuple(p.seat for p in game.players if p in whose and p not in active))
            effect.instruction = replace(effect.instruction, player=waiting)
            is_over = not waiting.parts
        if is_over:
            game.end_effect(effect)
