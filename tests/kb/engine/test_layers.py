"""Characteristics come from the layers, with effects that only Python can describe as yet."""

import ast
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest

from arbitre import engine
from arbitre.engine import Scenario, ScenarioError, Session, bundled_scenarios, era, run
from arbitre.engine.model.cards import Card, Effect
from arbitre.engine.model.characteristics import Layer
from arbitre.engine.model.scenario import Step
from arbitre.engine.rules.layers import dependency, layer_system
from arbitre.engine.rules.objects import characteristics

BEAR = Card("bear", 1, size=(1, 3), keywords=("flying", "islandwalk"), subtype="Bear")
FIELD = Card("field", 1, "land")
SWITCH = Effect("switch_size", "bear")


def source(name, *static, seat=1, **rest):
    return Card(name, seat, rest.pop("type", "enchantment"), static=static, **rest)


def table(*cards, then=()):
    session = Session(Scenario("two-player", 2, objects=cards), era())
    for number, effect in enumerate(then, 1):
        session.take(Step("apply", (effect,), by=1), number)
    assert session.stop is None
    return session._game


def now(game, name):
    return characteristics.of(game, game.find(name))


def size(game, name):
    return characteristics.size(game, game.find(name))


def account(game, name):
    steps = layer_system.steps_for(game, game.find(name))
    return [(s.rule, s.effect and s.effect.origin.source.label, s.order_rule) for s in steps]


@pytest.mark.parametrize(
    "effects",
    list(
        permutations([SWITCH, Effect("boost", "bear", 2), Effect("set_size", "bear", size=(0, 5))])
    ),
)
def test_sizes_are_set_then_modified_then_switched_whatever_their_timestamps(effects):
    assert size(table(replace(BEAR, counters=1), then=effects), "bear") == (8, 3)


def test_every_layer_is_recorded_in_order_with_its_rule():
    effects = [
        SWITCH,
        Effect("boost", "bear", 1),
        Effect("set_size", "bear", size=(4, 6)),
        Effect("grant", "bear", what="haste"),
        Effect("set_color", "bear", what="red"),
        Effect("add_type", "bear", what="artifact"),
        Effect("change_text", "bear", what="Island", to="Swamp"),
        Effect("gain_control", "bear", under=2),
        Effect("copy", "bear", of="model"),
    ]
    defined = Effect("set_size", "self", size=(2, 2), defining=True)
    model = Card("model", 1, size=(0, 0), keywords=("islandwalk",), static=(defined,))
    game = table(BEAR, model, then=effects)
    rules = " ".join(step.rule for step in layer_system.steps_for(game, game.find("bear")))
    assert rules == "613.1a 613.1b 613.1c 613.1d 613.1e 613.1f 613.4a 613.4b 613.4c 613.4d"
    bear = now(game, "bear")
    assert (bear.name, bear.controller, bear.power, bear.toughness) == ("model", 2, 7, 5)
    assert bear.types == {"artifact", "creature"}
    assert (bear.colors, bear.keywords) == ({"red"}, {"swampwalk", "haste"})


def test_a_copy_takes_nothing_from_later_layers_and_does_not_follow_its_original():
    effects = [
        Effect("boost", "bear", 5),
        Effect("copy", "mimic", of="bear"),
        Effect("copy", "bear", of="ox"),
    ]
    game = table(BEAR, Card("mimic", 1, size=(1, 1)), Card("ox", 1, size=(4, 4)), then=effects)
    assert (size(game, "mimic"), size(game, "bear")) == ((1, 3), (9, 9))


@pytest.mark.parametrize(("order", "keywords"), [(1, set()), (-1, {"haste"})])
def test_independent_effects_go_by_timestamp(order, keywords):
    effects = [Effect("grant", "bear", what="haste"), Effect("lose_abilities", "bear")]
    assert now(table(BEAR, then=effects[::order]), "bear").keywords == keywords


def test_a_characteristic_defining_ability_comes_first_and_works_in_any_zone():
    green = Effect("set_color", "self", what="green", defining=True)
    paint = source("paint", Effect("set_color", "each-creature", what="blue"))
    game = table(
        paint, replace(BEAR, static=(green,)), Card("cub", 1, zone="hand", static=(green,))
    )
    assert account(game, "bear") == [("613.1e", "bear", "613.3"), ("613.1e", "paint", "613.7")]
    assert (now(game, "bear").colors, now(game, "cub").colors) == ({"blue"}, {"green"})


def test_an_effect_waits_for_one_that_changes_what_it_applies_to():
    plating = source("plating", Effect("add_type", "each-creature", what="artifact"))
    awaken = Effect("add_type", "field", what="creature", then=(Effect("set_size", "field"),))
    game = table(FIELD, plating, source("awakening", awaken))
    assert now(game, "field").types == {"land", "creature", "artifact"}
    assert account(game, "field") == [
        ("613.1d", "awakening", "613.8b"),
        ("613.1d", "plating", "613.8b"),
        ("613.4b", "awakening", "613.7"),
    ]


