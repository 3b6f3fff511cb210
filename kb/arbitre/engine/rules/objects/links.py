"""Linked abilities, by which one speaks of what another did or chose."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game, Trace
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, StackItem
from arbitre.engine.rules.objects.selectors import QUALITIES


@implements("2026-08-07", "607.1", "607.1a", "607.1b", "607.1c", "607.5", "707.7")
def link(game: Game, item: StackItem) -> tuple[GameObject, int] | None:
    """It is the same for the abilities that one object has printed, or has from one effect.

    Those that it takes from several objects go by object. Transforming changes nothing."""
    if not (source := item.source):
        return None
    granted, model = (item.ability.granted, item.ability.model) if item.ability else (0, 0)
    if model or granted not in (0, source.timestamp):
        game.because("607.5")
        return source, -model or granted
    game.because("607.1", "607.1a" if granted else "607.1b" if source.card.faces[1:] else "607.1c")
    # An ability of the card's own stays so, though the source has become a copy since.
    is_own = any(item.ability in face.abilities for face in source.card.faces)
    copies = (
        e
        for e in game.continuous_effects
        if e.instruction.verb == "copy"
        and (not is_own or (e.copied and item.ability in e.copied.abilities))
    )
    if copied := max((e.timestamp for e in copies if source in (e.subjects or ())), default=0):
        game.because("707.7")
    return source, copied


def mark(game: Game, event: GameEvent, new: GameObject) -> None:
    """Have an object remember the ability that put it where it now is."""
    item = event.diverted_by or event.item
    if item and item.source is not event.subject and not game.format_1:
        new.put_there_by = link(game.onlooker(trace=Trace()), item)


@QUALITIES.add("put-there")
@implements("2026-08-07", "607.2a", "607.2b", "607.2c", "607.2q", "607.3", "614.14")
def was_put_there(game: Game, item: StackItem, quality: Quality, obj: Entity) -> bool:
    """`exiled with` or `created with` this object. It is true of each of several cards."""
    if not (isinstance(obj, GameObject) and obj.put_there_by and item.source):
        return False
    if quality.of not in (None, "self"):
        raise game.undetermined("link-to-another", subject=item)
    by = obj.put_there_by[0]
    is_entering = item.source.zone == "battlefield" and game.objects[item.source.card_id] is by
    paid_for_it = by.zone == "stack" and (by.successor is item.source or is_entering)
    if not (paid_for_it or obj.put_there_by == link(game, item)):
        return False
    in_exile = ("607.2q",) if paid_for_it else ("607.2a", "607.2b", "607.3", "614.14")
    game.because(*(in_exile if obj.zone == "exile" else ["607.2c"]))
    return True


def remember(game: Game, item: StackItem, topic: str, choice: str | int | Entity) -> None:
    if linked := link(game, item):
        source, number = linked
        source.chosen = source.chosen | dict.fromkeys((topic, f"{topic}@{number}"), choice)


@implements("2026-08-07", "607.2d", "607.4", "607.5a")
def chosen(game: Game, item: StackItem, topic: str) -> str | int | Entity | None:
    """What was chosen for an ability linked to this one. With none, the choice is undefined."""
    linked = link(game, item)
    choice = linked[0].chosen.get(f"{topic}@{linked[1]}") if linked else None
    game.because(*(["607.5a"] if choice is None else ["607.2d", "607.4"]))
    return choice


_TOPICS = {"type": ("creature-type", "land-type", "card-type")}


def chosen_word(game: Game, item: StackItem, kind: str) -> str:
    """For `the chosen color`, `type` or `name`. It is empty if the choice is undefined."""
    made = item.source.chosen if item.source else {}
    topic = next((each for each in _TOPICS.get(kind, ()) if each in made), kind)
    return str(chosen(game, item, topic) or "")


@QUALITIES.add("chosen")
def is_as_chosen(game: Game, item: StackItem, quality: Quality, entity: Entity) -> object:
    word = chosen_word(game, item, quality.word).lower()
    return word and QUALITIES[quality.word](game, item, Quality(quality.word, word), entity)
