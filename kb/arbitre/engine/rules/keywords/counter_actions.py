"""The keyword actions that put counters on permanents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.rules.events import bans, counters, happening, life
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, picking, selectors
from arbitre.engine.rules.stack import costs, effects
from arbitre.engine.rules.stack.effects import VERBS

PLUS = "+1/+1"


def put_on(
    game: Game, item: StackItem, objects: Sequence[Entity], count: int, kind: str = PLUS
) -> list[GameEvent]:
    present = (each for each in objects if game.exists(each))
    return happening.perform(game, [counters.putting(item, each, kind, count) for each in present])


def has_done(game: Game, kind: str, subject: Entity) -> list[GameEvent]:
    """The event that abilities wait for, once all of an action is over."""
    player = selectors.player_of(subject)
    return happening.perform(game, [GameEvent(kind, subject, player)])


def own_creatures(game: Game, player: Player, *kinds: str) -> list[GameObject]:
    found = (o for o in characteristics.permanents(game, "creature") if o.controller is player)
    return [obj for obj in found if not kinds or characteristics.is_a(game, obj, *kinds)]


@VERBS.add("proliferate")
@implements("2026-08-07", "701.34a")
def proliferate(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    among = selectors.affected(game, item, Filter(zones=("player", "battlefield")))
    among = [e for e in among if e.counters or (isinstance(e, Player) and e.poison.total)]
    chosen = picking.some_of(game, item.controller, "proliferate", among, 0, len(among))
    more = [counters.putting(item, each, kind, 1) for each in chosen for kind in each.counters]
    happening.perform(game, more)
    poisoned = [each for each in chosen if isinstance(each, Player) and each.poison.total]
    for pool in dict.fromkeys(player.poison for player in poisoned):
        team = [player for player in poisoned if player.poison is pool]
        player = one_of_a_team(game, item, team) if team[1:] else team[0]
        life.add_poison(game, player, 1, item.controller)
    return has_done(game, "proliferate", item.controller)


@implements("2026-08-07", "701.34b")
def one_of_a_team(game: Game, item: StackItem, team: list[Player]) -> Player:
    return game.choose(item.controller, "player", team, team[0])


@VERBS.add("monstrosity")
@implements("2026-08-07", "701.37a")
def monstrosity(game: Game, item: StackItem, effect: Effect) -> None:
    for obj in selectors.permanents(game, item, "self"):
        if "monstrous" in obj.designations:
            game.say("already-so", subject=obj, what="monstrous")
            continue
        count = amounts.value(game, item, effect.amount)
        put_on(game, item, [obj], count)
        if isinstance(effect.amount, Count):
            keep_x(game, obj, count)
        effects.apply(game, item, Effect("designate", what="monstrous"))


@implements("2026-08-07", "701.37c")
def keep_x(game: Game, obj: GameObject, x: int) -> bool:
    """For the permanent's other abilities."""
    obj.chosen = obj.chosen | {"X": x}
    return True


@VERBS.add("bolster")
@implements("2026-08-07", "701.39a")
def bolster(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    own = {obj: characteristics.size(game, obj)[1] for obj in own_creatures(game, item.controller)}
    weakest = [obj for obj, toughness in own.items() if toughness == min(own.values())]
    chosen = picking.some_of(game, item.controller, "which", weakest, 1, 1)
    return put_on(game, item, chosen, amounts.value(game, item, effect.amount))


@VERBS.add("support")
@implements("2026-08-07", "701.41a")
def support(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """Its subject is up to so many target creatures, other than its source."""
    return put_on(game, item, selectors.permanents(game, item, effect.subject), 1)


@VERBS.add("adapt")
@implements("2026-08-07", "701.46a")
def adapt(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    bare = [obj for obj in selectors.permanents(game, item, "self") if PLUS not in obj.counters]
    return put_on(game, item, bare, amounts.value(game, item, effect.amount))


def _creature_token(color: str, size: int, *subtypes: str) -> Face:
    name = " ".join(subtypes).title()
    return Face(name, types=("creature",), subtypes=subtypes, colors=(color,), size=(size, size))


@VERBS.add("amass")
@implements("2026-08-07", "701.47a", "701.47b", "701.47c")
def amass(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """It gives an event about the Army, for later words to find it even without counters."""
    count, chosen = amounts.value(game, item, effect.amount), list[Entity]()
    for player in selectors.players(game, item, effect.player):
        own = replace(item, controller=player)
        if not own_creatures(game, player, "army"):
            token = _creature_token("black", 0, effect.what, "army")
            effects.apply(game, own, Effect("token", token=token))
        for army in picking.some_of(
            game, player, "which", own_creatures(game, player, "army"), 1, 1
        ):
            put_on(game, own, [army], count)
            if isinstance(army, GameObject) and not characteristics.is_a(game, army, effect.what):
                continuous.create(game, own, Effect("add_types", words=(effect.what,)), [army])
            chosen.append(army)
        has_done(game, "amass", player)
    return [GameEvent("amassed", army, item.controller) for army in chosen]


@VERBS.add("endure")
@implements("2026-08-07", "701.63a", "701.63b")
def endure(game: Game, item: StackItem, effect: Effect) -> None:
    count = amounts.value(game, item, effect.amount)
    game.because("701.63a" if count > 0 else "701.63b")
    for obj in selectors.any_of(game, item, effect.subject):
        own = replace(item, controller=obj.controller)
        put = counters.putting(own, obj, PLUS, count)
        ways = ["counters"] * (game.exists(obj) and bans.can_happen(game, put))
        if count <= 0:
            game.say("no-event-for-zero", player=obj.controller)
        elif game.choose(obj.controller, "option", [*ways, "token"]) == "counters":
            put_on(game, own, [obj], count)
        else:
            effects.apply(
                game, own, Effect("token", token=_creature_token("white", count, "spirit"))
            )


@VERBS.add("earthbend")
@implements("2026-08-07", "701.66a", "701.66b")
def earthbend(game: Game, item: StackItem, effect: Effect) -> None:
    land = effect.subject
    layers = Effect("set_size", size=(0, 0)), Effect("grant", abilities=(keyword("haste"),))
    leaves = (Pattern("move", land, origin="battlefield", zone=z) for z in ("graveyard", "exile"))
    comes_back = Effect("put_onto_battlefield", "that", words=("tapped",))
    awaited = Ability("triggered", (comes_back,), when=tuple(leaves))
    effects.apply(game, item, Effect("add_types", land, words=("creature",), then=layers))
    put_on(
        game, item, selectors.permanents(game, item, land), amounts.value(game, item, effect.amount)
    )
    effects.apply(game, item, Effect("later", abilities=(awaited,)))
    game.say("earthbends", player=item.controller)
    has_done(game, "earthbend", item.controller)


@VERBS.add("blight")
@implements("2026-08-07", "701.68a", "701.68d")
def blight(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    done = []
    for player in selectors.players(game, item, effect.subject):
        chosen = picking.some_of(game, player, "which", own_creatures(game, player), 1, 1)
        count = amounts.value(game, item, effect.amount)
        done += put_on(game, replace(item, controller=player), chosen, count, "-1/-1")
        has_done(game, "blight", player)
    return done


@costs.PAYABLE.add("blight")
@implements("2026-08-07", "701.68b")
def can_blight(game: Game, item: StackItem, effect: Effect) -> bool:
    players = selectors.players(game, item, effect.subject)
    own = (obj for player in players for obj in own_creatures(game, player))
    return any(bans.can_happen(game.onlooker(), counters.putting(item, o, "-1/-1", 1)) for o in own)
