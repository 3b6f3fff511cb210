"""Scenario files work as people save them, and a mistake names its key and the fix."""

import pytest

from arbitre.engine import ScenarioError, era, parse_scenario, run

TABLE = 'variant = "free-for-all"\nplayers = 4\n'
BEAR = "objects.bear = { seat = 1, size = [2, 2] }\n"
GIANTS = 'variant = "two-headed-giant"\nplayers = 4\n'
SPELL = '[objects.bolt]\nseat = 1\ntype = "instant"\n'
BAND = """
objects.bear = { seat = 1, size = [2, 2], keywords = ["banding"] }
objects.wall = { seat = 2, size = [0, 4] }
steps = [{ attack = { bear = 2 }, band = ["bear"] }, { block = { wall = "bear" } }]
"""
OPTIONAL_LOOP = """
steps = [{ apply = { gain_life = "you" }, by = 1 }, { resolve = "all" }]
[objects.shrine]
seat = 1
type = "artifact"
when = "gains-life"
does = { unless_pays = "you", then = [{ lose_life = "you" }, { gain_life = "you" }] }
"""
FILE = f'{TABLE}names = ["Zoé"]\nsteps = [{{ end_turn = 1 }}]\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_change_nothing(encoding, line_end):
    assert parse_scenario(FILE.replace("\n", line_end).encode(encoding)) == parse_scenario(FILE)


@pytest.mark.parametrize(
    ("source", "key", "fix"),
    [
        ("", "`variant`", "missing"),
        ('variant = "grand melee"\nplayers = 16', "`variant`", "write `grand-melee`"),
        ('variant = "emperor"\nplayers = "6"', "`players`", "without quotes"),
        ('variant = "emperor"\nplayers = 1000000', "`players`", "2 to 100"),
        ('variant = "emperor"\nplayers = true', "`players`", "whole number"),
        ('variant = "emperor"\nplayers = 6\nteams = [[1, 2], [2, 3]]', "`teams`", "exactly once"),
        (TABLE + "version = 3", "`version`", "upgrade"),
        (TABLE + "rnage = 1", "`rnage`", "write `range`"),
        (TABLE + "range = 0", "`range`", "from 1"),
        (TABLE + "teams = 2", "`teams`", "remove it"),
        (TABLE + "life = { 9 = 1 }", "`life.9`", "a seat from 1 to 4"),
        (TABLE + "steps = [{ end_turn = 1 }, { endturn = 2 }]", "`steps[2]`", "write `end_turn`"),
        (TABLE + "steps = [{ end_turn = 1, leave = [2] }]", "`steps[1]`", "a step each"),
        (TABLE + "steps = [{ leave = [2, 5] }]", "`steps[1].leave[2]`", "a seat from 1 to 4"),
        (TABLE + "steps = [3]", "`steps[1]`", "write a table"),
        (TABLE + BEAR + 'steps = [{ cast = "baer" }]', "`steps[1].cast`", "write `bear`"),
        (TABLE + "objects.bear = { seat = 1 }", "`objects.bear.size`", "missing"),
        (TABLE + "objects.you = { seat = 1 }", "`objects.you`", "reserved"),
        (
            TABLE + "steps = [{ apply = [{ damge = 2 }], by = 1 }]",
            "`steps[1].apply[1]`",
            "`damage`",
        ),
        (TABLE + "steps = [{ apply = [{ damage = 2 }] }]", "`steps[1].by`", "missing"),
        (TABLE + "steps = [{ expect = { lives = 2 } }]", "`steps[1].expect.lives`", "write `life`"),
        (TABLE + 'steps = [{ cast = "token-1" }]', "`steps[1]`", "not been created"),
        (TABLE + 'steps = [{ go_to = "main", on = 3 }]', "`steps[1]`", "give `on` one of 1"),
        (
            TABLE + 'steps = [{ apply = [{ token = "you", amount = 999 }], by = 1 }]',
            "`steps[1]`",
            "fewer",
        ),
        (TABLE + "steps = [", "not valid TOML", "close each bracket"),
        ("variant = emperor", "line 1, column 11", "between straight quotes"),
        ("variant = “emperor”", "line 1", "type straight quotes"),
        ("variant: emperor", "line 1", "an equals sign"),
        ('variant\u00a0= "emperor"', "line 1", "no-break space"),
        ('{"variant": "emperor"}', "line 1", "not JSON"),
        ("{\\rtf1 variant}", "line 1", "plain text"),
        ("```toml\n" + TABLE, "line 1", "remove this line"),
        (TABLE.encode("utf-16-le"), "line 1", "UTF-8"),
        (TABLE + "deploy = True", "line 3", "lower case"),
        (TABLE + "players = 5\n", "line 3", "each key once"),
        (TABLE + "steps = [\n{ pass = 1 }\n{ pass = 2 }\n]", "line 5", "a comma between"),
        (TABLE + "steps = [{ pass = 1, }]", "line 3", "remove the comma"),
        (TABLE + "steps = [{ pass = 1,\non = 1 }]", "line 3", "on one line"),
        (TABLE + "steps = [{ leave = 2, 3 }]", "line 3", "between brackets"),
        (TABLE + "objects.éclair = { seat = 1 }", "line 3", "an accent between quotes"),
        (TABLE + "objects.bear = { size = 2/2 }", "line 3", "[2, 2]"),
        (TABLE + 'title = "C:\\Users"', "line 3", "backslash twice"),
        (TABLE + 'objects.bear = { seat = 1, size = "2/2" }', "`objects.bear.size`", "[2, 2]"),
        (TABLE + "objects.bear = { owner = 1 }", "`objects.bear.owner`", "write `seat`"),
        (TABLE + "[objects]\nsteps = []", "`objects.steps`", "above the [objects]"),
        (TABLE + "[objects.bear]\nsteps = []", "`objects.bear.steps`", "above the first"),
        (TABLE + "life = 40", "`life`", "seats on the left"),
        (TABLE + 'range = "1"', "`range`", "without quotes"),
        (TABLE + "eras = [2008-02-01]", "`eras[1]`", "between quotes"),
        (TABLE + 'steps = [{ go_to = "combat" }]', "go_to`", "beginning-of-combat, combat-damage"),
        (TABLE + "steps = [{ expect = { life = 20 } }]", "life`", "write a table"),
        (TABLE + "steps = [{ pass = 1, choose.pay = true }]", "pay[1]`", '"yes" or "no"'),
        (TABLE + '"a\\nb\\u001b" = 1', "`a b `", "no such key"),
        (TABLE + 'steps = [{ apply.damage = "target", by = 1 }]', "`steps[1].targets`", "least 1"),
        (TABLE + SPELL + 'does.damage = "second-target"', "`objects.bolt.targets`", "least 2"),
        (TABLE + SPELL + 'when = "dies"', "`objects.bolt.when`", "a permanent"),
        (TABLE + SPELL + "attached = 2", "`objects.bolt.attached`", "`aura`"),
        (TABLE + SPELL + 'keywords = "flash, infect"', "keywords[1]`", "its own quotes"),
        (GIANTS + "life = { 1 = 10, 2 = 20 }", "`life`", "one total"),
        (TABLE + BAND, "`steps[2]`", "banding is not modelled"),
        (TABLE + OPTIONAL_LOOP, "`steps[2]`", "`choose.pay`"),
        (FILE.encode("cp1252"), "not UTF-8", "save it as UTF-8"),
        pytest.param(TABLE + "a = " + "[" * 5000, "brackets", "flatten", id="deep"),
        pytest.param("#" * 500_001, "500,000 bytes", "split", id="large"),
        pytest.param(TABLE + f"steps = [{'{ pass = 1 },' * 5001}]", "`steps`", "5000", id="long"),
    ],
)
def test_a_mistake_names_its_key_and_the_fix(source, key, fix):
    with pytest.raises(ScenarioError) as raised:
        run(parse_scenario(source), era())
    assert key in str(raised.value)
    assert fix in str(raised.value)
    assert str(raised.value).isprintable()


