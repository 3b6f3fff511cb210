"""How a Commander game starts, is lost, and differs in what an effect can name."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import ahead_of, instead_of, playing
from arbitre.engine.model.phrases import Quality
from arbitre.engine.model.state import GameEvent, GameObject, Player, Pool, StackItem
from arbitre.engine.rules.events import damage, ending
from arbitre.engine.rules.multiplayer import variants
from arbitre.engine.rules.objects import characteristics, order, qualities
from arbitre.engine.rules.turn import findings, losing, starting
from arbitre.engine.rules.variants import free_for_all

LETHAL = 21


def is_played(game: Game) -> bool:
    return game.scenario.variant in ("commander", "brawl")


@implements("2026-08-07", "903.3")
def is_commander(game: Game, obj: GameObject) -> bool:
    """It is true of the card, in any zone, face down or copying anything. It is not copied."""
    listed = game.scenario.cards[obj.card_id :][:1]
    return any(entry.details.get("commander") for entry in listed)


def commanders(game: Game, player: Player) -> list[GameObject]:
    return [obj for obj in game.objects.values() if obj.owner is player and is_commander(game, obj)]


@qualities.of_objects("commander")
@implements("2026-08-07", "903.3d")
def is_named(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    """The noun around it says in which zone: a permanent, a spell or a card."""
    return is_commander(game, obj)


@instead_of(variants.set_up_variant, when=is_played)
@implements("2026-08-07", "903.2")
def set_up(game: Game) -> None:
    game.say("variant", variant=game.scenario.variant, count=len(game.players))
    if order.is_multiplayer(game):
        free_for_all.everyone_alone(game)


@instead_of(starting.starting_life, when=is_played)
@implements("2026-08-07", "903.7", "903.12f", "103.4c", "103.4d", "119.1c", "119.1d")
def starting_life(game: Game) -> None:
    total = 40 if playing("commander")(game) else 30 if order.is_multiplayer(game) else 25
    game.because(*("903.7", "103.4c", "119.1c") if total == 40 else ("903.12f", "103.4d", "119.1d"))
    for player in game.players:
        player.life = Pool(total)
    game.say("starting-life", amount=total)
    from_the_deck(game)


@implements("2026-08-07", "903.6")
def from_the_deck(game: Game) -> None:
    """A scenario lays out its own first position, so this finds cards only in a restarted game."""
    for obj in list(game.objects.values()):
        if obj.zone == "library" and is_commander(game, obj):
            game.say(
                "moves",
                subjects=[game.put(game.renewed(obj, "command", obj.owner))],
                zone="command",
            )


def tally(game: Game, *key: object, more: int = 0) -> int:
    """What has been counted under this key over the whole game."""
    if more:
        game.tallies = game.tallies | {key: game.tallies.get(key, 0) + more}
    return game.tallies.get(key, 0)


@ahead_of(starting.before_first_turn, when=is_played)
def count_the_past(game: Game, first: Player) -> None:
    for card, entry in enumerate(game.scenario.cards):
        tally(game, "commander-cast", card, more=entry.details.get("times_cast", 0))
        for seat, amount in entry.details.get("damage_dealt", {}).items():
            tally(game, "commander-damage", seat, card, more=amount)


@ahead_of(damage.further_results, when=is_played)
@implements("2026-08-07", "903.10a", "702.124d", "903.3")
def count_damage(game: Game, hit: GameEvent) -> None:
    """By card, so that it outlasts zones and controllers, and partners count apart."""
    source, player = hit.source, hit.subject
    if not (source and isinstance(player, Player)):
        return
    if not is_commander(game, source):
        leaders = (card for card in game.objects.values() if is_commander(game, card))
        names = {characteristics.of(game, card).name for card in leaders} - {""}
        if "combat" in hit.tags and characteristics.of(game, source).name in names:
            game.because("903.3")
            game.say("copy-is-no-commander", subject=source)
    elif "combat" not in hit.tags:
        game.because("903.10a")
        game.explain_once("no-commander-damage", subject=source)
    else:
        game.because("903.10a", *["702.124d"] * bool(commanders(game, source.owner)[1:]))
        total = tally(game, "commander-damage", player.seat, source.card_id, more=hit.amount)
        game.say("commander-damage", player=player, subject=source, amount=total)


@implements("2026-08-07", "903.12h")
def is_spared(game: Game) -> bool:
    return game.scenario.variant == "brawl"


@ahead_of(losing.loses, when=is_played)
@implements("2026-08-07", "903.10a", "704.6c", "104.3j")
def has_too_much_damage(game: Game, player: Player) -> bool:
    dealt = (tally(game, "commander-damage", player.seat, card) for card in game.objects)
    is_beaten = (
        max(dealt, default=0) >= LETHAL and not is_spared(game) and ending.can(game, player, "lose")
    )
    return findings.found(game, is_beaten, player, "commander-damage")
