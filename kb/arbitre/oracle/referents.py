"""Putting what each pronoun stands for in its place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from arbitre.engine.model.phrases import (
    Count,
    Data,
    Filter,
    Pattern,
    Pick,
    Quality,
    Related,
    Selector,
    Several,
    parts_of,
)
from arbitre.oracle.meanings import OTHER, THAT_MUCH, is_player, mentions, narrowed
from arbitre.oracle.mentions import Mention, Mentions, UnclearError, nouns_for

_WITH_AN_AMOUNT = {"damage", "prevented", "gain-life", "lose-life", "create", "roll"}
_WITH_AN_AMOUNT |= {"counters", "remove-counters"}
_NESTED = ("then", "otherwise", "abilities", "token", "cost")
_AFTER = {"battlefield": "permanent"}
_ITS_CONTROLLER = Related("controller", "attached")
_OTHERS_REVEALED = Filter((OTHER, Quality("token", negated=True)), (), "?done:reveal")
_WHOSE_IT_IS = Related("controller", "that")


@dataclass
class Referents(Mentions):
    free_slots: Iterator[int] = field(default_factory=count)
    picks: dict[int, Pick] = field(default_factory=dict)
    others: dict[Filter, Selector] = field(default_factory=dict)
    """What `other` means in each, which is the same wherever a phrase has repeated it."""
    pinned: dict[str, Selector] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set)
    """The kinds of pronoun in the ability, for which a record must be kept."""
    put_back: tuple[Selector, ...] = ()
    """Those of `taken` that were put in a library."""
    tested: Selector | None = None
    """What `it` was in the condition just before."""

    def settled(self, whole: Any, is_target: bool = False) -> Any:
        if isinstance(whole, str):
            if whole.startswith("?") and "#" in whole and whole not in self.pinned:
                self.pinned[whole] = self.meaning(whole.partition("#")[0])
            return self.pinned.get(whole) or self.meaning(whole) if whole[:1] == "?" else whole
        if isinstance(whole, tuple):
            return tuple(self.settled(part, is_target) for part in whole)
        if isinstance(whole, Pick):
            if whole.slot not in self.picks:
                by = "you" if whole.by == "doer" else whole.by
                pick = self.parts(replace(whole, by=by), whole.targeted)
                self.picks[whole.slot] = self._less_those_put_back(pick)
            return self.picks[whole.slot]
        if isinstance(whole, Several) and any(map(_is_named, whole.parts)):
            reader, parts = replace(self), []
            for part in whole.parts:
                parts.append(reader.settled(part))
                reader.note(parts[-1])
            return Several(tuple(parts))
        if whole == THAT_MUCH:
            if self.quantity is None:
                raise UnclearError("that many")
            return self.quantity
        if whole == _OTHERS_REVEALED:
            return self.meaning("?rest")
        if isinstance(whole, Filter) and OTHER in whole.qualities:
            if is_target or whole not in self.others:
                self.others[whole] = self.other_than(whole, is_target)
            other = replace(OTHER, of=self.others[whole])
            settled = (other if each == OTHER else self.settled(each) for each in whole.qualities)
            return Filter(tuple(settled), whole.zones, self.settled(whole.among))
        return self.parts(whole, is_target) if isinstance(whole, Data) else whole

    def _less_those_put_back(self, pick: Pick) -> Pick:
        """One of them that went on the top or the bottom has not moved, yet is used up."""
        group = getattr(pick.options, "among", None)
        used = [part for whole, part in self.taken if whole == group and part in self.put_back]
        if not (used and isinstance(pick.options, Filter)):
            return pick
        left = Quality("is", of=Several(tuple(used)), negated=True)
        return replace(pick, options=narrowed(pick.options, left))

    def parts(self, whole: Any, is_target: bool = False) -> Any:
        names = (name for name in whole.__match_args__ if name not in _NESTED)
        old = {name: part for name in names if (part := getattr(whole, name))}
        new = {name: self.settled(part, is_target) for name, part in old.items()}
        return whole if new == old else replace(whole, **new)

    def condition(self, condition: Any) -> Any:
        """What it is about is then what `it` means."""
        is_about_it = mentions(condition, "?it")
        if is_about_it and self.tested:
            self.note(self.tested)
        about = [p for p in parts_of(condition, ("qualities", "events")) if _is_subject(p)]
        if Quality("put-there", of="self") in parts_of(condition):
            about.append("self")
        settled = self.settled(condition)
        for each in [self.settled(part) for part in about]:
            self.note(each)
        return settled

    def new_slot(self) -> int:
        return next(self.free_slots)

    def note_events(self, when: tuple[Pattern, ...]) -> None:
        """Of several events, a pronoun can only mean what has the same part in each."""
        roles = [(each.player, each.other, each.subject, each.source) for each in when]
        if len(set(roles)) == 1:
            self._note_event(when[0])
        elif len({tuple((p is None, is_player(p)) for p in each) for each in roles}) == 1:
            is_mixed = len({each.subject == "self" for each in when}) > 1
            self._note_event(replace(when[0], subject=Filter((), ())) if is_mixed else when[0])
        elif roles and all("self" in each for each in roles):
            self.note("self")

    def _note_event(self, pattern: Pattern) -> None:
        """Its grammatical subject comes last, for `it`."""
        if pattern.kind == "state" and "self" in parts_of(pattern.condition, ("qualities",)):
            self.note("self")
        if pattern.kind == "target" and "spell" in pattern.tags and "?spell" in self.asked:
            self.objects += (Mention("that-source", frozenset({"spell"}), False),)
        parties = {
            "that-player": ("player", pattern.player),
            "that-other": ("other", pattern.other),
            "that": ("subject", pattern.subject),
            "that-source": ("source", pattern.source),
        }
        for word, (role, party) in parties.items():
            if party == "self":
                self.note("self")
            elif party is not None and party != "you":
                is_plural = pattern.once and pattern.per != role and not pattern.nth
                nouns = nouns_for(party)
                if nouns and pattern.kind in ("move", "cast") and role == "subject":
                    nouns |= {
                        "spell" if pattern.kind == "cast" else _AFTER.get(pattern.zone, "card")
                    }
                mention = Mention(word, nouns, is_plural and not isinstance(party, str))
                if is_player(party):
                    self.note("attached" if party == _ITS_CONTROLLER else None)
                    self.players += (mention._replace(is_plural=False),)
                else:
                    self.note_whose(word, party)
                    self.objects += (mention,)
        named = [each for each in self.players if str(each.selector).startswith("that")]
        if named:
            # A player that the event names comes before one who only controls something in it.
            self.players += (named[-1]._replace(scope="unclear" if named[1:] else ""),)
        elif pattern.kind == "attack" or (pattern.kind, pattern.zone) == ("move", "battlefield"):
            # That player is who controlled it then, whoever has gained control of it since.
            self.players = tuple(
                each._replace(selector="that-player") if each.selector == _WHOSE_IT_IS else each
                for each in self.players
            )
        if pattern.kind in _WITH_AN_AMOUNT:
            self.quantity = THAT_MUCH
        elif pattern.once and pattern.per != "subject":
            self.quantity = Count("number", "that")


def _is_named(part: Selector) -> bool:
    """Whether the rest of a list may speak of it."""
    return isinstance(part, Pick) or part == "attached"


def _is_subject(part: Any) -> bool:
    if isinstance(part, str):
        return part in ("self", "attached") or (part.startswith("?") and ":" not in part)
    return isinstance(part, Pick) and part.targeted
