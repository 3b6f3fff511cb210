"""Day and night, with the permanents that follow them."""

from __future__ import annotations

from collections import Counter

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Pattern
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import control, happening, replacing
from arbitre.engine.rules.faces import double_faced, turning
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack.effects import VERBS
from arbitre.engine.rules.turn import steps

_ONLY_BY_ITSELF = static(Effect("forbid", when=Pattern("transform", "self", without=("bound",))))
replacing.FOR_LISTED_PERMANENTS.add("enter_transformed")


@implements("2026-08-07", "731.1", "731.1a")
def become(game: Game, time: str) -> None:
    """The event's origin is the designation that the game loses, if it had one."""
    if (before := game.time) != time:
        game.because("731.1", *["731.1a"] * bool(before))
        game.say("becomes-time", time=time)
        game.time, player = time, game.current.player
        follow_the_time(game)
        happening.perform(game, [GameEvent("time", player, player, what=time, origin=before)])


VERBS["become_time"] = lambda game, item, effect: become(game, effect.what)
amounts.COUNTS["time"] = lambda game, item, count: game.time == count.word


@amounts.COUNTS.add("most-cast-last-turn")
def most_cast_last_turn(game: Game, item: StackItem, count: Count) -> int:
    """A game's first turn has no last turn, for which this gives -1."""
    if game.turns_begun < 2:
        return -1
    return max(Counter(e.player for e in game.last_turn if e.kind == "cast").values(), default=0)


@ahead_of(steps.check_day_and_night)
@implements("2026-08-07", "731.2", "731.2a", "731.2b", "731.2c", "502.2", "502.2a")
def check_last_turn(game: Game) -> None:
    if not game.time:
        game.because(*["731.2c"] * (not game.format_1))
        return
    active = {event.player for event in game.last_turn if event.kind == "step"}
    cast = Counter(event.player for event in game.last_turn if event.kind == "cast")
    most = max((cast[player] for player in active), default=0)
    if (game.time == "day" and most == 0) or (game.time == "night" and most >= 2):
        game.because(
            "731.2", "731.2b" if most else "731.2a", "502.2a" if len(active) > 1 else "502.2"
        )
        game.say("spells-last-turn", players=sorted(active, key=lambda p: p.seat), amount=most)
        become(game, "day" if most else "night")


@KEYWORDS.add("daybound")
@implements("2026-08-07", "702.145b")
def daybound(game: Game, keyword: Ability) -> list[Ability]:
    """`follow_the_time` transforms it as it becomes night."""
    enters = Pattern("move", "self", zone="battlefield", condition=Count("time", word="night"))
    return [static(Effect("enter_transformed", when=enters)), _ONLY_BY_ITSELF]


@KEYWORDS.add("nightbound")
@implements("2026-08-07", "702.145e")
def nightbound(game: Game, keyword: Ability) -> list[Ability]:
    """`follow_the_time` transforms it as it becomes day."""
    return [_ONLY_BY_ITSELF]


@replacing.REPLACERS.add("enter_transformed")
@implements("2026-08-07", "712.13a")
def enters_transformed(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    new = event.becomes
    if not new or not double_faced.is_double_faced(new):
        return [event]
    if new.card.faces[1].is_permanent:
        game.say(
            "enters-transformed", subject=double_faced.show(game, new, 1), name=new.printed.name
        )
        return [event]
    game.say("cannot-enter-transformed", subject=new)
    event.zone, event.becomes = "graveyard", None
    return [event] * (event.origin == "stack")


def _having(game: Game, keyword: str) -> list[GameObject]:
    return [obj for obj in game.battlefield() if continuous.has(game, obj, keyword)]


@ahead_of(control.once_applied)
def keep_in_step(game: Game) -> None:
    if not game.format_1 and any(map(double_faced.is_double_faced, game.objects.values())):
        (follow_the_time if game.time else start_the_cycle)(game)


@implements("2026-08-07", "702.145d", "702.145g")
def start_the_cycle(game: Game) -> None:
    for keyword, time, rule in (
        ("daybound", "day", "702.145d"),
        ("nightbound", "night", "702.145g"),
    ):
        if not game.time and (found := _having(game, keyword)):
            game.because(rule)
            game.say("starts-the-cycle", subject=found[0], keyword=keyword)
            become(game, time)


@implements("2026-08-07", "702.145c", "702.145f")
def follow_the_time(game: Game) -> list[GameEvent]:
    keyword, face = ("daybound", 0) if game.time == "night" else ("nightbound", 1)
    game.because("702.145f" if face else "702.145c")
    late = [o for o in _having(game, keyword) if double_faced.is_double_faced(o) and o.face == face]
    return turning.turn(game, "transform", late, "bound")
