"""Turning a scenario's steps into the players' decisions."""

from collections.abc import Callable
from contextlib import suppress

from arbitre.engine.citing.events import Illegal, ScenarioError
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Game, Trace
from arbitre.engine.model.phrases import Filter, Pick
from arbitre.engine.model.scenario import Step
from arbitre.engine.model.state import GameObject, Player, StackItem, Turn
from arbitre.engine.model.undoing import first_legal
from arbitre.engine.rules.combat import attacking, combat_damage
from arbitre.engine.rules.events import ending
from arbitre.engine.rules.faces import back_faces, unmasking
from arbitre.engine.rules.keywords import equip
from arbitre.engine.rules.multiplayer import deploying
from arbitre.engine.rules.objects import object_abilities
from arbitre.engine.rules.stack import activating, casting, effects, priority
from arbitre.engine.rules.turn import acting, extra_turns, lands, play_loop
from arbitre.engine.rules.variants import commander_decks, marker_refusals, team_resources
from arbitre.engine.scenario import adapter, naming, passing
from arbitre.engine.scenario.answers import ByTopic

MOST_TRIED = 8
"""Of the objects that share a name, for one that can be cast or activated."""


def perform(game: Game, step: Step) -> None:
    acting.require_game_on(game)
    answers = ByTopic(step.choose)
    if game.format_1:
        game.answers = answers
    ACTIONS.get(step.action, _use_object)(game, step)
    play_loop.proceed(game)
    for topic, unused in answers.left.items():
        if unused:
            game.say("choice-unused", topic=topic)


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
    if not game.format_1:
        passing.go_to(game, turn, step.value, step.turn)
    elif turn.step != step.value:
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
    usual_zone = "hand" if step.action in ("cast", "play_land") else "battlefield"
    named = naming.objects(
        game,
        step.value,
        lambda obj: obj.controller.seat == step.by,
        lambda obj: obj.zone == usual_zone,
        lambda obj: obj.zone != "library",
    )
    if named[1:]:
        first_legal(game, named[:MOST_TRIED], lambda obj: _use(game, step, obj))
    else:
        _use(game, step, named[0])


def _use(game: Game, step: Step, obj: GameObject) -> None:
    player = _player(game, step.by or obj.controller.seat)
    aims, turn = [naming.all_called(game, name) for name in step.targets], _named_turn(game, step)
    if step.action == "cast":
        casting.cast(game, player, obj, aims, turn, *naming.way_to_cast(game, obj, step))
    elif step.action == "turn_up":
        unmasking.turn_face_up(game, player, obj, step.using)
    elif step.action == "play_land":
        back_faces.choose_land_face(game, player, obj, naming.face(game, obj, step.value))
        lands.play_land(game, player, obj)
    elif (ability := _ability(game, step, obj)).kind == "special":
        activating.take_special_action(game, player, obj, ability, turn)
    else:
        activating.activate(game, player, obj, ability, aims, turn)


def _ability(game: Game, step: Step, obj: GameObject) -> Ability:
    if step.action == "deploy":
        return deploying.deploy_ability(game, obj)
    if step.action == "equip" and game.format_1:
        return equip.for_free(game, obj)
    start = naming.plain("equip" if step.action == "equip" else step.ability)
    fitting = {
        _wording(ability): ability
        for kind in ("activated", "special")
        for ability in object_abilities.of(game, obj, kind)
        if _opens_with(_wording(ability), start)
        or ability.keyword == start
        or (not ability.text and _names_a_quality(start, ability.keyword))
    }
    texts = [text for text, each in fitting.items() if obj.zone in each.zones] or list(fitting)
    if not texts:
        return Ability("none")
    player = game.player(step.by or obj.controller.seat)
    return fitting[game.choose(player, "ability", texts) if texts[1:] else texts[0]]


def _wording(ability: Ability) -> str:
    """A keyword that an effect grants has no line of its own, and goes by its name and cost."""
    mana = "".join(part.what for part in ability.cost if part.verb == "pay_mana")
    return ability.text or f"{ability.keyword.capitalize()} {mana}".strip()


