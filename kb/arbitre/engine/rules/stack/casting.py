"""Casting spells."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.phrases import Count, Filter, Pick, Quality
from arbitre.engine.model.state import Entity, GameEvent, GameObject, Player, StackItem, Turn
from arbitre.engine.rules.events import happening, patterns, zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import amounts, characteristics, object_abilities
from arbitre.engine.rules.stack import base_cost, priority, proposing, targets, timing, ways

TEXT_CHANGES: Registry[Callable[[Game, tuple[Effect, ...]], tuple[Effect, ...]]] = Registry()
"""By the name of a way to cast it, what becomes of a spell's instructions."""
_TIMING = {"creature": "302.1", "sorcery": "307.1"}
_MORE_TIMING = {
    "artifact": "301.1",
    "enchantment": "303.1",
    "planeswalker": "306.1",
    "battle": "310.1",
}
"""Those that format 1 does not cite."""


def take_priority(
    game: Game, player: Player, named: Turn | None, aims: targets.Aims
) -> tuple[Turn, Player]:
    turn = stack_for(game, player, named, [namesakes[0] for namesakes in aims])
    game.current = turn
    return turn, priority.wait_for(game, turn, player)


@hook
def stack_for(game: Game, player: Player, named: Turn | None, aims: list[Entity]) -> Turn:
    return game.turns[0]


@hook
def require_own_cards(game: Game, player: Player, holder: Player) -> None:
    """Any rule of a variant on using another player's cards."""


@implements("2026-08-07", "117.1a", "505.6a", "302.1", "307.1", *_MORE_TIMING.values())
def require_sorcery_timing(game: Game, turn: Turn, player: Player, card: GameObject) -> None:
    rules = _TIMING if game.format_1 else _TIMING | _MORE_TIMING
    by_type = [rule for kind, rule in rules.items() if characteristics.is_a(game, card, kind)]
    game.because("117.1a", *by_type or ["505.6a"])
    require_own_main_phase(game, turn, player)


@implements("2026-08-07", "702.170d")
def require_timing_of_plot(game: Game, turn: Turn, player: Player) -> None:
    require_own_main_phase(game, turn, player)


def require_own_main_phase(game: Game, turn: Turn, player: Player) -> None:
    if not timing.is_own_main_phase(game, turn, player):
        raise game.illegal("wrong-timing", player=player)


@hook
@implements("2026-08-07", "304.1")
def has_instant_timing(game: Game, card: GameObject) -> bool:
    return characteristics.is_a(game, card, "instant")


@implements("2026-08-07", "601.3")
def require_playable(game: Game, player: Player, card: GameObject, is_allowed: object) -> None:
    if card.zone == "hand" or not is_allowed:
        require_own_cards(game, player, card.owner)
    if not is_allowed:
        raise game.illegal("not-playable", player=player, subject=card)


def cast(
    game: Game,
    player: Player,
    card: GameObject,
    aims: targets.Aims,
    named: Turn | None,
    using: str = "",
    but_not: str = "",
) -> None:
    """By a player who has priority. `using` names the way, or several with `+` between them."""
    found = ways.proposals(game, player, card, None)
    found = [w for w in found if ways.is_called(w, using) and but_not not in ways.names(w)]
    require_playable(game, player, card, found)
    turn, holder = take_priority(game, player, named, aims)

    def in_this_way(chosen: ways.Proposal) -> None:
        require_timing(game, turn, player, card, chosen)
        carry_out(game, player, card, chosen, aims)

    in_chosen_way(game, player, found, in_this_way)
    priority.keep(game, turn, holder)


def in_chosen_way(
    game: Game, player: Player, found: list[ways.Proposal], act: Callable[[ways.Proposal], None]
) -> None:
    """The plainest is usual, unless it is illegal and just one other cost is on offer."""
    named: dict[str, ways.Proposal] = {}
    for each in found:
        name = " + ".join(ways.names(each)) or "normally"
        is_dearer = name in named and ways.price(named[name]) != ways.price(each)
        named.setdefault(f"{name}#{len(named) + 1}" if is_dearer else name, each)
    first, *others = named
    if not others:
        return act(named[first])
    is_plainest = len(ways.names(named[first])) < len(ways.names(named[others[0]]))
    chosen = game.choose(player, "way", [first, *others], first if is_plainest else None)
    prices = [name for name in others if not any(way.become for way in named[name])]
    if [event.kind for event in game.trace.events[-1:]] != ["by-default"] or len(prices) != 1:
        return act(named[chosen])
    told = len(game.trace.events)
    if refusal := proposing.attempt(game, lambda: act(named[first])):
        del game.trace.events[told - 1 :]
        if proposing.attempt(game, lambda: act(named[prices[0]])):
            raise refusal
    return None


