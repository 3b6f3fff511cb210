"""A file of comments, as people save it and mistype it."""

import pytest

from arbitre import ArbitreError
from arbitre.releases.comments import Comment, comments_in

FILE = """version = 1
by = "Éloïse"

[[comment]]
edition = "2026-08-07"
rule = "702.19B."
language = "FR"
text = \"""
L’été, d’abord.

rule = puis l’hiver.\"""
"""


def read(folder, data):
    (folder / "comments.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return comments_in(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_it_reads_however_it_was_saved(tmp_path, encoding, ending):
    paragraphs = ("L’été, d’abord.", "rule = puis l’hiver.")
    assert read(tmp_path, FILE.replace("\n", ending).encode(encoding)) == (
        Comment("2026-08-07", "fr", "Éloïse", paragraphs, rule="702.19b", line=6),
    )


def test_an_empty_file_holds_no_comment(tmp_path):
    assert read(tmp_path, "") == read(tmp_path, "# Nothing yet\n") == ()


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("version = 1", "", "line 1: the file must open with"),
        ("version = 1", "version = 2", "line 1: version 2 is for a later"),
        ('by = "Éloïse"', "", "line 4: this comment has no `by`"),
        ('"Éloïse"', "3", "line 2: give the by in quotes"),
        ("[[comment]]", "[comment]", "line 4: start each comment with"),
        ("[[comment]]", "[[comments]]", "line 4: .* without an s"),
        ("[[comment]]", "", "line 6: `rule` is not one of"),
        ('"2026-08-07"', '"07/08/2026"', "line 5: the edition is a date"),
        ('"2026-08-07"', '"latest"', "line 5: the edition is a date"),
        ('"702.19B."', "702.10", "line 6: give the rule in quotes"),
        ('"702.19B."', '"trample"', "line 6: give one number"),
        ('"702.19B."', "“702.19b”", "line 6: .* straight quotes"),
        ('"702.19B."', '"702.19b"\nterm = "Trample"', "line 7: give `rule` or `term`, not both"),
        ('"FR"', '"de"', "line 7: the language is"),
        ("text =", "texte =", "line 8: `texte` is not one of"),
    ],
)
def test_a_mistake_is_told_with_its_line(tmp_path, right, wrong, told):
    with pytest.raises(ArbitreError, match=f"comments.toml, {told}"):
        read(tmp_path, FILE.replace(right, wrong))
