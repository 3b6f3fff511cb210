"""State-based actions."""

from arbitre.engine.citations import answers, implements, question
from arbitre.engine.game import Game
from arbitre.engine.rules import (
    attachments,
    continuous,
    control,
    ending,
    object_effects,
    shared_life,
    uniqueness,
    zones,
)
from arbitre.engine.state import Entity, Player, Thing


@implements("2026-08-07", "704.3")
def check(game: Game) -> bool:
    """Find all that apply, then perform them as one event."""
    losers = [player for player in game.remaining() if _loses(game, player)]
    dead = [thing for thing in game.battlefield() if _dies(game, thing)]
    dead = list(dict.fromkeys(dead + uniqueness.surplus(game)))
    loose = [thing for thing in game.battlefield("equipment") if attachments.comes_off(game, thing)]
    tokens = [
        thing for thing in game.objects.values() if thing.token and token_vanishes(game, thing)
    ]
    for player in game.players:
        player.drew_from_nothing = False
    for thing in game.battlefield():
        thing.deathtouched = False
    for thing in loose:
        thing.attached = None
    if dead or tokens or loose:
        zones.move(game, tokens, "gone")
        zones.move(game, dead, "graveyard")
        control.update(game)
    ending.lose(game, losers)
    return bool(losers or dead or loose or tokens)


def found(game: Game, condition: bool, subject: Entity, reason: str) -> bool:
    if condition:
        game.say("state-based", subject=subject, reason=reason)
    return condition


def _loses(game: Game, player: Player) -> bool:
    giants = game.scenario.variant == "two-headed-giant"
    in_danger = player.life.total <= 0 or player.poison.total or player.drew_from_nothing
    if not in_danger or not ending.can(game, player, "lose"):
        return False
    mortal = not (shared_life.forbids_team if giants else continuous.forbids)(
        game, player, "lose-for-life"
    )
    return (
        (mortal and (team_out_of_life if giants else out_of_life)(game, player))
        or (team_too_poisoned if giants else too_poisoned)(game, player)
        or out_of_cards(game, player)
    )


@implements("2004-draft", "102.3a")
@implements("2008-02-01", "420.5a", "102.3b")
@implements("2011-09-30", "704.5a", "104.3b")
@implements("2026-08-07", "704.5a", "104.3b", "119.6")
def out_of_life(game: Game, player: Player) -> bool:
    return found(game, player.life.total <= 0, player, "no-life")


@implements("2004-draft", "609.5b")
@implements("2008-02-01", "606.8a")
@implements("2011-09-30", "810.8c")
@implements("2026-08-07", "810.8c", "704.6a")
def team_out_of_life(game: Game, player: Player) -> bool:
    return found(game, player.life.total <= 0, player, "no-team-life")


@implements("2004-draft", "102.3b")
@implements("2008-02-01", "420.5g", "102.3c")
@implements("2011-09-30", "704.5b", "104.3c")
@implements("2026-08-07", "704.5b", "104.3c", "121.4")
def out_of_cards(game: Game, player: Player) -> bool:
    return found(game, player.drew_from_nothing, player, "no-cards")


@implements("2004-draft", "102.3c")
@implements("2008-02-01", "420.5h", "102.3d")
@implements("2011-09-30", "704.5c", "104.3d")
@implements("2026-08-07", "704.5c", "104.3d")
def too_poisoned(game: Game, player: Player) -> bool:
    return found(game, player.poison.total >= 10, player, "too-poisoned")


@question
def team_too_poisoned(game: Game, player: Player) -> bool:
    """Before poison was shared, each player had their own count."""
    return too_poisoned(game, player)


@answers(team_too_poisoned)
@implements("2011-09-30", "810.8d")
@implements("2026-08-07", "810.8d", "704.6b")
def fifteen_shared_counters(game: Game, player: Player) -> bool:
    limit = 15 + extra_poison_allowed(game, player)
    return found(game, player.poison.total >= limit, player, "too-poisoned")


@implements("2011-09-30", "810.11")
@implements("2026-08-07", "810.11")
def extra_poison_allowed(game: Game, player: Player) -> int:
    return 5 * (len(player.team) - 2)


@implements("2004-06-01", "420.5f")
@implements("2008-02-01", "420.5f")
@implements("2011-09-30", "704.5d")
@implements("2026-08-07", "704.5d", "111.7")
def token_vanishes(game: Game, token: Thing) -> bool:
    return found(game, token.zone not in ("battlefield", "gone"), token, "stray-token")


def _dies(game: Game, thing: Thing) -> bool:
    if thing.card.type == "aura":
        return attachments.aura_is_misplaced(game, thing) or attachments.aura_out_of_range(
            game, thing
        )
    if thing.card.type == "planeswalker":
        return no_loyalty(game, thing)
    if thing.card.type == "battle":
        return no_defense(game, thing)
    if thing.card.type != "creature":
        return False
    if no_toughness(game, thing):
        return True
    hurt = thing.damage or thing.deathtouched
    if not hurt or object_effects.is_indestructible(game, thing):
        return False
    return lethal_damage(game, thing) or touched_by_death(game, thing)


@implements("2004-06-01", "420.5b")
@implements("2008-02-01", "420.5b")
@implements("2011-09-30", "704.5f")
@implements("2026-08-07", "704.5f")
def no_toughness(game: Game, creature: Thing) -> bool:
    return found(game, continuous.size(game, creature)[1] <= 0, creature, "no-toughness")


@implements("2004-06-01", "420.5c")
@implements("2008-02-01", "420.5c")
@implements("2011-09-30", "704.5g")
@implements("2026-08-07", "704.5g", "120.6", "302.7")
def lethal_damage(game: Game, creature: Thing) -> bool:
    lethal = sum(creature.damage.values()) >= continuous.size(game, creature)[1]
    return found(game, lethal, creature, "lethal-damage")


@implements("2011-09-30", "704.5h")
@implements("2026-08-07", "704.5h")
def touched_by_death(game: Game, creature: Thing) -> bool:
    return found(game, creature.deathtouched, creature, "deathtouch")


@implements("2011-09-30", "704.5i")
@implements("2026-08-07", "704.5i")
def no_loyalty(game: Game, planeswalker: Thing) -> bool:
    return found(game, planeswalker.counters == 0, planeswalker, "no-counters")


@implements("2026-08-07", "704.5v")
def no_defense(game: Game, battle: Thing) -> bool:
    waiting = (*game.triggered, *(play for turn in game.turns for play in turn.stack))
    has_triggered = bool(battle.card.when) and any(play.source is battle for play in waiting)
    return found(game, battle.counters == 0 and not has_triggered, battle, "no-counters")
