"""What players choose while an instruction is followed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import instead_of
from arbitre.engine.model.phrases import ALL, Filter, Pick, Quality, Selector, Several, parts_of
from arbitre.engine.model.state import Entity, GameObject, Player, StackItem
from arbitre.engine.rules.objects import amounts, departed, influence, order, selectors
from arbitre.engine.rules.objects.qualities import of_objects

NO_MORE = "no"
"""The option that ends a choice of "up to" or "any number of"."""
UNLISTED = "unlisted-card"


@instead_of(selectors.pick)
@implements("2026-08-07", "608.2d", "118.1")
def pick(game: Game, item: StackItem, wanted: Pick) -> list[Entity]:
    game.because("118.1" if item.is_paying and not game.format_1 else "608.2d")
    if wanted.least == ALL or wanted.most == 0:
        # Nobody chooses: these are all of them, or whatever was chosen before.
        found = selectors.affected(game, item, wanted.options) if wanted.most else []
        item.picks[wanted.slot] = list(found)
        return found
    choosers, chosen, outer = selectors.referred_to(game, item, wanted.by), [], item.each
    gone = [player for player in game.players if player in choosers and not player.in_game]
    for player in order.one_by_one(game, choosers) + gone:
        item.each = player if choosers[1:] or outer is None else outer
        least, most = (amounts.value(game, item, n, player) for n in (wanted.least, wanted.most))
        among = options(game, item, wanted)
        if player in gone and not among:
            continue
        chooser = departed.another_chooser(game, item, player) if player in gone else player
        among = [each for each in among if influence.reaches(game, chooser, each)]
        hidden = selectors.with_unnamed_cards(game, item, wanted.options)
        if len(among) < least and not game.format_1:
            least = as_many_as_possible(game, chooser, among)
        chosen += some_of(game, chooser, wanted.topic, among, least, most, hidden)
    item.each, item.picks[wanted.slot] = outer, list(chosen)
    return chosen


@implements("2026-08-07", "101.3")
def as_many_as_possible(game: Game, player: Player, among: list[Entity]) -> int:
    game.say("too-few", player=player)
    return len(among)


def apart_from(wanted: Pick, earlier: tuple[Selector, ...]) -> Pick:
    """For `a Swamp and a Forest`, where one that is both will not do twice."""
    if not (earlier and isinstance(group := wanted.options, Filter)):
        return wanted
    another = Quality("is", of=Several(earlier), negated=True)
    return replace(wanted, options=replace(group, qualities=(*group.qualities, another)))


def options(game: Game, item: StackItem, wanted: Pick) -> list[Entity]:
    found = influence.visible(game, item, selectors.present(game, item, wanted.options))
    if len(found) < amounts.value(game, item, wanted.least):
        selectors.require_named(game, item, wanted.options)
    if game.trace.arriving and _leaves_it_there(item, wanted):
        own = item.source and game.objects[item.source.card_id]
        return [e for e in found if e is not own or e not in game.trace.arriving]
    return [entity for entity in found if not is_on_its_way(game, entity)]


def _leaves_it_there(item: StackItem, wanted: Pick) -> bool:
    """Whether what is chosen is only revealed or copied."""
    instructions = parts_of((item.effects, item.ability))
    return any(
        wanted == {"reveal": each.subject, "enter_as_copy": each.source}.get(each.verb)
        for each in instructions
        if isinstance(each, Effect)
    )


@of_objects("arriving")
def is_arriving(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    return obj in game.trace.arriving


@implements("2026-08-07", "614.13a")
def is_on_its_way(game: Game, entity: Entity) -> bool:
    """What is entering the battlefield cannot be chosen to go elsewhere."""
    return entity in game.trace.arriving


def some_of(
    game: Game,
    player: Player,
    topic: str,
    among: Sequence[Entity],
    least: int,
    most: int,
    hidden: Sequence[Player] = (),
) -> list[Entity]:
    """One after the other. A player who has named some is taken to want no more.

    The `hidden` players have cards that might do as well, but that the scenario does not list.
    """
    left, chosen = list(among), list[Entity]()
    if least >= len(left) > 1 and not hidden:
        return left
    while (left or hidden) and len(chosen) < most:
        offered: list[Entity | str] = [*left, *[UNLISTED] * bool(hidden)]
        offered += [NO_MORE] * (len(chosen) >= least)
        usual = NO_MORE if chosen and len(chosen) >= least else None
        answer = game.choose(player, topic, offered, usual)
        if answer == UNLISTED:
            raise game.undetermined("unlisted-cards", player=hidden[0])
        if isinstance(answer, str):
            break
        chosen.append(answer)
        left.remove(answer)
    return chosen
