"""Cards with a smaller frame inset: Adventures, Omens and prototypes."""

from __future__ import annotations

from functools import partial

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Ability, Card, Effect
from arbitre.engine.model.characteristics import Characteristics, Layer, printed_on
from arbitre.engine.model.game import AT_REST, Game
from arbitre.engine.model.hooks import ahead_of
from arbitre.engine.model.phrases import Filter, Quality
from arbitre.engine.model.state import GameObject, Player, StackItem
from arbitre.engine.model.type_words import COLORS
from arbitre.engine.rules.events import zones
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, object_abilities, qualities
from arbitre.engine.rules.stack import casting, effects, resolving
from arbitre.engine.rules.stack.ways import WAYS, Way


def _section(card: Card) -> str:
    """Omens have rules numbered like those of Adventures."""
    return "720" if "omen" in card.faces[-1].subtypes else "715"


@implements("2026-08-07", "715.4", "720.4", "715.2b", "720.2b")
def normal(game: Game, card: Card) -> Characteristics:
    """With the inset beside them, for a copy to have."""
    game.because(f"{_section(card)}.4", f"{_section(card)}.2b")
    return printed_on(card.faces[0])._replace(alternative=card.faces[1])


AT_REST["adventure"] = normal


@qualities.of_objects("inset")
@implements("2026-08-07", "715.2a", "720.2a")
def has_inset(game: Game, item: StackItem, quality: Quality, obj: GameObject) -> bool:
    game.because("720.2a" if quality.word == "omen" else "715.2a")
    inset = characteristics.of(game, obj, Layer.COPY).alternative
    return inset is not None and quality.word in inset.subtypes


@WAYS.add("inset")
@implements("2026-08-07", "715.3", "720.3")
def as_its_inset(game: Game, player: Player, card: GameObject) -> list[Way]:
    if card.card.layout != "adventure":
        return []
    game.because(f"{_section(card.card)}.3")
    return [Way(card.card.faces[1].name, only_inset)]


@implements("2026-08-07", "715.3a", "715.3b", "720.3a", "720.3b")
def only_inset(game: Game, spell: GameObject) -> GameObject:
    game.because(f"{_section(spell.card)}.3a", f"{_section(spell.card)}.3b")
    inset = spell.card.faces[1]
    spell.printed = printed_on(inset)._replace(alternative=inset)
    return spell


@ahead_of(casting.take_way)
@implements("2026-08-07", "715.3", "715.3b", "720.3", "720.3b")
def tell_of_the_inset(game: Game, item: StackItem, way: Way) -> None:
    if way.become is only_inset and item.source:
        game.because(f"{_section(item.source.card)}.3", f"{_section(item.source.card)}.3b")
        game.say("casts-its-inset", subject=item, name=way.name)


@ahead_of(resolving.to_graveyard)
@implements("2026-08-07", "715.3d")
def go_on_an_adventure(game: Game, spell: GameObject) -> bool:
    if is_adventure := "adventure" in spell.printed.subtypes:
        normally = Filter((Quality("type", "adventure", negated=True),), ())
        permission = Effect("may_cast", to=normally, words=("permits", "land"))
        for exiled in [e.becomes for e in zones.move(game, [spell], "exile") if e.zone == "exile"]:
            if exiled:
                continuous.create(game, StackItem(exiled, spell.controller), permission, [exiled])
    return is_adventure


@ahead_of(resolving.to_graveyard)
@implements("2026-08-07", "720.3d")
def shuffle_omen_away(game: Game, spell: GameObject) -> bool:
    if is_omen := "omen" in spell.printed.subtypes:
        effects.apply(
            game, StackItem(spell, spell.controller), Effect("shuffle_in", player="affected")
        )
    return is_omen


@WAYS.add("prototype")
@implements("2026-08-07", "718.3", "702.160a")
def prototype(game: Game, player: Player, card: GameObject) -> list[Way]:
    """Its mana cost is no alternative cost, so one may be paid in its place."""
    found = object_abilities.keywords(game, card, "prototype")
    return [Way("prototype", partial(prototyped, keyword=keyword)) for keyword in found]


@implements("2026-08-07", "718.3a", "718.3b", "718.5")
def prototyped(game: Game, spell: GameObject, keyword: Ability) -> GameObject:
    cost = keyword.cost[0].what
    power, toughness = (n for n in keyword.effects[0].size if isinstance(n, int))
    colors = frozenset(color for letter, color in COLORS.items() if letter in cost)
    spell.printed = spell.printed._replace(
        cost=cost, colors=colors, power=power, toughness=toughness
    )
    return spell


@ahead_of(zones.keep_face)
@implements("2026-08-07", "718.3b", "718.3d", "718.4")
def stays_prototyped(game: Game, spell: GameObject, permanent: GameObject) -> bool:
    """As its copiable values. After any other move it starts again from the card's own."""
    if is_kept := spell.zone == "stack" and spell.printed.has("prototype") and not spell.face_down:
        permanent.printed = spell.printed
    return is_kept
