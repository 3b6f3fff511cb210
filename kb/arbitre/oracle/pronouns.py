"""Going through an ability in reading order, to settle `it`, `that creature` and `that many`."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, cast

from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.phrases import ALL, Count, Pick, Result, parts_of
from arbitre.oracle.instructions import InstructionReader
from arbitre.oracle.meanings import (
    THAT_MUCH,
    Effects,
    as_chosen,
    is_player,
    mentions,
    pronouns_in,
    swapped,
    times,
)
from arbitre.oracle.mentions import (
    ConditionalError,
    Mention,
    Mentions,
    UnclearError,
    is_of_event,
    nouns_for,
)

_BY_CHANCE = ("flip", "roll", "clash")
"""`If you lose the flip` is only for a player who has flipped."""
_ADDING_UP = ("gain_life", "lose_life", "damage", "put_counters")
_BRANCHING = ("if", "may", "once_a_turn")


@dataclass
class Reader(InstructionReader):
    """The lines of a spell share one."""

    def effects(self, effects: Effects) -> Effects:
        """A sentence about what a branch brought up belongs to that branch."""
        start, done, unsure = self._state(), list[Effect](), list[Pick]()
        for place, effect in enumerate(effects):
            known = set(self.picks)
            try:
                done.append(_as_chosen(self.effect(effect), unsure))
                unsure += _chosen_within(done[-1], known)
            except ConditionalError:
                last = effects[place - 1]
                if not place or last.verb not in _BRANCHING or last.otherwise:
                    raise
                if _may_stand_alone(effect, last):
                    raise
                vars(self).update(start)
                longer = replace(last, then=(*last.then, effect))
                return self.effects((*effects[: place - 1], longer, *effects[place + 1 :]))
        return tuple(done)

    def _state(self) -> dict[str, Any]:
        return {**vars(self), "picks": dict(self.picks), "pinned": dict(self.pinned)}

    def effect(self, effect: Effect) -> Effect:
        if effect.verb in _BRANCHING:
            return self._branches(effect)
        self.tested = None
        if effect.verb in ("modes", "one_of", "villainous_choice", "results_table"):
            return self._options(effect)
        if effect.verb == "for_each":
            return self._for_each(effect)
        if effect.verb == "at_once":
            return self._at_once(effect)
        if effect.verb in ("unless_pays", "sequence"):
            effect = replace(effect, then=self.effects(effect.then))
            cost = replace(self).effects(effect.cost)
            return cast(Effect, replace(self.parts(effect), cost=cost))
        return self._inner(self.instruction(effect))

    def _branches(self, effect: Effect) -> Effect:
        effect = replace(effect, player=self.settled(effect.player))
        self.note(effect.player)
        if "instead" in effect.words:
            return self._instead(effect)
        if "trailing" in effect.words:
            return self._trailing(effect)
        tested = mentions(effect.condition, "?it")
        effect = replace(effect, condition=self.condition(effect.condition))
        before, otherwise = replace(self), replace(self)
        effect = replace(effect, cost=self.effects(effect.cost), then=self.effects(effect.then))
        self._leave(before, is_certain=bool(effect.cost))
        self.tested = before.meaning("?it") if tested else None
        return replace(effect, otherwise=otherwise.effects(effect.otherwise))

    def _instead(self, effect: Effect) -> Effect:
        effect = replace(effect, otherwise=self.effects(effect.otherwise))
        if "trailing" not in effect.words:
            effect = replace(effect, condition=replace(self).settled(effect.condition))
            return replace(effect, then=self._alternative(effect))
        then = self._alternative(effect)
        return replace(effect, then=then, condition=self.condition(effect.condition))

    def _alternative(self, effect: Effect) -> Effects:
        """What either way makes, nothing later can speak of."""
        then = self.effects(effect.then)
        made = (e._replace(scope="unclear") if _is_own(e) else e for e in self.objects)
        self.objects, self.deeds, self.quantity = tuple(made), (), None
        return then

    def _trailing(self, effect: Effect) -> Effect:
        before = replace(self)
        effect = replace(effect, then=self.effects(effect.then))
        said = self.objects[len(before.objects) :]
        reader = replace(self, objects=(*before.objects, *(e for e in said if not _is_own(e))))
        rivals = {each.selector for each in reader.objects}
        if mentions(effect.condition, "?it") and {"self"} < rivals and said:
            raise UnclearError("it")
        condition = reader.condition(effect.condition)
        return replace(effect, condition=condition, otherwise=self.effects(effect.otherwise))

    def _leave(self, before: Mentions, is_certain: bool) -> None:
        """After `if you do`, a sentence about the same things surely goes on from it."""
        known = {each.selector for each in (*before.objects, *before.players)}

        def scoped(mention: Mention) -> Mention:
            is_clear = is_certain or mention.selector not in known
            return mention._replace(scope="conditional" if is_clear else "unclear")

        self.objects = (*before.objects, *map(scoped, self.objects[len(before.objects) :]))
        new = (each for each in self.players if each.selector not in known)
        self.players = (*before.players, *map(scoped, new))
        self.deeds = tuple(
            (
                verb,
                scoped(each) if verb in _BY_CHANCE and (verb, each) not in before.deeds else each,
            )
            for verb, each in self.deeds
        )

    def _options(self, effect: Effect) -> Effect:
        effect, options = cast(Effect, self.parts(effect)), []
        self.note(effect.player)
        for option in effect.then:
            options.append(replace(self).effect(option))
        if effect.verb != "one_of" or effect.then[0].subject != effect.then[-1].subject:
            self.objects, self.players, self.quantity = (), (), None
        return replace(effect, then=tuple(options))

    def _for_each(self, effect: Effect) -> Effect:
        subject, before = self.settled(effect.subject), replace(self)
        one = Mention("each", nouns_for(subject), False)
        # After `target creature` and `for each Elf`, `that creature` may be either.
        is_rival = "creature" in one.nouns and not mentions(subject, "creature")
        if is_rival and self.objects and mentions(effect.then, "?creature"):
            raise UnclearError("that creature")
        if is_player(subject):
            self.players += (one,)
        else:
            self.objects += (one,)
        effect = self._inner(replace(effect, subject=subject))
        said = self.objects[len(before.objects) :]
        plural = (e._replace(is_plural=True, scope="") for e in said if _is_own(e))
        self.objects, self.players, self.taken = before.objects, before.players, before.taken
        self.note(subject)
        self.objects += tuple(plural)
        return _multiplied(effect) if all(map(_adds_up, effect.then)) else effect

    def _at_once(self, effect: Effect) -> Effect:
        """No one part's result stands for all that was made."""
        known, done = len(self.objects), len(self.deeds)
        effect = replace(effect, then=self.effects(effect.then))
        said = self.objects[known:]
        made = (e._replace(scope="unclear") if isinstance(e.selector, Result) else e for e in said)
        self.objects = (*self.objects[:known], *made)
        self.deeds = (
            *self.deeds[:done],
            *((verb, each._replace(scope="unclear")) for verb, each in self.deeds[done:]),
        )
        return effect

    def _inner(self, effect: Effect) -> Effect:
        if not (effect.verb == "later" or effect.cost or effect.then or effect.otherwise):
            return effect
        abilities = effect.abilities
        if effect.verb == "later":
            abilities = tuple(map(self._delayed, abilities))
        inner = {
            name: self.effects(getattr(effect, name)) for name in ("cost", "then", "otherwise")
        }
        return replace(effect, abilities=abilities, **cast(Any, inner))

    def ability(self, ability: Ability) -> Ability:
        self.kind = ability.kind
        self.asked = {re.split("[:#]", each)[0] for each in pronouns_in(ability)}
        self.asked |= {"?many"} if mentions(ability, THAT_MUCH) else set()
        cost = self.effects(ability.cost)
        self.note_events(ability.when)
        return self._body(replace(ability, cost=cost))

    def _delayed(self, ability: Ability) -> Ability:
        """One that waits for an event of its own can no longer speak of its maker's."""
        when = self.settled(ability.when)
        if any(each.kind != "step" for each in when):
            self.objects = tuple(each for each in self.objects if not is_of_event(each.selector))
            self.players = tuple(each for each in self.players if not is_of_event(each.selector))
            self.note_events(when)
        settled = self._body(replace(ability, when=when))
        # Nothing shows whether a later sentence about them is for now or for then.
        self.objects, self.players = (), ()
        return settled

    def _body(self, ability: Ability) -> Ability:
        is_trailing = ability.kind == "static" and bool(pronouns_in(ability.condition))
        effects = self.effects(ability.effects) if is_trailing else None
        condition = self.condition(ability.condition)
        return replace(
            ability, condition=condition, effects=effects or self.effects(ability.effects)
        )


