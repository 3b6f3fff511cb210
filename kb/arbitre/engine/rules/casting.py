"""Casting spells, activating abilities and playing lands."""

from arbitre.engine.cards import Card, Effect
from arbitre.engine.citations import answers, implements, question
from arbitre.engine.events import Undetermined
from arbitre.engine.game import Game
from arbitre.engine.rules import (
    amounts,
    attacking,
    continuous,
    influence,
    life,
    order,
    priority,
    stacks,
    targets,
    team_resources,
    triggers,
    zones,
)
from arbitre.engine.state import Arrival, Entity, Play, Player, Thing, Turn


def _take_priority(
    game: Game, player: Player, named: Turn | None, aims: list[Entity]
) -> tuple[Turn, Player]:
    several = len(game.turns) > 1
    turn = stacks.for_action(game, player, named, aims) if several else game.turns[0]
    game.current = turn
    return turn, priority.wait_for(game, turn, player)


@implements("2026-08-07", "117.1a", "505.6a", "302.1", "307.1")
def require_sorcery_timing(game: Game, turn: Turn, player: Player) -> Turn:
    own_turn = player in order.active_players(game, turn)
    if not own_turn or turn.step not in ("main", "second-main") or turn.stack:
        raise game.illegal("wrong-timing", player=player)
    return turn


@implements("2026-08-07", "304.1", "702.8a")
def has_instant_timing(game: Game, card: Thing) -> bool:
    return card.card.type == "instant" or continuous.has(game, card, "flash")


@implements("2026-08-07", "601.3")
def _require_in_hand(game: Game, player: Player, card: Thing, land: bool) -> None:
    team_resources.keep_hands_off(game, player, card.owner)
    if card.zone != "hand" or card.owner is not player or (card.card.type == "land") != land:
        raise game.illegal("not-playable", player=player, subject=card)


@implements("2026-08-07", "601.2a", "601.2i", "405.1", "405.2")
def cast(game: Game, player: Player, card: Thing, aims: list[Entity], named: Turn | None) -> None:
    _require_in_hand(game, player, card, land=False)
    turn, holder = _take_priority(game, player, named, aims)
    if not has_instant_timing(game, card):
        require_sorcery_timing(game, turn, player)
    spell = zones.renew(game, card, "stack", player)
    play = Play(spell, player, kind="spell", wants=spell_targets(game, spell))
    play.effects = () if card.card.is_permanent else card.card.does
    game.say("casts", player=player, subject=spell)
    targets.announce(game, play, aims)
    turn.stack.append(play)
    triggers.signal(game, "cast", player, cause=turn)
    priority.keep(game, turn, holder)


@implements("2026-08-07", "115.1b", "303.4a")
def spell_targets(game: Game, spell: Thing) -> tuple[str, ...]:
    if spell.card.type == "aura":
        return (spell.card.enchant,)
    return () if spell.card.is_permanent else spell.card.targets


@implements("2026-08-07", "602.2", "602.2a", "602.5d")
def activate(
    game: Game, player: Player, source: Thing, ability: Card, aims: list[Entity], named: Turn | None
) -> None:
    require_object_in_range(game, player, source)
    team_resources.keep_hands_off(game, player, source.controller)
    allowed = source.controller is player or "anyone-may-activate" in ability.keywords
    if source.zone != "battlefield" or not allowed or not ability.does or ability.when:
        raise game.illegal("cannot-activate", player=player, subject=source)
    turn, holder = _take_priority(game, player, named, aims)
    if ability.sorcery_speed:
        require_sorcery_timing(game, turn, player)
    play = Play(source, player, ability.does, wants=ability.targets)
    game.say("activates", player=player, subject=source)
    targets.announce(game, play, aims)
    if ability.tap_cost:
        tap_as_cost(game, source)
    cost = Effect("lose_life", "you", ability.life_cost)
    life.pay(game, player, amounts.value(game, play, cost, player))
    turn.stack.append(play)
    priority.keep(game, turn, holder)


@implements("2008-02-01", "601.6")
@implements("2011-09-30", "801.6")
@implements("2026-08-07", "801.6")
def require_object_in_range(game: Game, player: Player, source: Thing) -> None:
    if not influence.reaches(game, player, source):
        raise game.illegal("source-out-of-range", player=player, subject=source)


@implements("2026-08-07", "107.5")
def tap_as_cost(game: Game, source: Thing) -> None:
    if source.tapped:
        raise game.illegal("tapped", subject=source)
    if source.card.type == "creature":
        attacking.require_settled(game, source)
    source.tapped = True
    game.say("taps", subjects=[source])


@question
def deploy_ability(game: Game, creature: Thing) -> Card:
    raise Undetermined("no-such-option")


@answers(deploy_ability)
@implements("2008-02-01", "603.2")
@implements("2011-09-30", "804.2")
@implements("2026-08-07", "804.2")
def deploy_with_tap_symbol(game: Game, creature: Thing) -> Card:
    return _gift_to_teammate(game, creature)


@answers(deploy_ability)
@implements("2004-draft", "603.1", "603.2")
def move_settled_creature(game: Game, creature: Thing) -> Card:
    """The cost spells out its own condition, which haste does not lift."""
    ability = _gift_to_teammate(game, creature)
    if creature.summoning_sick and creature.zone == "battlefield":
        raise game.illegal("summoning-sick", subject=creature)
    return ability


def _gift_to_teammate(game: Game, creature: Thing) -> Card:
    if not game.options.get("deploy") or creature.card.type != "creature":
        raise game.illegal("cannot-deploy", subject=creature)
    gift = Effect("gain_control", "self", under="target")
    return Card("", 0, targets=("teammate",), does=(gift,), tap_cost=True, sorcery_speed=True)


@implements("2026-08-07", "702.6a")
def equip_ability(game: Game, equipment: Thing) -> Card:
    if equipment.card.type != "equipment":
        raise game.illegal("cannot-activate", player=equipment.controller, subject=equipment)
    attach = Effect("attach", "target")
    return Card("", 0, targets=("your-creature",), does=(attach,), sorcery_speed=True)


@implements("2026-08-07", "305.1", "305.2", "305.2a", "305.2b", "505.6b")
def play_land(game: Game, player: Player, land: Thing) -> None:
    _require_in_hand(game, player, land, land=True)
    own = (t for t in game.turns if t.taking and player in order.active_players(game, t))
    turn = next(own, game.turns[0])
    game.current = require_sorcery_timing(game, turn, player)
    holder = priority.wait_for(game, turn, player)
    played = (
        own_land_drop(game, player) if game.options.get("shared-turns") else player.lands_played
    )
    if played >= 1:
        raise game.illegal("second-land", player=player)
    player.lands_played += 1
    game.say("plays-land", player=player, subject=land)
    zones.enter(game, [Arrival(land, player)])
    priority.keep(game, turn, holder)


@implements("2008-02-01", "606.6e")
@implements("2011-09-30", "805.4c")
@implements("2026-08-07", "805.4c")
def own_land_drop(game: Game, player: Player) -> int:
    """Only this player's own lands count against them."""
    return player.lands_played
