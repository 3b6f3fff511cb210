"""`make serve`, with scripts that stand in for Python and for the command."""

import shutil
import subprocess

import pytest

from tests.needs import ROOT, need


@pytest.fixture
def make(tmp_path):
    need(shutil.which("make"), "make is not installed")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    return lambda *words: subprocess.run(
        ["make", "--silent", "serve", *words], cwd=tmp_path, capture_output=True, text=True
    )


def script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def test_an_old_python_is_one_sentence_and_leaves_nothing(make, tmp_path):
    old = script(tmp_path / "old", 'test "$1" = -m && mkdir .venv')
    result = make(f"PYTHON={old}")
    (sentence,) = result.stderr.splitlines()
    assert (result.returncode, "needs Python 3.11" in sentence) == (2, True)
    assert not (tmp_path / ".venv").exists()


def test_an_environment_of_an_old_python_is_made_again_or_cleared_away(make, tmp_path):
    script(tmp_path / ".venv/bin/python", "exit 1")
    without_venv = script(tmp_path / "recent", 'test "$1" = -c || { echo "$@"; exit 1; }')
    assert make(f"PYTHON={without_venv}").stdout == "-m venv --clear .venv\n"
    assert not (tmp_path / ".venv").exists()


@pytest.mark.parametrize(
    ("status", "ran"), [(0, "fetch fetch serve"), (1, "fetch fetch serve"), (130, "fetch")]
)
def test_what_arrived_is_served_unless_the_user_interrupts(make, tmp_path, status, ran):
    script(tmp_path / ".venv/bin/python", "exit 0")
    script(tmp_path / ".venv/bin/arbitre", f'echo "$1"; test "$1" = serve || exit {status}')
    assert make("FETCH=1").stdout.split() == ran.split()
