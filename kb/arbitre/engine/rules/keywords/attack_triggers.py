"""Keywords that trigger when a creature attacks."""

from __future__ import annotations

from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect, Face, static
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import (
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Result,
    Several,
)
from arbitre.engine.model.state import GameEvent, StackItem
from arbitre.engine.rules.events import happening
from arbitre.engine.rules.keywords.pieces import (
    ANOTHER,
    COUNTER,
    CREATURE,
    OPPONENTS,
    PLAYERS,
    YOURS,
    at_next,
    gets,
    whenever,
)
from arbitre.engine.rules.objects import selectors
from arbitre.engine.rules.objects.object_abilities import KEYWORDS
from arbitre.engine.rules.stack import copy_effects, effects

ATTACKING = Quality("attacking")
_DEEDS = {"mentor": "702.134c", "train": "702.149c", "enlist": "702.154c"}
ATTACKS = Pattern("attack", "self")


def _attackers_whose_power_is(kind: str) -> Filter:
    powers = (Count("power", "affected"), Count("power", "self"))
    return Filter((ATTACKING, Quality("holds", amount=Count(kind, parts=powers))))


@KEYWORDS.add("exalted")
@implements("2026-08-07", "702.83a", "702.83b")
def exalted(game: Game, ability: Ability) -> list[Ability]:
    alone = Filter((YOURS, Quality("alone", "attack")))
    return whenever(Pattern("attack", alone), gets("that", 1, 1))


@KEYWORDS.add("annihilator")
@implements("2026-08-07", "702.86a", "702.86b")
def annihilator(game: Game, ability: Ability) -> list[Ability]:
    count, theirs = ability.amount or 0, Filter((Quality("controller", of="each"),))
    sacrifice = Effect("sacrifice", Pick(theirs, 1, False, count, count, "each"), player="each")
    return whenever(ATTACKS, Effect("for_each", "defending-player", then=(sacrifice,)))


@KEYWORDS.add("battle-cry")
@implements("2026-08-07", "702.91a", "702.91b")
def battle_cry(game: Game, ability: Ability) -> list[Ability]:
    others = Filter((ATTACKING, ANOTHER))
    return whenever(ATTACKS, gets(others, 1, 0))


@KEYWORDS.add("dethrone")
@implements("2026-08-07", "702.105a", "702.105b")
def dethrone(game: Game, ability: Ability) -> list[Ability]:
    life = Count("life", "affected")
    has_most = Count("at-least", parts=(life, Count("greatest", PLAYERS, parts=(life,))))
    leader = Filter((Quality("holds", amount=has_most),), ("player",))
    return whenever(Pattern("attack", "self", other=leader), COUNTER)


@KEYWORDS.add("melee")
@implements("2026-08-07", "702.121a", "702.121b")
def melee(game: Game, ability: Ability) -> list[Ability]:
    opponents = Count("number", Related("players-attacked", "you"))
    return whenever(ATTACKS, gets("self", opponents, opponents))


@KEYWORDS.add("mentor")
@implements("2026-08-07", "702.134a", "702.134b")
def mentor(game: Game, ability: Ability) -> list[Ability]:
    pupil = Pick(_attackers_whose_power_is("less"), 1, targeted=True)
    return whenever(
        ATTACKS, Effect("put_counters", pupil, 1, "+1/+1"), Effect("deed", what="mentor", to=pupil)
    )


@KEYWORDS.add("training")
@implements("2026-08-07", "702.149a", "702.149b")
def training(game: Game, ability: Ability) -> list[Ability]:
    stronger = Count("number", _attackers_whose_power_is("greater"))
    trains = Effect(
        "if", condition=Count("that-much", Result(1)), then=(Effect("deed", what="train"),)
    )
    return whenever(Pattern("attack", "self", condition=stronger), replace(COUNTER, slot=1), trains)


@effects.VERBS.add("deed")
@implements("2026-08-07", *_DEEDS.values())
def deed(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    """The event by which a creature mentors, trains or enlists, for other abilities to see."""
    game.because(_DEEDS[effect.what])
    other = next(iter(selectors.referred_to(game, item, effect.to or "self")), None)
    doers = selectors.any_of(game, item, "self")
    return happening.perform(
        game, [GameEvent(effect.what, each, item.controller, other=other) for each in doers]
    )


@KEYWORDS.add("provoke")
@implements("2026-08-07", "702.39a", "702.39b")
def provoke(game: Game, ability: Ability) -> list[Ability]:
    target = Pick(Filter((CREATURE, Quality("controller", of="defending-player"))), 1, True)
    must_block = Effect("require", target, what="block", to="self", until="end-of-combat")
    return whenever(ATTACKS, Effect("may", then=(must_block, Effect("untap", target))))


@KEYWORDS.add("decayed")
@implements("2026-08-07", "702.147a")
def decayed(game: Game, ability: Ability) -> list[Ability]:
    doomed = whenever(ATTACKS, at_next("end-of-combat", Effect("sacrifice")))
    return [static(Effect("restrict", what="block")), *doomed]


@KEYWORDS.add("mobilize")
@implements("2026-08-07", "702.181a")
def mobilize(game: Game, ability: Ability) -> list[Ability]:
    warrior = Face("Warrior", "", (), ("creature",), ("warrior",), ("red",), size=(1, 1))
    how = ("tapped", "attacking")
    create = Effect("token", amount=ability.amount, words=how, token=warrior, slot=1)
    return whenever(ATTACKS, create, at_next("end", Effect("sacrifice", Result(1))))


@KEYWORDS.add("myriad")
@implements("2026-08-07", "702.116a", "702.116b")
def myriad(game: Game, ability: Ability) -> list[Ability]:
    exile = at_next("end-of-combat", Effect("exile", Result(1)))
    if_any = Effect("if", condition=Count("number", Result(1)), then=(exile,))
    return whenever(ATTACKS, Effect("attack_the_others", slot=1), if_any)


@effects.VERBS.add("attack_the_others")
def attack_the_others(game: Game, item: StackItem, effect: Effect) -> list[GameEvent]:
    defending = selectors.referred_to(game, item, "defending-player")
    walker = Quality("type", "planeswalker")
    foes = [
        Several((player.seat, Filter((walker, Quality("controller", of=player.seat)))))
        for player in selectors.players(game, item, OPPONENTS)
        if player not in defending and game.choose(item.controller, "may", ["yes", "no"]) == "yes"
    ]
    copies = Effect("token_copy", words=("tapped", "attacking"))
    return copy_effects.create_copies(game, item, copies, foes) if foes else []


@KEYWORDS.add("firebending")
@implements("2026-08-07", "702.189a")
def firebending(game: Game, ability: Ability) -> list[Ability]:
    mana = Effect("add_mana", "you", ability.amount, words=("{R}",), until="end-of-combat")
    return whenever(ATTACKS, mana)
