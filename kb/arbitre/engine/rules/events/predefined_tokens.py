"""The tokens that the rules define."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, Face, keyword, static
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality

_TAP, _SACRIFICE = Effect("tap_symbol"), Effect("sacrifice")
_ONE, _TWO = Effect("pay_mana", what="{1}"), Effect("pay_mana", what="{2}")
_ANY_COLOR = Effect("add_mana", "you", 1, words=("{W}", "{U}", "{B}", "{R}", "{G}"))
_DRAW, _SCRY = Effect("draw", "you", 1), Effect("scry", "you", 1)
_YOURS, _OWNED = Quality("controller", of="you"), Quality("owner", of="you")
_CREATURE = Quality("type", "creature")
_DISCARD = Effect("discard", Pick(Filter((_OWNED,), ("hand",)), 1))
_BASIC = Filter((Quality("type", "basic"), Quality("type", "land"), _OWNED), ("library",))
_FOUND = Pick(_BASIC, 1, topic="found")
_FETCH = (
    Effect("search", _FOUND, to="you"),
    Effect("put_onto_battlefield", _FOUND, words=("tapped",)),
    Effect("shuffle", "you"),
)
_GROW = Effect("put_counters", Pick(Filter((_CREATURE,)), 1, True), 1, "+1/+1")
_EXPLORE = Effect("explore", Pick(Filter((_CREATURE, _YOURS)), 1, True))
_BOOST = static(Effect("boost", "attached", size=(1, 1)))
_ONE_ONE = Effect("set_size", "attached", size=(1, 1))
_ENCHANTMENTS = Count("number", Filter((Quality("type", "enchantment"), _YOURS)))
_ATTACKS = (Pattern("attack", "self"),)
_IS_SMALL = Count("at-most", parts=(Count("toughness", "self"), 3))
_MATURES = Ability(
    "triggered", (Effect("put_counters", amount=1, what="+1/+1"),), (), _ATTACKS, _IS_SMALL
)
_CURSES = Ability(
    "triggered",
    (Effect("lose_life", Filter((Quality("opponent"),), ("player",)), 1),),
    when=(Pattern("move", "self", origin="battlefield", zone="graveyard"),),
)


def _spent(
    subtype: str, cost: list[Effect], *does: Effect, kind: str = "artifact", timing: str = ""
) -> Face:
    """One that is sacrificed for its effect."""
    limits = (timing,) if timing else ()
    ability = Ability("activated", does, (*cost, _SACRIFICE), limits=limits, text=subtype.title())
    return Face(subtype.title(), types=(kind,), subtypes=(subtype,), abilities=(ability,))


def _role(name: str, *abilities: Ability) -> Face:
    enchant = Ability("keyword", keyword="enchant", about=Filter((_CREATURE,)))
    return Face(name, "", (), ("enchantment",), ("aura", "role"), (), (enchant, *abilities))


def _gives(ability: Ability) -> Ability:
    return static(Effect("grant", "attached", abilities=(ability,)))


PREDEFINED = {
    "treasure": ("111.10a", _spent("treasure", [_TAP], _ANY_COLOR)),
    "food": ("111.10b", _spent("food", [_TWO, _TAP], Effect("gain_life", "you", 3))),
    "gold": ("111.10c", _spent("gold", [], _ANY_COLOR)),
    "walker": (
        "111.10d",
        Face("Walker", "", (), ("creature",), ("zombie",), ("black",), size=(2, 2)),
    ),
    "shard": ("111.10e", _spent("shard", [_TWO], _SCRY, _DRAW, kind="enchantment")),
    "clue": ("111.10f", _spent("clue", [_TWO], _DRAW)),
    "blood": ("111.10g", _spent("blood", [_ONE, _TAP, _DISCARD], _DRAW)),
    "cursed role": ("111.10j", _role("Cursed", static(_ONE_ONE))),
    "monster role": ("111.10k", _role("Monster", _BOOST, _gives(keyword("trample")))),
    "royal role": (
        "111.10m",
        _role("Royal", _BOOST, _gives(Ability("keyword", cost=(_ONE,), keyword="ward"))),
    ),
    "sorcerer role": (
        "111.10n",
        _role("Sorcerer", _BOOST, _gives(Ability("triggered", (_SCRY,), when=_ATTACKS))),
    ),
    "virtuous role": (
        "111.10p",
        _role("Virtuous", static(Effect("boost", "attached", size=(_ENCHANTMENTS,) * 2))),
    ),
    "wicked role": ("111.10q", _role("Wicked", _BOOST, _CURSES)),
    "young hero role": ("111.10r", _role("Young Hero", _gives(_MATURES))),
    "map": ("111.10s", _spent("map", [_ONE, _TAP], _EXPLORE, timing="sorcery")),
    "lander": ("111.10u", _spent("lander", [_TWO, _TAP], *_FETCH)),
    "mutagen": ("111.10v", _spent("mutagen", [_ONE, _TAP], _GROW, timing="sorcery")),
}
"""By the words for it, each with its rule."""
