"""Keys of a card that are each valid, but that together would silently do nothing."""

from collections.abc import Iterable

from arbitre.engine.model.format_1 import Description, Instruction
from arbitre.engine.scenario.fields import fail

_TARGETS_NEEDED: dict[object, int] = {"target": 1, "targets": 1, "second-target": 2}


def check_card(card: Description, key: str) -> None:
    if not card.is_permanent and card.zone in ("battlefield", "opening-hand"):
        fail(f"{key}.zone", "an instant or a sorcery is never on the battlefield; write `hand`")
    if card.type == "plane" and card.zone:
        fail(f"{key}.zone", "a plane stays in the command zone; remove this key")
    if card.attached and card.type not in ("aura", "equipment"):
        fail(f"{key}.attached", "remove it, or set `type` to `aura` or `equipment`")
    if card.protector and card.type != "battle":
        fail(f"{key}.protector", "remove it, or set `type` to `battle`")
    if not card.is_permanent and (card.when or card.static):
        fail(f"{key}.{'when' if card.when else 'static'}", "remove it, or make this a permanent")
    require_targets(card.does, len(card.targets), f"{key}.targets")
    if _targets_needed(card.static):
        fail(f"{key}.static", "a static ability has no target; write `attached` or a group")


def require_targets(effects: Iterable[Instruction], given: int, key: str) -> None:
    if (needed := _targets_needed(effects)) > given:
        fail(key, f"an effect speaks of a target; list at least {needed} here")


def _targets_needed(effects: Iterable[Instruction]) -> int:
    needs = [0]
    for effect in effects:
        words = (effect.subject, effect.of, effect.to, effect.source, effect.under)
        needs += [_TARGETS_NEEDED.get(word, 0) for word in words]
        needs.append(_targets_needed(effect.then))
    return max(needs)
