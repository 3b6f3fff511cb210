"""Split second."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pattern, Quality
from arbitre.engine.rules.keywords.cost_words import on_the_stack
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


@KEYWORDS.add("split-second")
@implements("2026-08-07", "702.61a", "702.61b")
def split_second(game: Game, ability: Ability) -> list[Ability]:
    """Mana abilities, special actions and triggered abilities are left alone."""
    others = Pattern("cast", Filter((Quality("is", of="self", negated=True),), ()))
    abilities = Pattern("activate", without=("mana",))
    return [on_the_stack(Effect("prohibit", when=others), Effect("prohibit", when=abilities))]
