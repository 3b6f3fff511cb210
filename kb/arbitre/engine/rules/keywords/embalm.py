"""Embalm, and the other keywords that pay for a token copy."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pattern
from arbitre.engine.rules.keywords.cost_words import optional_cost, paid
from arbitre.engine.rules.keywords.flashback import as_a_sorcery
from arbitre.engine.rules.objects.object_abilities import KEYWORDS


def _mummy(ability: Ability, color: str, *more: Effect) -> list[Ability]:
    zombie = Effect("add_types", words=("zombie",))
    changes = (Effect("set_color", words=(color,)), Effect("no_mana_cost"), zombie, *more)
    copy = Effect("token_copy", source="self", otherwise=changes)
    return as_a_sorcery((*ability.cost, Effect("exile")), copy)


@KEYWORDS.add("embalm")
@implements("2026-08-07", "702.128a")
def embalm(game: Game, ability: Ability) -> list[Ability]:
    return _mummy(ability, "white")


@KEYWORDS.add("eternalize")
@implements("2026-08-07", "702.129a")
def eternalize(game: Game, ability: Ability) -> list[Ability]:
    return _mummy(ability, "black", Effect("set_size", size=(4, 4)))


def _brings_copies(ability: Ability, how: str, *changes: Effect) -> list[Ability]:
    times, enters = paid(ability.keyword), Pattern("move", "self", zone="battlefield")
    copy = Effect("token_copy", amount=times, source="self", otherwise=changes)
    trigger = Ability("triggered", (copy,), when=(enters,), condition=times)
    return [optional_cost(ability.keyword, ability.cost, how), trigger]


@KEYWORDS.add("squad")
@implements("2026-08-07", "702.157a")
def squad(game: Game, ability: Ability) -> list[Ability]:
    return _brings_copies(ability, "repeated")


@KEYWORDS.add("offspring")
@implements("2026-08-07", "702.175a")
def offspring(game: Game, ability: Ability) -> list[Ability]:
    return _brings_copies(ability, "optional", Effect("set_size", size=(1, 1)))
