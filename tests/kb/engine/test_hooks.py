"""Keywords, options and variants register their changes, and the core knows nothing of them."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from arbitre import engine
from arbitre.engine.model import hooks

RULES = Path(engine.__file__).parent / "rules"
CORE = ("objects", "layers", "events", "stack", "turn", "combat", "keywords")
MODULES = [path for path in RULES.rglob("*.py") if path.stem != "__init__"]


@pytest.mark.parametrize(
    ("register", "applies", "answer", "expected"),
    [
        (hooks.instead_of, True, "changed", "changed"),
        (hooks.instead_of, True, None, None),
        (hooks.instead_of, False, "changed", "usual"),
        (hooks.ahead_of, True, "changed", "changed"),
        (hooks.ahead_of, True, None, "usual"),
        (hooks.ahead_of, False, "changed", "usual"),
    ],
)
def test_who_answers_for_a_hook(monkeypatch, register, applies, answer, expected):
    monkeypatch.setattr(hooks, "CHANGES", {})
    rule = hooks.hook(lambda game: "usual")
    register(rule, when=lambda game: applies)(lambda game: answer)
    assert rule(None) == expected


def test_every_hook_is_changed_by_something():
    assert [usual.__name__ for usual, changes in hooks.CHANGES.items() if not changes] == []


def test_the_core_names_no_variant():
    variant = re.compile(
        r"giant|emperor|pentagon|grand.melee|marker|shared-turns|\bplanes?\b", re.I
    )
    core = [path for path in MODULES if path.parent.name in CORE]
    assert len(core) > 50
    assert [path.name for path in core if variant.search(path.read_text("utf-8"))] == []


def test_no_two_modules_would_share_a_code_page():
    assert [stem for stem, count in Counter(p.stem for p in MODULES).items() if count > 1] == []


def test_importing_the_engine_loads_every_rule():
    script = "import sys, arbitre.engine; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    stems = {name.rpartition(".")[2] for name in loaded if name.startswith("arbitre.engine.rules.")}
    assert {path.stem for path in MODULES} - stems == set()
