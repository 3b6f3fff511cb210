"""Damage and its results."""

from collections.abc import Iterable
from dataclasses import replace

from arbitre.engine.citing.citations import answers, implements, question, silent_in, unless_silent
from arbitre.engine.citing.events import Undetermined
from arbitre.engine.model.cards import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import Entity, GameObject, Hit, Player, StackItem
from arbitre.engine.rules import continuous, life, prevention, triggers


def deal_together(game: Game, hits: Iterable[Hit]) -> None:
    """A source with lifelink gives life once, however many it damages at that moment."""
    for hit in prevention.in_chosen_order(game, list(hits)):
        deal(game, hit)
    linked, game.trace.lifelinked = game.trace.lifelinked, []
    for source, hit in {hit.source: hit for hit in linked}.items():
        lifelink(game, replace(hit, amount=sum(h.amount for h in linked if h.source is source)))


@implements("2026-08-07", "120.1", "120.1a", "120.8")
def deal(game: Game, hit: Hit) -> None:
    recipient = hit.recipient
    if hit.amount <= 0:
        game.because("120.8")
        return
    if not can_be_damaged(game, recipient):
        if recipient in game.battlefield():
            game.because("120.1a")
        return
    game.because("120.1")
    hit = prevention.past_shields(game, hit)
    if hit.amount:
        game.say("damage", subject=recipient, amount=hit.amount)
        _results(game, hit)


def can_be_damaged(game: Game, entity: Entity) -> bool:
    if isinstance(entity, Player):
        return entity.in_game
    return entity in game.battlefield("creature", "planeswalker", "battle")


def _results(game: Game, hit: Hit) -> None:
    # Keywords work for the source's controller, who need not control the ability.
    hit = replace(hit, controller=hit.source.controller if hit.source else hit.controller)
    recipient = hit.recipient
    infect = continuous.has(game, hit.source, "infect")
    if isinstance(recipient, Player):
        (give_poison if infect else cost_life)(game, recipient, hit.amount)
    elif recipient.card.type != "creature":
        remove_counters(game, recipient, hit.amount)
    else:
        (shrink if infect else mark)(game, recipient, hit.amount)
        if continuous.has(game, hit.source, "deathtouch"):
            deathtouch(game, hit, recipient)
    if continuous.has(game, hit.source, "lifelink"):
        game.trace.lifelinked.append(hit)


@implements("2008-02-01", "215.2")
@implements("2026-08-07", "120.3a", "119.2")
def cost_life(game: Game, player: Player, amount: int) -> int:
    life.adjust(game, player, -amount)
    return amount


@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3b")
@implements("2026-08-07", "120.3b")
def give_poison(game: Game, player: Player, amount: int) -> int:
    life.add_poison(game, player, amount)
    return amount


@implements("2026-08-07", "120.3c", "120.3h")
def remove_counters(game: Game, obj: GameObject, amount: int) -> None:
    game.because("120.3c" if obj.card.type == "planeswalker" else "120.3h")
    obj.counters = max(0, obj.counters - amount)
    game.say("counters-left", subject=obj, amount=obj.counters)


@silent_in("2009-07-11", "2010-07-16")
@unless_silent("no-such-keyword")
@implements("2011-09-30", "119.3d")
@implements("2026-08-07", "120.3d")
def shrink(game: Game, creature: GameObject, amount: int) -> None:
    creature.counters -= amount
    game.say("shrinks", subject=creature, amount=amount)


@implements("2026-08-07", "120.3e", "120.5")
def mark(game: Game, creature: GameObject, amount: int) -> int:
    turn = game.current.number
    creature.damage[turn] = creature.damage.get(turn, 0) + amount
    return amount


@question
def deathtouch(game: Game, hit: Hit, creature: GameObject) -> object:
    raise Undetermined("no-such-keyword")


@answers(deathtouch)
@implements("2011-09-30", "702.2c")
@implements("2026-08-07", "702.2b")
def doomed_at_next_check(game: Game, hit: Hit, creature: GameObject) -> bool:
    creature.deathtouched = True
    return True


@answers(deathtouch)
@implements("2008-02-01", "502.63a")
def trigger_to_destroy(game: Game, hit: Hit, creature: GameObject) -> None:
    triggers.fire(
        game, StackItem(hit.source, hit.controller, (Effect("destroy", "that"),), that=creature)
    )


@question
def lifelink(game: Game, hit: Hit) -> object:
    raise Undetermined("no-such-keyword")


@answers(lifelink)
@implements("2011-09-30", "119.3f")
@implements("2026-08-07", "120.3f", "702.15b")
def gain_life_at_once(game: Game, hit: Hit) -> int:
    if hit.controller.in_game:
        life.adjust(game, hit.controller, hit.amount)
    return hit.amount


@answers(lifelink)
@implements("2008-02-01", "502.68a")
def trigger_to_gain_life(game: Game, hit: Hit) -> None:
    triggers.fire(
        game, StackItem(hit.source, hit.controller, (Effect("gain_life", "you", hit.amount),))
    )
