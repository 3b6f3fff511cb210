"""The keyword actions that leave a mark on a permanent, or take one off."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect, keyword, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import StackItem
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import effects
from arbitre.engine.rules.stack.effects import VERBS


def _cannot(deed: str) -> Effect:
    return Effect("restrict", what=deed)


@VERBS.add("detain")
@implements("2026-08-07", "701.35a")
def detain(game: Game, item: StackItem, effect: Effect) -> None:
    bans = _cannot("attack"), _cannot("block"), Effect("prohibit", when=Pattern("activate"))
    for obj in selectors.permanents(game, item, effect.subject):
        for ban in bans:
            continuous.create(game, item, replace(ban, until="your-next-turn"), [obj])
        game.say("designated", subject=obj, what="detained")


@VERBS.add("suspect")
@implements("2026-08-07", "701.60a", "701.60c", "701.60d")
def suspect(game: Game, item: StackItem, effect: Effect) -> None:
    gains = Effect("grant", abilities=(keyword("menace"), static(_cannot("block"))))
    for obj in selectors.permanents(game, item, effect.subject):
        if "suspected" in obj.designations:
            game.because("701.60d")
            game.say("already-so", subject=obj, what="suspected")
        else:
            game.because("701.60a", "701.60c")
            continuous.create(game, item, gains, [obj])
    effects.apply(game, item, Effect("designate", effect.subject, what="suspected"))
