"""Format 1's objects and effects, as the card data that the engine plays."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from arbitre.engine.model.abilities import Ability, Card, Effect, Face, keyword, static
from arbitre.engine.model.format_1 import Description, Instruction, Whom
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Filter,
    Label,
    Pattern,
    Pick,
    Quality,
    Related,
    Result,
    Selector,
    Several,
)
from arbitre.engine.model.scenario import Entry

_CREATURE, _YOURS = Quality("type", "creature"), Quality("controller", of="you")
_PLAYERS = Filter(zones=("player",))
_OPPONENTS = Filter((Quality("opponent"),), ("player",))
_DAMAGEABLE = (Filter((Quality("type", kind),)) for kind in ("creature", "planeswalker", "battle"))
GROUPS: dict[Whom, Selector] = {
    "anything": Filter(zones=("player", "battlefield")),
    "each-player": _PLAYERS,
    "each-opponent": _OPPONENTS,
    "each-creature": Filter((_CREATURE,)),
    "other-creatures": Filter((_CREATURE, Quality("is", of="self", negated=True))),
    "your-creatures": Filter((_CREATURE, _YOURS)),
    "nontoken-creatures": Filter((_CREATURE, Quality("token", negated=True))),
}
NAMED = (
    *("you", "self", "attached", "target", "second-target", "targets", "that", "that-player"),
    *("active-player", "attacking-player", "defending-player"),
)
TARGETS: dict[str, Selector] = {
    "any": (_ANY := Several((_PLAYERS, *_DAMAGEABLE))),
    "creature": GROUPS["each-creature"],
    "your-creature": GROUPS["your-creatures"],
    "permanent": Filter(),
    "player": _PLAYERS,
    "opponent": _OPPONENTS,
    "teammate": Filter(
        (Quality("is", of="you", negated=True), Quality("opponent", negated=True)), ("player",)
    ),
    "spell": Filter(zones=("stack",)),
    "card": Filter(zones=("graveyard", "exile")),
    "any-by-opponent": _ANY,
}
EVENTS = {
    "enters": Pattern("move", zone="battlefield"),
    "leaves": Pattern("move", origin="battlefield"),
    "dies": Pattern("move", origin="battlefield", zone="graveyard"),
    "attacks": Pattern("attack"),
    "blocks": Pattern("block"),
    "blocked": Pattern("blocked"),
    "blocked-by-creature": Pattern("blocked-by", other=Filter()),
    "cast": Pattern("cast"),
    "gains-life": Pattern("gain-life"),
    "upkeep": Pattern("step", what="upkeep"),
    "end": Pattern("step", what="end"),
}
ABOUT_PLAYERS = ("cast", "gains-life", "upkeep", "end")
_TYPE_LINES = {"aura": ("enchantment", "aura"), "equipment": ("artifact", "equipment")}
_NO_ABILITY = ("world", "anyone-may-activate")
_COMBAT_TEXT = {
    "must-attack": static(Effect("require", what="attack")),
    "not-alone": static(Effect("not_alone", what="attack"), Effect("not_alone", what="block")),
}


def _ability(name: str) -> Ability:
    return _COMBAT_TEXT.get(name) or keyword(name)


@dataclass
class Words:
    """What an ability's words stand for, as its instructions go by."""

    targets: Sequence[Pick] = ()
    that: Selector = "that"
    results: list[Result] = field(default_factory=list)

    def selector(self, whom: Whom) -> Selector:
        own: dict[Whom, Selector] = {
            "target": Several(tuple(self.targets[:1])),
            "second-target": Several(tuple(self.targets[1:2])),
            "targets": Several(tuple(self.targets)),
            "that": self.that,
            "that-player": Related("controller", self.that),
            "owner": Related("owner", "affected"),
        }
        if isinstance(whom, int) or whom in own or whom in GROUPS:
            return own.get(whom) or GROUPS.get(whom, whom)
        return whom if whom in (*NAMED, "an-opponent") else Label(whom)

    def amount(self, amount: int | str | None, of: Whom | None = None) -> Amount | None:
        return Count(amount, of and self.selector(of)) if isinstance(amount, str) else amount

    def effects(self, instructions: Sequence[Instruction]) -> tuple[Effect, ...]:
        return tuple(map(self.effect, instructions))

    def effect(self, old: Instruction) -> Effect:
        subject, amount = self.selector(old.subject), self.amount(old.amount, old.of)
        new = Effect(old.verb, subject, amount, old.what, until=old.until)
        match old.verb:
            case "prevent" | "redirect":
                return self._shield(old, new)
            case "grant":
                return replace(new, abilities=(_ability(old.what),))
            case "boost":
                return replace(new, amount=1 if amount is None else amount)
            case "attach":
                return Effect("attach", to=subject)
            case "sacrifice":
                return replace(new, verb="sacrifice_a_creature")
            case "token":
                token = Face("", types=("creature",), size=old.size)
                return self._with_result(replace(new, player=subject, token=token))
            case "exile" | "put_onto_battlefield":
                return self._with_result(replace(new, player=self.selector(old.under)))
            case "later":
                then = replace(self).effects(old.then)
                return replace(new, abilities=(Ability("triggered", then, when=(EVENTS["end"],)),))
            case "unless_pays":
                words = replace(self, that="each") if old.subject in GROUPS else self
                cost = (Effect("pay_life", amount=amount),)
                return replace(new, cost=cost, then=words.effects(old.then))
        return replace(new, player=self.selector(old.under), then=self.effects(old.then))

    def _shield(self, old: Instruction, new: Effect) -> Effect:
        source = Filter(zones=()) if old.source == "anything" else None
        pattern = Pattern(
            "damage",
            None if old.subject == "anything" else new.subject,
            source=source or (old.source and self.selector(old.source)) or None,
            tags=("combat",) * old.combat,
        )
        return replace(new, when=pattern, to=old.to and self.selector(old.to))

    def _with_result(self, effect: Effect) -> Effect:
        """From here on, `that` is the last object that this exiles or puts onto the battlefield."""
        self.results.append(result := Result(len(self.results) + 1))
        self.that = Related("last", Several((self.that, result)))
        return replace(effect, slot=result.slot)


