"""An edition outside the five eras is played by its own text where that differs from theirs."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from arbitre.binding.code import era_for
from arbitre.engine import read_scenario, run
from arbitre.engine.citing.citations import CITATIONS, HOLDS, SILENT
from arbitre.engine.citing.eras import AMENDED, ERAS
from arbitre.engine.scenario.expectations import mismatches

CASES = tomllib.loads(Path(__file__).with_name("between_eras.toml").read_text("utf-8"))
READINGS = [
    pytest.param(name, edition, expected, id=f"{name}-{edition}")
    for name, case in CASES.items()
    for editions, expected in case["under"].items()
    for edition in editions.split()
]


@pytest.fixture(scope="module")
def played(real_graph):
    era = cache(lambda edition: era_for(real_graph, edition))

    @cache
    def play(name, edition):
        table = {key: value for key, value in CASES[name].items() if key != "under"}
        return run(read_scenario(table), era(edition))

    return play


@pytest.mark.parametrize(("name", "edition", "expected"), READINGS)
def test_the_editions_own_text_decides(played, name, edition, expected):
    result = played(name, edition)
    if isinstance(expected, str):
        assert result.stop.kind == expected
    else:
        assert result.stop is None
        assert list(mismatches(expected, result.frames[-1])) == []


def test_every_citation_between_the_eras_is_exercised(played):
    exercised = {
        (rule.cited_edition, rule.cited_number)
        for reading in READINGS
        for rule in played(*reading.values[:2]).references
        if rule.status == "executable"
    }
    between = {c[:2] for c in CITATIONS if c.edition not in (*ERAS, *AMENDED.values())}
    assert between - exercised == set()


def test_every_span_runs_from_one_real_edition_to_another(real_graph):
    spans = [span for each in (*HOLDS.values(), *SILENT.values()) for span in each]
    assert {end for span in spans for end in span} <= {info.id for info in real_graph.editions}
    assert all(span.first <= span.last for span in spans)
