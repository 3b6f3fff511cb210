"""The castings and activations that an ability speaks of, such as `creature spells you cast`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import (
    Count,
    Filter,
    Pattern,
    Pick,
    Quality,
    Selector,
    Several,
    rewritten,
)
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import Category, after, listing, literal, one_of, present
from arbitre.oracle.meanings import Effects, compared, group, is_player, joined
from arbitre.oracle.phrases.nouns import Noun, having

spells = Category("spells of some kind")
"""A `Filter` with no zone."""
castings = Category("spells, with who casts them")
"""Patterns."""
activations = Category("abilities, with who activates them")
"""Patterns."""
YOUR_TURN = Count("number", Filter((Quality("is", of="you"),), (), "active-players"))
Patterns = tuple[Pattern, ...]

aimed_at = listing(c.party, "or").map(
    lambda found: group(Several(tuple(found)) if found[1:] else found[0])
)
c.restriction.phrase("that target(s)", present("only"), aimed_at)(
    lambda only, whom: having(Quality("targets-only" if only else "targets", of=whom))
)
c.restriction.means(
    "with a single target",
    having(Quality("holds", amount=compared("exactly", Count("targets", "affected"), 1))),
)


@spells.phrase("[each|a|an]", listing(c.noun, "and|or"))
def of_a_kind(nouns: list[Noun]) -> Filter | None:
    if any(noun.filter.zones != ("stack",) for noun in nouns):
        return None
    kinds = tuple(having(*noun.filter.qualities) for noun in nouns)
    return having(Quality("is", of=Several(kinds))) if kinds[1:] else kinds[0]


_FROM = {
    "from your|a graveyard": Quality("cast-from", "graveyard"),
    "from exile": Quality("cast-from", "exile"),
    "from anywhere other than your|their hand(s)": Quality("cast-from", "hand", negated=True),
}
cast_from = Category("where a spell is cast from")
for _words, _quality in _FROM.items():
    _yours = [Quality("owner", of="you")] if "graveyard" in _words else []
    cast_from.means(_words.replace("your|a", "a"), having(_quality))
    if _yours:
        cast_from.means("from your graveyard", having(_quality, *_yours))


@castings.phrase(
    spells, (c.party << literal("cast(s)")).optional(), (cast_from | c.restriction).many()
)
def cast_by(kind: Filter, who: Selector | None, more: list[Filter]) -> Patterns | None:
    if (who and not is_player(who)) or any(each.zones or each.among for each in more):
        return None
    qualities = joined(each.qualities for each in (kind, *more))
    return (Pattern("cast", having(*qualities), who and group(who)),)


@castings.phrase("the", one_of(["first", "second"]), c.noun, "you cast each turn")
def nth_each_turn(nth: str, noun: Noun) -> Patterns | None:
    pattern = Pattern("cast", noun.filter, "you")
    so_far = compared("exactly", Count("happened", events=(pattern,)), int(nth == "second"))
    return (replace(pattern, condition=so_far),) if noun.filter.zones == ("stack",) else None


_but_mana = literal("unless they 're mana abilities") | literal("that aren't mana abilities")
but_mana = _but_mana.result(("mana",)).optional(())


def _of(source: Selector) -> Patterns | None:
    return None if is_player(source) else (Pattern("activate", group(source)),)


activations.phrase("activated abilities of", c.party)(_of)
activations.phrase(c.whose, "activated abilities")(_of)
activations.phrase(one_of(["equip", "cycling"]), "abilities|costs you activate|pay")(
    lambda name: (Pattern("activate", player="you", what=name),)
)


@c.happens.phrase(
    "activate(s) a|an",
    present("loyalty"),
    "ability",
    after("of", c.party).optional(),
    present("that isn't a mana ability"),
    present(", if it isn't a mana ability"),
)
def activates(is_loyalty: bool, source: Selector | None, *no_mana: bool) -> tuple[Pattern, ...]:
    """Whether it is a mana ability can't change, so that `if` need only be checked once."""
    tags, without = ("loyalty",) * is_loyalty, ("mana",) * any(no_mana)
    return (Pattern("activate", source and group(source), "doer", tags=tags, without=without),)


c.happens.phrase("cast(s) or copy|copies", spells)(
    lambda kind: tuple(
        Pattern(deed, replace(kind, zones=("stack",)), "doer") for deed in ("cast", "copy")
    )
)
c.restriction.phrase("with", one_of(["even", "odd"]), "mana value(s)")(
    lambda word: having(Quality("even-mana-value", negated=word == "odd"))
)
c.party.phrase(c.party, "of an opponent 's choice")(
    lambda one: (
        replace(one, by="an-opponent")
        if isinstance(one, Pick) and one.targeted and (one.least, one.most) == (1, 1)
        else None
    )
)


def amending(verbs: str, change: Callable[[Effect], Effect]) -> Callable[[Effects], Effects | None]:
    """For a sentence about each earlier instruction with one of these verbs, however deep."""

    def changed(part: Any) -> Any:
        return change(part) if isinstance(part, Effect) and part.verb in verbs.split() else part

    def amended(so_far: Effects) -> Effects | None:
        new = cast(Effects, rewritten(so_far, changed, ("token",)))
        return new if new != so_far else None

    return amended


c.condition.means("it isn't a mana ability", Count("not", parts=(Count("of-a-mana-ability"),)))
c.event.phrase("whenever an ability of", c.party, "is activated")(_of)
