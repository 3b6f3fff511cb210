"""Abilities that the phrases can put together, but that would not do what their text says."""

from __future__ import annotations

from itertools import combinations
from typing import Any

from arbitre.engine.model.abilities import Ability, Effect
from arbitre.engine.model.phrases import Filter, Pick, Quality, Related, Result, parts_of
from arbitre.engine.rules.events.occurrences import looks_back
from arbitre.engine.rules.events.timestamps import STATED
from arbitre.oracle.meanings import OTHER, Effects, is_player, mentions
from arbitre.oracle.mentions import LINKED, UNMOVED, nouns_for
from arbitre.oracle.phrases import turning

_IN_ORDER = ("if", "may", "sequence", "for_each")


def _effects(whole: Any, skipping: tuple[str, ...] = ()) -> list[Effect]:
    return [part for part in parts_of(whole, skipping) if isinstance(part, Effect)]


def _changes_itself_too_late(ability: Ability, effects: list[Effect]) -> bool:
    """`If this spell was kicked, it has split second` is true long before it resolves."""
    own = _effects(ability.effects, ("abilities", "token")) if ability.kind == "spell" else ()
    return any((e.verb, e.subject) == ("grant", "self") for e in own)


def _hands_on_a_link(ability: Ability, effects: list[Effect]) -> bool:
    """A token that speaks of `the exiled card` means the one that its maker exiled."""
    made = [e for e in effects if e.verb in ("token", "token_copy")]
    given = tuple(e.abilities for e in effects if e.subject in [Result(m.slot) for m in made])
    return any(LINKED in parts_of((each.token, each.otherwise, given)) for each in made)


def _speaks_of_the_other_branch(ability: Ability, effects: list[Effect]) -> bool:
    """What is done `instead` or `otherwise` cannot use what the other way would have made."""

    def uses(whole: Any, branch: Effects) -> bool:
        return any(mentions(whole, Result(each.slot)) for each in _effects(branch))

    return any(
        uses((each.condition, each.then), each.otherwise) or uses(each.otherwise, each.then)
        for each in effects
        if each.verb == "if" and each.otherwise
    )


def _splits_one_event(ability: Ability, effects: list[Effect]) -> bool:
    """A player with two of the objects would be dealt damage, or gain or lose life, twice over."""
    return any(
        each.verb in ("damage", "gain_life", "lose_life")
        and each.subject in (Related("controller", "each"), Related("owner", "each"))
        and each.source != "each"
        for loop in effects
        if loop.verb == "for_each"
        for each in _effects(loop.then)
    )


def _deals_in_turn(ability: Ability, effects: list[Effect]) -> bool:
    """The damage that one instruction deals for each of several is all dealt at once."""
    loops = (each for each in effects if each.verb == "for_each")
    return any([each.verb for each in loop.then] == ["damage"] for loop in loops)


def _copies_in_turn(ability: Ability, effects: list[Effect]) -> bool:
    """Of two that become copies of each other, the second would copy the first's new values."""
    copies = [each for each in effects if each.verb == "copy"]
    return any(one.subject == other.source for one, other in combinations(copies, 2))


def _unattaches_the_host(ability: Ability, effects: list[Effect]) -> bool:
    """In `attach an Equipment to that creature, then unattach it`, it is the Equipment."""
    hosts = [each.to for each in effects if each.verb == "attach"]
    return any(each.verb == "unattach" and each.subject in hosts for each in effects)


def _asks_if_it_transformed(ability: Ability, effects: list[Effect]) -> bool:
    """`If you do` would be true even of a permanent that could no longer transform."""
    costs = (part for each in effects if each.verb == "may" for part in each.cost)
    return any(part.verb in ("transform", "convert") for part in costs)


def _forgets_its_choice(ability: Ability, effects: list[Effect]) -> bool:
    """The source keeps only its latest choice, yet what lasts must keep the one made for it."""
    if ability.kind == "static" or all(each.verb != "choose_word" for each in effects):
        return False
    lasting = (each for each in effects if ability.kind != "spell" or each.verb == "emblem")
    parts = parts_of(tuple((each.when, each.abilities) for each in lasting))
    return any(isinstance(part, Quality) and part.kind == "chosen" for part in parts)


def _forgets_its_first_target(ability: Ability, effects: list[Effect]) -> bool:
    """After one target, `another target` of that kind is not merely other than the source."""
    modes = next((each.then for each in effects if each.verb == "modes"), (ability.effects,))
    for mode in modes:
        picks = [p for p in parts_of(mode, ("abilities",)) if isinstance(p, Pick) and p.targeted]
        for first, second in combinations(sorted(picks, key=lambda pick: pick.slot), 2):
            is_alike = first != second and nouns_for(second) <= nouns_for(first)
            if is_alike and OTHER in getattr(second.options, "qualities", ()):
                return True
    return False


