"""The result of a step: how the table differs from what it was."""

from collections.abc import Iterator
from typing import Any

from arbitre.engine import Scenario
from arbitre.engine.scenario.snapshot import Table
from arbitre_site.browser.board.pieces import Piece
from arbitre_site.browser.board.replay import Moment
from arbitre_site.browser.board.voice import Voice

Change = tuple[str, str, str]
"""An object's label, or nothing for a player; its name; and what is new about it."""
_LONGEST_LIST = 30


def changes(say: Voice, scenario: Scenario, before: Moment | None, after: Moment) -> list[Change]:
    """Setting up is compared with the cards as they are printed and listed."""
    found: list[tuple[str, str, list[str]]] = []
    for place, seat in enumerate(after.frame.table["seats"]):
        was = before.frame.table["seats"][place] if before else seat | {"result": None}
        found.append(("", say.name(seat["seat"]), list(_of_a_player(say, was, seat))))
    for label, piece in after.pieces.items():
        old = before.pieces.get(label) if before else _as_listed(scenario, piece)
        found.append((label, say.name(label), list(_of_an_object(say, old, piece))))
    for role in ("attacks", "blocks"):
        for label, aims in _new_in(before, after, role):
            found.append((label, say.name(label), [say(f"board-{role}", say.names(aims))]))
    for item in after.added:
        if item.kind != "spell" and item.source:
            found.append((item.source.label, say.name(item.source.label), [say("board-stacked")]))
    for event in after.frame.events:
        if event.kind == "total-cost":
            label = event.facts["subject"]["object"]
            found.append((label, say.name(label), [say("board-cost", event.facts["mana"])]))
    by_name: dict[tuple[str, str], list[str]] = {}
    for label, name, news in found:
        by_name.setdefault((label, name), []).extend(news)
    return [(*whose, " · ".join(news)) for whose, news in by_name.items() if news]


def in_combat(moment: Moment | None, role: str) -> dict[str, list[Any]]:
    """Whom each creature `attacks` or `blocks`."""
    return {
        label: [aim, *turn.get(f"also_{role}", {}).get(label, ())]
        for turn in (moment.frame.table["turns"] if moment else [])
        for label, aim in turn[role].items()
    }


def _new_in(before: Moment | None, after: Moment, role: str) -> list[tuple[str, Any]]:
    return [
        pair for pair in in_combat(after, role).items() if pair[0] not in in_combat(before, role)
    ]


def _as_listed(scenario: Scenario, piece: Piece) -> Piece | None:
    if piece.card_id >= len(scenario.cards):
        return None
    entry = scenario.cards[piece.card_id]
    listed = {"zone": entry.zone, "controller": entry.controller or entry.seat}
    return piece._replace(row=piece.row | listed, now=piece.printed)


def _of_a_player(say: Voice, was: Table, now: Table) -> Iterator[str]:
    for fact in ("life", "poison", "hand"):
        if was[fact] != now[fact] and (fact != "hand" or now[fact] > was[fact]):
            yield say(f"board-{fact}-change", was[fact], now[fact])
    if was["mana"] != now["mana"] and now["mana"]:
        yield say("board-mana", now["mana"])
    if was["result"] != now["result"]:
        yield say(f"board-{now['result']}")


def _of_an_object(say: Voice, old: Piece | None, new: Piece) -> Iterator[str]:
    row, zone = new.row, new.row["zone"]
    if zone == "unmade" or (old is None and zone == "gone"):
        return
    if old is None or old.row["zone"] != zone:
        yield say("board-created") if old is None else f"→ {say.zone(zone).lower()}"
        fresh = {"tapped": False, "counters": {}, "damage": 0, "attached": None, "face_down": None}
        old = new._replace(row=row | fresh | {"controller": row["owner"]}, now=new.printed)
        if zone != "battlefield":
            return
        if new.now["size"] and new.now["size"] == new.printed["size"]:
            yield size_of(new.now)
    yield from _of_its_characteristics(say, old.now, new.now)
    if zone == "battlefield":
        yield from _of_its_status(say, old.row, row)


def _of_its_characteristics(say: Voice, was: Table, now: Table) -> Iterator[str]:
    if was["name"] != now["name"]:
        yield say("board-named", say.name(now["name"])) if now["name"] else say("board-nameless")
    if say.type_line(was) != say.type_line(now):
        yield say.type_line(now)
    if was["colors"] != now["colors"]:
        yield ", ".join(map(say.term, now["colors"] or ["colorless"]))
    if now["size"] and was["size"] != now["size"]:
        yield size_of(now)
    if lost := [each for each in was["abilities"] if each not in now["abilities"]]:
        is_long = not now["abilities"] and len("".join(lost)) > _LONGEST_LIST
        named = ", ".join(map(say.ability, lost))
        yield say("board-no-abilities") if is_long else say("board-loses", named)
    if gained := [each for each in now["abilities"] if each not in was["abilities"]]:
        yield say("board-gains", ", ".join(map(say.ability, gained)))


def _of_its_status(say: Voice, was: Table, now: Table) -> Iterator[str]:
    if was["controller"] != now["controller"]:
        yield say("board-controlled", say.name(now["controller"]))
    if was["tapped"] != now["tapped"]:
        yield say("table-tapped" if now["tapped"] else "board-untapped")
    if was.get("face_down") != now.get("face_down"):
        yield say("board-face-down" if now.get("face_down") else "board-face-up")
    if was.get("level") != now.get("level"):
        yield say("board-level", now.get("level", 1))
    if was["damage"] != now["damage"]:
        yield say("table-damage", now["damage"])
    for kind in was["counters"] | now["counters"]:
        if was["counters"].get(kind, 0) != (count := now["counters"].get(kind, 0)):
            yield say("board-counters", say.term(kind), count)
    if was["attached"] != (host := now["attached"]):
        yield say("board-attached", say.name(host)) if host else say("board-unattached")


def size_of(values: Table) -> str:
    """Empty for what is not a creature."""
    return "/".join(map(str, values["size"] or ()))
