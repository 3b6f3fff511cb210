"""The ways in which a card may be cast: as what, from where, and for what cost."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.game import Game
from arbitre.engine.model.hooks import Registry, hook
from arbitre.engine.model.phrases import Filter, Related
from arbitre.engine.model.state import ContinuousEffect, GameEvent, GameObject, Player
from arbitre.engine.rules.events import patterns
from arbitre.engine.rules.layers import continuous
from arbitre.engine.rules.objects import characteristics, selectors
from arbitre.engine.rules.stack import effects


class Way(NamedTuple):
    """A form for the spell, a permission, an alternative cost, or several of those at once."""

    name: str = ""
    """What a step's `using` calls it, and what the spell remembers in `StackItem.paid`."""
    become: Callable[[Game, GameObject], object] | None = None
    """It gives the spell to be the characteristics of another face, or of none."""
    zone: str = ""
    """The zone from which it lets the card be cast."""
    cost: tuple[Effect, ...] | None = None
    """An alternative cost."""
    extra: tuple[Effect, ...] = ()
    """An additional cost."""
    effect: ContinuousEffect | None = None
    """The effect that offers it."""


Proposal = tuple[Way, ...]
"""At most one form, one permission and one alternative cost."""
WAYS: Registry[Callable[[Game, Player, GameObject], Sequence[Way]]] = Registry()
"""Those that rules give. Card text and most keywords use the verb `may_cast`: see `offered_by`."""
effects.RULE_CHANGES.update(("may_cast", "next_spell"))


def offered_by(effect: ContinuousEffect, card: GameObject) -> Way:
    """Its `subject` is the cards, `to` the spells, and `then` what it does to such a spell.

    Its words say that it `permits` casting from where the card is, playing a `land` too, that its
    cost is paid `instead`, that it gives `flash`, or that it serves only `once-a-turn`, as a
    `sorcery`, or on a `later-turn`.
    """
    how, name, cost = effect.instruction, effect.instruction.what, effect.instruction.cost
    zone = card.zone if "permits" in how.words else ""
    if "instead" in how.words:
        return Way(name or ("alternative" if cost else "free"), None, zone, cost, (), effect)
    return Way(name, None, zone, None, cost, effect)


def offers(game: Game, player: Player, card: GameObject) -> Iterator[Way]:
    if card.zone == "battlefield":
        # An effect that was to exile it, and then let it be cast, has left it where it was.
        return
    for effect in continuous.in_force(game, "may_cast"):
        who = selectors.matches(game, effect.origin, effect.instruction.player, player)
        if who and _is_about(game, effect, card) and not _must_wait(game, effect, card):
            yield offered_by(effect, card)


def _is_about(game: Game, effect: ContinuousEffect, card: GameObject) -> bool:
    """Nobody need know the top card of a library to cast a card that is elsewhere."""
    subject = effect.instruction.subject
    among = subject.among if isinstance(subject, Filter) else subject
    is_on_top = isinstance(among, Related) and effect.subjects is None
    return not (is_on_top and card.zone != "library") and continuous.applies_to(game, effect, card)


def _must_wait(game: Game, effect: ContinuousEffect, card: GameObject) -> bool:
    if "later-turn" in effect.instruction.words:
        return any(event.becomes is card for event in game.history)
    uses = (event.replaced_by for event in game.history if event.kind == "permission-used")
    return "once-a-turn" in effect.instruction.words and (effect.key,) in uses


def note_use(game: Game, effect: ContinuousEffect, player: Player) -> None:
    game.history += (GameEvent("permission-used", player, player, replaced_by=(effect.key,)),)


def may_play_land(game: Game, player: Player, card: GameObject) -> bool:
    if not characteristics.is_a(game, card, "land"):
        return False
    if card.zone == "hand" and card.owner is player:
        return True
    for way in sorted(offers(game, player, card), key=_is_limited):
        if way.effect and says((way,), "land"):
            note_use(game, way.effect, player)
            return True
    return False


def spell_to_be(game: Game, player: Player, card: GameObject, ways: Proposal) -> GameObject:
    spell = game.renewed(card, "stack", player)
    for become in filter(None, (way.become for way in ways)):
        become(game, spell)
    return spell


def proposals(game: Game, player: Player, card: GameObject, given: Way | None) -> list[Proposal]:
    """The plainest first. `given` is the permission of an effect that has it cast right now."""
    found = [way for source in WAYS.values() for way in source(game, player, card)]
    found = [w for w in (*found, *offers(game, player, card)) if w.zone in ("", card.zone)]
    from_hand = [Way(zone="hand")] * (card.zone == "hand" and card.owner is player)
    permissions = [given] if given else from_hand + [w for w in found if w.zone and not w.become]
    forms = [way for way in found if way.become and not way.zone]
    prices = [way for way in found if not way.become and not way.zone]
    whole = [way for way in found if way.become and way.zone and not given]
    bases = [*product([None, *forms], permissions), *((way, None) for way in whole)]
    combined = (tuple(filter(None, (*base, price))) for base in bases for price in [None, *prices])
    possible = [ways for ways in combined if is_possible(game, player, card, ways)]
    return sorted(possible, key=lambda ways: (len(names(ways)), any(map(_is_limited, ways))))


def _is_limited(way: Way) -> bool:
    return way.effect is not None and "once-a-turn" in way.effect.instruction.words


def names(ways: Proposal) -> list[str]:
    return [way.name for way in ways if way.name]


def is_called(ways: Proposal, using: str) -> bool:
    wanted = {name.strip().casefold() for name in using.split("+")} - {""}
    return wanted <= set(map(str.casefold, names(ways) or ["normally"]))


def price(ways: Proposal) -> list[object]:
    return [(way.cost, way.extra) for way in ways if way.cost is not None or way.extra]


def is_possible(game: Game, player: Player, card: GameObject, ways: Proposal) -> bool:
    if has_two_alternative_costs(game, ways) or is_ruled_out(game, card, ways):
        return False
    if not any(way.become or way.effect for way in ways):
        return not characteristics.is_a(game, card, "land")
    spell = spell_to_be(game, player, card, ways)
    is_land = characteristics.is_a(patterns.seeing(game, spell), spell, "land")
    return not is_land and suits_the_spell(game, spell, effects_of(ways))


def effects_of(ways: Proposal) -> tuple[ContinuousEffect, ...]:
    return tuple(way.effect for way in ways if way.effect)


@hook
def is_ruled_out(game: Game, card: GameObject, ways: Proposal) -> bool:
    """By a rule for cards of its layout."""
    return False


@implements("2026-08-07", "118.9a")
def has_two_alternative_costs(game: Game, ways: Proposal) -> bool:
    return sum(way.cost is not None for way in ways) > 1


@implements("2026-08-07", "601.3e")
def suits_the_spell(game: Game, spell: GameObject, offered: Sequence[ContinuousEffect]) -> bool:
    """A permission looks at the spell that the card would be, not at the card."""
    return all(
        selectors.matches(patterns.seeing(game, spell), effect.origin, effect.instruction.to, spell)
        for effect in offered
        if effect.instruction.to
    )


def says(ways: Proposal, word: str) -> bool:
    return any(word in effect.instruction.words for effect in effects_of(ways))
