"""How abilities that have triggered are put on a stack."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Player, StackItem
from arbitre.engine.rules import choices, departed, order, stacks, targets


@implements("2004-draft", "410.3")
@implements("2026-08-07", "603.3", "603.3b", "405.3", "117.2a")
def put_on_stack(game: Game) -> bool:
    waiting, game.triggered = game.triggered, []
    for item in waiting:
        if not item.controller.in_game:
            departed.trigger_is_dropped(game, item)
    if waiting:
        game.because("603.3", "117.2a", *(("603.3b", "405.3") if waiting[1:] else ()))
    if waiting and game.options.get("shared-turns"):
        team_by_team(game, waiting)
    elif waiting:
        for player in order.apnap(game, game.current.player):
            _in_chosen_order(game, player, [item for item in waiting if item.controller is player])
    return bool(waiting)


@implements("2008-02-01", "606.6f")
@implements("2011-09-30", "805.7")
@implements("2026-08-07", "805.7")
def team_by_team(game: Game, waiting: list[StackItem]) -> None:
    for members in order.sides(game, game.current.player):
        if theirs := [item for item in waiting if item.controller in members]:
            _in_chosen_order(game, order.primary_player(game, members[0]), theirs)


def _in_chosen_order(game: Game, player: Player, items: list[StackItem]) -> None:
    while items:
        distinct = len({item.source for item in items}) > 1
        item = game.choose(player, "order", items) if distinct else items[0]
        items.remove(item)
        if choose_targets(game, item):
            turn = stacks.for_trigger(game, item) if len(game.turns) > 1 else game.turns[0]
            turn.stack.append(item)
            turn.passed = []
            game.say("stacked", subject=item, player=item.controller)


@implements("2026-08-07", "603.3d", "115.1d")
def choose_targets(game: Game, item: StackItem) -> bool:
    if item.wants:
        item.targets = []
    for kind in item.wants:
        options = targets.candidates(game, item, kind)
        if not options:
            game.say("no-legal-target", subject=item)
            return False
        item.targets.append(
            choices.target_by_opponent(game, item)
            if kind == "any-by-opponent"
            else game.choose(item.controller, "target", options)
        )
    return True
