"""Characteristics come from the layers alone."""

import ast
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre import engine
from arbitre.engine import bundled_scenarios, era, run
from arbitre.engine.rules.layers import layer_system, lookups
from arbitre.engine.scenario.reading import parse_scenario
from arbitre.oracle.described import DescribedCards


@pytest.mark.slow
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


MAY_READ = {
    "characteristics": "the layers start from printed values",
    "layer_system": "the same",
    "laying_out": "it names the scenario's cards",
    "commander_decks": "a deck is checked before any effect exists",
    "hands": "to tell whether a random order matters",
    "mana_payment": "to guess which mana to keep",
    "mana_sources": "to group lands that are alike",
    "spell_copies": "to label a copy",
    "casting_by_effect": "the same",
    "targets": "to find an ability by its source's label",
}


def test_no_rule_reads_a_printed_value_or_a_label():
    """But for those of `faces`, which decide what counts as printed."""
    readers = {
        path.stem
        for path in (Path(engine.__file__).parent / "rules").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("printed", "PRINTED", "label")
        if path.parent.name != "faces"
    }
    assert readers == set(MAY_READ)


LAWS = [
    "All lands are 1/1 creatures that are still lands.",
    "All creatures are artifacts in addition to their other types.",
    "Each noncreature artifact is a 3/3 artifact creature.",
    "All artifacts are Forest lands in addition to their other types.",
    "Each nonbasic land is a Mountain.",
    "All enchantments are 2/2 Elf creatures in addition to their other types.",
    "Red creatures are blue.",
    "All Elves are red and get +1/+1.",
    "Creatures with flying lose all abilities.",
    "Blue creatures have flying.",
    "Artifact creatures lose all abilities and have base power and toughness 1/4.",
    "Creatures with power 3 or greater get +0/+2.",
    "Creatures with reach have flying as long as you control a Mountain.",
]


@settings(max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(LAWS), min_size=2, max_size=6))
def test_trying_every_pair_for_dependency_changes_nothing(laws):
    cards = [
        '{ name = "Cave", type = "Land", seat = 1 }',
        '{ name = "Urn", type = "Artifact", seat = 1 }',
        '{ name = "Elf", type = "Creature — Elf", size = [2, 2], text = "Reach", seat = 1 }',
        *(f'{{ name = "Law", type = "Enchantment", text = "{law}", seat = 1 }}' for law in laws),
    ]
    scenario = parse_scenario(f"version = 2\ncards = [{', '.join(cards)}]", DescribedCards())
    spared = run(scenario, era())
    with patch.object(lookups, "may_read", lambda words, layer: True):
        assert run(scenario, era()).frames[-1].table == spared.frames[-1].table
    assert spared.stop is None
