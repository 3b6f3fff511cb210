"""The steps that casting a spell and activating an ability have in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from arbitre.engine.citing.citations import beyond_format_1, implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import hook
from arbitre.engine.model.phrases import Count, Pick, parts_of
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem
from arbitre.engine.model.undoing import mark
from arbitre.engine.rules.events import happening, patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, object_abilities, selectors
from arbitre.engine.rules.stack import (
    added_costs,
    costs,
    dividing,
    effects,
    hybrid_symbols,
    legendary_spells,
    modes,
    rather_than_mana,
    targets,
    total_cost,
    variables,
    ways,
)

_ITSELF = ("self", "unspoken-self")
effects.RULE_CHANGES.add("must_target")
effects.RULE_CHANGES.add("prohibit")
"""It has a pattern for the casting or the activation, and is looked at only during the proposal."""


@beyond_format_1
@implements("2026-08-07", "601.2")
def propose_and_pay(
    game: Game, item: StackItem, action: GameEvent, cost: Sequence[Effect], aims: targets.Aims
) -> bool:
    """`action` is the `cast` or `activate` event to come. Format 1 has only targets and costs."""
    if game.format_1:
        targets.announce(game, item, aims)
        costs.pay(game, item, cost)
        return False
    outer, game.trace.announcing = game.trace.announcing, item
    try:
        cost = announce_choices(game, item, action, cost)
        targets.announce(game, item, aims)
        require_required_targets(game, item)
        dividing.announce(game, item)
        require_legal(game, action)
        happening.perform(game, targets.becoming_targets(game, item))
        pay(game, item, total_cost.determine(game, item, action, cost))
    finally:
        game.trace.announcing = outer
    return action.kind == "cast"


@implements("2026-08-07", "601.2b", "601.4")
def announce_choices(
    game: Game, item: StackItem, action: GameEvent, cost: Sequence[Effect]
) -> list[Effect]:
    """Additional costs come before modes, since they may allow more of those."""
    game.because("601.2b")
    owed = list(cost)
    if item.kind == "spell" and item.source:
        owed += add_text(game, item, item.source) + added_costs.announce(game, item, item.source)
    if item.paid and any(effect.verb == "modes" for effect in item.effects):
        game.because("601.2b", "601.4")
    if (for_modes := modes.announce(game, item)) is None:
        raise game.illegal("no-mode", subject=item)
    if not variables.must_be_zero(game, item, cost):
        variables.announce(game, item, owed + for_modes)
    item.effects = tuple(part for effect in item.effects for part in _settled(game, item, effect))
    return hybrid_symbols.announce(game, action, owed + for_modes) or owed + for_modes


@hook
def add_text(game: Game, item: StackItem, spell: GameObject) -> list[Effect]:
    """Any keyword that adds to a spell's instructions. It gives the cost of that."""
    return []


def _settled(game: Game, item: StackItem, effect: Effect) -> tuple[Effect, ...]:
    """A part that depends on a cost has its targets only if it will be followed."""
    so = effect.condition
    if effect.verb == "if" and isinstance(so, Count) and so.kind == "paid" and so.of in _ITSELF:
        if not amounts.holds(game, item, so):
            return effect.otherwise
        # An empty branch stays, so that the run tells of the replacement as the spell resolves.
        return (*[Effect("if", words=effect.words)] * ("instead" in effect.words), *effect.then)
    return (effect,)


@implements("2026-08-07", "601.2c")
def require_required_targets(game: Game, item: StackItem) -> None:
    """Each effect has its `player` choose one of its subject. As many as can be are obeyed."""
    rules = continuous.in_force(game, "must_target")
    rules = [
        e for e in rules if selectors.matches(game, e.origin, e.instruction.player, item.controller)
    ]

    def obeyed(chosen: Sequence[Entity | None]) -> int:
        return sum(
            any(each and continuous.applies_to(game, e, each) for each in chosen) for e in rules
        )

    for pick in (pick for pick in item.wants if rules and item.picks[pick.slot]):
        for other in targets.candidates(game, item, pick):
            if obeyed([*item.targets, other]) > obeyed(item.targets):
                if len({e.instruction.subject for e in rules}) > 1:
                    raise game.undetermined("several-required-targets", subject=item)
                raise game.illegal("required-target", subject=item, other=other)


@implements("2026-08-07", "601.2e", "601.3a", "601.6", "602.5")
def require_legal(game: Game, action: GameEvent) -> bool:
    """Permissions and prohibitions look at the spell as proposed, with its X and its targets."""
    if action.kind == "cast" and isinstance(action.subject, GameObject):
        legendary_spells.require_a_legend(game, action.player, action.subject)
        if action.item and not ways.suits_the_spell(game, action.subject, action.item.allowed_by):
            game.because("601.2e", "601.6")
            raise game.illegal("not-playable", player=action.player, subject=action.subject)
    has_x = bool(action.item and action.item.x and continuous.in_force(game, "prohibit"))
    game.because(*(("601.2e", *["601.3a"] * has_x) if action.kind == "cast" else ("602.5",)))
    for ban in continuous.in_force(game, "prohibit"):
        if patterns.concerns(game, ban, action):
            game.because(*(("601.2e", "601.6") if action.kind == "cast" else ("602.5",)))
            refusal = game.illegal(
                f"{action.kind}-prohibited", subject=action.subject, other=ban.origin
            )
            raise object_abilities.under_keyword(game, ban.origin, refusal)
    return True


@implements("2026-08-07", "601.2h", "118.1")
def pay(game: Game, item: StackItem, cost: Sequence[Effect]) -> bool:
    mana, *rest = cost
    if item.kind == "spell":
        mana = rather_than_mana.settle(game, item, mana)
    costs.pay(game, item, [mana])
    if rest and item.kind == "spell":
        game.explain("pays-the-rest", player=item.controller, subject=item)
    for is_late in (False, True):
        _pay_in_any_order(game, item, [part for part in rest if _comes_last(part) == is_late])
    slots = [part.subject.slot for part in rest if isinstance(part.subject, Pick)]
    chosen = [(slot, each) for slot in slots for each in item.picks.get(slot, ()) if each]
    # Text means what paid its own cost, if it has one. A keyword's slot is below zero.
    has_own = any(slot >= 0 for slot, _ in chosen)
    item.paid_with = tuple(
        each for slot, each in chosen if slot >= 0 or not has_own or isinstance(each, Player)
    )
    return True


def _comes_last(part: Effect) -> bool:
    return not {"random", "mill", "top", "library"}.isdisjoint(parts_of((part.verb, part.subject)))


def _pay_in_any_order(game: Game, item: StackItem, parts: list[Effect]) -> None:
    """The order matters where the player chooses objects, or one part supplies another."""
    while parts:
        choices = [part for part in parts if isinstance(part.subject, Pick)]
        part = parts[0]
        if part in choices and choices[1:]:
            # What is discarded or sacrificed first can then be exiled from the graveyard.
            usual = min(choices, key=lambda each: "graveyard" in parts_of(each.subject))
            numbers, default = range(1, len(choices) + 1), choices.index(usual) + 1
            part = choices[game.choose(item.controller, "cost", numbers, default) - 1]
        elif "graveyard" in parts_of(part.subject) and not costs.can_pay(game, item, [part]):
            part = parts[-1]
        parts.remove(part)
        costs.pay(game, item, [part])


@implements("2026-08-07", "733.1")
def attempt(game: Game, act: Callable[[], object]) -> Illegal | None:
    """Take an action. If it turns out to be illegal, all of it is reversed."""
    undo = mark(game)
    try:
        act()
    except Illegal as refusal:
        undo()
        return refusal
    return None
