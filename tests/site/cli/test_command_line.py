"""What every command shares: help, version, completion, the locale and the terminal."""

import os
import pty
from importlib.metadata import version

import pytest


def test_the_version_is_the_installed_one(arbitre):
    assert arbitre.succeed("--version") == f"arbitre {version('arbitre')}\n"


def test_the_help_starts_with_getting_the_rules_and_cuts_no_summary(arbitre):
    listed = arbitre.succeed("--help").partition("Commands:")[2]
    assert listed.split()[0] == "fetch"
    assert "..." not in listed


@pytest.mark.parametrize(("typed", "offered"), [("trac", "trace"), ("show --ed", "--edition")])
def test_the_shell_completes_commands_and_flags(arbitre, typed, offered):
    asked = {"COMP_WORDS": f"arbitre {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert arbitre.succeed(env={"_ARBITRE_COMPLETE": "complete_bash", **asked}).split() == [offered]


@pytest.mark.parametrize(
    "words", [("search", "rivière"), ("show", "règle 100.2"), ("trace", "règle 100.2")]
)
def test_accents_may_be_typed_under_an_ascii_locale(pocket_arbitre, words):
    ascii_locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert pocket_arbitre.succeed(*words, env=ascii_locale).startswith("100.2")


def test_progress_is_shown_on_a_terminal_only(pocket_arbitre, tmp_path):
    adding = ("add", pocket_arbitre.library.with_name("pocket"), "--library")
    piped = pocket_arbitre(*adding, tmp_path / "piped")
    assert (piped.returncode, piped.stderr) == (0, "")
    screen, terminal = pty.openpty()
    os.set_blocking(screen, False)
    pocket_arbitre.succeed(*adding, tmp_path / "watched", stderr=terminal, env={"TERM": "xterm"})
    assert b"Aligning" in os.read(screen, 65_536)
