"""What an Aura or an Equipment may be attached to."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Arrival, Entity, Play, Player, Thing
from arbitre.engine.rules import choices, influence, selectors, state_based, targets, zones


def _fits(game: Game, thing: Thing, host: Entity | None) -> bool:
    kind = {"aura": thing.card.enchant, "equipment": "creature"}.get(thing.card.type)
    if kind is None or host is None or host is thing or not game.exists(host):
        return False
    return targets.fits(game, Play(thing, thing.controller), kind, host)


def with_hosts(game: Game, arrivals: list[Arrival]) -> list[Arrival]:
    """Those that can enter otherwise than as a spell, each Aura with what it will enchant."""
    able = []
    for thing, player, _ in arrivals:
        if thing.card.type != "aura":
            able.append(Arrival(thing, player))
        elif host := choose_host(game, thing, player):
            able.append(Arrival(thing, player, host))
        else:
            stay_behind(game, thing)
    return able


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4f")
def choose_host(game: Game, aura: Thing, player: Player) -> Entity | None:
    hosts = [entity for entity in selectors.everything(game) if _fits(game, aura, entity)]
    return choices.pick(game, player, "host", hosts)


@implements("2004-06-01", "212.4e")
@implements("2026-08-07", "303.4g")
def stay_behind(game: Game, aura: Thing) -> None:
    game.say("nothing-to-enchant", subject=aura)
    if aura.zone == "stack":
        zones.move(game, [aura], "graveyard")


@implements("2026-08-07", "301.5", "701.3a", "701.3b", "701.3c")
def attach(game: Game, play: Play, effect: Effect) -> None:
    for thing in selectors.permanents(game, play, "self"):
        for host in selectors.affected(game, play, effect.subject)[:1]:
            if _fits(game, thing, host) and host is not thing.attached:
                equips, moves = thing.card.type == "equipment", thing.attached is not None
                game.because("701.3a", *["301.5"] * equips, *["701.3c"] * moves)
                thing.attached, thing.timestamp = host, game.tick()
                game.say("attaches", subject=thing, other=host)
            else:
                game.because("701.3b")


def _is_far(game: Game, thing: Thing) -> bool:
    far = thing.attached is not None and not influence.reaches(
        game, thing.controller, thing.attached
    )
    return state_based.found(game, far, thing, "host-out-of-range")


@implements("2004-06-01", "420.5d")
@implements("2008-02-01", "420.5d")
@implements("2011-09-30", "704.5n")
@implements("2026-08-07", "704.5m", "303.4c")
def aura_is_misplaced(game: Game, aura: Thing) -> bool:
    return state_based.found(game, not _fits(game, aura, aura.attached), aura, "no-host")


@implements("2004-draft", "601.7a")
@implements("2008-02-01", "601.8")
@implements("2011-09-30", "801.8")
@implements("2026-08-07", "801.8")
def aura_out_of_range(game: Game, aura: Thing) -> bool:
    return _is_far(game, aura)


def comes_off(game: Game, equipment: Thing) -> bool:
    if equipment.attached is None:
        return False
    return equipment_is_misplaced(game, equipment) or equipment_out_of_range(game, equipment)


@implements("2004-06-01", "420.5k")
@implements("2008-02-01", "420.5k")
@implements("2011-09-30", "704.5p")
@implements("2026-08-07", "704.5n", "301.5c")
def equipment_is_misplaced(game: Game, equipment: Thing) -> bool:
    return state_based.found(
        game, not _fits(game, equipment, equipment.attached), equipment, "no-host"
    )


@implements("2004-draft", "601.7b")
@implements("2008-02-01", "601.9")
@implements("2011-09-30", "801.9")
@implements("2026-08-07", "801.9")
def equipment_out_of_range(game: Game, equipment: Thing) -> bool:
    return _is_far(game, equipment)
