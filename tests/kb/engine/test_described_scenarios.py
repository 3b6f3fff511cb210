"""Every bundled scenario of format 2 meets its expectations, and can be told in both languages."""

import json
from pathlib import Path

import pytest

from arbitre import engine
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.oracle.described import described_scenarios
from arbitre_site.language.narration import LANGUAGES, narrate


@pytest.mark.parametrize("name", bundled_sources(2))
def test_it_meets_its_expectations_and_can_be_told(described_runs, name):
    scenario, played = described_scenarios()[name], described_runs[name]
    assert set(scenario.title) == {"en", "fr"}
    assert scenario.stops or any(s.action == "expect" or s.refused for s in scenario.steps)
    assert played.mismatches == (), played.stop
    assert played.unused_answers == ()
    assert json.loads(json.dumps(played.as_json())) == played.as_json()
    for event in (event for frame in played.frames for event in frame.events):
        assert event.references or event.category != "illegal"
        assert all(narrate(event, language) for language in LANGUAGES)


def test_no_two_scenarios_share_a_name():
    topics = Path(engine.__file__).parent / "scenarios"
    assert len(list(topics.glob("*/*.toml"))) == len(bundled_sources(1) | bundled_sources(2))
