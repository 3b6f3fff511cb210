"""The option to deploy creatures."""

from __future__ import annotations

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Filter, Pick, Quality
from arbitre.engine.model.state import GameObject
from arbitre.engine.rules.objects import characteristics


@question
def deploy_ability(game: Game, creature: GameObject) -> Ability:
    raise Undetermined("no-such-option")


@answers(deploy_ability)
@implements("2008-02-01", "603.2")
@implements("2011-09-30", "804.2")
@implements("2026-08-07", "804.2")
def deploy_with_tap_symbol(game: Game, creature: GameObject) -> Ability:
    return _gift_to_teammate(game, creature)


@answers(deploy_ability)
@implements("2004-draft", "603.1", "603.2")
def move_settled_creature(game: Game, creature: GameObject) -> Ability:
    """The cost spells out its own condition, which haste does not lift."""
    ability = _gift_to_teammate(game, creature)
    if creature.summoning_sick and creature.zone == "battlefield":
        raise game.illegal("summoning-sick", subject=creature)
    return ability


def _gift_to_teammate(game: Game, creature: GameObject) -> Ability:
    if not game.options.get("deploy") or not characteristics.is_a(game, creature, "creature"):
        raise game.illegal("cannot-deploy", subject=creature)
    ally = (Quality("is", of="you", negated=True), Quality("opponent", negated=True))
    gift = Effect("gain_control", player=Pick(Filter(ally, ("player",)), 1, targeted=True))
    return Ability("activated", (gift,), (Effect("tap_symbol"),), limits=("sorcery",))