def test_an_endless_chain_that_never_repeats_is_refused():
    ability = 'when = "gains-life", of = "you", does = [{ gain_life = "you" }]'
    shrine = f'{{ seat = 1, type = "artifact", {ability} }}'
    steps = '[{ apply = [{ gain_life = "you" }], by = 1 }, { resolve = "all" }]'
    with pytest.raises(ScenarioError, match="shorten the chain"):
        run(parse_scenario(f"{TABLE}objects.shrine = {shrine}\nsteps = {steps}"), era())


@pytest.mark.parametrize(
    ("rest", "mismatch"),
    [
        ("steps = [{ expect = { life = { 2 = 19 } } }]", "steps[1]: life.2 is 20, not 19"),
        ("steps = [{ expect = { life = { 9 = false } } }]", "steps[1]: life.9 names nothing"),
        (
            'steps = [{ end_turn = 1, refused = "tapped" }]',
            "steps[1].refused is nothing, not tapped",
        ),
        ('stops = "tapped"', "stops is nothing, not tapped"),
        (
            "steps = [{ end_turn = 2 }, { expect = { over = false } }]",
            "stops is not-their-turn, not nothing",
        ),
    ],
)
def test_an_unmet_expectation_is_reported(rest, mismatch):
    assert run(parse_scenario(TABLE + rest), era()).mismatches == (mismatch,)


def test_an_illegal_step_ends_the_run_and_leaves_the_table_as_it_was():
    played = run(
        parse_scenario(TABLE + BEAR + "steps = [{ attack = { bear = 1 } }, { pass = 1 }]"), era()
    )
    assert (played.outcome, len(played.frames)) == ("illegal", 2)
    assert played.frames[1].table == played.frames[0].table


def test_a_hand_of_named_cards_is_discarded_by_choice():
    cards = "".join(f'objects.c{n} = {{ seat = 1, type = "instant" }}\n' for n in range(8))
    steps = 'steps = [{ end_turn = 1, choose.discard = "c5" }]'
    table = run(parse_scenario(TABLE + cards + steps), era()).frames[-1].table
    assert [card["name"] for card in table["objects"] if card["zone"] == "graveyard"] == ["c5"]
    assert table["seats"][0]["hand"] == 7
