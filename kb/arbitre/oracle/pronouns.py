"""Going through an ability in reading order, to settle `it`, `that creature` and `that many`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any, cast

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import (
    Count,
    Data,
    Filter,
    Pattern,
    Pick,
    Related,
    Result,
    Selector,
    Several,
    parts_of,
)
from arbitre.oracle.meanings import (
    ALL,
    OTHER,
    THAT_MUCH,
    Effects,
    is_player,
    is_several,
    mentions,
    pronouns_in,
)
from arbitre.oracle.mentions import (
    ConditionalError,
    Mention,
    Mentions,
    UnclearError,
    is_of_event,
    nouns_for,
)

CREATING = {"token", "token_copy", "investigate", "populate", "amass"}
"""The verbs after which a pronoun means what they made."""
WITHOUT_SUBJECT = {"later", "choose_word", "note_amount", "flip", "roll", "proliferate", "pay_mana"}
WITHOUT_SUBJECT |= {"pay_life", "tap_symbol", "bolster", "clash", "draw_game", "vote", "learn"}
WITHOUT_SUBJECT |= {"recruit", "forage", "collect_evidence", "loyalty_symbol", "untap_symbol"}
WITHOUT_SUBJECT |= {"extra_phases", "additional_cost", "note_done", "become_time"}
"""These leave the subject as `self`, though they do not speak of it."""
_MOVING = {"destroy", "exile", "sacrifice", "counter", "discard", "move", "to_library"}
_COUNTED = {"damage", "gain_life", "lose_life", "draw", "remove_counters", "pay_life", "roll"}
"""After these `that many` is their amount. After a move it is the number of objects."""
_FOR_PERMANENTS = {"put_counters", "boost", "tap", "untap", "destroy", "sacrifice", "grant"}
_FOR_CARDS = {*_MOVING, "put_onto_battlefield", "reveal", "shuffle_in", "cast_now", "may_cast"}
_WITH_NO_AMOUNT = ("move", "attack", "block", "blocked", "cast", "step", "tap", "untap")
_NESTED = ("then", "otherwise", "abilities", "token", "cost")
_AFTER = {"battlefield": "permanent"}
_ITS_CONTROLLER = Related("controller", "attached")
_PLAIN = {"?player"}
_BRANCHING = ("if", "may", "once_a_turn")


@dataclass
class Reader(Mentions):
    """The lines of a spell share one."""

    free_slots: Iterator[int] = field(default_factory=count)
    kind: str = ""
    keeps_record: bool = False
    """A later line may ask what the instructions did."""
    asked: set[str] = field(default_factory=set)
    """The kinds of pronoun in the ability, for which instructions must keep a record."""
    picks: dict[int, Pick] = field(default_factory=dict)
    others: dict[Filter, Selector] = field(default_factory=dict)
    """What `other` means in each, which is the same wherever a phrase has repeated it."""
    pinned: dict[str, Selector] = field(default_factory=dict)
    last_hit: tuple[Selector, Selector] | None = None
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
                self.picks[whole.slot] = self._parts(replace(whole, by=by), whole.targeted)
            return self.picks[whole.slot]
        if isinstance(whole, Several) and any(isinstance(part, Pick) for part in whole.parts):
            reader, parts = replace(self), []
            for part in whole.parts:
                parts.append(reader.settled(part))
                reader.note(parts[-1])
            return Several(tuple(parts))
        if whole == THAT_MUCH:
            if self.quantity is None:
                raise UnclearError("that many")
            return self.quantity
        if isinstance(whole, Filter) and OTHER in whole.qualities:
            if is_target or whole not in self.others:
                self.others[whole] = self.other_than(whole, is_target)
            other = replace(OTHER, of=self.others[whole])
            settled = (other if each == OTHER else self.settled(each) for each in whole.qualities)
            return Filter(tuple(settled), whole.zones, self.settled(whole.among))
        return self._parts(whole, is_target) if isinstance(whole, Data) else whole

    def _parts(self, whole: Any, is_target: bool = False) -> Any:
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
        settled = self.settled(condition)
        for each in [self.settled(part) for part in about]:
            self.note(each)
        return settled

    def effects(self, effects: Effects) -> Effects:
        """A sentence about what a branch brought up belongs to that branch."""
        start, done = self._state(), list[Effect]()
        for place, effect in enumerate(effects):
            try:
                done.append(self.effect(effect))
            except ConditionalError:
                last = effects[place - 1]
                if not place or last.verb not in _BRANCHING or last.otherwise:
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
        if effect.verb in ("unless_pays", "sequence"):
            effect = replace(effect, then=self.effects(effect.then))
            cost = replace(self).effects(effect.cost)
            return cast(Effect, replace(self._parts(effect), cost=cost))
        return self._instruction(effect)

    def _instruction(self, effect: Effect) -> Effect:
        source, player = self._source(effect), self.settled(effect.player)
        self.note(player)
        # A bare pronoun does not mean the one that acts on it.
        subject, to = (self._bare(effect, each) for each in (effect.subject, effect.to))
        before = self._note_source(effect, source)
        subject = self._locked(effect, subject or self.settled(effect.subject))
        if effect.verb in ("fight", "piles"):
            self.note(subject)
        to = to or self.settled(effect.to)
        has_subject = effect.verb not in CREATING | WITHOUT_SUBJECT or subject != "self"
        about = subject if has_subject and not (effect.when and subject == "self") else None
        effect = self._details(replace(effect, source=None, player="you", to=None), about, source)
        effect = replace(effect, source=source, player=player, subject=subject, to=to)
        self.objects = (*before, *(e for e in self.objects[len(before) :] if e.selector != "each"))
        for party in (to, about) if effect.verb == "fight" else (about, to):
            self.note(party, None, *_nouns_after(effect))
        self.last_hit = (source, subject) if effect.verb == "damage" and source else self.last_hit
        return self._inner(self._with_result(effect))

    def _source(self, effect: Effect) -> Selector | None:
        """In `it deals 4 damage instead`, it is what dealt the damage before."""
        latest = [each.selector for each in self.objects[-1:]]
        if effect.source == "?it" and self.last_hit and latest in ([], [self.last_hit[1]]):
            return self.last_hit[0]
        source: Selector | None = self.settled(effect.source)
        if source and effect.source == "?it" and self._has_rival(effect, source):
            raise UnclearError("it")
        return source

    def _note_source(self, effect: Effect, source: Selector | None) -> tuple[Mention, ...]:
        """For the instruction's own words. It gives what had been mentioned before."""
        before = self.objects
        if source is not None and "each" in effect.words:
            self.objects += (Mention("each", nouns_for(source), False),)
        elif source != "self" or self.kind != "spell":
            self.note(source)
        return before

    def _bare(self, effect: Effect, party: Selector | None) -> Selector | None:
        if not (isinstance(party, str) and party.startswith("?")):
            return None
        it: Selector = self.settled(party)
        nouns = next((e.nouns for e in reversed(self.objects) if e.selector == it), frozenset())
        is_spell = "spell" in nouns and effect.verb in _FOR_PERMANENTS
        # In `draw a card and reveal it`, it is a card that nothing has named.
        is_no_card = effect.verb in ("reveal", "discard") and "card" not in nouns
        if party == "?it" and (is_spell or is_no_card or self._has_rival(effect, it)):
            raise UnclearError("it")
        return it

    def _has_rival(self, effect: Effect, it: Selector) -> bool:
        """In `when this attacks, you may sacrifice a Food. If you do, it gets`, it is no Food."""
        is_chosen = isinstance(it, Pick) and not it.targeted and it.least != ALL
        earlier = (each for each in self.objects if each.selector != it and not each.is_plural)
        return is_chosen and effect.verb not in _FOR_CARDS and any(earlier)

    def _details(self, effect: Effect, subject: Selector | None, source: Selector | None) -> Effect:
        """Its amounts may speak of its subject, and of each one if there are several."""
        inner = replace(self, quantity=THAT_MUCH if effect.when else self.quantity)
        if subject is not None and is_several(subject):
            one = Mention("affected", nouns_for(subject), False)
            if is_player(subject):
                inner.players += (one,)
            elif self.kind == "static" or not effect.size:
                inner.objects = (one, *inner.objects) if source else (*inner.objects, one)
        elif subject is not None:
            inner.note(subject)
            if source and not is_player(subject):
                inner.objects = (inner.objects[-1], *inner.objects[:-1])
        settled = inner._parts(replace(effect, subject="self"))
        for part in parts_of((settled.amount, settled.size, settled.when)):
            if isinstance(part, Pick) and part.targeted:
                self.note(part)
        return cast(Effect, settled)

    def _with_result(self, effect: Effect) -> Effect:
        """Later words may mean what it made, what it moved, or how much it did."""
        verb, subject = effect.verb, effect.subject
        if verb == "choose_word" and effect.what in ("opponent", "player"):
            self.note(Related("chosen-player", "self"))
        if verb == "counter_cause":
            # `its controller` is then the player who put that spell or ability on the stack.
            self.objects += (Mention("that-player", frozenset({"spell"}), False),)
        if verb == "move" and not is_several(subject):
            self.players = (Mention(Related("owner", subject), frozenset(), False), *self.players)
        if not (self.keeps_record or verb in CREATING or self.asked - _PLAIN):
            return effect
        effect = replace(effect, slot=effect.slot or self._slot())
        result, nouns = Result(effect.slot), nouns_for(subject)
        is_plural = _is_plural(effect) if verb in (*CREATING, "mill") else is_several(subject)
        if verb == "choose":
            self.deeds += ((verb, Mention(subject, nouns, is_plural)),)
            if isinstance(subject, Pick) and not subject.targeted and not self.taken:
                self.taken = ((subject.options, subject),)
        elif subject != "self" or verb != "exile":
            self.deeds += ((verb, Mention(result, nouns, is_plural)),)
        if verb in CREATING:
            words = (*effect.token.types, *effect.token.subtypes) if effect.token else ()
            named = frozenset({"token", "permanent", effect.what, *words}) if words else frozenset()
            self.objects += (Mention(result, named, is_plural),)
        elif verb == "put_onto_battlefield":
            last = self.objects[-1]
            named = last.nouns | {"permanent", "card"}
            self.objects += (Mention(result, named, last.is_plural, card=subject),)
        elif verb == "mill" or (verb == "exile" and _is_top(subject)):
            self.objects += (Mention(result, frozenset({"card"}), is_plural),)
        if isinstance(subject, Pick) and (found := _found_by_looking(subject.options)):
            among = result if verb == "exile" else subject
            self.objects += (Mention(replace(found, among=among), nouns_for(found), False),)
            self.taken += ((among, replace(found, among=among)),)
        self._note_quantity(effect)
        return effect

    def _note_quantity(self, effect: Effect) -> None:
        """A number that is fixed gives way to that of the trigger event."""
        subject, amount = effect.subject, effect.amount
        if effect.verb in _COUNTED:
            kind, is_fixed = "that-much", isinstance(amount, int) or amount == self.quantity
        elif effect.verb in (*_MOVING, "tap", "reveal", "mill") and subject != "self":
            is_open = isinstance(subject, Pick) and subject.least != subject.most
            kind, is_fixed = "number", not (is_open or isinstance(subject, Filter))
        else:
            return
        if not is_fixed or not (self.quantity == THAT_MUCH or mentions(self.quantity, "that")):
            self.quantity = Count(kind, Result(effect.slot))

    def _branches(self, effect: Effect) -> Effect:
        effect = replace(effect, player=self.settled(effect.player))
        self.note(effect.player)
        if "instead" in effect.words:
            effect = replace(effect, otherwise=self.effects(effect.otherwise))
            if "trailing" not in effect.words:
                effect = replace(effect, condition=replace(self).settled(effect.condition))
                return replace(effect, then=self._alternative(effect))
            then = self._alternative(effect)
            return replace(effect, then=then, condition=self.condition(effect.condition))
        if "trailing" in effect.words:
            return self._trailing(effect)
        tested = mentions(effect.condition, "?it")
        effect = replace(effect, condition=self.condition(effect.condition))
        before, otherwise = replace(self), replace(self)
        effect = replace(effect, cost=self.effects(effect.cost), then=self.effects(effect.then))
        self._leave(before, is_certain=bool(effect.cost))
        self.tested = before.meaning("?it") if tested else None
        return replace(effect, otherwise=otherwise.effects(effect.otherwise))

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

    def _options(self, effect: Effect) -> Effect:
        effect, options = cast(Effect, self._parts(effect)), []
        self.note(effect.player)
        for option in effect.then:
            options.append(replace(self).effect(option))
        if effect.verb != "one_of" or effect.then[0].subject != effect.then[-1].subject:
            self.objects, self.players, self.quantity = (), (), None
        return replace(effect, then=tuple(options))

    def _for_each(self, effect: Effect) -> Effect:
        subject, before = self.settled(effect.subject), replace(self)
        one = Mention("each", nouns_for(subject), False)
        if is_player(subject):
            self.players += (one,)
        else:
            self.objects += (one,)
        effect = self._inner(replace(effect, subject=subject))
        said = self.objects[len(before.objects) :]
        plural = (e._replace(is_plural=True, scope="") for e in said if _is_own(e))
        self.objects, self.players = (*before.objects, *plural), before.players
        self.taken = before.taken
        self.note(subject)
        return effect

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
        is_wanted = self.kind != "static" and not self.asked.isdisjoint(("?them", "?pile"))
        is_group = isinstance(subject, Filter) and not is_player(subject) and is_several(subject)
        if (isinstance(subject, Related) and _is_top(subject)) or (is_group and is_wanted):
            return Pick(subject, self._slot(), least=ALL, most=ALL)
        return subject

    def _slot(self) -> int:
        return next(self.free_slots)

    def ability(self, ability: Ability) -> Ability:
        self.kind = ability.kind
        self.asked = {re.split("[:#]", each)[0] for each in pronouns_in(ability)}
        self.asked |= {"?many"} if mentions(ability, THAT_MUCH) else set()
        cost = self.effects(ability.cost)
        self._note_events(ability.when)
        return self._body(replace(ability, cost=cost))

    def _note_events(self, when: tuple[Pattern, ...]) -> None:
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
        if pattern.kind not in _WITH_NO_AMOUNT:
            self.quantity = THAT_MUCH
        elif pattern.once and pattern.per != "subject":
            self.quantity = Count("number", "that")

    def _delayed(self, ability: Ability) -> Ability:
        """One that waits for an event of its own can no longer speak of its maker's."""
        when = self.settled(ability.when)
        if any(each.kind != "step" for each in when):
            self.objects = tuple(each for each in self.objects if not is_of_event(each.selector))
            self.players = tuple(each for each in self.players if not is_of_event(each.selector))
            self._note_events(when)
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


