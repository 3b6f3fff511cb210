"""Copying a spell or an ability on the stack."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Card, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.layers import copying
from arbitre.engine.rules.objects import amounts, selectors
from arbitre.engine.rules.stack import effects, new_targets, stack_objects, targets

MOST_COPIES = 100


@effects.VERBS.add("copy_spell")
def copy_each(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """A spell that has left the stack is copied as it last was."""
    made, times = [], amounts.value(game, item, effect.amount)
    if times > MOST_COPIES:
        raise game.undetermined("too-many-copies", amount=times)
    for player in selectors.players(game, item, effect.player):
        for obj in selectors.any_of(game, item, effect.subject) * times:
            if not (original := stack_objects.item_of(obj)):
                raise game.undetermined("copy-of-a-card", subject=obj)
            maker = replace(item, controller=player)
            for model in _each_aimed(game, maker, effect, original) if effect.to else [original]:
                made.append(copy(game, maker, effect, obj, model))
    aimed = [each for new in made if new.item for each in targets.becoming_targets(game, new.item)]
    happening.perform(game, [*made, *aimed])
    return made


@implements("2026-08-07", "707.2", "707.10", "707.10b", "700.2g", "112.1a")
def copy(
    game: Game, maker: StackItem, effect: Effect, obj: GameObject, original: StackItem
) -> GameEvent:
    """It has all that was decided for the original, but it was not cast and took no mana."""
    player = maker.controller
    new = replace(original, controller=player, done=dict(original.done), cast_from="", spent=())
    # To have escaped is to have been cast, whereas the other names are those of costs.
    new.paid = tuple(name for name in original.paid if name != "escape")
    new.source_turned = False
    new.picks = {slot: list(chosen) for slot, chosen in original.picks.items()}
    new.effects, new.wants = original.unchanged or (original.effects, original.wants)
    if original is game.trace.resolving:
        _forget_the_resolution(new)
    is_spell = original.kind == "spell"
    game.because("707.10", "112.1a" if is_spell else "707.10b", *["700.2g"] * ("modes" in new.paid))
    if is_spell:
        values, _ = copying.values(game, maker, effect, obj, None)
        card = obj.card if values == obj.printed else Card((copying.as_face(values),))
        new.source = game.add_object(game.new_label(obj.label.split("#")[0]), card, player, "stack")
        new.source.is_copy, new.source.cast_as = True, new
        if card is obj.card:
            with_the_same_face_up(game, new.source, obj)
    game.say(
        "copies-spell" if is_spell else "copies-ability", player=player, subject=obj, other=new
    )
    if "new-targets" in effect.words and new.targets:
        may_choose_new_targets(game, new)
    game.current.stack.append(new)
    subject = new.source if is_spell and new.source else stack_objects.as_object(game, new)
    return GameEvent("copy", subject, player, item=new)


def _forget_the_resolution(new: StackItem) -> None:
    """A spell that copies itself hands on its targets and what paid for it, and no later choice."""
    aimed, paid = {pick.slot for pick in new.wants}, set(new.paid_with)
    new.picks = {n: it for n, it in new.picks.items() if n in aimed or paid.intersection(it)}
    new.done = {}


@implements("2026-08-07", "707.10g")
def with_the_same_face_up(game: Game, copy: GameObject, spell: GameObject) -> bool:
    """It has the spell's other face too. The same goes for a half or an inset."""
    copy.face, copy.printed = spell.face, spell.printed
    return spell.card.layout in ("transform", "modal_dfc")


@implements("2026-08-07", "707.10d")
def _each_aimed(
    game: Game, maker: StackItem, effect: Effect, original: StackItem
) -> list[StackItem]:
    """For each that it could target with all its targets, in the order that the player chooses."""
    probe, aimed = replace(original, controller=maker.controller), []
    left = [
        each
        for each in selectors.present(game, maker, effect.to or "self")
        if all(targets.is_legal(game, probe, pick, each) for pick in original.wants)
    ]
    while left and original.targets:
        left.remove(target := game.choose(maker.controller, "order", left, left[0]))
        picks: dict[int, list[Entity | None]] = {
            p.slot: [target] * len(original.picks[p.slot]) for p in original.wants
        }
        aimed.append(replace(original, picks={**original.picks, **picks}))
    return aimed


@implements("2026-08-07", "707.10c")
def may_choose_new_targets(game: Game, new: StackItem) -> bool:
    is_willing = game.choose(new.controller, "new-targets", ["yes", "no"]) == "yes"
    return is_willing and new_targets.choose_new(game, new.controller, new)
