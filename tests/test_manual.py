"""The examples of the README and of the API page do what they show, and no link is dead."""

import re
import shlex

import pytest

from tests.needs import ROOT

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def blocks(name, language):
    text = (ROOT / name).read_text("utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


@pytest.mark.parametrize("name", ["README.md", "README.fr.md"])
def test_each_command_prints_what_is_shown(real_arbitre, name):
    for example in "".join(blocks(name, "console")).split("$ arbitre ")[1:]:
        command, shown = example.strip().split("\n", 1)
        assert shown in real_arbitre.succeed(*shlex.split(command)), command


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_assertions_of_each_python_example_hold(real_arbitre, monkeypatch, name):
    monkeypatch.setenv("ARBITRE_LIBRARY", str(real_arbitre.library))
    for example in blocks(name, "python"):
        assert "assert " in example
        exec(example, {})


def test_every_link_leads_to_a_file():
    links = [
        page.parent / target
        for page in PAGES
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 30
    assert [link for link in links if not link.exists()] == []
