"""`check`, `renumber`, `export` and `score-lineage`, as a user runs them."""

import json

import pytest

NOTES = "# Mêlée  \r\nLa règle 608.4a — à relire\r\tfin"
FROM_2008 = ("--from", "2008-02-01")


@pytest.fixture
def notes(tmp_path):
    path = tmp_path / "notes d'été.md"
    path.write_bytes(NOTES.encode())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_in_place_changes_the_numbers_alone(primer_arbitre, notes, encoding):
    notes.write_bytes(NOTES.encode(encoding))
    notes.chmod(0o600)
    primer_arbitre.succeed("renumber", notes, *FROM_2008, "--in-place")
    assert notes.read_bytes() == NOTES.replace("608.4a", "807.4a").encode(encoding)
    assert notes.stat().st_mode & 0o777 == 0o600


def test_nothing_is_overwritten_unasked(primer_arbitre, notes):
    assert "règle 807.4a" in primer_arbitre.succeed("renumber", notes, *FROM_2008)
    refused = primer_arbitre("renumber", notes, *FROM_2008, "--out", notes)
    assert (refused.returncode, "--in-place" in refused.stderr) == (1, True)
    assert notes.read_bytes() == NOTES.encode()


def test_a_split_is_listed_and_left(primer_arbitre, notes):
    notes.write_text("\n608.4c")
    result = primer_arbitre("renumber", notes, *FROM_2008)
    assert result.stdout == "\n608.4c"
    assert "line 2: 608.4c: split (left as it was; see 807.4c, 807.4d)" in result.stderr
    assert primer_arbitre.json("renumber", notes, *FROM_2008)["citations"][0]["findings"] == [
        "split"
    ]


def test_a_word_file_is_refused(primer_arbitre, notes):
    notes.write_bytes(b"PK\x03\x04\x14\x00\x00\x00608.4a")
    result = primer_arbitre("renumber", notes, *FROM_2008, "--in-place")
    assert (result.returncode, "not plain text" in result.stderr) == (1, True)


def test_export_writes_json(primer_arbitre, tmp_path):
    primer_arbitre.succeed("export", "--out", tmp_path / "graph.json")
    assert json.loads((tmp_path / "graph.json").read_bytes())["primer"] is True
    assert primer_arbitre("export", "--out", tmp_path).returncode == 1


def test_check_lists_dangling_references_and_diagnostics(real_arbitre):
    (found,) = real_arbitre.json("check", "--edition", "2009-07-11")
    assert {"kind": "rule", "source": "605.3b", "number": "405.3c"} in found["dangling"]
    assert "702.30d" in real_arbitre.succeed("check", "--edition", "2009-10-01")


def test_a_wrong_label_fails_and_is_shown(real_arbitre, tmp_path):
    rows = ["old_edition old_number new_edition new_number"]
    rows += [f"2025-04-04 701.7 2025-06-06 {number}" for number in ("701.8", "701.7")]
    (tmp_path / "cited-pairs.tsv").write_text("\n".join(rows).replace(" ", "\t"))
    printed = real_arbitre.succeed("score-lineage", tmp_path)
    assert "1 of 2 (50.0%)" in printed
    assert "-> 701.8 (2025-06-06); labelled 701.7" in printed


def test_the_curated_links_are_scored_only_on_request(real_arbitre, tmp_path):
    rows = "old_edition old_number new_edition new_number\n2009-05-01 200.4a 2009-07-11 110.5a"
    (tmp_path / "cited-pairs.tsv").write_text(rows.replace(" ", "\t"))
    assert "0 of 1" in real_arbitre.succeed("score-lineage", tmp_path)
    assert "1 of 1" in real_arbitre.succeed("score-lineage", tmp_path, "--curated")
