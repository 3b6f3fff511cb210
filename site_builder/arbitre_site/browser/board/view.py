"""A replayed board as the JSON that `assets/js/board/view.js` describes."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from arbitre.engine import LATEST
from arbitre.engine.citing.events import Event
from arbitre.engine.model.scenario import Word
from arbitre.engine.model.state import StackItem
from arbitre_site.browser.board.asking import exact
from arbitre_site.browser.board.changes import changes, in_combat, size_of
from arbitre_site.browser.board.questions import worded_question
from arbitre_site.browser.board.replay import Halt, Moment, Replay
from arbitre_site.browser.board.voice import Voice

Json = dict[str, Any]
_STOPS_ON_THE_WAY = ("untap", "cleanup")


def view(played: Replay, language: str, called: Mapping[str, str]) -> Json:
    """`called` has the cards' names in this language. Moments share the pieces that stay alike."""
    scenario, say = played.scenario, Voice(language, played.scenario.names, called)
    pool: list[Json] = []

    def pooled(piece: Json) -> int:
        if piece not in pool:
            pool.append(piece)
        return pool.index(piece)

    reached = zip(scenario.steps, played.moments, strict=False)
    titles = [say("set-up"), *(say.step(step, list(before.stack)) for step, before in reached)]
    moments = [
        {
            "title": title,
            "changes": changes(say, scenario, before, moment),
            "lines": [
                *say.lines(_told(moment.frame.events, before)),
                *_new_layers(say, before, moment),
            ],
            "pieces": [pooled(piece) for piece in _pieces(say, played, moment)],
            **_standing(say, moment),
        }
        for title, before, moment in zip(
            titles, [None, *played.moments], played.moments, strict=False
        )
    ]
    unread = [
        {"entry": place, "name": say.name(entry.label), "sentences": entry.card.unread}
        | {"ignored": entry.ignore_unread}
        for place, entry in enumerate(scenario.cards)
        if entry.card.unread
    ]
    halt = played.halt and {"title": titles[len(moments)], **_halt(say, played.halt)}
    return {"moments": moments, "pieces": pool, "unread": unread, "halt": halt}


def _told(events: Iterable[Event], before: Moment | None) -> list[Event]:
    return [event for event in events if before or event.kind != "turn-begins"]


def _standing(say: Voice, moment: Moment) -> Json:
    table = moment.frame.table
    turn: Json = table["turns"][0] if table["turns"] else {"seat": 0, "step": ""}
    when = turn["step"] and say(
        "board-when", moment.turn, say.name(turn["seat"]), say.word(turn["step"])
    )
    if when and turn["priority"] not in (None, turn["seat"]):
        when += say("board-priority", say.name(turn["priority"]))
    return {
        "when": when or say("board-over"),
        "turn": moment.turn,
        "active": turn["seat"],
        "step": turn["step"],
        "upcoming": [
            each for each in dict.fromkeys(moment.upcoming) if each not in _STOPS_ON_THE_WAY
        ],
        "seats": [
            [say.name(s["seat"]), s["life"], s["poison"], s["in_game"], s["mana"]]
            for s in table["seats"]
        ],
        "stack": [_item(say, *each) for each in reversed(moment.stack.items())],
    }


def _item(say: Voice, item: StackItem, targets: Iterable[Word]) -> Json:
    return {
        "name": say.source(item),
        "seat": item.controller.seat,
        "text": say.text(item),
        "targets": say.names(targets),
    }


def _pieces(say: Voice, played: Replay, moment: Moment) -> Iterator[Json]:
    attacks, blocks = in_combat(moment, "attacks"), in_combat(moment, "blocks")
    for name, piece in moment.pieces.items():
        row = piece.row
        if row["zone"] in ("gone", "unmade"):
            continue
        is_renamed = piece.now["name"] not in (piece.printed["name"], "")
        tags = [
            piece.now["name"] not in (name.partition("#")[0], "")
            and f"= {say.name(piece.now['name'])}",
            row["token"] and say("board-token"),
            row.get("face_down") and say("board-face-down"),
            row.get("level") and say("board-level", row["level"]),
            row["tapped"] and say("table-tapped"),
            *(f"{say.term(kind)} ×{count}" for kind, count in row["counters"].items() if count),
            row["damage"] and say("table-damage", row["damage"]),
            row["attached"] and say("board-attached", say.name(row["attached"])),
            name in attacks and say("board-attacks", say.names(attacks[name])),
            name in blocks and say("board-blocks", say.names(blocks[name])),
        ]
        yield {
            "label": exact(name),
            "name": say.name(name),
            "entry": piece.card_id if piece.card_id < len(played.scenario.cards) else -1,
            "seat": row["controller"] or row["owner"],
            "zone": row["zone"],
            "zoneName": say.zone(row["zone"]),
            "types": piece.now["types"],
            "typeLine": say.type_line(piece.now),
            "size": size_of(piece.now),
            "tags": list(filter(None, tags)),
            "attacks": name in attacks,
            **({"blocksSeveral": True} if piece.blocks_several else {}),
            **({"copies": piece.now["name"]} if is_renamed else {}),
            "abilities": list(map(say.ability, piece.now["abilities"])),
            "layers": say.layers(row["layers"]),
            "moves": [{"title": _move(say, step), "step": step} for step in piece.moves],
        }


def _move(say: Voice, step: Json) -> str:
    action = next(iter(step))
    how = say.ability(step.get("ability", ""))
    return say("board-move-how", say(f"move-{action}"), how) if how else say(f"move-{action}")


def _new_layers(say: Voice, before: Moment | None, after: Moment) -> Iterator[Json]:
    """The effects that have begun to apply to a permanent, or to do something else to it."""
    for name, piece in after.pieces.items():
        old = before.pieces.get(name) if before else None
        if piece.row["zone"] != "battlefield" or (old and old.row["layers"] == piece.row["layers"]):
            continue
        known = say.layers(old.row["layers"] if old else None)
        for step in say.layers(piece.row["layers"])[1:]:
            if step not in known:
                lead = say("board-layer", say.name(name), step["heading"], step["source"])
                text = " ".join([lead, step["result"], *(each["text"] for each in step["why"])])
                keys = dict.fromkeys(each["rule"] for each in (step, *step["why"]))
                yield {"category": "event", "text": text, "rules": [[LATEST, key] for key in keys]}


def _halt(say: Voice, halt: Halt) -> Json:
    if halt.mistake:
        return {"kind": "mistake", "lines": [], "mistake": halt.mistake}
    *events, stop = halt.events
    kind = "question" if halt.question else "unread" if stop.kind == "unread" else stop.category
    told = {"kind": kind, "lines": say.lines(events)}
    if halt.question:
        rules = [[rule.edition, rule.key] for rule in stop.references]
        return told | {"question": worded_question(say, halt.question) | {"rules": rules}}
    if stop.kind.startswith(("unnamed-", "unlisted-")):
        told["kind"] = "unnamed"
    return told | {"stop": say.lines([stop])[0]}
