"""Changing the targets of a spell or an ability."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Pick
from arbitre.engine.model.state import Entity, Player, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.stack import effects, stack_objects, targets


@effects.VERBS.add("change_target", "new_targets")
def retarget(game: Game, item: StackItem, effect: Effect) -> None:
    for player in selectors.players(game, item, effect.player):
        for obj in selectors.objects(game, item, effect.subject):
            if (other := stack_objects.item_of(obj)) and stack_objects.is_waiting(game, obj):
                before = other.targets
                if effect.verb == "new_targets":
                    choose_new(game, player, other)
                else:
                    to = effect.to and selectors.present(game, item, effect.to)
                    change_one(game, player, other, to if isinstance(to, list) else None)
                aimed = targets.becoming_targets(game, other)
                happening.perform(game, [event for event in aimed if event.subject not in before])


@implements("2026-08-07", "115.7a", "115.7b", "115.3")
def change_one(game: Game, player: Player, item: StackItem, to: list[Entity] | None) -> bool:
    """It must be another legal target, if there is one. `to` says which it may be."""
    places = [(pick, place) for pick in item.wants for place in range(len(item.picks[pick.slot]))]
    if not places:
        return False
    pick, place = places[game.choose(player, "place", range(1, len(places) + 1)) - 1]
    game.because("115.7b" if places[1:] else "115.7a")
    chosen, legal = item.picks[pick.slot], targets.candidates(game, item, pick)
    others = [each for each in legal if each not in chosen and (to is None or each in to)]
    if not game.format_1:
        others = [each for each in others if _spares_the_rest(game, item, pick, place, each)]
    if others:
        _put(game, item, pick, place, game.choose(player, "target", others))
    else:
        game.because("115.7a", *["115.3"] * bool(chosen[1:]))
        game.say("target-unchanged", subject=item)
    return True


def _spares_the_rest(game: Game, item: StackItem, pick: Pick, place: int, new: Entity) -> bool:
    """Whether each other target that is legal stays so, such as one that must be `another`."""
    rest = [(p, each) for p in item.wants if p is not pick for each in item.picks[p.slot] if each]
    legal = [pair for pair in rest if targets.is_legal(game, item, *pair)]
    chosen, changed = item.picks[pick.slot], item.anew()
    changed.picks[pick.slot] = [*chosen[:place], new, *chosen[place + 1 :]]
    return all(targets.is_legal(game, changed, *pair) for pair in legal)


@implements("2026-08-07", "115.7d", "115.7e", "115.8", "700.2f")
def choose_new(game: Game, player: Player, item: StackItem) -> bool:
    """Only the final set counts, so a place may take what a later one is about to give up."""
    is_modal = "modes" in item.paid
    game.because("115.7d", *["115.7e"] * bool(item.targets[1:]), *["115.8", "700.2f"] * is_modal)
    were_legal = {p: targets.candidates(game, item, p) for p in item.wants}
    for pick in item.wants:
        for place, old in enumerate(chosen := item.picks[pick.slot]):
            options = targets.candidates(game, item, pick)
            if old and old not in were_legal[pick] and old not in options:
                options.append(old)
            if not (options := [each for each in options if each not in chosen[:place]]):
                raise game.illegal("wrong-target", subject=old)
            if (new := game.choose(player, "target", options)) is not old:
                _put(game, item, pick, place, new)
    return True


def _put(game: Game, item: StackItem, pick: Pick, place: int, new: Entity) -> None:
    item.picks[pick.slot][place] = new
    game.say("new-target", subject=item, other=new)