def entry_for(old: Description) -> Entry:
    kind, *subtypes = _TYPE_LINES.get(old.type, (old.type,))
    supertypes = {"legendary": old.legend, "world": "world" in old.keywords}
    has_own_counters = old.type in ("planeswalker", "battle")
    abilities = [_ability(name) for name in old.keywords if name not in _NO_ABILITY]
    abilities += [static(*Words().effects(old.static)), *_main_ability(old)]
    if old.type == "aura":
        abilities.append(replace(keyword("enchant"), about=TARGETS[old.enchant]))
    # On a creature that starts on the battlefield, `counters` are those that lie on it now.
    if old.counters and not has_own_counters and old.zone not in ("", "battlefield"):
        entering = replace(EVENTS["enters"], subject="self")
        abilities.append(static(Effect("enter_with", "self", old.counters, "+1/+1", when=entering)))
    face = Face(
        old.legend or old.name,
        supertypes=tuple(word for word, has in supertypes.items() if has),
        types=(kind,),
        subtypes=(*subtypes, *filter(None, [old.subtype.lower()])),
        abilities=tuple(abilities),
        size=old.size,
        counters=old.counters,
    )
    return Entry(
        old.name,
        Card((face,)),
        old.seat,
        old.zone,
        controller=old.controller,
        protector=old.protector,
        attached=old.attached,
        tapped=old.tapped,
        counters={} if has_own_counters else {"+1/+1": old.counters},
    )


def _main_ability(old: Description) -> list[Ability]:
    picks = [
        Pick(TARGETS[kind], slot, True, by="an-opponent" if kind == "any-by-opponent" else "you")
        for slot, kind in enumerate(old.targets, 1)
    ]
    words = Words(picks, "that-player" if old.when == "cast" else "that")
    # A target counts even if no instruction speaks of it.
    effects = (Effect("choose", Several(tuple(picks))),) * bool(picks) + words.effects(old.does)
    if not old.is_permanent:
        return [Ability("spell", effects)]
    if old.when:
        whom, event = Words().selector(old.of), EVENTS[old.when]
        when = replace(event, player=whom) if old.when == "cast" else replace(event, subject=whom)
        rich = Count("at-least", parts=(Count("life", "you"), old.if_life)) if old.if_life else None
        return [Ability("triggered", effects, when=(when,), condition=rich)]
    life = Effect("pay_life", amount=words.amount(old.life_cost))
    cost = (Effect("tap_symbol"),) * old.tap_cost + (life,) * bool(old.life_cost)
    limits = {"sorcery": old.sorcery_speed, "anyone": "anyone-may-activate" in old.keywords}
    in_use = tuple(limit for limit, applies in limits.items() if applies)
    return [Ability("activated", effects, cost, limits=in_use)] if old.does else []
