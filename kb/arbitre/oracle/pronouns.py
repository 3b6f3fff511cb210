"""What `it`, `that creature` and `that player` stand for."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, cast

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Result,
    Selector,
    parts_of,
    rewritten,
)
from arbitre.oracle.meanings import ALL, Effects, is_player, mentions

CREATING = {"token_copy", "token"}
"""The verbs after which a pronoun means what they made."""
_NESTED = ("then", "otherwise", "abilities", "token", "cost")
_ANY_NOUN = ("card", "permanent", "spell", "token", "source")
_LINKED = Filter((Quality("put-there"),), ("exile",))


class UnclearError(Exception):
    """A pronoun has no one meaning."""


@dataclass
class Mentions:
    """What an ability has spoken of so far, the latest last."""

    free_slot: int
    locks_groups: bool
    objects: list[tuple[Selector, Any]] = field(default_factory=list)
    """Each with the words that described it."""
    players: list[Selector] = field(default_factory=list)
    recalls_exile: bool = False
    exiled: Selector | None = None
    """What it has exiled. Failing that, `the exiled card` is one that a linked ability exiled."""

    def meaning(self, part: Any) -> Any:
        if isinstance(part, Pick) and part.by == "doer":
            return replace(part, by="you")
        if not (isinstance(part, str) and part.startswith("?")):
            return part
        if part == "?exiled":
            return self.exiled or _LINKED
        found = self.players if part == "?player" else self._objects_called(part[1:])
        if not found:
            raise UnclearError(part)
        return found[-1]

    def _objects_called(self, noun: str) -> list[Selector]:
        if noun in ("it", "them"):
            return [each for each, _ in self.objects]
        others = dict(each for each in self.objects if each[0] != "self")
        if noun == "other":
            return list(others) or [each for each, _ in self.objects]
        named = [each for each, words in others.items() if noun in parts_of(words)]
        return named or (list(others) if noun in _ANY_NOUN or len(others) == 1 else [])

    def note(self, selector: Selector | None, words: Any = None) -> None:
        if selector is None or selector == "you":
            return
        if is_player(words or selector):
            self.players.append(selector)
        else:
            self.objects.append((selector, words or selector))

    def note_event(self, pattern: Pattern) -> None:
        """Its grammatical subject comes last, for `it`."""
        parties = {
            "that-player": pattern.player,
            "that-other": pattern.other,
            "that": pattern.subject,
            "that-source": pattern.source,
        }
        if pattern.subject and mentions(pattern.subject, "controller"):
            self.players.append(Related("controller", "that"))
        for word, party in parties.items():
            if party is not None and party != "you":
                self.note("self" if party == "self" else word, party)

    def settled(self, whole: Any) -> Any:
        return rewritten(whole, self.meaning, _NESTED)

    def condition(self, condition: Any) -> Any:
        condition = self.settled(condition)
        for part in parts_of(condition, ("qualities",)):
            if part in ("self", "attached") or (isinstance(part, Pick) and part.targeted):
                self.note(part)
        return condition

    def effects(self, effects: Effects) -> Effects:
        return tuple(map(self.effect, effects))

    def effect(self, effect: Effect) -> Effect:
        if effect.verb in ("if", "may", "modes", "sequence", "once_a_turn"):
            return self._branches(effect)
        parties = {n: self.settled(getattr(effect, n)) for n in ("source", "player", "subject")}
        effect = replace(effect, **{**parties, "subject": self._locked(effect, parties["subject"])})
        has_subject = effect.verb not in CREATING and not (effect.when and effect.subject == "self")
        subject = effect.subject if has_subject else None
        self.note(effect.player)
        earlier = list(self.objects)
        self.note(effect.source or subject)
        if effect.source and is_player(subject):
            self.note(subject)
        effect = replace(self.settled(replace(effect, to=None)), to=effect.to)
        self.objects = earlier
        effect = replace(effect, to=self.settled(effect.to))
        self.note(effect.to)
        self.note("each" if effect.verb == "for_each" else subject, subject)
        if effect.verb in ("exile", "exile_until") and subject != "self" and self.recalls_exile:
            effect = replace(effect, slot=effect.slot or self._slot())
            self.exiled = Result(effect.slot)
        if effect.verb in CREATING:
            effect = replace(effect, slot=self._slot())
            self.note(Result(effect.slot), ("token", *(effect.token.types if effect.token else ())))
        return self._inner(effect)

    def _branches(self, effect: Effect) -> Effect:
        player = self.settled(effect.player)
        self.note(player)
        if "trailing" in effect.words:
            effect = replace(effect, then=self.effects(effect.then))
        return self._inner(
            replace(effect, player=player, condition=self.condition(effect.condition))
        )

    def _inner(self, effect: Effect) -> Effect:
        abilities = effect.abilities
        if effect.verb == "later":
            abilities = tuple(map(self._delayed, abilities))
        inner = {
            name: self.effects(getattr(effect, name)) for name in ("cost", "then", "otherwise")
        }
        return replace(effect, abilities=abilities, **cast(Any, inner))

    def _locked(self, effect: Effect, subject: Selector) -> Selector:
        """A later `them` means these very objects, whatever has become of them."""
        is_top = isinstance(subject, Related) and subject.kind == "top"
        is_group = isinstance(subject, Filter) and not is_player(subject) and self.locks_groups
        if (is_top or is_group) and effect.verb != "for_each":
            return Pick(subject, self._slot(), least=ALL, most=ALL)
        return subject

    def _slot(self) -> int:
        self.free_slot += 1
        return self.free_slot

    def ability(self, ability: Ability) -> Ability:
        cost = self.effects(ability.cost)
        self._note_events(ability.when)
        return self._body(replace(ability, cost=cost))

    def _note_events(self, when: tuple[Pattern, ...]) -> None:
        """Of several events, a pronoun can only mean what has the same part in each."""
        roles = [(each.player, each.other, each.subject, each.source) for each in when]
        if len(set(roles)) == 1:
            self.note_event(when[0])
        elif len({tuple((p is None, is_player(p)) for p in each) for each in roles}) == 1:
            is_mixed = len({each.subject == "self" for each in when}) > 1
            self.note_event(replace(when[0], subject=Filter()) if is_mixed else when[0])
        elif roles and all("self" in each for each in roles):
            self.note("self")

    def _delayed(self, ability: Ability) -> Ability:
        """One that waits for an event of its own can no longer speak of its maker's."""
        when = self.settled(ability.when)
        if any(each.kind != "step" for each in when):
            self.objects = [each for each in self.objects if not _is_of_event(each[0])]
            self.players = [each for each in self.players if not _is_of_event(each)]
            self._note_events(when)
        settled = self._body(replace(ability, when=when))
        # Nothing shows whether a later sentence about them is for now or for then.
        self.objects, self.players = [], []
        return settled

    def _body(self, ability: Ability) -> Ability:
        condition = self.condition(ability.condition)
        return replace(ability, condition=condition, effects=self.effects(ability.effects))


def _is_of_event(selector: Selector) -> bool:
    return any(isinstance(part, str) and part.startswith("that") for part in parts_of(selector))


def settle(ability: Ability, free_slot: int, earlier: Mentions | None = None) -> Ability | None:
    """None if a pronoun is unclear. The lines of a spell share what they have mentioned."""
    locks = ability.kind != "static" and mentions(ability.effects, "?them")
    so_far = earlier or Mentions(free_slot, locks)
    so_far.locks_groups = locks
    so_far.recalls_exile = earlier is not None or mentions(ability, "?exiled")
    try:
        return so_far.ability(ability)
    except UnclearError:
        return None
