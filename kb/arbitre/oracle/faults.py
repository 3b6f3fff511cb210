"""Abilities that the phrases can put together, but that would not do what their text says."""

from __future__ import annotations

from typing import Any

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Related, Result, parts_of
from arbitre.oracle.meanings import Effects, mentions
from arbitre.oracle.mentions import LINKED


def _effects(whole: Any, skipping: tuple[str, ...] = ()) -> list[Effect]:
    return [part for part in parts_of(whole, skipping) if isinstance(part, Effect)]


def _changes_itself_too_late(ability: Ability) -> bool:
    """`If this spell was kicked, it has split second` is true long before it resolves."""
    own = _effects(ability.effects, ("abilities", "token"))
    return ability.kind == "spell" and any((e.verb, e.subject) == ("grant", "self") for e in own)


def _hands_on_a_link(ability: Ability) -> bool:
    """A token that speaks of `the exiled card` means the one that its maker exiled."""
    made = (e for e in _effects(ability.effects) if e.verb in ("token", "token_copy"))
    return any(LINKED in parts_of((each.token, each.otherwise)) for each in made)


def _speaks_of_the_other_branch(ability: Ability) -> bool:
    """What is done `instead` or `otherwise` cannot use what the other way would have made."""

    def uses(whole: Any, branch: Effects) -> bool:
        return any(mentions(whole, Result(each.slot)) for each in _effects(branch))

    return any(
        uses((each.condition, each.then), each.otherwise) or uses(each.otherwise, each.then)
        for each in _effects(ability.effects)
        if each.verb == "if" and each.otherwise
    )


def _splits_one_event(ability: Ability) -> bool:
    """A player with two of the objects would be dealt damage, or gain or lose life, twice over."""
    return any(
        each.verb in ("damage", "gain_life", "lose_life")
        and each.subject in (Related("controller", "each"), Related("owner", "each"))
        and each.source != "each"
        for loop in _effects(ability.effects)
        if loop.verb == "for_each"
        for each in _effects(loop.then)
    )


FAULTS = (
    _changes_itself_too_late,
    _hands_on_a_link,
    _speaks_of_the_other_branch,
    _splits_one_event,
)
