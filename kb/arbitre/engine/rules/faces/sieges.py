"""What happens when a Siege is defeated."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.phrases import Count, Pattern, Result
from arbitre.engine.model.state import GameObject, StackItem
from arbitre.engine.rules.events import triggers
from arbitre.engine.rules.faces import back_faces, double_faced
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import casting, effects, proposing, ways

_NONE_LEFT = Count("not", parts=(Count("counters", "self", "defense"),))
_LAST_COUNTER = Pattern("remove-counters", "self", what="defense", condition=_NONE_LEFT, once=True)
_DEFEAT = Ability(
    "triggered",
    (Effect("exile", slot=1), Effect("cast_transformed", Result(1))),
    when=(_LAST_COUNTER,),
)


def intrinsic_abilities(game: Game) -> list[tuple[GameObject, Ability]]:
    sieges = characteristics.permanents(game, "siege")
    return [(siege, _DEFEAT) for siege in sieges if not characteristics.of(game, siege).stripped]


triggers.INHERENT.append(intrinsic_abilities)


@effects.VERBS.add("cast_transformed")
@implements("2026-08-07", "310.12b")
def cast_transformed(game: Game, item: StackItem, effect: Effect) -> None:
    way, player = ways.Way("", back_faces.transformed, "exile", cost=()), item.controller
    for card in selectors.objects(game, item, effect.subject):
        game.explain("siege-defeated", subject=card)
        if (
            double_faced.is_double_faced(card)
            and game.choose(player, "may", ["yes", "no"]) == "yes"
        ):
            proposing.attempt(game, partial(casting.carry_out, game, player, card, (way,), []))
