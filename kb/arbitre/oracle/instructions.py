"""What one instruction's pronouns mean, and what it leaves for later ones to mean."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import cast

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Amount,
    Count,
    Data,
    Filter,
    Pattern,
    Pick,
    Related,
    Result,
    Selector,
    parts_of,
)
from arbitre.oracle.meanings import (
    ALL,
    OTHER,
    THAT_MUCH,
    as_chosen,
    is_player,
    is_several,
    mentions,
)
from arbitre.oracle.mentions import Mention, UnclearError, nouns_for
from arbitre.oracle.referents import Referents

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
_FOR_OTHER_CARDS = {"put_onto_battlefield", "cast_now", "may_cast"}
_PLAIN = {"?player"}


@dataclass
class InstructionReader(Referents):
    kind: str = ""
    keeps_record: bool = False
    """A later line may ask what the instructions did."""
    last_hit: tuple[Selector, Selector] | None = None

    def instruction(self, effect: Effect) -> Effect:
        self._note_first_target(effect)
        source, player = self._source(effect), self.settled(effect.player)
        self.note(player)
        # A bare pronoun does not mean the one that acts on it.
        subject, to = (self._bare(effect, each) for each in (effect.subject, effect.to))
        before = self._note_source(effect, source)
        subject = self._locked(effect, subject or self.settled(effect.subject))
        if effect.verb == "fight" or (effect.to and isinstance(subject, Pick)):
            self.note(subject)
        to = to or self.settled(effect.to)
        has_subject = effect.verb not in CREATING | WITHOUT_SUBJECT or subject != "self"
        about = subject if has_subject and not (effect.when and subject == "self") else None
        if _has_details(effect):
            bare = replace(effect, subject="self", source=None, player="you", to=None)
            effect = self._details(bare, about, source)
        parties = source, player, subject, to
        if parties != (effect.source, effect.player, effect.subject, effect.to):
            effect = replace(effect, source=source, player=player, subject=subject, to=to)
        self.objects = (*before, *(e for e in self.objects[len(before) :] if e.selector != "each"))
        for party in (to, about) if effect.verb == "fight" else (about, to):
            self.note(party, None, *_nouns_after(effect))
        if effect.verb == "to_library" and isinstance(subject, Pick):
            self.put_back += (as_chosen(subject),)
        self.last_hit = (source, subject) if effect.verb == "damage" and source else self.last_hit
        return self._with_result(effect)

    def _note_first_target(self, effect: Effect) -> None:
        """In `target land becomes a copy of another target land`, it is other than the first."""
        first, second = (
            effect.when.subject if effect.when else effect.subject,
            effect.to or effect.source,
        )
        if isinstance(first, Pick) and isinstance(second, Pick) and first.slot < second.slot:
            self.note(self.settled(first) if mentions(second, OTHER) else None)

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
        if it == "self" and self.last_hit and effect.verb in _FOR_OTHER_CARDS:
            # In `exile a card. ~ deals 1 damage to you. You may play it`, it is that card.
            cards = (e for e in reversed(self.objects) if "card" in e.nouns and e.selector != it)
            it = self.meaning("?card") if any(cards) else it
        nouns = next((e.nouns for e in reversed(self.objects) if e.selector == it), frozenset())
        is_spell = "spell" in nouns and effect.verb in _FOR_PERMANENTS
        # In `draw a card and reveal it`, it is a card that nothing has named.
        is_no_card = effect.verb in ("reveal", "discard") and "card" not in nouns
        has_died = it == "that" and {"permanent", "card"} <= nouns
        if party == "?creature" and has_died and effect.verb in _FOR_PERMANENTS:
            raise UnclearError("that creature")
        is_card = nouns == {"card"} and effect.verb in _FOR_PERMANENTS - {"put_counters", "grant"}
        if party == "?it" and (is_spell or is_card or is_no_card or self._has_rival(effect, it)):
            raise UnclearError("it")
        return it

    def _has_rival(self, effect: Effect, it: Selector) -> bool:
        """In `when this attacks, you may sacrifice a Food. If you do, it gets`, it is no Food."""
        is_chosen = isinstance(it, Pick) and not it.targeted and it.least != ALL
        earlier = (each for each in self.objects if each.selector != it and not each.is_plural)
        return is_chosen and effect.verb not in _FOR_CARDS and any(earlier)

    def _details(self, effect: Effect, subject: Selector | None, source: Selector | None) -> Effect:
        """Its amounts may speak of its subject, and of each one if there are several."""
        has_amount = effect.when and effect.when.kind != "move"
        inner = replace(self, quantity=THAT_MUCH if has_amount else self.quantity)
        if subject is not None and is_several(subject):
            one = Mention("affected", nouns_for(subject), False)
            if is_player(subject):
                inner.players += (one,)
            elif self.kind == "static" or not effect.size:
                inner.objects = (one, *inner.objects) if source else (*inner.objects, one)
        elif subject is not None:
            inner.note(subject)
            if source and not is_player(subject):
                inner.objects = (*inner.objects[-1:], *inner.objects[:-1])
        settled = inner.parts(effect)
        if settled.when and settled.when.zone == "battlefield" and _has_entered(settled.when):
            raise UnclearError("it enters")
        for part in parts_of((settled.amount, settled.size, settled.when)):
            if isinstance(part, Pick) and part.targeted:
                self.note(part)
        return cast(Effect, settled)

    def _with_result(self, effect: Effect) -> Effect:
        """Later words may mean what it made, what it moved, or how much it did."""
        verb, subject = effect.verb, effect.subject
        if verb == "choose_word" and effect.what in ("opponent", "player"):
            self.note(Related("chosen-player", "self"))
        if verb in ("gain_control", "exchange_control"):
            # The opponent who controlled it can no longer be found by way of it.
            lost = Related("controller", subject)
            self.players = tuple(
                each._replace(scope="unclear") if each.selector == lost else each
                for each in self.players
            )
        if verb == "move" and not is_several(subject):
            self.players = (Mention(Related("owner", subject), frozenset(), False), *self.players)
        if not (self.keeps_record or verb in CREATING or self.asked - _PLAIN):
            return effect
        effect = replace(effect, slot=effect.slot or self.new_slot())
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
            if self.quantity and amount == self.quantity:
                return
            kind, is_fixed = "that-much", isinstance(amount, int)
        elif effect.verb in (*_MOVING, "tap", "reveal", "mill", "shuffle_in") and subject != "self":
            is_open = isinstance(subject, Pick) and subject.least != subject.most
            kind, is_fixed = "number", not (is_open or isinstance(subject, Filter))
        else:
            return
        if not is_fixed or not (self.quantity == THAT_MUCH or mentions(self.quantity, "that")):
            is_damage = effect.verb == "damage"
            self.quantity = _as_named(amount) if is_damage else Count(kind, Result(effect.slot))

    def _locked(self, effect: Effect, subject: Selector) -> Selector:
        """A later `them` means these very objects, whatever has become of them."""
        is_wanted = self.kind != "static" and not self.asked.isdisjoint(("?them", "?pile"))
        is_group = isinstance(subject, Filter) and not is_player(subject) and is_several(subject)
        if (isinstance(subject, Related) and _is_top(subject)) or (is_group and is_wanted):
            return Pick(subject, self.new_slot(), least=ALL, most=ALL)
        return subject


def _has_details(effect: Effect) -> bool:
    """Beside its parties, whether it has anything in which a pronoun could stand."""
    details = (effect.amount, *effect.size, effect.condition, effect.when)
    return any(isinstance(each, Data) for each in details)


def _as_named(damage: Amount | None) -> Amount | None:
    """After damage, `that much` is the amount named, whatever was dealt, if that stays the same."""
    counts = {part.kind for part in parts_of(damage) if isinstance(part, Count)}
    is_own = isinstance(damage, Count) and (damage.kind, damage.of) == ("counters", "self")
    is_steady = is_own or counts <= {"number", "X", "that-much"}
    return damage if is_steady and not mentions(damage, "affected") else None


def _has_entered(pattern: Pattern) -> bool:
    """It is too late to say how a permanent enters once an instruction has put it there."""
    return isinstance(pattern.subject, Result)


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
