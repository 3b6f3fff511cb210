"""What an ability has spoken of so far, for a pronoun to stand for."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from arbitre.engine.model.phrases import (
    Amount,
    Filter,
    Pick,
    Quality,
    Related,
    Result,
    Selector,
    Several,
    parts_of,
)
from arbitre.engine.model.type_words import PERMANENT_TYPES, SUBTYPES
from arbitre.oracle.meanings import ALL, as_chosen, is_player, is_several

_ZONE_NOUNS = {"battlefield": "permanent", "stack": "spell", "player": "player"}
_PLACES = frozenset({"permanent", "spell", "player", "card"})
_NOT_HIT = frozenset({"card", "spell"})
"""`that permanent or player` is neither of these."""
_GRAVEYARD = ("graveyard",)
UNMOVED = Quality("unmoved")
_EVENT_PARTIES = ("that", "that-other", "that-source")
LINKED = Filter((Quality("put-there"),), ("exile",))


class UnclearError(Exception):
    """A pronoun has no one meaning."""


class ConditionalError(UnclearError):
    """It stands for something that the last `if` or `may` brought up."""


class Mention(NamedTuple):
    selector: Selector
    nouns: frozenset[str]
    """What it may be called. With none, it may be called anything."""
    is_plural: bool | None
    """None if it may be either."""
    scope: str = ""
    """`conditional` if it was brought up in a branch, and `unclear` if it was also before."""
    card: Selector | None = None
    """The card that it was, for a permanent that has just entered."""


def nouns_for(selector: Selector | None) -> frozenset[str]:
    match selector:
        case Pick(options=options):
            return nouns_for(options)
        case Several(parts=parts):
            return frozenset().union(*map(nouns_for, parts))
        case Related(kind="top" | "top-until"):
            return frozenset({"card"})
        case Filter(qualities=qualities, zones=zones):
            found = {_ZONE_NOUNS.get(zone, "card") for zone in zones}
            for each in qualities:
                if each.kind == "token" and (not each.negated or not zones):
                    found.add("card" if each.negated else "token")
                elif each.kind == "type" and not each.negated:
                    found |= {each.word, *(k for k, all in SUBTYPES.items() if each.word in all)}
                elif each.kind == "is" and not each.negated:
                    found |= nouns_for(each.of) - _PLACES
            return frozenset(found)
    return frozenset()


@dataclass
class Mentions:
    """Each list has the latest last."""

    own_nouns: frozenset[str] | None = None
    """What the ability's source may be called, if that is known."""
    objects: tuple[Mention, ...] = ()
    players: tuple[Mention, ...] = ()
    deeds: tuple[tuple[str, Mention], ...] = ()
    """For `destroyed this way`: each verb, with what it happened to."""
    taken: tuple[tuple[Selector, Selector], ...] = ()
    """For `the rest`: each group, with what has been taken from among it."""
    quantity: Amount | None = None
    """What `that many` stands for."""

    def note(self, selector: Selector | None, like: Selector | None = None, *nouns: str) -> None:
        """`like` describes it, if it does not describe itself."""
        if selector is None or selector in ("you", "affected"):
            return
        like = like or selector
        if isinstance(like, Related) and like.kind in ("controller", "owner"):
            is_new = all(each.selector != like.of for each in self.objects)
            if is_new and (like.of in ("attached", "self") or isinstance(like.of, Pick)):
                self.note(like.of)
        is_locked = isinstance(like, Pick) and like.least == ALL
        like = like.options if isinstance(like, Pick) and is_locked else like
        group = like.options if isinstance(like, Pick) else like
        if isinstance(group, Filter) and group.among == "self":
            selector = like = "self"
        elif isinstance(like, Filter) and like.among and like == Filter((), _GRAVEYARD, like.among):
            # `it from your graveyard` is still that card once it has left.
            selector = like = like.among
        elif isinstance(group, Filter) and group.among is not None:
            again = as_chosen(selector) if isinstance(selector, Pick) else selector
            self.taken += ((group.among, again),)
        done = (each for _, each in self.deeds)
        known = (
            each for each in (*done, *self.objects, *self.players) if each.selector == selector
        )
        mention = [Mention(selector, nouns_for(like), is_several(like)), *known][-1]
        mention = mention._replace(nouns=mention.nouns.union(nouns), scope="")
        if is_player(like) or any(each.selector == selector for each in self.players):
            self.players += (mention,)
        else:
            self.note_whose(selector, group)
            self.objects += (mention,)

    def note_whose(self, selector: Selector, group: Selector) -> None:
        """After `a creature an opponent controls`, `that player` is the one who does."""
        for each in group.qualities if isinstance(group, Filter) else ():
            if each.kind in ("controller", "owner") and (each.of == "you") == each.negated:
                is_any = each.negated or isinstance(each.of, Filter)
                whose = Related(each.kind, selector) if is_any or each.of is None else each.of
                self.players += (Mention(whose, frozenset(), is_several(whose)),)

    def meaning(self, pronoun: str) -> Selector:
        kind, _, noun = pronoun[1:].partition(":")
        if kind == "rest":
            return self._rest()
        if kind == "exiled":
            # Failing one that it has exiled, it is one that a linked ability did.
            own = self._called("done", "exile|exile_until")
            return own[-1].selector if own else LINKED
        found = self._called(kind, noun)
        if not found or found[-1].scope == "unclear":
            raise UnclearError(pronoun)
        if found[-1].scope:
            raise ConditionalError(pronoun)
        return found[-1].card if kind == "card" and found[-1].card else found[-1].selector

    def _called(self, kind: str, noun: str) -> list[Mention]:
        several = [each for each in self.objects if each.is_plural is not False]
        match kind:
            case "done":
                return [each for verb, each in self.deeds if verb in noun.split("|")]
            case "done-to-one":
                return [each for each in self._called("done", noun)[-1:] if not each.is_plural]
            case "all-done":
                deeds = self._called("done", noun)
                return deeds if len({each.selector for each in deeds}) == 1 else []
            case "player":
                return [each for each in self.players[-1:] if not each.is_plural]
            case "them" if not noun:
                return several or self._called("player", "")
            case "them":
                return _by_noun(several, noun)
            case "pile":
                gone = {"permanent", "card"}
                return [e for e in several if "placed" not in e.nouns and not gone <= e.nouns]
        single = [each for each in self.objects if not each.is_plural]
        if {"self"} < {each.selector for each in single} and single[-1].selector == "affected":
            return single[-1:] * (kind not in ("it", "other"))
        others = [each for each in single if each.selector != "self"]
        if kind == "recipient":
            maybe_players = [each for each in others if "player" in each.nouns]
            return maybe_players or [each for each in others if not each.nouns & _NOT_HIT]
        if kind in ("it", "other"):
            # After `each creature`, it may be any one of them.
            if any(e.is_plural and _is_group(e.card or e.selector) for e in self.objects[-1:]):
                return []
            return others if others and kind == "other" else single
        return _of_two_in_the_event(_by_noun(others, kind), kind)

    def _rest(self) -> Selector:
        if not self.taken:
            raise UnclearError("the rest")
        group = self.taken[-1][0]
        if any(each.scope for each in [e for e in self.objects if e.selector == group][-1:]):
            raise ConditionalError("the rest")
        taken = Several(tuple(dict.fromkeys(part for whole, part in self.taken if whole == group)))
        return Filter((Quality("is", of=taken, negated=True), UNMOVED), (), group)

    def other_than(self, group: Filter, is_target: bool) -> Selector:
        """What `other` or `another` sets these apart from."""
        nouns = nouns_for(group)
        if nouns == {"player"}:
            return self.meaning("?player") if self.players else "you"
        if "token" in nouns and any(isinstance(e.selector, Result) for e in self.objects[-1:]):
            # It may be the token just created that they are set apart from.
            raise UnclearError("other")
        alike = [e for e in self.objects if e.selector != "self" and _may_be_one(e, nouns)]
        kinds = {each.word for each in group.qualities if each.kind == "type" and not each.negated}
        could_be_itself = self.own_nouns is None or kinds | {"permanent"} <= self.own_nouns
        if not alike and (is_target or not could_be_itself):
            # A target that an earlier instruction has moved is still the one to be set apart.
            aimed = (e for e in self.objects if getattr(e.selector, "targeted", False))
            alike = [e for e in aimed if nouns <= nouns_for(e.selector)]
        if not alike:
            return "self" if is_target or could_be_itself else self._just_named(nouns)
        last = alike[-1].selector
        follows_a_target = is_target and isinstance(last, Pick) and last.targeted
        has_rival = could_be_itself or len({each.selector for each in alike}) > 1
        if has_rival and not (follows_a_target or last == "affected"):
            raise UnclearError("other")
        return (
            Several(tuple(dict.fromkeys(e.selector for e in alike))) if follows_a_target else last
        )

    def _just_named(self, nouns: frozenset[str]) -> Selector:
        """A source that is none of them sets them apart from the permanents last made or named."""
        named = [e for e in self.objects if e.selector != "self" and "permanent" in e.nouns & nouns]
        if not named:
            return "self"
        if named[-1].scope or len({each.selector for each in named}) > 1:
            raise UnclearError("other")
        return named[-1].selector


