"""The names, flags and JSON keys that programs may rely on. Add to them; remove none."""

import inspect
import json
import pkgutil

import pytest
import typer

from arbitre_site.cli.app import app
from tests.pocket_rules import FIRST, FRENCH

FUNCTIONS = {
    "arbitre:open_graph": "library",
    "arbitre:RuleGraph.resolve": "self name",
    "arbitre:RuleGraph.edition": "self name language",
    "arbitre:RuleGraph.trace": "self edition number to",
    "arbitre:RuleGraph.history": "self edition number",
    "arbitre.edition:Edition.cites": "self key",
    "arbitre.edition:Edition.cited_by": "self key",
    "arbitre.translations:translation_of": "graph edition key language",
    "arbitre.diff:diff_editions": "graph old new",
    "arbitre.search:search": "graph query language edition section history limit",
    "arbitre.engine:parse_scenario": "source",
    "arbitre.engine:run": "scenario era",
    "arbitre.engine:era": "edition",
    "arbitre.engine:bundled_scenarios": "",
    "arbitre.engine:read_scenario": "data",
    "arbitre.engine:Session": "scenario era",
    "arbitre.engine:Run.as_json": "self",
    "arbitre.binding:era_for": "graph name",
    "arbitre.diff:EditionDiff.within": "self section",
    "arbitre.export:export_graph": "graph",
    "arbitre.termbase:term_for": "english kind",
    "arbitre.termbase:entries": "",
    "arbitre.termbase:slang": "",
    "arbitre.graph:EditionInfo": "id set_code languages rules whole",
    "arbitre_corpus.document:Rule": "number text examples",
    "arbitre.edition:Backlinks": "rules glossary",
    "arbitre.lineage.walk:Trace": "reaches steps known",
    "arbitre.lineage.walk:Link": "old_edition new_edition old new changes",
    "arbitre.translations:Translation": "status edition keys",
    "arbitre.search:Hit": "kind number edition title rule language origin snippet first last",
    "arbitre.diff:Difference": "kind old new changes",
}
FLAGS = {
    "add": "--language --edition --format --encoding",
    "remove": "--language",
    "parse": "--language --edition --format --encoding",
    "fetch": "--all --check",
    "editions": "",
    "show": "--edition --lang",
    "trace": "--edition --to",
    "diff": "--format --lang --section --out --all",
    "renumber": "--from --to --out --in-place",
    "check": "--edition --all",
    "export": "--out",
    "search": "--lang --edition --section --history --limit",
    "run": "--edition --lang",
    "coverage": "--edition",
    "build": "--out --pyodide",
    "serve": "--port --pyodide",
    "deck": "--out --lang --topic",
    "score-lineage": "--citations",
}


@pytest.mark.parametrize(("name", "parameters"), FUNCTIONS.items())
def test_python_names(name, parameters):
    found = list(inspect.signature(pkgutil.resolve_name(name)).parameters)
    assert found[: len(parameters.split())] == parameters.split()


@pytest.mark.parametrize(("command", "flags"), FLAGS.items())
def test_flags(command, flags):
    parameters = typer.main.get_command(app).commands[command].params
    offered = {flag for parameter in parameters for flag in parameter.opts}
    assert offered >= {"--library", "--json", *flags.split()}


def test_json_keys_of_commands_on_an_empty_library(primer_arbitre, arbitre, tmp_path):
    assert primer_arbitre.json("coverage")[0].keys() >= {"number", "status", "exercised"}
    (tmp_path / "fr.txt").write_text(FRENCH, "utf-8")
    result = arbitre("add", tmp_path / "fr.txt", "--json")
    assert f"arbitre fetch {FIRST}" in result.stderr
    contents = json.loads(result.stdout)["sources"][0]["contents"]
    assert contents == [{"edition": FIRST, "language": "fr", "rules": 3}]
    assert arbitre.json("remove", "fr.txt") == {"removed": ["fr.txt"]}
