"""The table at one moment, as plain data for drawing."""

from collections import Counter
from typing import Any

from arbitre.engine.citing.events import Stop
from arbitre.engine.model.game import Game, Trace, label
from arbitre.engine.model.state import GameObject, Player, Turn
from arbitre.engine.rules.objects import characteristics
from arbitre.engine.scenario import layer_account

Table = dict[str, Any]


def snapshot(game: Game) -> Table:
    teams = list(dict.fromkeys(player.team for player in game.players if player.team))
    markers = game.turns if game.options.get("markers") else []
    # Looking at the table must leave no mark on the trace.
    onlooker = game.onlooker(trace=Trace(layering=game.trace.layering))
    named = Counter((obj.owner, obj.zone) for obj in game.objects.values())
    return {
        "over": game.over,
        "options": {name: value for name, value in game.options.items() if value},
        "seats": [_seat(game, player, teams, named) for player in game.players],
        "markers": [
            {
                "number": m.number,
                "seat": m.player.seat,
                "state": "taking-turn" if m.taking else "waiting",
                "removals": m.removals,
            }
            for m in markers
        ],
        "turns": [_turn(turn) for turn in game.turns if turn.taking and not game.over],
        "objects": _rows(onlooker),
        "planar_controller": label(game.planar_controller),
        **({"time": game.time} if game.time else {}),
    }


def sharing_rows(table: Table, last: Table) -> Table:
    """The same table, holding the very rows of the last one where nothing has changed."""
    for part in ("seats", "markers", "turns", "objects"):
        for index, (row, old) in enumerate(zip(table[part], last.get(part, ()), strict=False)):
            if row == old:
                table[part][index] = old
            elif part == "seats" and row["in_range"] == old["in_range"]:
                row["in_range"] = old["in_range"]
    return table


def _seat(
    game: Game, player: Player, teams: list[tuple[int, ...]], named: Counter[tuple[Player, str]]
) -> Table:
    names = game.scenario.names
    return {
        "seat": player.seat,
        "name": names[player.seat - 1] if player.seat <= len(names) else None,
        "team": teams.index(player.team) + 1 if player.team else None,
        "emperor": player.emperor,
        "in_game": player.in_game,
        "result": player.result,
        "life": player.life.total,
        "poison": player.poison.total,
        "hand": player.hand + named[player, "hand"],
        "library": None if player.library is None else player.library + named[player, "library"],
        "range": player.range,
        "in_range": sorted(player.in_range) if player.range and player.in_game else None,
        "extra_turns": player.extra_turns + player.owed_turns + game.extra_turns.count(player),
        "controlled_by": label(player.controller),
        **({} if game.format_1 else _in_format_2(player)),
    }


def _in_format_2(player: Player) -> Table:
    return {
        "mana": "".join(f"{{{mana.type}}}" for mana in player.mana),
        "designations": sorted(player.designations),
        "speed": player.speed,
    }


def _turn(turn: Turn) -> Table:
    combat = turn.combat
    blocks = {label(c): [*map(label, combat.blocks[c])] for c in combat.fighting(combat.blocks)}
    more = {name: attackers[1:] for name, attackers in blocks.items() if attackers[1:]}
    return {
        "number": turn.number,
        "seat": turn.player.seat,
        "step": turn.step,
        "priority": label(turn.priority),
        "stack": [
            {
                "name": label(item),
                "kind": item.kind,
                "controller": item.controller.seat,
                "targets": [label(t) for t in item.targets] if item.wants else [],
            }
            for item in turn.stack
        ],
        "attacks": {
            label(c): label(whom) for c, whom in combat.attacks.items() if c not in combat.removed
        },
        "blocks": {name: attackers[0] for name, attackers in blocks.items()},
        **({"also_blocks": more} if more else {}),
    }


def _rows(game: Game) -> list[Table]:
    if game.format_1:
        return [_as_described(game, obj) for obj in game.objects.values()]
    accounts = layer_account.accounts(game)
    return [_as_it_is(game, obj) | {"layers": accounts.get(obj)} for obj in game.objects.values()]


def _as_described(game: Game, obj: GameObject) -> Table:
    """Format 1 gives the type and the keywords as the scenario wrote them."""
    described = None if obj.token else game.scenario.objects[obj.card_id]
    kind, counters = described.type if described else "creature", obj.counters
    size = [obj.printed.power, obj.printed.toughness]
    return {
        "name": obj.label,
        "type": kind,
        "token": obj.token,
        "zone": "gone" if obj.zone == "unmade" else obj.zone,
        "owner": obj.owner.seat,
        "controller": _controller(obj),
        "tapped": obj.tapped,
        "attached": label(obj.attached),
        "size": (_size(game, obj) if obj.zone == "battlefield" else size)
        if kind == "creature"
        else None,
        "damage": sum(obj.damage.values()),
        "counters": sum(counters.values()) - 2 * counters.get("-1/-1", 0),
        "keywords": list(described.keywords) if described else [],
    }


def _as_it_is(game: Game, obj: GameObject) -> Table:
    now = characteristics.of(game, obj)
    keywords = (each.keyword for each in now.abilities if each.kind == "keyword")
    return {
        "name": obj.label,
        "called": now.name,
        "token": obj.token,
        "zone": obj.zone,
        "owner": obj.owner.seat,
        "controller": _controller(obj),
        "tapped": obj.tapped,
        "attached": label(obj.attached),
        "size": _size(game, obj) if "creature" in now.types else None,
        "damage": sum(obj.damage.values()),
        "counters": obj.counters,
        "types": [*sorted(now.supertypes), *sorted(now.types), *sorted(now.subtypes)],
        "colors": sorted(now.colors),
        "keywords": sorted({name.replace("-", " ") for name in keywords}),
        **{fact: getattr(obj, fact) for fact in ("face_down", "level") if getattr(obj, fact)},
    }


def _controller(obj: GameObject) -> int | None:
    return obj.controller.seat if obj.zone in ("battlefield", "stack", "command") else None


def _size(game: Game, obj: GameObject) -> list[int] | None:
    try:
        return list(characteristics.size(game, obj))
    except Stop:
        return None
