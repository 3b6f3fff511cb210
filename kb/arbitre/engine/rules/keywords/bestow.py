"""Bestow."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Count, Filter
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.rules.keywords.pieces import CREATURE
from arbitre.engine.rules.objects import amounts, object_abilities
from arbitre.engine.rules.stack import attachments, resolving, targets, ways
from arbitre.engine.rules.turn import loose_attachments

BESTOW = "bestow"


@ways.WAYS.add(BESTOW)
@implements("2026-08-07", "702.103a", "702.103d")
def may_be_bestowed(game: Game, player: Player, card: GameObject) -> list[ways.Way]:
    """The spell is an Aura before anything asks whether it can be cast."""
    own = object_abilities.keywords(game, card, BESTOW)
    return [ways.Way(BESTOW, _propose, cost=each.cost) for each in own]


def _propose(game: Game, spell: GameObject) -> None:
    spell.cast_as = StackItem(spell, spell.controller, kind="spell", paid=(BESTOW,))


def is_bestowed(obj: GameObject) -> bool:
    is_cast_so = obj.cast_as is not None and BESTOW in obj.cast_as.paid
    return is_cast_so and (obj.zone == "stack" or obj.attached is not None)


@amounts.COUNTS.add("bestowed")
@implements("2026-08-07", "702.103b", "702.103c")
def source_is_bestowed(game: Game, item: StackItem, count: Count) -> bool:
    """A copy of a spell remembers the cost that was chosen for the original."""
    if found := bool(item.source and is_bestowed(item.source)):
        game.because("702.103c" if item.source and item.source.is_copy else "702.103b")
    return found


@object_abilities.KEYWORDS.add(BESTOW)
@implements("2026-08-07", "702.103b")
def while_bestowed(game: Game, ability: Ability) -> list[Ability]:
    enchant = replace(keyword("enchant"), about=Filter((CREATURE,)))
    gains = Effect("grant", abilities=(enchant,))
    aura = Effect("set_types", words=("enchantment", "aura"), then=(gains,))
    return [Ability("static", (aura,), condition=Count("bestowed"), zones=("stack", "battlefield"))]


@ahead_of(resolving.as_it_begins)
@implements("2026-08-07", "702.103e")
def resolve_as_creature(game: Game, item: StackItem) -> None:
    spell = item.source
    if item.kind == "spell" and spell and is_bestowed(spell):
        hosts = ((pick, host) for pick in item.wants for host in item.picks[pick.slot])
        if not any(host and targets.is_legal(game, item, pick, host) for pick, host in hosts):
            item.wants, item.paid = (), tuple(name for name in item.paid if name != BESTOW)
            # A new value, so that the layers are applied again.
            spell.cast_as = replace(item)
            game.explain("no-longer-bestowed", subject=spell)


@ahead_of(loose_attachments.outlives_its_host)
@implements("2026-08-07", "702.103f")
def comes_off(game: Game, aura: GameObject) -> bool:
    if is_loose := is_bestowed(aura) and not attachments.can_attach(game, aura, aura.attached):
        game.explain("no-longer-bestowed", subject=aura)
    return is_loose
