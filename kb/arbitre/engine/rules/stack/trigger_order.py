"""How abilities that have triggered are put on a stack."""

from __future__ import annotations

from itertools import zip_longest

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game, label
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import parts_of
from arbitre.engine.model.state import Player, StackItem, Turn
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.objects import amounts, departed, order
from arbitre.engine.rules.stack import dividing, modes, targets

_CAUSES = {"that", "that-player", "that-source", "that-other", "that-much"}


@implements("2004-draft", "410.3")
@implements("2026-08-07", "603.3", "603.3b", "405.1", "405.3", "117.2a")
def put_on_stack(game: Game) -> bool:
    waiting, game.triggered = game.triggered, []
    for item in waiting:
        if not item.controller.in_game:
            departed.trigger_is_dropped(game, item)
    if waiting:
        game.because("603.3", "117.2a", *(("603.3b", "405.3") if waiting[1:] else ()))
        second = [item for item in waiting if item.events and item.events[0].kind == "trigger"]
        for part in filter(None, ([item for item in waiting if item not in second], second)):
            in_apnap_order(game, part)
    return bool(waiting)


@hook
def in_apnap_order(game: Game, waiting: list[StackItem]) -> None:
    for player in order.apnap(game, game.current.player):
        in_chosen_order(game, player, [item for item in waiting if item.controller is player])


def in_chosen_order(game: Game, player: Player, items: list[StackItem]) -> None:
    while items:
        distinct = len({item.source for item in items}) > 1
        item = game.choose(player, "order", items, items[0]) if distinct else items[0]
        item = _of_one_source(game, player, [each for each in items if each.source is item.source])
        items.remove(item)
        game.trace.announcing = item
        if choose_targets(game, item):
            turn = item.turn = stack_for(game, item)
            turn.stack.append(item)
            turn.passed = []
            game.say("stacked", subject=item, player=item.controller)
            for target in (each for pick in item.wants for each in item.picks[pick.slot]):
                game.explain_under(choose_targets, "targets", subject=target)
            happening.perform(game, targets.becoming_targets(game, item))
        game.trace.announcing = None


def _of_one_source(game: Game, player: Player, items: list[StackItem]) -> StackItem:
    """Different abilities of one object are told apart by their text."""
    by_text: dict[str, list[StackItem]] = {}
    for item in items:
        own = item.ability and (item.ability.text.rstrip(".") or item.ability.keyword)
        by_text.setdefault(own or item.kind, []).append(item)
    texts = list(by_text)
    if game.format_1:
        return items[0]
    text = game.choose(player, "order", texts, texts[0]) if texts[1:] else texts[0]
    return _of_one_ability(game, player, by_text[text])


def _of_one_ability(game: Game, player: Player, items: list[StackItem]) -> StackItem:
    """Where it looks at what made it trigger, each instance goes by that, as `cause=Ox`."""
    ability = items[0].ability
    looks = ability and (ability.condition or not _CAUSES.isdisjoint(parts_of(ability.effects)))
    caused = [item for item in items if item.events] if looks else []
    for party in ("subject", "source", "other"):
        by_cause = {f"cause={label(getattr(i.events[0], party))}": i for i in reversed(caused)}
        if len(by_cause) > 1:
            usual = next(cause for cause, item in by_cause.items() if item is caused[0])
            return by_cause[game.choose(player, "order", sorted(by_cause), usual)]
    return items[0]


@hook
def stack_for(game: Game, item: StackItem) -> Turn:
    return game.turns[0]


@implements("2026-08-07", "603.3d", "115.1d")
def choose_targets(game: Game, item: StackItem) -> bool:
    if any(effect.verb == "modes" for effect in item.effects) and not choose_modes(game, item):
        return False
    item.wants = targets.wanted_by(item)
    for pick, following in zip_longest(item.wants, item.wants[1:]):
        if len(targets.candidates(game, item, pick)) < amounts.value(game, item, pick.least):
            game.say("no-legal-target", subject=item)
            return False
        item.picks[pick.slot] = [*targets.choose(game, item, pick, following)]
    dividing.announce(game, item)
    return True


@implements("2026-08-07", "603.3c")
def choose_modes(game: Game, item: StackItem) -> bool:
    if not (has_a_mode := modes.announce(game, item) is not None):
        game.say("no-mode-chosen", subject=item)
    return has_a_mode
