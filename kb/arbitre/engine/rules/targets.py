"""What a spell or ability may target."""

from arbitre.engine.citing.citations import (
    holds,
    implements,
    silent_in,
    unless_silent,
    where_written,
)
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, Play, Player, Thing
from arbitre.engine.rules import choices, continuous, influence, order

KINDS = (
    "any",
    "creature",
    "your-creature",
    "permanent",
    "player",
    "opponent",
    "teammate",
    "spell",
    "card",
    "any-by-opponent",
)


@implements("2026-08-07", "115.2", "115.4", "115.5")
def fits(game: Game, play: Play, kind: str, entity: Entity) -> bool:
    you = play.controller
    if isinstance(entity, Player):
        if kind == "opponent":
            return entity in order.opponents(game, you)
        if kind == "teammate":
            return entity is not you and entity not in order.opponents(game, you)
        return kind in ("any", "any-by-opponent", "player")
    if kind == "spell":
        return entity.zone == "stack" and entity is not play.source
    if kind == "card":
        return entity.zone in ("graveyard", "exile")
    if entity.zone != "battlefield":
        return False
    if kind in ("any", "any-by-opponent"):
        return entity.card.type in ("creature", "planeswalker", "battle")
    if kind == "your-creature":
        return entity.card.type == "creature" and entity.controller is you
    return kind in ("permanent", entity.card.type)


@implements("2004-draft", "601.3")
@implements("2008-02-01", "601.4")
@implements("2011-09-30", "801.4")
@implements("2026-08-07", "801.4")
def require_in_range(game: Game, play: Play, entity: Entity) -> None:
    if not influence.play_reaches(game, play, entity):
        raise game.illegal("target-out-of-range", player=play.controller, subject=entity)


@implements("2026-08-07", "702.18a")
def shroud(game: Game, entity: Entity) -> None:
    raise game.illegal("untargetable", subject=entity, keyword="shroud")


@unless_silent("no-such-keyword")
@implements("2011-09-30", "702.11b")
@implements("2026-08-07", "702.11b")
def hexproof(game: Game, play: Play, thing: Thing) -> None:
    if thing.controller in order.opponents(game, play.controller):
        raise game.illegal("untargetable", subject=thing, keyword="hexproof")


@unless_silent("no-such-keyword")
@implements("2011-09-30", "702.11c")
@implements("2026-08-07", "702.11c")
def hexproof_player(game: Game, play: Play, player: Player) -> None:
    if player in order.opponents(game, play.controller):
        raise game.illegal("untargetable", subject=player, keyword="hexproof")


@implements("2026-08-07", "115.1", "601.2c")
def require_legal(game: Game, play: Play, kind: str, entity: Entity) -> None:
    if not game.exists(entity) or not fits(game, play, kind, entity):
        raise game.illegal("wrong-target", subject=entity)
    require_in_range(game, play, entity)
    if isinstance(entity, Thing) and entity.zone != "battlefield":
        return
    if continuous.has(game, entity, "shroud"):
        shroud(game, entity)
    if continuous.has(game, entity, "hexproof"):
        if isinstance(entity, Player):
            hexproof_player(game, play, entity)
        else:
            hexproof(game, play, entity)


def is_legal(game: Game, play: Play, kind: str, entity: Entity) -> bool:
    try:
        require_legal(game, play, kind, entity)
    except Illegal:
        return False
    return True


def candidates(game: Game, play: Play, kind: str) -> list[Entity]:
    everything: list[Entity] = [*order.apnap(game, play.controller), *game.objects.values()]
    return [entity for entity in everything if is_legal(game, play, kind, entity)]


@implements("2026-08-07", "115.1a", "115.1c", "601.2c")
def announce(game: Game, play: Play, chosen: list[Entity]) -> None:
    is_aura = play.kind == "spell" and play.source is not None and play.source.card.is_permanent
    if play.wants or chosen:
        game.because("601.2c", *["115.1a" if play.kind == "spell" else "115.1c"] * (not is_aura))
    own = [kind for kind in play.wants if kind != "any-by-opponent"]
    if len(chosen) != len(own):
        raise game.illegal("wrong-target-count", count=len(own))
    chosen = list(chosen)
    for kind in play.wants:
        entity = choices.target_by_opponent(game, play) if kind not in own else chosen.pop(0)
        require_legal(game, play, kind, entity)
        play.targets.append(entity)
        game.say("targets", subject=entity)
    if len(set(play.targets)) < len(play.targets):
        refuse_same_target(game, play)


@silent_in("2004-10-01", "2007-10-01")
@where_written
@holds("1999-04-23", "2004-06-01")
@implements("2004-06-01", "409.1c")
def refuse_same_target(game: Game, play: Play) -> None:
    raise game.illegal("same-target-twice", subject=play)