def _is_subject(part: Any) -> bool:
    if isinstance(part, str):
        return part in ("self", "attached") or (part.startswith("?") and ":" not in part)
    return isinstance(part, Pick) and part.targeted


def _is_own(mention: Mention) -> bool:
    """Whether an instruction made or chose it."""
    selector = mention.selector
    return isinstance(selector, Result) or (isinstance(selector, Pick) and not selector.targeted)


def _is_top(selector: Selector) -> bool:
    cards = selector.options if isinstance(selector, Pick) else selector
    return isinstance(cards, Related) and cards.kind in ("top", "top-until")


def _found_by_looking(cards: Selector) -> Filter | None:
    """After `until you reveal a land card`, `that card` is the land."""
    if isinstance(cards, Related) and cards.kind == "top-until" and isinstance(cards.amount, Count):
        return cast(Filter, cards.amount.of)
    return None


def _is_plural(effect: Effect) -> bool | None:
    who = effect.subject if effect.verb == "mill" else effect.player
    if effect.verb == "amass" or (effect.amount in (1, None) and not is_several(who)):
        return False
    return True if isinstance(effect.amount, int) else None


def _nouns_after(effect: Effect) -> tuple[str, ...]:
    is_placed = effect.verb in ("move", "to_library", "put_onto_battlefield")
    return (*["card"] * (effect.verb in _MOVING), *["placed"] * is_placed)


def settle(ability: Ability, free_slot: int, reader: Reader | None = None) -> Ability | None:
    """None if a pronoun is unclear."""
    reader = reader or Reader()
    reader.free_slots = count(free_slot + 1)
    try:
        return reader.ability(ability)
    except UnclearError:
        return None
