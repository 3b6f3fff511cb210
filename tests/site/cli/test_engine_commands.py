"""`arbitre run` and `arbitre coverage`, and the words that they tell a run in."""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

from arbitre import engine
from arbitre.engine import bundled_scenarios, era, run
from arbitre.engine.citing.events import Event
from arbitre_site.language.narration import LANGUAGES, PLACEHOLDER, narrate, object_name, phrasebook

ENGINE = Path(engine.__file__).parent
TABLE = 'variant = "grand-melee"\nplayers = 16\nrange = 1\n'
CATEGORIES = {
    "explain": "event",
    "explain_once": "event",
    "explain_under": "event",
    "undetermined": "undetermined",
    "say": "event",
    "illegal": "illegal",
    "Undetermined": "undetermined",
    "unless_silent": "undetermined",
}


@pytest.fixture
def scenario(tmp_path):
    def write(rest, encoding="utf-8"):
        path = tmp_path / "scenario.toml"
        path.write_text(TABLE + rest, encoding)
        return path

    return write


@pytest.mark.parametrize(
    ("edition", "seat", "state", "rule"),
    [
        ("melee-prose", 2, "taking-turn", "spheres-of-influence"),
        ("2004-draft", 1, "waiting", "607.7b"),
        ("2008-02-01", 1, "waiting", "608.4c"),
        ("2011-09-30", 2, "waiting", "807.4d"),
        ("latest", 2, "waiting", "807.4d"),
    ],
)
def test_the_eras_disagree_even_with_an_empty_library(
    arbitre, scenario, edition, seat, state, rule
):
    played = arbitre.json(
        "run", scenario("steps = [{ end_turn = 1 }]", "utf-16"), "--edition", edition
    )
    assert played["outcome"] == "completed"
    assert played["markers"][0] == {"number": 1, "seat": seat, "state": state, "removals": 0}
    assert any(rule in event["rules"] for event in played["events"] if event["step"] == 1)


def test_an_illegal_step_is_an_answer_that_names_its_rule(arbitre, scenario):
    played = arbitre.json("run", scenario("steps = [{ end_turn = 1 }, { end_turn = 2 }]"))
    assert (played["outcome"], played["events"][-1]["rules"]) == ("illegal", ["807.4d"])


def test_an_open_question_is_named(arbitre, scenario):
    told = arbitre.succeed(
        "run", scenario("steps = [{ extra_turn = 5 }]"), "--edition", "melee-prose"
    )
    assert "The text does not say: When is this extra turn taken" in told


def test_a_bundled_scenario_is_listed_and_told_in_french(arbitre):
    assert "first-turn-ends" in arbitre.succeed("run")
    told = arbitre.succeed("run", "first-turn-ends", "--lang", "fr")
    assert "Joueur 1 prend le marqueur de tour 1. [807.4b]" in told


def test_a_name_cannot_drive_the_terminal(arbitre, scenario):
    told = arbitre.succeed("run", scenario('names = ["\\u001b[2J{marker}"]'))
    assert "\\x1b[2J{marker} takes turn marker 1" in told


@pytest.mark.parametrize(
    ("rest", "message"),
    [
        ("steps = [{ end_turn = 17 }]", "`steps[1].end_turn`"),
        ("steps = [{ expect = { markers = [1] } }]", "not met"),
    ],
)
def test_a_failure_is_one_sentence(arbitre, scenario, rest, message):
    result = arbitre("run", scenario(rest))
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert message in result.stderr


def test_an_unknown_scenario_suggests_a_name(arbitre):
    assert "did you mean first-turn-ends?" in arbitre("run", "first-turn-end").stderr


def test_coverage_reports_each_rule(real_arbitre):
    rows = {row["number"]: row for row in real_arbitre.json("coverage")}
    assert (rows["807.4d"]["status"], rows["807.4d"]["exercised"]) == ("executable", True)
    assert (rows["800.3"]["status"], rows["800.3"]["exercised"]) == ("descriptive", False)
    assert {row["status"] for row in rows.values()} >= {"partial", "not-modelled"}


def test_coverage_works_on_the_primer(primer_arbitre):
    assert "807" in primer_arbitre.succeed("coverage")