def require_timing(
    game: Game, turn: Turn, player: Player, card: GameObject, chosen: ways.Proposal
) -> None:
    seen, face = game, card
    if any(way.become for way in chosen):
        face = ways.spell_to_be(game, player, card, chosen)
        seen = patterns.seeing(game, face)
    if ways.says(chosen, "sorcery"):
        require_timing_of_plot(game, turn, player)
    if has_instant_timing(seen, face) or timing.is_hastened(game, chosen):
        return
    if not (game.format_1 or timing.is_own_main_phase(game, turn, player)):
        spell = ways.spell_to_be(game, player, card, chosen)
        if timing.as_though_flash(game, GameEvent("cast", spell, player, origin=card.zone)):
            return
    require_sorcery_timing(seen, turn, player, face)


@implements("2026-08-07", "601.2a", "601.2i", "405.1", "405.2")
def carry_out(
    game: Game, player: Player, card: GameObject, chosen: ways.Proposal, aims: targets.Aims
) -> None:
    spell = zones.put_on_the_stack(game, card, ways.spell_to_be(game, player, card, chosen))
    item = StackItem(spell, player, kind="spell", turn=game.current, cast_from=card.zone)
    spell.cast_as, item.paid = item, tuple(ways.names(chosen))
    item.allowed_by = ways.effects_of(chosen)
    item.lacked_sorcery_timing = not timing.could_cast_a_sorcery(game, player)
    game.say("casts", player=player, subject=spell)
    for way in chosen:
        take_way(game, item, way)
    apply_waiting_effects(game, GameEvent("cast", spell, player, origin=card.zone, item=item))
    item.effects = spell_effects(game, spell)
    for name in TEXT_CHANGES.keys() & item.paid:
        item.effects = TEXT_CHANGES[name](game, item.effects)
    tags = ("instead",) * any(way.cost is not None for way in chosen)
    action = GameEvent("cast", spell, player, origin=card.zone, tags=tags, item=item)
    cost = [*base_cost.of(game, spell, chosen), *(part for way in chosen for part in way.extra)]
    proposing.propose_and_pay(game, item, action, cost, aims)
    game.current.stack.append(item)
    happening.perform(game, [action])


@implements("2026-08-07", "601.2a", "611.2f")
def apply_waiting_effects(game: Game, action: GameEvent) -> None:
    """Those on the next such spell begin as it is put on the stack."""
    for waiting in continuous.in_force(game, "next_spell"):
        if patterns.concerns(game, waiting, action):
            game.end_effect(waiting)
            game.say("next-spell", subject=action.subject, other=waiting.origin)
            for effect in waiting.instruction.then:
                continuous.create(game, waiting.origin, effect, [action.subject])


@hook
def take_way(game: Game, item: StackItem, way: ways.Way) -> None:
    """What the way does to the spell lasts for as long as the spell, or the permanent, does."""
    if way.effect and item.source:
        how, origin = way.effect.instruction, way.effect.origin
        object_abilities.cite_keyword(game, origin)
        if not (origin.source and origin.source.card_id == item.source.card_id):
            game.say("casts-thanks-to", subject=item, other=origin)
        ways.note_use(game, way.effect, item.controller)
        for effect in how.then:
            continuous.create(game, replace(item, ability=origin.ability), effect, [item.source])


@amounts.COUNTS.add("could-be-cast")
def could_begin_to_cast(game: Game, item: StackItem, count: Count) -> int:
    """Whatever its cost and its targets."""
    card, player = item.source, item.controller
    if card is None:
        return False
    action = GameEvent("cast", ways.spell_to_be(game, player, card, ()), player, origin=card.zone)
    return not (
        proposing.attempt(game, lambda: require_timing(game, game.current, player, card, ()))
        or proposing.attempt(game, lambda: proposing.require_legal(game, action))
    )


def spell_effects(game: Game, spell: GameObject) -> tuple[Effect, ...]:
    if characteristics.is_a(game, spell, "aura"):
        return aura_target(game, spell)
    abilities = object_abilities.of(game, spell, "spell")
    return tuple(effect for ability in abilities for effect in ability.effects)


@implements("2026-08-07", "115.1b", "303.4a")
def aura_target(game: Game, spell: GameObject) -> tuple[Effect, ...]:
    own = [each.about for each in object_abilities.keywords(game, spell, "enchant") if each.about]
    hosts = [Filter(tuple(Quality("is", of=each) for each in own), ())] if own[1:] else own
    return tuple(Effect("choose", Pick(each, 1, True)) for each in hosts)
