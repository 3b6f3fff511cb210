"""Face-down spells and permanents."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face
from arbitre.engine.model.characteristics import Characteristics, printed_on
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.state import GameEvent, GameObject, StackItem
from arbitre.engine.rules.events import bans, happening, zones
from arbitre.engine.rules.faces import double_faced, turning
from arbitre.engine.rules.objects import qualities, selectors
from arbitre.engine.rules.stack.effects import VERBS

_PLAIN = Face("", types=("creature",), size=(2, 2))
_WARD = Ability("keyword", cost=(Effect("pay_mana", what="{2}"),), keyword="ward", text="Ward {2}")
_WARDED = replace(_PLAIN, abilities=(_WARD,))
LISTED = {
    "morph": _PLAIN,
    "manifest": _PLAIN,
    "disguise": _WARDED,
    "cloak": _WARDED,
    "effect": _PLAIN,
}
"""By what turns an object face down, the characteristics that it lists."""
qualities.of_objects("face-down")(lambda game, item, quality, obj: obj.face_down)


@implements("2026-08-07", "708.2", "708.2a", "708.10", "712.15", "613.2b")
def values(game: Game, obj: GameObject, face_up: Characteristics) -> Characteristics:
    """They take the place of whatever it is or is copying."""
    game.because(
        *("708.2", "613.2b"),
        *["708.2a"] * (obj.face_down == "effect"),
        *["708.10"] * (face_up is not obj.printed),
        *["712.15"] * double_faced.is_double_faced(obj),
    )
    return printed_on(LISTED[obj.face_down])


@ahead_of(zones.keep_face)
@implements("2026-08-07", "708.4", "708.2")
def stays_face_down(game: Game, spell: GameObject, permanent: GameObject) -> str:
    permanent.face_down = spell.face_down
    if spell.face_down and spell.zone == "stack":
        game.explain("stays-face-down", subject=permanent)
    return spell.face_down


@VERBS.add("turn_down", "turn_up")
def turn_by_effect(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    permanents = selectors.permanents(game, item, effect.subject)
    return turning.turn(game, effect.verb.replace("_", "-"), permanents)


@bans.POSSIBLE.add("turn-down")
@implements("2026-08-07", "708.2b", "712.16")
def can_turn_down(game: Game, event: GameEvent) -> bool:
    (obj,) = turning.subjects([event])
    game.because("708.2b" if obj.face_down else "712.16")
    has_no_back = obj.card.layout in (*double_faced.LAYOUTS, "meld")
    reason = "is-face-down" if obj.face_down else "is-double-faced"
    return not turning.refused(game, obj, obj.face_down or has_no_back, reason)


@happening.COMMITS.add("turn-down")
@implements("2026-08-07", "708.2a")
def turn_down(game: Game, events: list[GameEvent]) -> None:
    turning.renew_timestamps(game, events)
    for obj in turning.subjects(events):
        obj.face_down = "effect"
        game.say("turns-face-down", subject=obj)


@bans.POSSIBLE.add("turn-up")
def can_turn_up(game: Game, event: GameEvent) -> bool:
    (obj,) = turning.subjects([event])
    return bool(obj.face_down) and not hides_a_spell(game, obj)


@implements("2026-08-07", "701.40g", "701.58g")
def hides_a_spell(game: Game, obj: GameObject) -> bool:
    game.because("701.58g" if obj.face_down == "cloak" else "701.40g")
    return turning.refused(game, obj, not obj.card.faces[0].is_permanent, "spell-face")


@happening.COMMITS.add("turn-up")
@implements("2026-08-07", "708.8")
def turn_up(game: Game, events: list[GameEvent]) -> None:
    """It stays the same object, and does not enter the battlefield."""
    turning.renew_timestamps(game, events)
    for obj in turning.subjects(events):
        obj.face_down = ""
        game.say("turns-face-up", subject=obj)
    turning.as_they_turn(game, events)


@ahead_of(zones.as_it_leaves)
@implements("2026-08-07", "708.9")
def reveal(game: Game, obj: GameObject, zone: str) -> None:
    if obj.face_down and zone != "battlefield":
        game.say("face-is-revealed", player=obj.owner, subject=obj)