def kinds_in(node, module):
    """A pattern for each kind that an expression can give. A variable is traced in its module."""
    if isinstance(node, ast.Constant):
        yield re.escape(node.value)
    elif isinstance(node, ast.JoinedStr):
        yield "".join(
            part.value if isinstance(part, ast.Constant) else ".+" for part in node.values
        )
    elif isinstance(node, ast.IfExp):
        yield from (*kinds_in(node.body, module), *kinds_in(node.orelse, module))
    elif isinstance(node, ast.Name):
        for each in ast.walk(module):
            is_set = isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) == node.id
            if is_set and isinstance(each.value, ast.IfExp):
                yield from kinds_in(each.value, module)


@cache
def engine_calls():
    """Each (category, pattern of kinds, facts) that the engine's source can report."""
    modules = [ast.parse(path.read_text("utf-8")) for path in ENGINE.rglob("*.py")]
    return [
        (CATEGORIES[name], kind, {word.arg for word in call.keywords})
        for module in modules
        for call in ast.walk(module)
        if isinstance(call, ast.Call)
        and (name := getattr(call.func, "attr", getattr(call.func, "id", ""))) in CATEGORIES
        for kind in kinds_in(call.args[name == "explain_under"], module)
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_the_engine_can_report_has_words_and_nothing_else_does(language):
    book = phrasebook(language)
    unused = {(category, kind) for category in set(CATEGORIES.values()) for kind in book[category]}
    for category, pattern, facts in engine_calls():
        kinds = [kind for kind in book[category] if re.fullmatch(pattern, kind)]
        assert kinds, pattern
        unused -= {(category, kind) for kind in kinds}
        # A pattern fits other calls' kinds too, and `**facts` names none.
        if len(kinds) == 1 and None not in facts:
            assert set(PLACEHOLDER.findall(book[category][kinds[0]])) <= facts, pattern
    # This refusal is told again as an event, when a target has become illegal.
    assert unused == {("event", "untargetable")}


def test_both_languages_state_the_same_facts():
    for part, entries in phrasebook("en").items():
        for key, english in entries.items():
            assert set(PLACEHOLDER.findall(english)) == set(
                PLACEHOLDER.findall(phrasebook("fr")[part][key])
            ), key


def test_the_bundled_scenarios_leave_no_word_untranslated():
    for scenario in bundled_scenarios().values():
        assert [
            card.name for card in scenario.objects if object_name(card.name, "fr") == card.name
        ] == []
        for event in (
            e for frame in run(scenario, era(scenario.eras[-1])).frames for e in frame.events
        ):
            words = [fact for fact in event.facts.values() if isinstance(fact, str)]
            assert set(words) <= set(phrasebook("fr")["words"]), event
            assert "{" not in narrate(event, "fr", scenario.names)


@pytest.mark.parametrize(("amount", "told"), [(1, "1 point de vie"), (3, "3 points de vie")])
def test_french_agrees_with_the_amount(arbitre, tmp_path, amount, told):
    scenario = tmp_path / "gain.toml"
    effect = f'{{ gain_life = "you", amount = {amount} }}'
    scenario.write_text(
        f'variant = "two-player"\nplayers = 2\nsteps = [{{ apply = [{effect}], by = 1 }}]'
    )
    assert told in arbitre.succeed("run", scenario, "--lang", "fr")


@pytest.mark.parametrize(
    ("kind", "seats", "language", "told"),
    [
        ("concedes", [1], "fr", "Diego concède la partie."),
        ("concedes", [1, 2], "fr", "Diego et Émile concèdent la partie."),
        ("concedes", [1, 2], "en", "Diego and Émile concede."),
        ("turn-ends", [2], "fr", "Le tour d’Émile se termine."),
        ("turn-begins", [3], "fr", "Jo(e) {players} commence son tour."),
    ],
)
def test_a_sentence_agrees_with_its_players(kind, seats, language, told):
    event = Event(kind, {"players": [{"seat": seat} for seat in seats]})
    assert narrate(event, language, ["Diego", "Émile", "Jo(e) {players}"]) == told


def test_a_long_run_is_printed_as_the_library_gives_it(arbitre):
    played = run(bundled_scenarios()["twenty-players"], era())
    assert arbitre.json("run", "twenty-players") == played.as_json()
    first, second = (frame.table["seats"] for frame in played.frames[:2])
    assert any(before is after for before, after in zip(first, second, strict=True))
