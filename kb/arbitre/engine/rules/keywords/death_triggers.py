"""Keywords that trigger when a permanent is put into a graveyard."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality, Related
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.keywords.pieces import CREATURE, DIES, enters_with, whenever
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import object_effects
from arbitre.engine.rules.stack.effects import VERBS


def _comes_back_with(kind: str) -> list[Ability]:
    back = Effect("put_onto_battlefield", amount=1, what=kind, player=Related("owner", "self"))
    return whenever(DIES, back, condition=Count("not", parts=(Count("counters", "self", kind),)))


@KEYWORDS.add("undying")
@implements("2026-08-07", "702.93a")
def undying(game: Game, ability: Ability) -> list[Ability]:
    return _comes_back_with("+1/+1")


@KEYWORDS.add("persist")
@implements("2026-08-07", "702.79a")
def persist(game: Game, ability: Ability) -> list[Ability]:
    return _comes_back_with("-1/-1")


@KEYWORDS.add("modular")
@implements("2026-08-07", "702.43a", "702.43b")
def modular(game: Game, ability: Ability) -> list[Ability]:
    target = Pick(Filter((Quality("type", "artifact"), CREATURE)), 1, targeted=True)
    put = Effect("put_counters", target, Count("counters", "self", "+1/+1"), "+1/+1")
    return [enters_with(ability.amount, "+1/+1"), *whenever(DIES, Effect("may", then=(put,)))]


@KEYWORDS.add("afterlife")
@implements("2026-08-07", "702.135a", "702.135b")
def afterlife(game: Game, ability: Ability) -> list[Ability]:
    spirit = Face(
        "Spirit",
        types=("creature",),
        subtypes=("spirit",),
        colors=("white", "black"),
        abilities=(keyword("flying"),),
        size=(1, 1),
    )
    return whenever(DIES, Effect("token", amount=ability.amount, token=spirit))


@KEYWORDS.add("recover")
@implements("2026-08-07", "702.59a")
def recover(game: Game, ability: Ability) -> list[Ability]:
    dies = replace(DIES, subject=Filter((CREATURE, Quality("owner", of="you"))))
    back, away = Effect("move", zone="hand"), Effect("exile")
    choice = Effect("may", cost=ability.cost, then=(back,), otherwise=(away,))
    return [Ability("triggered", (choice,), when=(dies,), zones=("graveyard",))]


@KEYWORDS.add("haunt")
@implements("2026-08-07", "702.55a")
def haunt(game: Game, ability: Ability) -> list[Ability]:
    exile = (Effect("haunt", to=Pick(Filter((CREATURE,)), 1, targeted=True)),)
    resolves = replace(DIES, origin="stack", tags=("resolved",))
    return [
        *whenever(DIES, *exile),
        Ability("triggered", exile, when=(resolves,), zones=("stack",)),
    ]


@VERBS.add("haunt")
@implements("2026-08-07", "702.55b")
def exile_haunting(game: Game, item: StackItem, effect: Effect) -> None:
    for creature in selectors.permanents(game, item, effect.to or "self"):
        for move in object_effects.move(game, item, selectors.objects(game, item, "self"), "exile"):
            if move.becomes:
                move.becomes.partner = creature
                game.say("haunts", subject=move.becomes, other=creature)


@selectors.RELATIONS.add("haunted")
@implements("2026-08-07", "702.55c")
def haunted(game: Game, item: StackItem, related: Related) -> list[GameObject]:
    cards = selectors.any_of(game, item, related.of)
    return [card.partner for card in cards if card.partner and card.zone == "exile"]


@KEYWORDS.add("soulshift")
@implements("2026-08-07", "702.46a", "702.46b")
def soulshift(game: Game, ability: Ability) -> list[Ability]:
    is_small = Count("at-most", parts=(Count("mana-value", "affected"), ability.amount or 0))
    spirits = (
        Quality("type", "spirit"),
        Quality("owner", of="you"),
        Quality("holds", amount=is_small),
    )
    back = Effect("move", Pick(Filter(spirits, ("graveyard",)), 1, targeted=True), zone="hand")
    return whenever(DIES, Effect("may", then=(back,)))
