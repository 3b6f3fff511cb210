"""`add`, `remove` and `parse`, as a user runs them."""

import pytest

from arbitre_corpus.flags import Flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_target
from arbitre_corpus.library.targets import targets_in
from tests.corpus.rulebooks import ENGLISH, FRENCH, as_html, as_text


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "saved"
    (folder / "règles_files").mkdir(parents=True)
    (folder / "rules.TXT").write_text(as_text(ENGLISH), encoding="utf-8")
    (folder / "règles.html").write_text(as_html(FRENCH), encoding="utf-8")
    for litter in (".DS_Store", "logo.PNG", "règles_files/advert.html"):
        (folder / litter).write_bytes(b"\0")
    return folder


def stock(arbitre, folder):
    for target in targets_in(str(folder), arbitre.library):
        add_target(Library(arbitre.library), target, Flags())


def languages(arbitre):
    return [holding.language for holding in Library(arbitre.library).holdings()]


def test_a_bad_file_is_reported_and_the_good_are_kept(arbitre, folder):
    (folder / "a-blank.txt").touch()
    (folder / "undated.txt").write_text("100.1. Le joueur passe.")
    result = arbitre("add", folder, folder / "missing.txt")
    blank, undated, missing = result.stderr.splitlines()
    assert result.returncode == 1
    assert "a-blank.txt: it is empty" in blank
    assert "--edition" in undated
    assert "missing.txt: it cannot be read" in missing
    assert languages(arbitre) == ["en", "fr"]


def test_adding_twice_writes_nothing(arbitre, folder):
    def written():
        return {p: p.stat().st_mtime_ns for p in arbitre.library.rglob("*") if p.is_file()}

    arbitre.succeed("add", folder)
    before = written()
    assert arbitre.succeed("add", folder).count("Already held") == 2
    assert written() == before


def test_a_disagreement_is_told_when_it_arrives(arbitre, folder):
    (folder / "fan.txt").write_text(as_text(ENGLISH).replace("left", "right"), encoding="utf-8")
    assert "another wording of 101.1" in arbitre.succeed("add", folder)


@pytest.mark.parametrize(
    ("arguments", "left"),
    [
        (["{}/rules.TXT"], ["fr"]),
        (["règles.html"], ["en"]),
        (["{}"], []),
        (["2031-03-05", "--language", "fr"], ["en"]),
    ],
)
def test_remove_undoes_add(arbitre, folder, arguments, left):
    stock(arbitre, folder)
    arbitre.succeed("remove", *(argument.format(folder) for argument in arguments))
    assert languages(arbitre) == left
    assert len(list((arbitre.library / "originals").iterdir())) == len(left)
    assert (folder / "rules.TXT").exists()


def test_one_unknown_name_removes_nothing(arbitre, folder):
    stock(arbitre, folder)
    result = arbitre("remove", "rules.TXT", "other.txt")
    assert (result.returncode, languages(arbitre)) == (1, ["en", "fr"])
    assert "other.txt" in result.stderr


def test_parse_keeps_its_contract_and_touches_no_library(arbitre, folder):
    parsed = arbitre.json("parse", folder / "règles.html")
    assert (parsed["language"], parsed["effective"], parsed["diagnostics"]) == (
        "fr",
        "2031-03-05",
        [],
    )
    assert parsed["rules"][1] == {
        "number": "100.1a",
        "text": FRENCH.rules[1].text,
        "examples": list(FRENCH.rules[1].examples),
        "references": ["101.1"],
        "last_changed": None,
    }
    assert parsed["glossary"][0]["term"] == "Caillou"
    assert not arbitre.library.exists()


def test_a_source_cannot_drive_the_terminal(arbitre, tmp_path):
    path = tmp_path / "odd.txt"
    path.write_text("100.1. The pebble stays.\n\nIt \x1b]0;rings\x07 twice.")
    assert "\\x1b]0;rings" in arbitre.succeed("parse", path)