def _chosen_within(effect: Effect, known: set[int]) -> list[Pick]:
    """What is chosen in a branch or a loop, which may not be followed at all."""
    if effect.verb not in (*_BRANCHING, "for_each"):
        return []
    inner = parts_of((effect.cost, effect.then, effect.otherwise))
    picks = (each for each in inner if isinstance(each, Pick))
    return [e for e in picks if not (e.targeted or e.slot in known or e.least == ALL)]


def _as_chosen(effect: Effect, picks: list[Pick]) -> Effect:
    """Later words mean whatever was chosen, and never have it chosen now."""
    for each in picks:
        effect = swapped(effect, each, as_chosen(each))
    return effect


def _adds_up(effect: Effect) -> bool:
    """Whether it is the very same for each, with nothing to choose."""
    is_fixed_mana = effect.verb == "add_mana" and len(effect.words) == 1 and not effect.what
    is_chosen = any(isinstance(part, Pick) and not part.targeted for part in parts_of(effect))
    is_same = isinstance(effect.amount, int) and not is_chosen and not mentions(effect, "each")
    return is_same and (effect.verb in _ADDING_UP or is_fixed_mana)


def _multiplied(for_each: Effect) -> Effect:
    """`For each Elf, you gain 1 life` is one gain of life."""
    number = Count("number", for_each.subject)
    parts = (replace(each, amount=times(each.amount or 0, number)) for each in for_each.then)
    return Effect("sequence", then=tuple(parts))


def _may_stand_alone(effect: Effect, branch: Effect) -> bool:
    """A target is there to be spoken of even if the branch that names it is not followed."""
    if effect.verb == "copy_spell":
        return branch.verb == "may" and not branch.cost
    has_target = any(isinstance(part, Pick) and part.targeted for part in parts_of(branch.then))
    is_about_it = any(not each.startswith("?done") for each in pronouns_in(effect.condition))
    return effect.verb == branch.verb == "if" and has_target and not is_about_it


def _is_own(mention: Mention) -> bool:
    """Whether an instruction made or chose it."""
    selector = mention.selector
    return isinstance(selector, Result) or (isinstance(selector, Pick) and not selector.targeted)


def settle(ability: Ability, free_slot: int, reader: Reader | None = None) -> Ability | None:
    """None if a pronoun is unclear."""
    if ability.kind == "keyword" and ability == keyword(ability.keyword):
        return ability
    reader = reader or Reader()
    reader.free_slots = count(free_slot + 1)
    try:
        return reader.ability(ability)
    except UnclearError:
        return None
