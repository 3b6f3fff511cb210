"""Turning a scenario's steps into the players' decisions."""

from collections.abc import Callable

from arbitre.engine.citing.events import ScenarioError
from arbitre.engine.model.game import Game
from arbitre.engine.model.scenario import Step
from arbitre.engine.model.state import GameObject, Player, StackItem, Turn
from arbitre.engine.rules.combat import combat_damage
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.keywords import equip
from arbitre.engine.rules.multiplayer import deploying
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.rules.stack import activating, casting, effects, priority
from arbitre.engine.rules.turn import acting, extra_turns, lands, play_loop
from arbitre.engine.rules.variants import marker_refusals, team_resources
from arbitre.engine.scenario import passing


def perform(game: Game, step: Step) -> None:
    acting.require_game_on(game)
    game.choices = {topic: list(choices) for topic, choices in step.choose.items()}
    _ACTIONS.get(step.action, _use_object)(game, step)
    play_loop.proceed(game)
    for topic, unused in game.choices.items():
        if unused:
            game.say("choice-unused", topic=topic)


def _object(game: Game, name: str) -> GameObject:
    obj = game.find(name)
    assert isinstance(obj, GameObject)
    return obj


def _player(game: Game, seat: int) -> Player:
    return acting.require_in_game(game, game.player(seat))


def _named_turn(game: Game, step: Step) -> Turn | None:
    named = [turn for turn in game.turns if turn.number == step.on]
    if step.on and not named:
        numbers = ", ".join(str(turn.number) for turn in game.turns)
        raise ScenarioError(f"there is no turn marker {step.on} now; give `on` one of {numbers}")
    if named and not named[0].taking:
        raise marker_refusals.still_waiting(game, named[0].player)
    return named[0] if named else None


def _turn(game: Game, step: Step, suits: Callable[[Turn], object]) -> Turn:
    """The turn that a step names, or else the first that suits it, or else the first."""
    playing = [turn for turn in game.turns if turn.taking]
    return _named_turn(game, step) or next(filter(suits, playing), playing[0])


def _end_turn(game: Game, step: Step) -> None:
    passing.until(game, acting.turn_of(game, game.player(step.value)), lambda: False)


def _go_to(game: Game, step: Step) -> None:
    turn = _turn(game, step, lambda turn: True)
    if turn.step != step.value:
        passing.reach(game, turn, step.value)


def _resolve(game: Game, step: Step) -> None:
    turn = _turn(game, step, lambda turn: turn.stack)
    top = turn.stack[-1:]
    if not top:
        game.say("nothing-to-resolve")
    passing.until(
        game, turn, lambda: not turn.stack or (step.value == "top" and top[0] not in turn.stack)
    )


def _pass(game: Game, step: Step) -> None:
    player = _player(game, step.value)
    turn = _turn(game, step, lambda turn: turn.priority is player)
    priority.pass_once(game, turn, priority.wait_for(game, turn, player))


def _use_object(game: Game, step: Step) -> None:
    obj = _object(game, step.value)
    player = _player(game, step.by or obj.controller.seat)
    aims, turn = [game.find(name) for name in step.targets], _named_turn(game, step)
    if step.action == "cast":
        casting.cast(game, player, obj, aims, turn)
    elif step.action == "play_land":
        lands.play_land(game, player, obj)
    else:
        granted = {"deploy": deploying.deploy_ability, "equip": equip.equip_ability}
        ability = (
            granted[step.action](game, obj)
            if step.action in granted
            else characteristics.ability(game, obj)
        )
        activating.activate(game, player, obj, ability, aims, turn)


def _apply(game: Game, step: Step) -> None:
    player = _player(game, step.by)
    game.current = _turn(game, step, lambda turn: turn.player.seat in player.in_range)
    item = StackItem(None, player, targets=[game.find(name) for name in step.targets])
    effects.follow(game, item, step.value)


def _attack(game: Game, step: Step) -> None:
    attacks = {_object(game, name): game.find(whom) for name, whom in step.value.items()}
    turn = (
        acting.turn_of(game, next(iter(attacks)).controller) if attacks else _turn(game, step, bool)
    )
    turn.combat.planned_attacks = attacks
    turn.combat.band = [_object(game, name) for name in step.band]
    passing.reach(game, turn, "declare-attackers")


def _block(game: Game, step: Step) -> None:
    blocks = {_object(game, name): _object(game, whom) for name, whom in step.value.items()}
    turn = _turn(game, step, lambda turn: set(blocks.values()) & set(turn.combat.attacks))
    turn.combat.planned_blocks = blocks
    passing.reach(game, turn, "declare-blockers")


def _assign(game: Game, step: Step) -> None:
    plan = {
        _object(game, name): {game.find(whom): amount for whom, amount in split.items()}
        for name, split in step.value.items()
    }
    turn = _turn(game, step, lambda turn: set(plan) & set(turn.combat.attacks))
    acting.require_still_to_come(game, turn, "combat-damage")
    combat_damage.plan_for(game, turn.combat, plan)
    if turn.step == "combat-damage":
        passing.until(game, turn, lambda: "combat-damage" not in turn.upcoming)
    else:
        passing.reach(game, turn, "combat-damage")


_ACTIONS: dict[str, Callable[[Game, Step], None]] = {
    "end_turn": _end_turn,
    "go_to": _go_to,
    "resolve": _resolve,
    "pass": _pass,
    "apply": _apply,
    "attack": _attack,
    "block": _block,
    "assign": _assign,
    "extra_turn": lambda game, step: extra_turns.grant(game, _player(game, step.value)),
    "leave": lambda game, step: ending.concede(game, [_player(game, seat) for seat in step.value]),
    "look": lambda game, step: team_resources.look_at_hand(
        game, _player(game, step.by), _player(game, step.value)
    ),
}
