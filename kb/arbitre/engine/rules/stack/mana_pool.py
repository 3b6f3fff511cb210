"""Adding mana to a pool, and losing it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations_with_replacement

from arbitre.engine.citing.citations import implements, unless_silent
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry
from arbitre.engine.model.mana_symbols import MANA_TYPES, Symbols, symbols, written
from arbitre.engine.model.state import GameEvent, Mana, Player, StackItem
from arbitre.engine.rules.events import bans, happening
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.stack import effects

OPTIONS: Registry[Callable[[Game, StackItem, Effect], Sequence[str]]] = Registry()
"""By an instruction's `what`, the mana among which it chooses. Its `words` list it otherwise."""
MOST_COMBINED = 8


def options(game: Game, item: StackItem, effect: Effect) -> list[Symbols]:
    listed = OPTIONS[effect.what](game, item, effect) if effect.what in OPTIONS else effect.words
    amount, kinds = amounts.value(game, item, effect.amount), map(symbols, dict.fromkeys(listed))
    if effect.what != "combination":
        return [each * amount for each in kinds if amount > 0]
    if amount > MOST_COMBINED:
        raise game.undetermined("too-many-payments")
    return [sum(each, ()) for each in combinations_with_replacement(kinds, max(0, amount)) if each]


@effects.VERBS.add("add_mana")
@implements("2026-08-07", "106.3", "106.5")
def add(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The event's subject is the source of the mana."""
    if not (offered := options(game, item, effect)):
        game.because("106.5" if amounts.value(game, item, effect.amount) > 0 else "106.3")
        game.say("adds-no-mana", subject=item)
        return []
    game.because("106.3")
    tags = ("tapped",) * is_tapped_for_mana(game, item)
    cause, events = replace(item, effects=(effect,)), []
    for player in selectors.players(game, item, effect.subject):
        mana, source = written(_chosen(game, player, offered)), item.source
        events += [GameEvent("mana", source or player, player, what=mana, tags=tags, item=cause)]
    return happening.perform(game, events)


def _chosen(game: Game, player: Player, offered: list[Symbols]) -> Symbols:
    is_of_one_type = all(len(set(each)) == 1 for each in offered)
    named = {MANA_TYPES[each[0]] if is_of_one_type else written(each): each for each in offered}
    return named[game.choose(player, "mana", list(named))]


@implements("2026-08-07", "106.12", "106.12a")
def is_tapped_for_mana(game: Game, item: StackItem) -> bool:
    cost = item.ability.cost if item.ability and item.kind == "mana" else ()
    return any(part.verb == "tap_symbol" for part in cost)


@bans.POSSIBLE.add("mana")
def is_some(game: Game, event: GameEvent) -> bool:
    return bool(symbols(event.what))


@happening.COMMITS.add("mana")
@implements("2026-08-07", "106.4")
def put_in_pool(game: Game, events: list[GameEvent]) -> None:
    for event in events:
        if item := event.item:
            snow = bool(item.source and "snow" in characteristics.of(game, item.source).supertypes)
            new = tuple(Mana(kind, item, item.effects[0], snow) for kind in symbols(event.what))
            event.player.mana, event.amount = event.player.mana + new, len(new)
            game.say("adds-mana", player=event.player, mana=event.what, subject=item)


def empty(game: Game) -> None:
    """As a step ends. Some mana is kept until the turn does."""
    for player in game.players:
        if player.mana and not continuous.forbids(game, player, "lose-mana"):
            lose(game, player, [m for m in player.mana if not _is_kept(game, m)])


def _is_kept(game: Game, mana: Mana) -> bool:
    if mana.instruction.until == "end-of-combat":
        return game.current.step != "end-of-combat" and bool(game.current.combat.attacks)
    return mana.instruction.until == "end-of-turn" and bool(game.current.upcoming)


@unless_silent("mana-burn")
@implements("2026-08-07", "106.4", "500.5", "703.4q")
def lose(game: Game, player: Player, lost: list[Mana]) -> None:
    if lost:
        player.mana = tuple(mana for mana in player.mana if mana not in lost)
        game.say("loses-mana", player=player, mana=written(mana.type for mana in lost))