def _has_no_payer(ability: Ability, effects: list[Effect]) -> bool:
    """`Unless they pay` is asked of each player only where each has a turn of their own."""
    verbs = {each.verb for each in effects}
    pays = any((each.verb, each.subject) == ("unless_pays", "each") for each in effects)
    return pays and "for_each" not in verbs


def _is_so_too_late(ability: Ability, effects: list[Effect]) -> bool:
    """What a returned card is said to be, it is as it enters, which abilities can see."""
    returned = {Result(each.slot) for each in effects if each.verb == "put_onto_battlefield"}
    return any(each.zone == STATED and each.subject in returned for each in effects)


def _looks_up_the_wrong_player(ability: Ability, effects: list[Effect]) -> bool:
    """After `choose target opponent`, `the chosen player` is not one that the source remembers."""
    chooses = any(each.verb == "choose" and is_player(each.subject) for each in effects)
    return chooses and mentions(ability.effects, Related("chosen-player", "self"))


def _hides_an_if_you_do_not(ability: Ability, effects: list[Effect]) -> bool:
    """After `if it's an Elf, you may return it`, `if you don't` may be true of what is no Elf."""
    return any(
        option.verb == "may" and option.otherwise and mentions(each.condition, part.subject)
        for each in effects
        if each.verb == "if" and not each.otherwise
        for option in each.then[-1:]
        for part in option.cost
        if part.subject != "self" and "must" not in option.words
    )


def _casts_what_it_left(ability: Ability, effects: list[Effect]) -> bool:
    """After `exile it if it's an instant`, `you may cast that card` is only for one so exiled."""
    return any(
        (exile.verb, exile.subject) == ("exile", cast.subject) and cast not in _effects(branch)
        for branch in effects
        if branch.verb == "if" and not branch.otherwise
        for exile in branch.then
        for cast in effects
        if cast.verb in ("may_cast", "cast_now")
    )


def _makes_a_bare_aura(ability: Ability, effects: list[Effect]) -> bool:
    """An enchant ability that a token is given afterward comes too late to attach it."""
    auras = (each.token for each in effects if each.token and "aura" in each.token.subtypes)
    return any(all(own.keyword != "enchant" for own in each.abilities) for each in auras)


def _loses_track(ability: Ability, effects: list[Effect]) -> bool:
    """The engine does not follow a card into a hand, nor into the spell that it is cast as."""
    return any(
        later.subject == first.subject != "self" and later.verb != "reveal"
        for steps in (ability.effects, *(e.cost + e.then for e in effects if e.verb in _IN_ORDER))
        for first, second in combinations(steps, 2)
        if first.verb == "cast_now" or (first.verb, first.zone) == ("move", "hand")
        for later in _effects(second)
    )


def _chooses_what_has_left(ability: Ability, effects: list[Effect]) -> bool:
    """After `one or more cards leave your graveyard`, none of them is still there to choose."""
    picks = (part.options for part in parts_of(ability.effects) if isinstance(part, Pick))
    return any(map(looks_back, ability.when)) and any(
        isinstance(each, Filter) and each.among == "that" and UNMOVED in each.qualities
        for each in picks
    )


def _finds_a_card_twice(ability: Ability, effects: list[Effect]) -> bool:
    """What a search for one of several has found is still there for the next search to find."""
    loops = (each for each in effects if each.verb == "for_each" and not is_player(each.subject))
    return any(
        {each.verb for each in _effects(loop.then)} - {"may"} == {"search"} for loop in loops
    )


_FAULTS = (
    turning.is_misread,
    _asks_if_it_transformed,
    _casts_what_it_left,
    _chooses_what_has_left,
    _copies_in_turn,
    _deals_in_turn,
    _finds_a_card_twice,
    _forgets_its_choice,
    _forgets_its_first_target,
    _unattaches_the_host,
    _changes_itself_too_late,
    _hands_on_a_link,
    _has_no_payer,
    _hides_an_if_you_do_not,
    _is_so_too_late,
    _looks_up_the_wrong_player,
    _loses_track,
    _makes_a_bare_aura,
    _speaks_of_the_other_branch,
    _splits_one_event,
)


def is_faulty(ability: Ability) -> bool:
    effects = _effects(ability.effects)
    return any(check(ability, effects) for check in _FAULTS)
