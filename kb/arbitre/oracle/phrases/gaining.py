"""Gaining and losing abilities, and the keywords that change characteristics."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability, Effect, keyword
from arbitre.engine.model.phrases import Filter, Pattern, Quality, Selector
from arbitre.engine.rules.layers.ability_changes import GRANTER, KEYWORD_COUNTERS
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import after, listing, literal, matching
from arbitre.oracle.meanings import Effects, group
from arbitre.oracle.parsers import peek
from arbitre.oracle.phrases.keywords import plain

plain("changeling", "devoid")
c.party.means("^", GRANTER)
c.keyword.phrase("crew", matching(r"\d+"))(
    lambda n: Ability("keyword", keyword="crew", amount=int(n))
)
c.change.means("can't crew vehicles", (Effect("forbid", "doer", what="crew"),))
c.restriction.phrase("that crewed", c.party, "this turn")(
    lambda vehicle: Filter((Quality("crewed", of=vehicle),), ())
)
c.happens.means("becomes crewed", (Pattern("crewed", "doer"),))
c.happens.phrase("crews", c.party)(lambda vehicle: (Pattern("crew", "doer", other=group(vehicle)),))


@c.counter_kind.phrase(c.keyword, peek(literal("counter(s)")))
def keyword_counter(given: Ability, _: str) -> str | None:
    kind = given.keyword.replace("-", " ")
    return kind if kind in KEYWORD_COUNTERS and given == keyword(given.keyword) else None


@c.change.phrase("has|have|gain(s)", c.granted)
def gains(abilities: tuple[Ability, ...]) -> Effects:
    return (Effect("grant", "doer", abilities=abilities),)


@c.change.phrase("has|have|gain(s) all activated abilities of", c.party)
def gains_activated_abilities(models: Selector) -> Effects:
    return (Effect("grant", "doer", source=models),)


def _by_name(verb: str, keywords: list[Ability]) -> Effects | None:
    is_plain = all(each == keyword(each.keyword) for each in keywords)
    return (Effect(verb, "doer", abilities=tuple(keywords)),) if is_plain else None


c.change.phrase("lose(s)", listing(c.keyword))(lambda lost: _by_name("lose_abilities", lost))
c.change.phrase('lose(s) "', c.keyword, '"')(
    lambda lost: (
        (Effect("lose_abilities", "doer", abilities=(lost,)),)
        if lost.keyword == "enchant"
        else None
    )
)
c.change.phrase("can't have [or gain]", listing(c.keyword, "or"))(
    lambda barred: _by_name("bar_abilities", barred)
)
_ABILITIES = Effect("lose_abilities", "doer")
_lost = literal("abilities").result(_ABILITIES) | (
    literal("creature|land") << literal("types")
).map(lambda kind: Effect("lose_types", "doer", words=(f"every-{kind}-type",)))
_other = (
    literal("abilities").result((_ABILITIES,))
    | literal("card types").result((Effect("lose_types", "doer", words=("only",)),))
    # The creature types that an effect sets already replace the others.
    | literal("creature types").result(())
)
c.change.phrase("lose(s) all", listing(after("[all]", _lost)))(tuple)
c.change.phrase("[it] lose(s) all other", listing(_other))(lambda lost: sum(lost, ()) or None)