def _names_a_quality(start: str, keyword: str) -> bool:
    """As in `Equip Knight`, which has no line to be found by if it was granted."""
    first, _, rest = start.partition(" ")
    return first == keyword and rest[:1].isalpha()


def _opens_with(text: str, start: str) -> bool:
    """With or without a loyalty symbol's brackets, and a word such as `Channel —`."""
    bare, start = (words.replace("[", "").replace("]", "") for words in (naming.plain(text), start))
    return bare.startswith(start) or bare.partition(" - ")[2].startswith(start)


def _apply(game: Game, step: Step) -> None:
    player = _player(game, step.by)
    game.current = _turn(game, step, lambda turn: turn.player.seat in player.in_range)
    picks = [Pick(Filter(), slot, True) for slot in range(1, len(step.targets) + 1)]
    item = StackItem(None, player)
    item.picks = {slot: [game.find(name)] for slot, name in enumerate(step.targets, 1)}
    effects.follow(game, item, adapter.Words(picks).effects(step.value))


def _passes(game: Game, check: Callable[..., object], *arguments: object) -> bool:
    """Whether a rule would allow it. Asking leaves no mark on the account."""
    with suppress(Illegal):
        check(game.onlooker(trace=Trace(layering=game.trace.layering)), *arguments)
        return True
    return False


def _attack(game: Game, step: Step) -> None:
    passing.up_to(game, game.current, "declare-attackers")
    active = game.current.player
    likely = (
        lambda obj: obj.controller is active,
        lambda obj: not obj.tapped,
        lambda obj: _passes(game, attacking.require_able, game.current, obj),
    )
    attacks = {
        naming.permanent(game, name, *likely): naming.in_play(
            game, whom, lambda obj: obj.controller is not active
        )
        for name, whom in step.value.items()
    }
    turn = (
        acting.turn_of(game, next(iter(attacks)).controller) if attacks else _turn(game, step, bool)
    )
    turn.combat.planned_attacks, turn.combat.stated = attacks, ("attack",)
    turn.combat.band = [naming.permanent(game, name, *likely) for name in step.band]
    passing.reach(game, turn, "declare-attackers")


def _block(game: Game, step: Step) -> None:
    passing.up_to(game, game.current, "declare-blockers")
    combat = game.current.combat
    likely = (lambda obj: obj.controller in combat.defenders, lambda obj: not obj.tapped)
    blocks = {
        naming.permanent(game, name, *likely): tuple(
            dict.fromkeys(
                naming.permanent(game, each, combat.attacks.get)
                for each in ([whom] if isinstance(whom, str) else whom)
            )
        )
        for name, whom in step.value.items()
    }
    turn = _turn(game, step, lambda turn: set(turn.combat.attacks) & set().union(*blocks.values()))
    turn.combat.planned_blocks, turn.combat.stated = blocks, ("block",)
    passing.reach(game, turn, "declare-blockers")


def _assign(game: Game, step: Step) -> None:
    combat = game.current.combat
    plan = {
        naming.permanent(game, name, combat.attacks.get): {
            naming.in_play(game, whom, combat.blocks.get): amount for whom, amount in split.items()
        }
        for name, split in step.value.items()
    }
    turn = _turn(game, step, lambda turn: set(plan) & set(turn.combat.attacks))
    acting.require_still_to_come(game, turn, "combat-damage")
    combat_damage.plan_for(game, turn.combat, plan)
    if turn.step == "combat-damage":
        passing.until(game, turn, lambda: turn.upcoming[0] != "combat-damage")
    else:
        passing.reach(game, turn, "combat-damage")


ACTIONS: dict[str, Callable[[Game, Step], None]] = {
    "end_turn": _end_turn,
    "go_to": _go_to,
    "resolve": _resolve,
    "pass": _pass,
    "apply": _apply,
    "attack": _attack,
    "block": _block,
    "assign": _assign,
    "check_deck": lambda game, step: commander_decks.check(game, game.player(step.value)),
    "extra_turn": lambda game, step: extra_turns.grant(game, _player(game, step.value)),
    "leave": lambda game, step: ending.concede(game, [_player(game, seat) for seat in step.value]),
    "look": lambda game, step: team_resources.look_at_hand(
        game, _player(game, step.by), _player(game, step.value)
    ),
}
