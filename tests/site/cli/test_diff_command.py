"""`arbitre diff` of two files."""

import pytest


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
