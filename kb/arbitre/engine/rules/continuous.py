"""Continuous effects, from static abilities and from what has resolved."""

from collections.abc import Sequence

from arbitre.engine.cards import Effect
from arbitre.engine.citations import implements
from arbitre.engine.game import Game
from arbitre.engine.rules import amounts, control, influence, selectors, zones
from arbitre.engine.state import Entity, Lasting, Play, Player, Thing


def in_force(game: Game, *verbs: str) -> list[Lasting]:
    static = [
        Lasting(effect, Play(thing, thing.controller), thing.timestamp)
        for thing in game.objects.values()
        if thing.card.static and zones.is_working(game, thing)
        for effect in thing.card.static
    ]
    return [lasting for lasting in (*static, *game.lasting) if lasting.effect.verb in verbs]


def applies_to(game: Game, lasting: Lasting, entity: Entity) -> bool:
    if lasting.subjects is not None:
        return entity in lasting.subjects
    return applies_now(game, lasting, entity)


@implements("2026-08-07", "611.3a")
def applies_now(game: Game, lasting: Lasting, entity: Entity) -> bool:
    play = lasting.play
    matched = selectors.matches(game, play, lasting.effect.subject, entity)
    return matched and influence.play_reaches(game, play, entity)


@implements("2026-08-07", "611.2a", "611.2c")
def create(game: Game, play: Play, effect: Effect, subjects: Sequence[Entity] | None) -> Lasting:
    amount = None
    if effect.amount is not None or effect.verb == "boost":
        amount = amounts.value(game, play, effect, play.controller)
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
        control.update(game)


def forbids(game: Game, entity: Entity, what: str) -> bool:
    bans = [lasting for lasting in in_force(game, "forbid") if lasting.effect.what == what]
    return any(applies_to(game, ban, entity) for ban in bans)


def has(game: Game, thing: Thing | None, keyword: str) -> bool:
    if thing is None:
        return False
    grants = [lasting for lasting in in_force(game, "grant") if lasting.effect.what == keyword]
    return keyword in thing.card.keywords or any(applies_to(game, e, thing) for e in grants)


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
