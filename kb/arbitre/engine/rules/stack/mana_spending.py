"""What each mana may be spent on, and what spending it does."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.mana_symbols import GENERIC, Symbols, written
from arbitre.engine.model.state import GameEvent, GameObject, Mana, StackItem
from arbitre.engine.rules.events import patterns, triggers
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.stack import costs, effects
from arbitre.engine.rules.stack.mana_plans import Unit

effects.RULE_CHANGES.add("spend_as_any")


def owed(game: Game, item: StackItem, part: Effect) -> Symbols:
    cost = costs.mana_of(game, item, part)
    for effect in continuous.in_force(game, "spend_as_any"):
        if patterns.concerns(game, effect, purpose_of(item, part)):
            cost = as_though_any(game, cost, effect.instruction.what)
    return cost


@implements("2026-08-07", "118.14", "609.4b")
def as_though_any(game: Game, cost: Symbols, what: str) -> Symbols:
    """Of any `color`, or of any `type`. A symbol that life can pay for stays one."""
    game.because("118.14" if what == "type" else "609.4b")
    kept = ("S",) if what == "type" else ("S", "C")
    return tuple(s if s in kept else GENERIC + "/P" * s.endswith("/P") for s in cost)


def purpose_of(item: StackItem, part: Effect) -> GameEvent:
    purpose, player = (*part.words, "pay")[0], item.controller
    return GameEvent(purpose, item.source or player, player, origin=item.cast_from, item=item)


def as_unit(game: Game, item: StackItem, part: Effect, mana: Mana) -> Unit | None:
    is_restricted = any(each.kind == "restriction" for each in mana.instruction.abilities)
    if is_restricted and not meets_restriction(game, item, part, mana):
        return None
    return Unit(mana.type, mana.snow, is_restricted)


@implements("2026-08-07", "106.6")
def meets_restriction(game: Game, item: StackItem, part: Effect, mana: Mana) -> bool:
    event = purpose_of(item, part)
    allowed = (pattern for each in mana.instruction.abilities for pattern in each.when)
    return any(patterns.fits(game, mana.origin, pattern, event) for pattern in allowed)


@implements("2026-08-07", "107.4a", "107.4b", "107.4c", "107.4e", "107.4h", "202.1a")
def pays_for(game: Game, unit: Unit, symbol: str) -> bool:
    if symbol == GENERIC:
        rule, fits = "107.4b", True
    elif symbol == "S":
        rule, fits = "107.4h", unit.snow
    else:
        rule = "107.4e" if "/" in symbol else "107.4c" if symbol == "C" else "107.4a"
        fits = unit.type in symbol.split("/")
    game.because(rule, "202.1a")
    return fits


@implements("2026-08-07", "106.6")
def affect_the_spell(game: Game, mana: Mana, spell: GameObject, action: GameEvent) -> bool:
    """Each mana has its own effect, and its own ability that triggers when it is spent."""
    for effect in mana.instruction.then:
        continuous.create(game, mana.origin, effect, [spell])
    for ability in triggered_by(game, mana, action):
        source, player = mana.origin.source, mana.origin.controller
        item = StackItem(source, player, ability.effects, ability=ability, events=(action,))
        triggers.fire(game, item)
    return bool(mana.instruction.then)


def triggered_by(game: Game, mana: Mana, action: GameEvent) -> list[Ability]:
    own = (each for each in mana.instruction.abilities if each.kind == "triggered")
    return [a for a in own if any(patterns.fits(game, mana.origin, p, action) for p in a.when)]


@implements("2026-08-07", "118.3a", "106.4a")
def spend(game: Game, item: StackItem, part: Effect, units: list[Unit]) -> tuple[Mana, ...]:
    player, spent = item.controller, list[Mana]()
    for unit in units:
        alike = [m for m in player.mana if m not in spent and as_unit(game, item, part, m) == unit]
        if not alike:
            raise game.undetermined("activate-mana-first", player=player, subject=item)
        spent.append(alike[0])
    player.mana = tuple(mana for mana in player.mana if mana not in spent)
    if spent:
        game.because("118.3a")
        game.say("pays-mana", player=player, mana=written(m.type for m in spent), subject=item)
    if player.mana:
        game.because("106.4a")
        game.say("mana-left", player=player, mana=written(m.type for m in player.mana))
    return tuple(spent)
