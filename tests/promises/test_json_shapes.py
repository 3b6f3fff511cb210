"""Each key that the release printed is still printed, with a value of the same type."""

import json
import shutil
import tomllib
from pathlib import Path

from typer.testing import CliRunner

from arbitre_site.cli.app import app
from tests.pocket_rules import FIRST, FRENCH, edition_text

STORED = Path(__file__).with_name("stored")


def shape_of(value, path="."):
    """Each path into a JSON value, with the type found there."""
    found = {f"{path}:{type(value).__name__}"}
    if isinstance(value, dict):
        for key, each in value.items():
            found |= shape_of(each, f"{path.rstrip('.')}.{key}")
    elif isinstance(value, list):
        for each in value:
            found |= shape_of(each, f"{path}[]")
    return found


def output_of(command):
    if command.endswith(".json") and Path(command).is_file():
        return json.loads(Path(command).read_text("utf-8"))
    result = CliRunner().invoke(app, [*command.split(), "--json", "--library", "library-1"])
    assert result.exit_code == 0, (command, result.exception)
    return json.loads(result.stdout)


def test_no_key_is_lost_or_changes_type(monkeypatch, tmp_path):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))
    Path("notes.md").write_text("See rule 100.2.\n", "utf-8")
    Path("rules.txt").write_text(edition_text(FIRST), "utf-8")
    Path("french.txt").write_text(FRENCH, "utf-8")
    released = tomllib.loads(Path("json-shapes.toml").read_text("utf-8"))
    lost = {
        command: set(shape.split()) - shape_of(output_of(command))
        for command, shape in released.items()
    }
    assert len(lost) > 10
    assert {command: paths for command, paths in lost.items() if paths} == {}
