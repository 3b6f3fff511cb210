"""The workflow for GitHub Pages, as far as it can be run without GitHub."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import typer
import yaml
from typer.testing import CliRunner

from arbitre_corpus.library import Library
from arbitre_site.cli.app import app
from tests.needs import ROOT
from tests.pocket_rules import FIRST, FRENCH, edition_text
from tests.site.loopback import serving

WORKFLOW = yaml.safe_load((ROOT / ".github/workflows/pages.yml").read_text("utf-8"))
STEPS = {step["name"]: step for step in WORKFLOW["jobs"]["build"]["steps"] if "run" in step}


def test_each_command_and_flag_is_real():
    lines = [line for step in STEPS.values() for line in step["run"].splitlines()]
    calls = [re.split("[|;]", line.partition("arbitre ")[2])[0] for line in lines]
    commands = typer.main.get_command(app).commands
    names = set()
    for name, *arguments in map(shlex.split, filter(None, calls)):
        names.add(commands[name].make_context(name, arguments).info_name)
    assert names == {"fetch", "add", "editions", "build"}


def test_a_file_that_cannot_be_fetched_stops_nothing(monkeypatch, tmp_path):
    fetches = [step for step in STEPS.values() if step["run"].startswith("arbitre fetch")]
    assert [step["continue-on-error"] for step in fetches] == [True] * 3
    with serving(monkeypatch) as server:
        server.answers["/2031.txt"] = [500]
        words = [*shlex.split(fetches[0]["run"])[1:], "--library", str(tmp_path)]
        assert CliRunner().invoke(app, words).exit_code == 1
    assert [held.edition for held in Library(tmp_path).holdings()] == ["2030-03-05"]


@pytest.mark.slow
def test_the_community_s_files_are_taken_and_an_empty_library_is_not_published(tmp_path):
    def status(name):
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        env = os.environ | WORKFLOW["jobs"]["build"]["env"] | {"PATH": path}
        script = ["bash", "-e", "-c", STEPS[name]["run"]]
        return subprocess.run(script, cwd=tmp_path, env=env, capture_output=True).returncode

    steps = ["Add the community's files", "Stop if the library has no rules"]
    assert list(map(status, steps)) == [0, 1]
    (tmp_path / "community/sources").mkdir(parents=True)
    (tmp_path / "community/sources/rules.txt").write_text(edition_text(FIRST))
    (tmp_path / "community/comments.toml").write_text("version = 1")
    (tmp_path / "library/withdrawn.toml").touch()
    undated = tmp_path / "community/translations" / FIRST / "page.txt"
    undated.parent.mkdir(parents=True)
    undated.write_text(FRENCH.partition("\n")[2], "utf-8")
    assert list(map(status, steps)) == [0, 0]
    assert [path.name for path in (tmp_path / "library").glob("*.toml")] == ["comments.toml"]
    held = Library(tmp_path / "library").holdings()
    assert {(each.edition, each.language) for each in held} == {(FIRST, "en"), (FIRST, "fr")}
