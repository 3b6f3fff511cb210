"""When a player may cast a spell or take another action."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count
from arbitre.engine.model.state import GameEvent, Player, StackItem, Turn
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, order, selectors
from arbitre.engine.rules.stack import effects, ways

effects.RULE_CHANGES.add("as_though_flash")


def is_own_main_phase(game: Game, turn: Turn, player: Player) -> bool:
    """With an empty stack."""
    own_turn = player in order.active_players(game, turn)
    return own_turn and turn.step in ("main", "second-main") and not turn.stack


@implements("2026-08-07", "601.3b")
def as_though_flash(game: Game, action: GameEvent) -> bool:
    """It is asked as the casting begins, of the spell that the card would be."""
    for effect in continuous.in_force(game, "as_though_flash"):
        if patterns.concerns(game, effect, action):
            game.say("as-though-flash", subject=action.subject, other=effect.origin)
            return True
    return False


@implements("2026-08-07", "601.3c")
def is_hastened(game: Game, chosen: ways.Proposal) -> bool:
    """By a way that gives flash along with its cost."""
    return ways.says(chosen, "flash")


@amounts.COUNTS.add("in-step")
def in_step(game: Game, item: StackItem, count: Count) -> int:
    """Its word lists the steps."""
    return game.current.step in count.word.split()


@amounts.COUNTS.add("sorcery-timing")
def has_sorcery_timing(game: Game, item: StackItem, count: Count) -> int:
    players = selectors.players(game, item, count.of or "you")
    return all(could_cast_a_sorcery(game, player) for player in players)


def could_cast_a_sorcery(game: Game, player: Player) -> bool:
    return game.trace.resolving_on is None and is_own_main_phase(game, game.current, player)


@amounts.COUNTS.add("lacked-sorcery-timing")
@implements("2026-08-07", "307.5a")
def lacked_sorcery_timing(game: Game, item: StackItem, count: Count) -> bool:
    """Whatever allowed it to be cast then. A copy was not cast at all."""
    spell = item.source and item.source.cast_as
    return bool(spell and spell.cast_from and spell.lacked_sorcery_timing)
