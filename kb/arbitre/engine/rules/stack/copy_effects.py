"""Becoming a copy, entering as one, and creating a token that is one."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Stop
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Pick, Selector
from arbitre.engine.model.state import ContinuousEffect, Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import patterns, replacing
from arbitre.engine.rules.layers import blanks, continuous, copying
from arbitre.engine.rules.objects import amounts, characteristics, selectors
from arbitre.engine.rules.stack import attachments, effects, object_effects

replacing.FOR_LISTED_PERMANENTS.update({"enter_as_copy", "enter_as_chosen"})


def _originals(game: Game, item: StackItem, effect: Effect) -> list[GameObject]:
    """One that has left its zone is copied as it last was there."""
    return selectors.any_of(game, item, effect.source or "self")


@effects.VERBS.add("copy")
@implements("2026-08-07", "707.4")
def become_copy(game: Game, item: StackItem, effect: Effect) -> None:
    """It does not leave or enter the battlefield."""
    for original in _originals(game, item, effect)[:1]:
        copies = selectors.objects(game, item, effect.subject)
        taken = {obj: copying.values(game, item, effect, original, obj)[0] for obj in copies}
        for obj, values in taken.items():
            continuous.create(game, item, effect, [obj], values)
            game.say("becomes-copy", subject=obj, other=original)


@replacing.REPLACERS.add("enter_as_copy")
@implements("2026-08-07", "707.5", "707.6", "707.2", "707.3", "614.12a")
def enter_as_copy(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    """It is the copy before it enters, so it meets the copied effects and chooses anew."""
    new, instruction = event.becomes, effect.instruction
    item = replace(effect.origin, picks={}, events=(event,))
    game.because("707.5", "707.6", "614.12a")
    if new is None or not _is_willing(game, item, instruction):
        return [event]
    for original in _originals(game, item, instruction)[:1]:
        copies = [obj for e in game.continuous_effects if e.copied for obj in e.subjects or ()]
        game.because("707.5", "707.2", *["707.3"] * (original in copies))
        values, further = copying.values(game, item, instruction, original, new)
        further = [blanks.fixed(game, item, each, new) for each in further]
        forget_further_effects(game, new)
        continuous.create(game, item, Effect("copy", otherwise=tuple(further)), [new], values)
        _add_counters(game, item, new, further, 1)
        new.tapped |= "tapped" in instruction.words
        game.say("enters-as-copy", subject=new, other=original)
        # The abilities that it now has are new ones, even if they are worded as its own were.
        own = [key for key in event.replaced_by if isinstance(key, tuple) and key[0] is new]
        event.replaced_by = tuple(key for key in event.replaced_by if key not in own)
        if "aura" in values.subtypes and new.attached is None:
            return _with_host(game, event, new)
    return [event]


def _is_willing(game: Game, item: StackItem, effect: Effect) -> bool:
    if "may" not in effect.words:
        return True
    model = effect.source.options if isinstance(effect.source, Pick) else effect.source
    options = selectors.any_of(game, item, model or "self")
    if not options:
        game.say("no-model", subject=item)
        return False
    try:
        return game.choose(item.controller, "enter-as-copy", ["yes", "no"]) == "yes"
    except Stop as unanswered:
        # To name what it copies is to say yes.
        with suppress(Stop):
            named: list[Entity | str] = [*options, "no"]
            chosen = game.choose(item.controller, "which", named)
            if isinstance(chosen, GameObject) and isinstance(effect.source, Pick):
                item.picks[effect.source.slot] = [chosen]
                return True
        raise unanswered from None


@implements("2026-08-07", "707.9e")
def forget_further_effects(game: Game, new: GameObject) -> bool:
    """What an earlier copy effect added to its entering does not happen."""
    earlier = [e for e in game.continuous_effects if e.copied and new in (e.subjects or ())][-1:]
    for effect in earlier:
        _add_counters(game, effect.origin, new, list(effect.instruction.otherwise), -1)
    return any(effect.instruction.otherwise for effect in earlier)


def _add_counters(
    game: Game, item: StackItem, new: GameObject, given: list[Effect], sign: int
) -> None:
    for each in given:
        total = new.counters.get(each.what, 0) + sign * amounts.value(game, item, each.amount)
        new.counters = new.counters | {each.what: total}


def _with_host(game: Game, event: GameEvent, new: GameObject) -> list[GameEvent]:
    preview = patterns.preview(game, new)
    hosts = [e for e in selectors.everything(game) if attachments.can_attach(preview, new, e)]
    if not hosts:
        raise game.undetermined("copy-of-aura", subject=new)
    new.attached = game.choose(new.controller, "host", hosts)
    return [event]


@replacing.REPLACERS.add("enter_as_chosen")
def enter_as_chosen(game: Game, effect: ContinuousEffect, event: GameEvent) -> list[GameEvent]:
    take_chosen_size(game, effect.origin, effect.instruction)
    return [event]


@effects.VERBS.add("take_chosen_size")
@implements("2026-08-07", "208.2b", "613.2a", "707.2")
def take_chosen_size(game: Game, item: StackItem, effect: Effect) -> bool:
    """As it enters or is turned face up. All that is chosen is among its copiable values."""
    options = {
        "/".join(map(str, each.size)): option
        for option in effect.otherwise
        for each in option.then
        if each.verb == "set_size"
    }
    for obj in selectors.any_of(game, item, "self"):
        chosen = options[game.choose(obj.controller, "size", list(options))]
        so_far = Effect("copy", otherwise=chosen.then)
        values = copying.values(patterns.seeing(game, obj), item, so_far, obj, obj)[0]
        continuous.create(game, item, Effect("copy"), [obj], values)
    return True


@effects.VERBS.add("token_copy")
def create_copies(
    game: Game, item: StackItem, effect: Effect, foes: Sequence[Selector | None] = ()
) -> list[GameEvent]:
    """They all enter together. With `foes` there is a lot for each, which is its `to`."""
    lots = {}
    for original in _originals(game, item, effect) or nothing_to_copy(game, item):
        values = copying.values(game, item, effect, original, None)[0]
        if is_no_permanent(game, original, values.types):
            continue
        if "aura" in characteristics.copiable(game, original).subtypes:
            raise game.undetermined("token-copy", subject=original)
        for foe in foes or [effect.to]:
            token = replace(effect, verb="token", token=copying.as_face(values), to=foe)
            for arrival in object_effects.token_arrivals(game, item, token):
                arrival.instruction, lots[arrival] = token, original
    made = object_effects.put_by_effect(game, effect, list(lots))
    for original in dict.fromkeys(lots.values()):
        own = [arrival.subject for arrival in lots if lots[arrival] is original]
        give_other_face(game, item, effect, original, [e for e in made if e.subject in own])
    return made


@implements("2026-08-07", "111.12")
def nothing_to_copy(game: Game, item: StackItem) -> list[GameObject]:
    game.say("nothing-to-copy", subject=item)
    return []


@implements("2026-08-07", "111.5")
def is_no_permanent(game: Game, original: GameObject, types: Collection[str]) -> bool:
    if found := "instant" in types or "sorcery" in types:
        game.say("no-token-of-a-spell", subject=original)
    return found


@hook
def give_other_face(
    game: Game, item: StackItem, effect: Effect, original: GameObject, arrivals: list[GameEvent]
) -> None:
    """To the tokens that copy a double-faced object."""
