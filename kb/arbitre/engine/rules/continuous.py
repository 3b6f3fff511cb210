"""Continuous effects, from static abilities and from what has resolved."""

from collections.abc import Sequence

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Lasting, Play, Player, Thing
from arbitre.engine.rules import amounts, control, influence, selectors, zones


def in_force(game: Game, *verbs: str) -> list[Lasting]:
    static = [
        Lasting(effect, Play(thing, thing.controller), thing.timestamp)
        for name in game.with_static
        if zones.is_working(game, thing := game.objects[name])
        for effect in thing.card.static
    ]
    return [lasting for lasting in (*static, *game.lasting) if lasting.effect.verb in verbs]


def applies_to(game: Game, lasting: Lasting, entity: Entity) -> bool:
    if lasting.subjects is not None:
        return entity in lasting.subjects
    return applies_now(game, lasting, entity)


@implements("2026-08-07", "611.3a")
def applies_now(game: Game, lasting: Lasting, entity: Entity) -> bool:
    play, subject = lasting.play, lasting.effect.subject
    if subject in selectors.GROUPS and isinstance(entity, Thing) and entity.zone != "battlefield":
        return False
    matched = selectors.matches(game, play, subject, entity)
    return matched and influence.play_reaches(game, play, entity)


@implements("2026-08-07", "611.2a", "611.2c")
def create(game: Game, play: Play, effect: Effect, subjects: Sequence[Entity] | None) -> Lasting:
    amount = None
    if effect.amount is not None or effect.verb == "boost":
        amount = amounts.value(game, play, effect, play.controller)
        amount = amount if effect.verb == "boost" else max(0, amount)
    locked = None if subjects is None else list(subjects)
    game.lasting.append(Lasting(effect, play, game.tick(), locked, amount, game.current.number))
    return game.lasting[-1]


def ending_at(game: Game, until: str, player: Player) -> list[Lasting]:
    return [e for e in game.lasting if e.effect.until == until and e.play.controller is player]


@implements("2026-08-07", "611.2a")
def expire(game: Game, until: str, player: Player) -> None:
    end(game, ending_at(game, until, player))


def end(game: Game, over: list[Lasting]) -> None:
    for lasting in over:
        game.lasting.remove(lasting)
        game.say("effect-ends", player=lasting.play.controller)
    if over:
        control.apply_effects(game)


def forbids(game: Game, entity: Entity, what: str) -> bool:
    bans = [lasting for lasting in in_force(game, "forbid") if lasting.effect.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def granted(game: Game, entity: Entity) -> frozenset[str]:
    """The keywords that effects give it, or last gave it before it left the battlefield."""
    if isinstance(entity, Thing) and entity.successor:
        return entity.last_granted
    return frozenset(e.effect.what for e in in_force(game, "grant") if applies_to(game, e, entity))


def has(game: Game, entity: Entity | None, keyword: str) -> bool:
    if isinstance(entity, Thing) and keyword in entity.card.keywords:
        return True
    return entity is not None and keyword in granted(game, entity)


@implements("2026-08-07", "302.4c", "613.4c", "122.1a")
def size(game: Game, creature: Thing) -> tuple[int, int]:
    bonus = creature.counters
    for boost in in_force(game, "boost"):
        if applies_to(game, boost, creature):
            fixed = boost.amount
            bonus += (
                amounts.value(game, boost.play, boost.effect, creature) if fixed is None else fixed
            )
    power, toughness = creature.card.size
    return power + bonus, toughness + bonus
