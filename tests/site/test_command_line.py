"""What every command shares: help, version, completion, the locale and the terminal."""

import os
import pty
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

COMMAND = Path(sys.executable).with_name("arbitre")


def run(*arguments, stderr=subprocess.PIPE, **environment):
    return subprocess.run(
        [COMMAND, *arguments],
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=stderr,
        encoding="utf-8",
        check=True,
    )


def test_the_version_is_the_installed_one():
    assert run("--version").stdout == f"arbitre {version('arbitre')}\n"


def test_the_help_starts_with_getting_the_rules_and_cuts_no_summary():
    listed = run("--help").stdout.partition("Commands:")[2]
    assert listed.split()[0] == "fetch"
    assert "..." not in listed


@pytest.mark.parametrize(("typed", "offered"), [("tra", "trace"), ("show --ed", "--edition")])
def test_the_shell_completes_commands_and_flags(typed, offered):
    asked = {"COMP_WORDS": f"arbitre {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert run(_ARBITRE_COMPLETE="complete_bash", **asked).stdout.split() == [offered]


@pytest.mark.parametrize(
    "words", [("search", "rivière"), ("show", "règle 100.2"), ("trace", "règle 100.2")]
)
def test_accents_may_be_typed_under_an_ascii_locale(pocket_arbitre, words):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run(*words, "--library", pocket_arbitre.library, **ascii_locale)
    assert result.stdout.startswith("100.2")


def test_progress_is_shown_on_a_terminal_only(pocket_arbitre, tmp_path):
    adding = ("add", pocket_arbitre.library.with_name("pocket"), "--library")
    assert run(*adding, tmp_path / "piped").stderr == ""
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    run(*adding, tmp_path / "watched", stderr=terminal, TERM="xterm")
    assert b"Aligning" in os.read(screen, 65_536)
