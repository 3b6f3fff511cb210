"""`arbitre diff`, as a user runs it."""

import pytest

from tests.pocket_rules import SECOND, THIRD


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_a_file_stays_text_and_is_not_added(arbitre, tmp_path, format):
    for name, ending in (("a", "twice"), ("b", "<script>x</script> \x1b[31m")):
        rules = (
            f"100. Kites\n\n100.1. The player with the kite hums {ending}.\n\n100.2. It is red.\n"
        )
        (tmp_path / f"{name}.txt").write_text(rules, "utf-8")
    report = arbitre.succeed("diff", tmp_path / "a.txt", tmp_path / "b.txt", "--format", format)
    assert "1 rule reworded" in report
    assert "\x1b" not in report
    assert format == "text" or "<script>" not in report
    assert not (arbitre.library / "manifest.json").exists()


def test_every_section_asked_for_is_kept(pocket_arbitre):
    found = pocket_arbitre.json(
        "diff", SECOND, THIRD, "--section", "100.5", "--section", "glossary"
    )
    assert [link["old"] for link in found["links"] + found["glossary"]] == [["100.5"], ["Boatman"]]
