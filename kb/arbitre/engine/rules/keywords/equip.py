"""The keywords that attach an Equipment or a Fortification."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality, Result
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


def _attach(ability: Ability, kind: str, *qualities: Quality) -> Ability:
    yours = Filter((Quality("type", kind), Quality("controller", of="you"), *qualities))
    attach = Effect("attach", to=Pick(yours, 1, targeted=True))
    return Ability("activated", (attach,), ability.cost, limits=("sorcery", *ability.limits))


@KEYWORDS.add("equip")
@implements("2026-08-07", "702.6a")
def equip(game: Game, ability: Ability) -> list[Ability]:
    return [equip_with_quality(game, ability) if ability.about else _attach(ability, "creature")]


@implements("2026-08-07", "702.6c")
def equip_with_quality(game: Game, ability: Ability) -> Ability:
    """The quality limits the target, and has no bearing once the Equipment is attached."""
    return _attach(ability, "creature", Quality("is", of=ability.about))


@implements("2026-08-07", "702.6a")
def for_free(game: Game, equipment: GameObject) -> Ability:
    """Format 1 gives every Equipment this ability."""
    if not characteristics.is_a(game, equipment, "equipment"):
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    return equip(game, keyword("equip"))[0]


@KEYWORDS.add("fortify")
@implements("2026-08-07", "702.67a")
def fortify(game: Game, ability: Ability) -> list[Ability]:
    return [_attach(ability, "land")]


@KEYWORDS.add("reconfigure")
@implements("2026-08-07", "702.151a", "702.151b")
def reconfigure(game: Game, ability: Ability) -> list[Ability]:
    is_worn = Count("number", Filter((Quality("type", "creature"),), among="attached"))
    attach = _attach(ability, "creature", Quality("is", of="self", negated=True))
    unattach = replace(attach, effects=(Effect("unattach"),), condition=is_worn, text="Unattach")
    no_creature = Ability("static", (Effect("lose_types", words=("creature",)),))
    return [attach, unattach, replace(no_creature, condition=Count("number", "attached"))]


def _comes_with(name: str, colors: tuple[str, ...], size: int) -> list[Ability]:
    subtypes = tuple(name.lower().split())
    token = Face(name, "", (), ("creature",), subtypes, colors, size=(size, size))
    effects = (Effect("token", token=token, slot=1), Effect("attach", to=Result(1)))
    return [Ability("triggered", effects, when=(Pattern("move", "self", zone="battlefield"),))]


@KEYWORDS.add("living-weapon")
@implements("2026-08-07", "702.92a")
def living_weapon(game: Game, ability: Ability) -> list[Ability]:
    return _comes_with("Phyrexian Germ", ("black",), 0)


@KEYWORDS.add("for-mirrodin")
@implements("2026-08-07", "702.163a")
def for_mirrodin(game: Game, ability: Ability) -> list[Ability]:
    return _comes_with("Rebel", ("red",), 2)


@KEYWORDS.add("job-select")
@implements("2026-08-07", "702.182a")
def job_select(game: Game, ability: Ability) -> list[Ability]:
    return _comes_with("Hero", (), 1)