def _is_group(selector: Selector) -> bool:
    return isinstance(selector, Filter) or (isinstance(selector, Pick) and selector.least == ALL)


def _may_be_one(mention: Mention, nouns: frozenset[str]) -> bool:
    is_new = isinstance(mention.selector, Result)
    is_group = mention.is_plural and not isinstance(mention.selector, Pick | Several)
    if is_new or is_group or ("card" in mention.nouns and "card" not in nouns):
        return False
    kinds, its_kinds = nouns - _PLACES, mention.nouns - _PLACES
    is_in_one_place = not mention.nouns or bool(mention.nouns & nouns & _PLACES)
    return is_in_one_place and (not kinds or not its_kinds or bool(kinds & its_kinds))


def _by_noun(mentions: list[Mention], noun: str) -> list[Mention]:
    """Failing one that was called so, the only one that could be."""
    named = [each for each in mentions if noun in each.nouns or not each.nouns]
    if named or noun == "source":
        return named or mentions
    is_only_one = len({each.selector for each in mentions}) == 1
    is_kind = noun in PERMANENT_TYPES or noun in ("card", "permanent")
    return mentions if is_only_one and is_kind else []


def _of_two_in_the_event(named: list[Mention], noun: str) -> list[Mention]:
    """After `a Sliver deals damage to a creature`, `that creature` is the one called so."""
    if not named[1:] or any(each.selector not in _EVENT_PARTIES for each in named[-2:]):
        return named
    rivals = [each for each in named if each.selector in _EVENT_PARTIES]
    if noun == "source" or len({each.selector for each in rivals}) == 1:
        return named
    called = [each for each in rivals if noun in each.nouns]
    plain = [each for each in called if each.nouns.isdisjoint(SUBTYPES.get(noun, ()))] or called
    return plain if len({each.selector for each in plain}) == 1 else []


def is_of_event(selector: Selector) -> bool:
    return any(isinstance(part, str) and part.startswith("that") for part in parts_of(selector))
