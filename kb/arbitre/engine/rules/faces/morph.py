"""Casting a card face down: morph, megamorph and disguise."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.model.state import GameObject, Player
from arbitre.engine.rules.objects import characteristics, object_abilities
from arbitre.engine.rules.stack.ways import WAYS, Way

_THREE = (Effect("pay_mana", what="{3}"),)


@WAYS.add("morph")
@implements("2026-08-07", "702.37a", "702.37d", "702.168a", "702.168c")
def may_be_cast_face_down(game: Game, player: Player, card: GameObject) -> list[Way]:
    """Nothing else lets it be. This gives no permission to cast it from any zone."""
    now = characteristics.of(game, card)
    found = ["morph"] * (now.has("morph") or now.has("megamorph")) + ["disguise"] * now.has(
        "disguise"
    )
    game.because(*("702.37a", "702.37d") if "morph" in found else ("702.168a", "702.168c"))
    return [Way(way, partial(face_down, way=way), cost=_THREE) for way in found]


@implements("2026-08-07", "702.37c", "702.168b", "708.4")
def face_down(game: Game, spell: GameObject, way: str) -> GameObject:
    """Before it is put onto the stack, so that no effect sees its face."""
    game.because("702.37c" if way == "morph" else "702.168b", "708.4")
    spell.face_down = way
    return spell


@object_abilities.KEYWORDS.add("megamorph")
@implements("2026-08-07", "702.37b")
def megamorph(game: Game, keyword: Ability) -> list[Ability]:
    for_its_cost = Pattern("turn-up", "self", tags=("megamorph",))
    counter = Effect("put_counters", "self", 1, "+1/+1")
    return [Ability("as-it-turns", (counter,), when=(for_its_cost,))]
