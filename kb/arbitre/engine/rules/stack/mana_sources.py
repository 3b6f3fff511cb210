"""What a player's mana abilities would add, found by trying each and taking it back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from arbitre.engine.citing.citations import implements
from arbitre.engine.citing.events import Illegal
from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.game import Answers, Game, Option
from arbitre.engine.model.mana_symbols import symbols
from arbitre.engine.model.phrases import Pick, parts_of
from arbitre.engine.model.state import GameObject, Mana, Player, StackItem
from arbitre.engine.model.undoing import mark
from arbitre.engine.rules.objects import characteristics, object_abilities
from arbitre.engine.rules.stack import activating, costs, mana_abilities, proposing, variables
from arbitre.engine.rules.stack.mana_plans import Offer, Unit


@dataclass
class Planned(Answers):
    """It takes the planned options, by their places, and notes how many each choice had."""

    places: tuple[int, ...]
    offered: list[int] = field(default_factory=list)

    def give(
        self, game: Game, player: Player, topic: str, options: Sequence[Option], usual: object
    ) -> Option:
        self.offered.append(len(options))
        return options[(*self.places[len(self.offered) - 1 :], 0)[0]]


def abilities_of(game: Game, obj: GameObject) -> list[Ability]:
    found = object_abilities.of(game, obj, "activated")
    return [a for a in found if obj.zone in a.zones and mana_abilities.is_mana_ability(game, a)]


def groups(game: Game, player: Player) -> list[list[GameObject]]:
    """The player's sources of mana. Those that nothing tells apart are tried only once."""
    alike: dict[object, list[GameObject]] = {}
    singled_out = {obj.attached for obj in game.battlefield()}
    singled_out.update(each for e in game.continuous_effects for each in e.subjects or ())
    for obj in game.objects.values():
        if obj.controller is player and obj.zone in ("battlefield", "hand"):
            is_unique = obj in singled_out or obj.counters or obj.chosen
            now = characteristics.of(game, obj)
            state = obj.zone, obj.tapped, obj.summoning_sick, id(now.abilities), now.subtypes
            alike.setdefault(obj if is_unique else (obj.label.split("#")[0], state), []).append(obj)
    return [group for group in alike.values() if abilities_of(game, group[0])]


def is_automatic(ability: Ability) -> bool:
    """Nobody is taken to sacrifice or discard something of their choice unless they say so."""
    parts = parts_of((ability.cost, ability.effects), ("abilities",))
    has_choice = any(isinstance(part, Pick) for part in parts) or variables.has_x(ability.cost)
    return ability.zones == ("battlefield",) and not has_choice


def is_used_up(ability: Ability) -> bool:
    verbs = {part.verb for part in ability.cost if part.subject == "self"}
    return bool(verbs & {"tap_symbol", "sacrifice", "exile"}) or "once-a-turn" in ability.limits


def offers(
    game: Game, place: int, source: GameObject, unit: Callable[[Mana], Unit | None]
) -> Iterator[Offer]:
    for number, ability in enumerate(abilities_of(game, source)):
        price = symbols("".join(part.what for part in ability.cost if part.verb == "pay_mana"))
        is_tapped = source.tapped and any(part.verb == "tap_symbol" for part in ability.cost)
        waiting: list[tuple[int, ...]] = [()] * (is_automatic(ability) and not is_tapped)
        for places in waiting:
            answers = Planned(places)
            made, harm = _tried(game, source, ability, answers)
            if yields := tuple(filter(None, map(unit, made))):
                yield Offer(place, number, places, price, yields, harm)
            for depth, count in list(enumerate(answers.offered))[len(places) :]:
                start = places + (0,) * (depth - len(places))
                waiting += [(*start, other) for other in range(1, count)]


def _tried(
    game: Game, source: GameObject, ability: Ability, answers: Planned
) -> tuple[tuple[Mana, ...], int]:
    """The mana, and how much else a player gives up for it."""
    undo, player, consulted = mark(game), source.controller, dict(game.trace.consulted)
    held, life = len(player.mana), player.life.total
    harm = characteristics.is_a(game, source, "creature") or bool(ability.effects[1:])
    harm |= len(object_abilities.of(game, source, "activated")) > len(abilities_of(game, source))
    try:
        activate(game, source, ability, answers)
        is_spent = any(part.verb not in ("tap_symbol", "pay_mana") for part in ability.cost)
        return player.mana[held:], 2 if player.life.total < life else 3 if is_spent else harm
    except Illegal:
        return (), 0
    finally:
        undo()
        game.trace.consulted = consulted


@implements("2026-08-07", "605.3a", "601.2g", "118.2", "117.1d")
def activate(game: Game, source: GameObject, ability: Ability, answers: Answers) -> bool:
    """In the course of a payment, which has already set aside any mana that this costs."""
    item = StackItem(source, source.controller, ability.effects, ability=ability)
    usual, game.answers = game.answers, answers
    try:
        activating.require_allowed(game, item, source, ability)
        action = activating.action_of(game, item, source, ability)
        activating.require_within_limits(game, item, action, ability)
        proposing.require_legal(game, action)
        if not {"instant", "sorcery"}.isdisjoint(ability.limits):
            raise game.illegal("wrong-timing", player=item.controller)
        costs.pay(game, item, costs.apart_from_mana(ability.cost))
        return mana_abilities.resolve_at_once(game, item, action)
    finally:
        game.answers = usual
