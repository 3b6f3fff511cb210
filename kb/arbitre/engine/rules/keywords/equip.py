"""The keywords that attach an Equipment, a Fortification or an Aura."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Result
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.events import happening, zones
from arbitre.engine.rules.keywords.pieces import ANOTHER, CREATURE, ENTERS, YOURS, whenever
from arbitre.engine.rules.objects import characteristics, picking, selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import attachments, effects


def _attach(ability: Ability, kind: str, *qualities: Quality) -> Ability:
    yours = Filter((Quality("type", kind), YOURS, *qualities))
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
    is_worn = Count("number", Filter((CREATURE,), among="attached"))
    attach = _attach(ability, "creature", ANOTHER)
    unattach = replace(attach, effects=(Effect("unattach"),), condition=is_worn, text="Unattach")
    no_creature = Ability("static", (Effect("lose_types", words=("creature",)),))
    return [attach, unattach, replace(no_creature, condition=Count("number", "attached"))]


def _comes_with(name: str, colors: tuple[str, ...], size: int) -> list[Ability]:
    subtypes = tuple(name.lower().split())
    token = Face(name, "", (), ("creature",), subtypes, colors, size=(size, size))
    return whenever(ENTERS, Effect("token", token=token, slot=1), Effect("attach", to=Result(1)))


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


@KEYWORDS.add("aura-swap")
@implements("2026-08-07", "702.65a")
def aura_swap(game: Game, ability: Ability) -> list[Ability]:
    return [Ability("activated", (Effect("swap_aura"),), ability.cost)]


@effects.VERBS.add("swap_aura")
def swap(game: Game, item: StackItem, effect: Effect) -> None:
    player = item.controller
    for aura in selectors.permanents(game, item, "self"):
        for card in picking.some_of(game, player, "which", replacements(game, item, aura), 0, 1):
            if isinstance(card, GameObject):
                arrival = zones.entering(game, card, player, aura.attached, item)
                happening.perform(game, [zones.moving(aura, "hand", item=item), arrival])


@implements("2026-08-07", "702.65b")
def replacements(game: Game, item: StackItem, aura: GameObject) -> list[GameObject]:
    """Those for which both halves of the exchange can be completed."""
    hand = game.cards_in("hand", item.controller) if aura.owner is item.controller else []
    auras = (card for card in hand if characteristics.is_a(game, card, "aura"))
    found = [card for card in auras if attachments.can_attach(game, card, aura.attached)]
    if not found:
        game.explain("no-swap", subject=aura)
    return found
