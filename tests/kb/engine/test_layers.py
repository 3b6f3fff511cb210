"""Characteristics come from the layers alone."""

import ast
from dataclasses import replace
from pathlib import Path

from arbitre import engine
from arbitre.engine import bundled_scenarios, era, run
from arbitre.engine.rules.layers import layer_system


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


def test_no_rule_reads_a_printed_value_or_a_label():
    readers = {
        path.stem
        for path in (Path(engine.__file__).parent / "rules").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("printed", "PRINTED", "label")
    }
    assert readers == {"characteristics", "layer_system", "laying_out"}
