"""What one ability says of what another did or chose."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from arbitre.engine.model.abilities import Ability, Effect, static
from arbitre.engine.model.phrases import Filter, Pattern, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, one_of, sequence
from arbitre.oracle.meanings import Effects, mentions
from arbitre.oracle.phrases import parties, replacing, triggers
from arbitre.oracle.phrases.nouns import Noun, having


@c.restriction.phrase(
    literal("exiled|created") | literal("put onto the battlefield"), "with", c.party
)
def put_there(how: str, by: Selector) -> Filter | None:
    zones = ("exile",) if how == "exiled" else ()
    return Filter((Quality("put-there", of=by),), zones) if by in ("self", "?it") else None


c.party.means("the exiled card(s)", "?exiled")
c.restriction.phrase("of the chosen", one_of(["color", "type"]))(
    lambda kind: having(Quality("chosen", kind))
)
c.restriction.means("with the chosen name", having(Quality("chosen", "name")))


def _until(verb: str, what: Selector, until: tuple[Pattern, ...]) -> Effects | None:
    event = until[0]
    is_leaving = event == Pattern("move", event.subject, origin="battlefield")
    if until[1:] or not (is_leaving or event.kind == "become-monarch"):
        return None
    return None if event.subject == "?it" else (Effect(verb, what, when=event),)


c.action.phrase("exile(s)", parties.parties, "until", triggers.occurs)(
    partial(_until, "exile_until")
)
c.behaviour.phrase("phase(s) out until", triggers.occurs)(
    partial(_until, "phase_out_until", "doer")
)
c.rider.means(
    "tap that creature as it phases in this way", replacing.tagging("phase_out_until", "tapped")
)
_on_revealing = sequence("whenever you reveal", triggers.one_party, "this way ,", c.sentence, ".")


@c.ability.phrase("reveal the first card you draw each turn .", _on_revealing.at_least(1))
def reveal_first_draw(linked: list[tuple[Selector | None, Effects]]) -> tuple[Ability, ...] | None:
    if not all(card for card, _ in linked):
        return None
    revealed = Pattern("reveal", player="you", source="self", tags=("drawn",))
    return (
        static(Effect("reveal_first_draw", "you")),
        *(
            Ability("triggered", does, when=(replace(revealed, subject=card),))
            for card, does in linked
        ),
    )


@c.noun.phrase("exiled", c.noun)
def exiled_with_a_counter(noun: Noun) -> Noun | None:
    """Without a counter to know it by, it may be one that a linked ability exiled."""
    is_marked = not noun.filter.zones and mentions(noun.filter, "counters")
    return noun._replace(filter=replace(noun.filter, zones=("exile",))) if is_marked else None
