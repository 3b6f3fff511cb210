"""Activating abilities."""

from arbitre.engine.citing.citations import answers, implements, question
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.cards import Card, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem, Turn
from arbitre.engine.rules import (
    amounts,
    attacking,
    casting,
    influence,
    life,
    priority,
    targets,
    team_resources,
)


@implements("2026-08-07", "602.2", "602.2a", "602.5d", "117.1b")
def activate(
    game: Game,
    player: Player,
    source: GameObject,
    ability: Card,
    aims: list[Entity],
    named: Turn | None,
) -> None:
    require_object_in_range(game, player, source)
    team_resources.keep_hands_off(game, player, source.controller)
    allowed = source.controller is player or "anyone-may-activate" in ability.keywords
    if source.zone != "battlefield" or not allowed or not ability.does or ability.when:
        game.because("602.2")
        raise game.illegal("cannot-activate", player=player, subject=source)
    turn, holder = casting.take_priority(game, player, named, aims)
    if ability.sorcery_speed:
        game.because("602.5d")
        casting.require_own_main_phase(game, turn, player)
    item = StackItem(source, player, ability.does, wants=ability.targets)
    game.because("602.2", "602.2a", "117.1b")
    game.say("activates", player=player, subject=source)
    targets.announce(game, item, aims)
    if ability.tap_cost:
        tap_as_cost(game, source)
    if ability.life_cost:
        cost = Effect("lose_life", "you", ability.life_cost)
        life.pay(game, player, amounts.value(game, item, cost, player))
    turn.stack.append(item)
    priority.keep(game, turn, holder)


@implements("2008-02-01", "601.6")
@implements("2011-09-30", "801.6")
@implements("2026-08-07", "801.6")
def require_object_in_range(game: Game, player: Player, source: GameObject) -> None:
    if not influence.reaches(game, player, source):
        raise game.illegal("source-out-of-range", player=player, subject=source)


@implements("2026-08-07", "107.5")
def tap_as_cost(game: Game, source: GameObject) -> None:
    if source.tapped:
        raise game.illegal("tapped", subject=source)
    if source.card.type == "creature":
        attacking.require_settled(game, source)
    source.tapped = True
    game.say("taps", subjects=[source])


@question
def deploy_ability(game: Game, creature: GameObject) -> Card:
    raise Undetermined("no-such-option")


@answers(deploy_ability)
@implements("2008-02-01", "603.2")
@implements("2011-09-30", "804.2")
@implements("2026-08-07", "804.2")
def deploy_with_tap_symbol(game: Game, creature: GameObject) -> Card:
    return _gift_to_teammate(game, creature)


@answers(deploy_ability)
@implements("2004-draft", "603.1", "603.2")
def move_settled_creature(game: Game, creature: GameObject) -> Card:
    """The cost spells out its own condition, which haste does not lift."""
    ability = _gift_to_teammate(game, creature)
    if creature.summoning_sick and creature.zone == "battlefield":
        raise game.illegal("summoning-sick", subject=creature)
    return ability


def _gift_to_teammate(game: Game, creature: GameObject) -> Card:
    if not game.options.get("deploy") or creature.card.type != "creature":
        raise game.illegal("cannot-deploy", subject=creature)
    gift = Effect("gain_control", "self", under="target")
    return Card("", 0, targets=("teammate",), does=(gift,), tap_cost=True, sorcery_speed=True)


@implements("2026-08-07", "702.6a")
def equip_ability(game: Game, equipment: GameObject) -> Card:
    if equipment.card.type != "equipment":
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    attach = Effect("attach", "target")
    return Card("", 0, targets=("your-creature",), does=(attach,), sorcery_speed=True)
