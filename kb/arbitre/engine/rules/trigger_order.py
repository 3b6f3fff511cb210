"""How abilities that have triggered are put on a stack."""

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Play, Player
from arbitre.engine.rules import choices, departed, order, stacks, targets


@implements("2004-draft", "410.3")
@implements("2026-08-07", "603.3", "603.3b", "405.3", "117.2a")
def put_on_stack(game: Game) -> bool:
    waiting, game.triggered = game.triggered, []
    for play in waiting:
        if not play.controller.in_game:
            departed.trigger_is_dropped(game, play)
    if waiting:
        game.because("603.3", "117.2a", *(("603.3b", "405.3") if waiting[1:] else ()))
    if waiting and game.options.get("shared-turns"):
        team_by_team(game, waiting)
    elif waiting:
        for player in order.apnap(game, game.current.player):
            _in_chosen_order(game, player, [play for play in waiting if play.controller is player])
    return bool(waiting)


@implements("2008-02-01", "606.6f")
@implements("2011-09-30", "805.7")
@implements("2026-08-07", "805.7")
def team_by_team(game: Game, waiting: list[Play]) -> None:
    for members in order.sides(game, game.current.player):
        if theirs := [play for play in waiting if play.controller in members]:
            _in_chosen_order(game, order.primary_player(game, members[0]), theirs)


def _in_chosen_order(game: Game, player: Player, plays: list[Play]) -> None:
    while plays:
        distinct = len({play.source for play in plays}) > 1
        play = game.choose(player, "order", plays) if distinct else plays[0]
        plays.remove(play)
        if choose_targets(game, play):
            turn = stacks.for_trigger(game, play) if len(game.turns) > 1 else game.turns[0]
            turn.stack.append(play)
            turn.passed = []
            game.say("stacked", subject=play, player=play.controller)


@implements("2026-08-07", "603.3d", "115.1d")
def choose_targets(game: Game, play: Play) -> bool:
    if play.wants:
        play.targets = []
    for kind in play.wants:
        options = targets.candidates(game, play, kind)
        if not options:
            game.say("no-legal-target", subject=play)
            return False
        play.targets.append(
            choices.target_by_opponent(game, play)
            if kind == "any-by-opponent"
            else game.choose(play.controller, "target", options)
        )
    return True
