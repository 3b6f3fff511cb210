"""Embalm, and the other keywords that pay for a token copy."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.rules.keywords.pieces import ENTERS, as_a_sorcery, optional_cost, paid, whenever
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
    copy = Effect("token_copy", amount=paid(ability.keyword), source="self", otherwise=changes)
    offer = optional_cost(ability.keyword, ability.cost, how)
    return [offer, *whenever(ENTERS, copy, condition=paid(ability.keyword))]


@KEYWORDS.add("squad")
@implements("2026-08-07", "702.157a")
def squad(game: Game, ability: Ability) -> list[Ability]:
    return _brings_copies(ability, "repeated")


@KEYWORDS.add("offspring")
@implements("2026-08-07", "702.175a")
def offspring(game: Game, ability: Ability) -> list[Ability]:
    return _brings_copies(ability, "optional", Effect("set_size", size=(1, 1)))
