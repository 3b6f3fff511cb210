"""Which card, or which two, may be a deck's commander."""

from __future__ import annotations

from arbitre.engine.citing.citations import implements
from arbitre.engine.model.abilities import Face
from arbitre.engine.model.game import Game
from arbitre.engine.model.state import GameObject, Player


def _said(face: Face, keyword: str) -> set[str]:
    """What follows each instance of the keyword, in lower case."""
    found = (each for each in face.abilities if each.keyword == keyword)
    return {" ".join(each.limits) for each in found}


@implements("2026-08-07", "903.3", "702.124a", "702.124f", "702.124g")
def require_designation(game: Game, player: Player, leaders: list[GameObject]) -> None:
    faces = [leader.card.faces[0] for leader in leaders]
    if len(faces) == 2 and all("legendary" in face.supertypes for face in faces):
        if leads_background(game, *faces) or leads_background(game, *faces[::-1]):
            return
        pairings = (have_partner, name_each_other, travel_together)
        is_allowed = any(pairing(game, *faces) for pairing in pairings)
    else:
        is_allowed = len(faces) == 1
    if not is_allowed:
        game.because(*{0: ["903.3"], 2: ["702.124a", "702.124f"]}.get(len(faces), ["702.124g"]))
        raise game.illegal("wrong-commanders", player=player)
    game.because("903.3")
    for leader, face in zip(leaders, faces, strict=True):
        if not can_lead(game, face):
            raise game.illegal("cannot-be-commander", subject=leader)
        refuse_lone_background(game, leader, faces)


@implements("2026-08-07", "903.3", "903.3a", "903.12c")
def can_lead(game: Game, face: Face) -> bool:
    if any(ability.kind == "can-be-commander" for ability in face.abilities):
        game.because("903.3a")
        return True
    is_brawl = game.scenario.variant == "brawl"
    game.because("903.12c" if is_brawl else "903.3")
    has_size = any(a.effects[0].then for a in face.abilities if a.keyword == "station-symbol")
    kinds = {"creature", "vehicle", *["planeswalker"] * is_brawl, *["spacecraft"] * has_size}
    words = (*face.types, *face.subtypes, *_types_before_the_game(face))
    return "legendary" in face.supertypes and not kinds.isdisjoint(words)


def _types_before_the_game(face: Face) -> list[str]:
    """Those that its own abilities give it, if they work beyond the battlefield."""
    working = (a for a in face.abilities if a.kind == "static" and not a.zones)
    gains = (e for a in working for e in a.effects if e.verb == "add_types" and e.subject == "self")
    return [word for effect in gains for word in effect.words]


@implements("2026-08-07", "702.124h", "702.124i")
def have_partner(game: Game, one: Face, other: Face) -> bool:
    shared = _said(one, "partner") & _said(other, "partner")
    game.because("702.124h" if "" in shared else "702.124i")
    return bool(shared)


@implements("2026-08-07", "702.124j")
def name_each_other(game: Game, one: Face, other: Face) -> bool:
    """The card's data has the triggered ability that goes with it."""
    pairs = ((one, other), (other, one))
    return all(b.name.lower() in _said(a, "partner-with") for a, b in pairs)


@implements("2026-08-07", "702.124k")
def leads_background(game: Game, one: Face, other: Face) -> bool:
    chooses = _said(one, "choose-a-background") and can_lead(game, one)
    return bool(chooses) and "background" in other.subtypes


@implements("2026-08-07", "702.124k")
def refuse_lone_background(game: Game, leader: GameObject, faces: list[Face]) -> None:
    """Even one that is a creature needs a commander that chooses a Background."""
    is_chosen = any(_said(face, "choose-a-background") for face in faces)
    if "background" in leader.card.faces[0].subtypes and not is_chosen:
        raise game.illegal("cannot-be-commander", subject=leader)


@implements("2026-08-07", "702.124m")
def travel_together(game: Game, one: Face, other: Face) -> bool:
    return all("creature" in face.types for face in (one, other)) and any(
        _said(companion, "doctor's-companion") and set(doctor.subtypes) == {"time lord", "doctor"}
        for companion, doctor in ((one, other), (other, one))
    )