def test_an_effect_waits_for_one_that_would_end_it():
    gift = source("gift", Effect("grant", "bear", what="haste"))
    game = table(BEAR, gift, source("hush", Effect("lose_abilities", "gift")))
    assert "haste" not in now(game, "bear").keywords


@pytest.mark.parametrize("order", [1, -1])
def test_effects_in_a_loop_go_by_timestamp(order):
    cards = [source("a", Effect("lose_abilities", "b")), source("b", Effect("lose_abilities", "a"))]
    first, second = cards[::order]
    game = table(first, second)
    assert (now(game, first.name).static, now(game, second.name).static) == (first.static, ())


def test_dependency_is_looked_at_again_after_each_effect():
    """`b` would end `c`, so `c` waits; but `a` ends `b` first, and then `c` is free."""
    cards = [
        source("c", Effect("lose_abilities", "bear")),
        source("b", Effect("lose_abilities", "c")),
        source("a", Effect("lose_abilities", "b")),
        source("gift", Effect("grant", "bear", what="haste")),
    ]
    assert now(table(BEAR, *cards), "bear").keywords == {"haste"}


def test_an_ability_that_has_begun_to_apply_outlives_its_own_removal():
    humble = Effect("lose_abilities", "each-creature", then=(Effect("set_size", "each-creature"),))
    game = table(BEAR, source("monk", humble, type="creature", size=(5, 5)))
    assert now(game, "monk").static == ()
    assert size(game, "bear") == size(game, "monk") == (1, 1)


def test_an_effect_keeps_the_objects_that_it_began_with():
    still = Effect("remove_type", "each-creature", what="creature")
    game = table(
        BEAR, source("frost", replace(still, then=(Effect("set_color", "self", what="white"),)))
    )
    assert (now(game, "bear").types, now(game, "bear").colors) == (set(), {"white"})


def test_other_rules_go_by_what_an_object_has_become():
    game = table(FIELD, BEAR, then=[Effect("add_type", "field", what="creature")])
    assert game.find("field").zone == "graveyard"
    healer = Card("healer", 1, size=(1, 1), when="dies", of="bear", does=(Effect("draw", "you"),))
    for first, waiting in ((SWITCH, 1), (Effect("lose_abilities", "healer"), 0)):
        game = table(BEAR, healer, then=[first, Effect("destroy", "bear")])
        assert len(game.turns[0].stack) == waiting


def test_a_name_is_only_a_label():
    game = table(BEAR, replace(BEAR, size=(4, 4)), then=[Effect("destroy", "bear")])
    dead, alive = game.objects.values()
    assert (dead.zone, characteristics.size(game, alive)) == ("graveyard", (4, 4))
    assert dead.id > alive.id


def test_a_state_is_worked_out_once_and_left_as_it_was():
    game = table(BEAR, source("flag", Effect("boost", "each-creature", "life")))
    events, values = list(game.trace.events), characteristics.after(game, max(Layer))
    assert characteristics.after(game, max(Layer)) is values
    assert game.trace.events == events
    game.player(1).life.total = 4
    assert size(game, "bear") == (5, 7)


def test_no_bundled_run_reads_a_stale_calculation(monkeypatch):
    kept, reads = layer_system.layering, []

    def checked(game, last):
        record = kept(game, last)
        fresh = kept(replace(game, trace=replace(game.trace, layering=None)), last)
        reads.append(fresh.after[last] == record.after[last])
        return record

    monkeypatch.setattr(layer_system, "layering", checked)
    for scenario in bundled_scenarios().values():
        if scenario.objects:
            run(scenario, era(scenario.eras[-1]))
    assert reads
    assert all(reads)


def test_too_many_entangled_effects_are_refused():
    hush = Effect("lose_abilities", "anything")
    with pytest.raises(ScenarioError, match="depend on one another"):
        table(*(source(f"hush-{n}", hush) for n in range(dependency.MOST_ENTANGLED + 2)))


def test_no_rule_reads_a_printed_value_or_a_label():
    readers = {
        path.stem
        for path in (Path(engine.__file__).parent / "rules").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("printed", "PRINTED", "label")
    }
    assert readers == {"characteristics", "layer_system"}


def test_a_stolen_aura_holds_its_creature_for_the_thief_and_comes_just_after_the_theft():
    hold = Effect("gain_control", "attached")
    auras = [source(name, hold, type="aura", attached="bear") for name in ("first", "second")]
    game = table(BEAR, *auras, then=[Effect("gain_control", "first", under=2)])
    assert game.find("bear").controller.seat == 2
    assert account(game, "bear") == [("613.1b", "second", "613.8b"), ("613.1b", "first", "613.8b")]
