"""Every bundled scenario meets the expectations worked out from the rules, in each of its eras."""

import json

import pytest

from arbitre.engine import bundled_scenarios
from arbitre.engine.citing.citations import CITATIONS, QUESTIONS
from arbitre.engine.citing.eras import AMENDED, ERAS, LATEST, cited

CASES = [(name, edition) for name, each in bundled_scenarios().items() for edition in each.eras]


@pytest.mark.parametrize(("name", "edition"), CASES)
def test_expectations_are_met(runs, name, edition):
    assert runs[name, edition].mismatches == ()


def test_each_has_both_titles_and_expects_something():
    for name, scenario in bundled_scenarios().items():
        assert set(scenario.title) == {"en", "fr"}, name
        assert scenario.eras, name
        assert scenario.stops or any(s.action == "expect" or s.refused for s in scenario.steps), (
            name
        )


def test_every_citation_is_exercised_in_its_own_edition(runs, described_runs):
    exercised = {
        (r.edition, r.key)
        for each in (*runs.values(), *described_runs.values())
        for r in each.references
        if r.status == "executable"
    }
    # The editions between the eras need a library: see `tests/kb/binding/test_between_eras.py`.
    own = {citation[:2] for citation in CITATIONS if citation.edition in (*ERAS, *AMENDED.values())}
    assert own - exercised == set()


def test_a_game_cites_no_multiplayer_rule_that_it_does_not_use(runs):
    for (name, edition), each in runs.items():
        chapter = "8" if edition in ERAS[3:] else "6"
        table = each.frames[0].table
        unused = [chapter] if len(table["seats"]) == 2 and not each.stop else []
        unused += [] if any(seat["range"] for seat in table["seats"]) else [f"{chapter}01"]
        unused += [] if table["options"].get("attack") == "multiple" else [f"{chapter}02"]
        numbers = {rule.number for rule in each.references if rule.edition == edition}
        assert [n for n in numbers if n.startswith(tuple(unused))] == [], (name, edition)


@pytest.mark.parametrize(
    ("name", "rule"), [("dividing-damage", "510.1"), ("attacking-two-players", "802.5")]
)
def test_damage_is_assigned_under_the_option_only_where_it_is_used(runs, name, rule):
    events = runs[name, LATEST].as_json()["events"]
    assert {event["rules"][0] for event in events if event["kind"] == "assigns"} == {rule}


def test_enough_of_the_latest_edition_runs():
    numbers = {number for edition, number, _ in CITATIONS if edition == LATEST}
    assert sum(number.startswith("8") for number in numbers) >= 135
    assert sum(not number.startswith("8") for number in numbers) >= 120


def test_a_refusal_names_its_rule(runs):
    events = [event for each in runs.values() for frame in each.frames for event in frame.events]
    refusals = [event for event in events if event.category == "illegal"]
    assert refusals
    assert [event.kind for event in refusals if not event.references] == []


def test_a_run_is_plain_json(runs):
    for (_, edition), each in runs.items():
        if edition == LATEST:
            assert json.loads(json.dumps(each.as_json())) == each.as_json()


def test_no_question_has_two_answers_in_one_era():
    for rules in QUESTIONS.values():
        for edition in ERAS:
            answering = [r for r in rules if {edition, AMENDED.get(edition)} & set(cited()[r])]
            assert len(answering) <= 1, (edition, answering)


def test_the_examples_of_the_real_texts_are_all_acted_out(real_graph):
    sections = {
        "melee-prose": "",
        "2004-draft": "",
        "2008-02-01": "608",
        "2011-09-30": ("800", "807"),
        LATEST: "8",
    }
    written = {
        f"{edition} {key} {position}"
        for edition, start in sections.items()
        for key, rule in real_graph.edition(edition).rules.items()
        if key.startswith(start)
        for position in range(1, len(rule.examples) + 1)
    }
    assert {
        example for each in bundled_scenarios().values() for example in each.examples
    } == written
