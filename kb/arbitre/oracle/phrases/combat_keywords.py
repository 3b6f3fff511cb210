"""The keywords of combat."""

from __future__ import annotations

from arbitre.engine.model.abilities import Ability
from arbitre.engine.model.phrases import Count, Pattern, Quality
from arbitre.engine.model.type_words import SUBTYPES
from arbitre.oracle import categories as c
from arbitre.oracle.grammar import literal, matching, one_of
from arbitre.oracle.phrases.keywords import keyword_cost, plain
from arbitre.oracle.phrases.nouns import having

plain("fear", "intimidate", "shadow", "horsemanship", "skulk", "banding", "phasing", "wither")
plain("flanking", "exalted", "battle cry", "dethrone", "melee", "mentor", "training", "provoke")
plain(
    "decayed", "ingest", "trample over planeswalkers", "desertwalk", "enlist", "myriad", "unleash"
)
_NUMBERED = (
    "afflict amplify annihilator bushido frenzy mobilize poisonous rampage renown saddle "
    "teamwork toxic"
)


@c.keyword.phrase(one_of(_NUMBERED.split()), matching(r"\d{1,2}"))
def numbered(name: str, amount: str) -> Ability:
    return Ability("keyword", keyword=name, amount=int(amount))


for _name in (
    "ninjutsu",
    "commander ninjutsu",
    "sneak",
    "encore",
    "aura swap",
    "prowl",
    "freerunning",
):
    c.keyword.phrase(_name, keyword_cost)(
        lambda cost, name=_name: Ability("keyword", cost=cost, keyword=name.replace(" ", "-"))
    )
_KINDS = {
    "artifact": Quality("type", "artifact"),
    "legendary": Quality("type", "legendary"),
    "snow": Quality("type", "snow"),
    "nonbasic": Quality("type", "basic", negated=True),
}


@c.keyword.phrase(one_of(_KINDS), one_of(f"{each}walk" for each in ("land", *SUBTYPES["land"])))
def landwalk(kind: str, walk: str) -> Ability:
    land = having(_KINDS[kind], Quality("type", walk.removesuffix("walk")))
    return Ability("keyword", keyword="landwalk", about=land)


c.condition.phrase(
    literal("its") | literal("this spell 's"),
    one_of(["prowl", "freerunning", "sneak"]),
    "cost was paid",
)(lambda _, name: Count("paid", "self", name))
c.condition.means("this spell was cast using teamwork", Count("paid", "self", "teamwork"))
c.happens.means("trains", (Pattern("train", "doer"),))
c.happens.phrase(one_of(["mentors", "enlists"]), "a|an", c.noun)(
    lambda deed, noun: (Pattern(deed[:-1], "doer", other=noun.filter),)
)
