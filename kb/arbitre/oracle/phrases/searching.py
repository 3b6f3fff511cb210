"""Searching."""

from __future__ import annotations

from arbitre.engine.model.abilities import Effect
from arbitre.engine.model.phrases import Count, Filter, Pattern, Pick, Quality, Selector
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import listing, literal, sequence, slot
from arbitre.oracle.meanings import ALL, Effects, group, is_player
from arbitre.oracle.phrases.nouns import Noun
from arbitre.oracle.phrases.parties import Bounds, how_many, several

Sought = tuple[Bounds, int, Noun]
_sought = sequence(how_many | literal("all").result((ALL, ALL)), slot, c.noun)
_ZONES = {
    "library": ("library",),
    "library and / or graveyard": ("library", "graveyard"),
    "graveyard and / or library": ("library", "graveyard"),
    "graveyard , hand , and / or library": ("library", "graveyard", "hand"),
    "graveyard , hand , and library": ("library", "graveyard", "hand"),
}


def _found(who: Selector, zones: tuple[str, ...], sought: Sought) -> Selector | None:
    """Of `all` such cards, only those in a public zone have to be found."""
    (least, most), place, noun = sought
    if noun.filter.zones or noun.filter.among or noun.is_two_kinds or not is_player(who):
        return None
    qualities = (*noun.filter.qualities, Quality("owner", of=who))
    if least != ALL:
        return Pick(Filter(qualities, zones), place, False, least, most, "doer", "found")
    hidden = Filter(qualities, tuple(zone for zone in zones if zone != "graveyard"))
    public = [Filter(qualities, ("graveyard",))] * ("graveyard" in zones)
    return several([Pick(hidden, place, False, 0, ALL, "doer", "found"), *public])


def _searching(words: str, zones: tuple[str, ...]) -> None:
    @c.action.phrase("search|searches", c.whose, f"{words} for", listing(_sought))
    def search(who: Selector, sought: list[Sought]) -> Effects | None:
        found = [_found(who, zones, each) for each in sought]
        if None in found or (found[1:] and zones[1:]):
            return None
        ways = ("some-zones",) * ("/" in words)
        return (
            Effect("search", several([*filter(None, found)]), words=ways, player="doer", to=who),
        )


for _words, _zones in _ZONES.items():
    _searching(_words, _zones)
c.condition.means("you search|searched your library this way", Count("number", "?done:search"))
c.change.means("can't search libraries", (Effect("forbid", when=Pattern("search", None, "doer")),))


@c.standing.phrase(
    "if",
    c.party,
    "would search a library , that player searches the top",
    c.number,
    "cards of that library instead",
)
def searches_the_top(who: Selector, count: int) -> Effects:
    return (Effect("search_top", amount=count, when=Pattern("search", None, group(who))),)
