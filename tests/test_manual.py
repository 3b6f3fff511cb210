"""The manual's examples do what they show, its links lead somewhere, and its labels are real."""

import re
import shlex
import tomllib

import pytest

from tests.needs import ROOT

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")]
# The file that a tutorial has its reader save, and the language of the block that holds it.
SAVED = {"follow-a-rule": ("notes.md", "text"), "play-a-scenario": ("spark.toml", "toml")}


def blocks(name, language):
    text = (ROOT / name).read_text("utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return found


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize(
    "name", ["README.md", "README.fr.md", *(f"docs/tutorials/{each}.md" for each in SAVED)]
)
def test_each_command_prints_what_is_shown(real_arbitre, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    if saved := SAVED.get((ROOT / name).stem):
        (tmp_path / saved[0]).write_text(blocks(name, saved[1])[0], "utf-8")
    for example in "".join(blocks(name, "console")).split("$ arbitre ")[1:]:
        command, *shown = example.strip().splitlines()
        printed = real_arbitre.succeed(*shlex.split(command))
        assert shown
        assert [line for line in shown if line not in printed] == [], command


@pytest.mark.parametrize("name", ["README.md", "docs/api.md"])
def test_the_assertions_of_each_python_example_hold(real_arbitre, monkeypatch, name):
    monkeypatch.setenv("ARBITRE_LIBRARY", str(real_arbitre.library))
    for example in blocks(name, "python"):
        assert "assert " in example
        exec(example, {})


def test_the_tutorial_on_adding_a_rule_quotes_the_real_function():
    (quoted,) = blocks("docs/tutorials/add-a-rule.md", "python")
    assert quoted in (ROOT / "kb/arbitre/engine/rules/keywords/saboteurs.py").read_text("utf-8")


def test_every_link_leads_to_a_file_and_a_heading():
    found = [(page.name, *link) for page in PAGES for link in links(page)]
    assert len(found) > 30
    assert [
        (source, target.name, anchor)
        for source, target, anchor in found
        if not target.exists() or (anchor and anchor not in anchors(target))
    ] == []


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {target for target, _ in links(index)}
    assert set(ROOT.glob("docs/**/*.md")) - listed == {index}


def test_each_label_in_the_french_guide_is_on_the_site():
    def french(table):
        for key, value in table.items():
            if isinstance(value, dict):
                yield from french(value)
            elif key == "fr":
                yield from [value] if isinstance(value, str) else value

    files = (ROOT / "site_builder/arbitre_site/language/strings").glob("*.toml")
    tables = [tomllib.loads(file.read_text("utf-8")) for file in files]
    strings = [" ".join(each.split()) for table in tables for each in french(table)]
    # Bold that ends in a full stop is a warning, not a label.
    labels = re.findall(r"\*\*([^*\n]*[^*.\n])\*\*(?!\w)", prose(ROOT / "docs/guide.fr.md"))
    assert len(labels) > 20
    typed = {label.replace("’", "'").removesuffix("…") for label in labels}
    assert {each for each in typed if not any(text.startswith(each) for text in strings)} == set()
