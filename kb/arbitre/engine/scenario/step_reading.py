"""Reading the steps of a scenario."""

from typing import Any

from arbitre.engine.citing.eras import ERAS
from arbitre.engine.model.scenario import EVERY_ERA, Step
from arbitre.engine.rules.turn.steps import STEPS
from arbitre.engine.scenario import fields
from arbitre.engine.scenario.card_checks import require_targets
from arbitre.engine.scenario.card_reading import CardReader
from arbitre.engine.scenario.entry_reading import EntryReader
from arbitre.engine.scenario.expectations import BY_NAME, VIEWS
from arbitre.engine.scenario.fields import fail, list_of, number_or, table_of, text, whole, word

TOPICS = (
    "target",
    "player",
    "chooser",
    "defender",
    "mode",
    "pay",
    "amount",
    "sacrifice",
    "keep",
    "order",
    "shield",
    "stack",
    "host",
    "source",
    "discard",
)
_GO_WITH = {
    "cast": "by targets on",
    "activate": "by targets on",
    "deploy": "by targets on",
    "equip": "by targets on",
    "play_land": "by",
    "turn_up": "by",
    "look": "by",
    "apply": "by targets on",
    "attack": "band",
    "go_to": "on",
    "resolve": "on",
    "pass": "on",
}
_IN_FORMAT_2: dict[str, dict[str, fields.Check]] = {
    "go_to": {"turn": whole(1, 50)},
    "cast": {"using": text},
    "activate": {"ability": text},
    "turn_up": {"using": word(("morph", "megamorph", "disguise", "mana cost"))},
}


def era_name(value: Any, key: str) -> str:
    """No nearest name is offered, since a near date is another edition."""
    if value not in ERAS:
        fail(key, f"write one of {', '.join(ERAS)}, between quotes")
    return str(value)


def by_era(value: Any, key: str) -> dict[str, str]:
    """One word for every era, or a table of words by era."""
    if isinstance(value, str):
        return {EVERY_ERA: text(value, key)}
    return dict(table_of(era_name, text, '{ 2008-02-01 = "tapped" }')(value, key))


def _expected(value: Any, key: str) -> Any:
    if key.rpartition(".")[2] in BY_NAME:
        fields.table(value, key, "{ 2 = 17 }, with seats or names on the left")
    return value


def _answer(value: Any, key: str) -> Any:
    if isinstance(value, bool):
        fail(key, 'write "yes" or "no"')
    return number_or(whole(0, 999), text)(value, key)


def read_step(reader: CardReader, value: Any, key: str) -> Step:
    def blocked(names: Any, key: str) -> Any:
        is_several = isinstance(names, list) and isinstance(reader, EntryReader)
        return (list_of(reader.name, least=1) if is_several else reader.name)(names, key)

    actions: dict[str, fields.Check] = {
        "end_turn": reader.seat,
        "extra_turn": reader.seat,
        "pass": reader.seat,
        "look": reader.seat,
        "leave": lambda seats, key: tuple(dict.fromkeys(list_of(reader.seat, least=1)(seats, key))),
        "go_to": word(STEPS[1:-1]),
        "resolve": word(("top", "all")),
        **dict.fromkeys(("cast", "activate", "deploy", "equip", "play_land"), reader.name),
        "attack": table_of(reader.name, reader.entity, "{ bear = 2 }"),
        "block": table_of(reader.name, blocked, '{ wall = "bear" }'),
        "assign": table_of(reader.name, table_of(reader.entity, whole(0, 9999))),
        "apply": list_of(reader.effect, 10, 1),
        "expect": table_of(word(VIEWS), _expected),
    }
    if isinstance(reader, EntryReader):
        # `turn_up` turns a face-down permanent face up. `check_deck` checks a Commander deck.
        actions |= {"turn_up": reader.name, "check_deck": reader.seat}
    named = [name for name in fields.table(value, key, "{ end_turn = 1 }") if name in actions]
    if len(named) > 1:
        fail(key, f"a step has one action; give `{named[0]}` and `{named[1]}` a step each")
    if not named:
        fail(key, f"this step has no action; {fields.suggest(next(iter(value), ''), actions)}")
    action = named[0]
    extras: dict[str, fields.Check] = {
        "by": reader.seat,
        "targets": list_of(reader.entity, 10),
        "on": whole(1, reader.players, "a marker's number"),
        "band": list_of(reader.name),
    }
    allowed = {name: extras[name] for name in _GO_WITH.get(action, "").split()}
    if isinstance(reader, EntryReader):
        allowed |= _IN_FORMAT_2.get(action, {})
    if action == "expect":
        allowed["eras"] = list_of(era_name)
    else:
        if not isinstance(reader, EntryReader):
            allowed["choose"] = table_of(word(TOPICS), list_of(_answer))
        allowed["refused"] = by_era
    required = ["by"] if action in ("apply", "look") else []
    found = fields.record(value, key, {action: actions[action], **allowed}, required)
    step = Step(action, found.pop(action), **found)
    if not set(step.band) <= set(step.value if step.band else ()):
        fail(f"{key}.band", "list only creatures that this step attacks with")
    if action == "apply":
        require_targets(step.value, len(step.targets), f"{key}.targets")
    return step
