"""What a diff finds, and what it may fold."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre.diff import diff_editions
from arbitre.diff.files import diff_texts, end_in_file
from arbitre.diff.swaps import swaps_between
from arbitre.diff.words import diff_words
from arbitre_site.language.strings import Strings
from arbitre_site.reports.framing import cover_of
from arbitre_site.reports.outline import report_of
from arbitre_site.reports.plain import MARKDOWN, TEXT, lines_of
from arbitre_site.web.report_file import html_of
from tests.kb.rulebooks import FERRY, graph_of


def of(diff, key):
    return next(found for found in diff.differences if key in found.new)


@pytest.mark.parametrize(
    ("old", "new", "swaps"),
    [
        ("He or she then hums his or her tune.", "They then hum their tune.", ("pronouns",)),
        ("If he or she doesn’t, ask him or her.", "If they don’t, ask them.", ("pronouns",)),
        ("A kite comes into play.", "A kite enters the battlefield.", ("battlefield",)),
        ("He or she hums.", "That player hums.", ()),
        ("He or she takes kites.", "They take kite.", ()),
        ("He or she does hum.", "They don’t hum.", ()),
        ("He or she may hum.", "They must hum.", ()),
        ("You play a kite.", "You cast a kite.", ()),
    ],
)
def test_only_house_style_is_a_swap(old, new, swaps):
    assert swaps_between(old, new) == swaps_between(new, old) == swaps


@given(*[st.lists(st.sampled_from(["kite", "hum,", "a", "tune.", "{T}"])).map(" ".join)] * 2)
def test_the_pieces_give_back_the_new_text(old, new):
    assert "".join(p.text for p in diff_words(old, new) if p.kind != "deleted") == new


@pytest.mark.parametrize(
    ("old", "new", "fold"),
    [
        ("hums, Then rests", "hums. Then rests", "punctuation"),
        ("hums; then rests", "hums. Then rests", "punctuation"),
        ("hums (softly) and rests", "hums softly, and rests", "punctuation"),
        ("hums his or her tune, and rests", "hums their tune and rests", "editorial"),
        ("hums, then rests", "hums, or rests", ""),
        ("pays 1.5 coins", "pays 15 coins", ""),
        ("pays {T}: a coin", "pays {T}, a coin", ""),
        ("gets +1/+1", "gets -1/-1", ""),
    ],
)
def test_punctuation_alone_is_folded(tmp_path, old, new, fold):
    books = (FERRY | {"100.1": f"{FERRY['100.1']} The boatman {text}."} for text in (old, new))
    [found] = diff_editions(graph_of(tmp_path, *books), "2011-01-01", "latest").differences
    assert (found.changes, found.folded) == (("reworded",), fold)


def test_a_comma_made_a_full_stop_is_no_change_of_substance(real_graph):
    assert (
        of(diff_editions(real_graph, "2026-06-19", "2026-08-07"), "722.3a").folded == "punctuation"
    )


def test_a_change_of_example_alone_is_reported(real_graph):
    found = of(diff_editions(real_graph, "2025-11-14", "2026-01-16"), "115.7e")
    assert (found.changes, found.folded) == (("examples",), "")


def test_a_citation_that_followed_its_rule_is_folded(real_graph):
    found = of(diff_editions(real_graph, "2025-04-04", "2025-06-06"), "702.94b")
    assert found.changes == ("citations-followed",)
    assert found.folded == "citations-followed"


def test_a_widened_range_is_a_change_of_citation(real_graph):
    found = of(diff_editions(real_graph, "2022-07-08", "2022-09-08"), "301.6")
    assert (found.changes, found.folded) == (("citations",), "")


def test_one_type_added_to_a_list_is_marked_alone(real_graph):
    found = of(diff_editions(real_graph, "2023-04-14", "2023-10-13"), "205.3m")
    marked = [p.text for p in diff_words(found.old_text, found.new_text) if p.kind != "same"]
    assert "Time Lord, " in marked
    assert len("".join(marked)) < 80


def test_pronouns_are_folded_apart_from_substance(real_graph):
    diff = diff_editions(real_graph, "2018-01-19", "2018-04-27")
    assert sum("pronouns" in found.swaps for found in diff.differences) > 200
    # The same release dropped a word from this rule while it changed its pronouns.
    assert of(diff, "103.4c").folded == ""


def test_a_cut_off_glossary_removes_no_term(real_graph, shared):
    whole = end_in_file(shared / "corpus/editions/2013-02-01.txt")
    cut = end_in_file(shared / "corpus/other-formats/cut-off-2013-02-01.txt")
    diff = diff_texts(real_graph, whole, cut)
    assert diff.differences == ()
    assert diff.unknown_terms


@pytest.mark.parametrize(
    ("old", "new"),
    [("Two rowers but no more.", "Two rowers, or three."), ("Row, then rest.", "Row and rest.")],
)
def test_each_side_of_a_word_diff_keeps_its_own_spaces(old, new):
    pieces = diff_words(old, new)
    assert "".join(piece.text for piece in pieces if piece.kind != "inserted") == old
    assert "".join(piece.text for piece in pieces if piece.kind != "deleted") == new


def test_a_report_spells_out_what_could_drive_a_terminal(tmp_path):
    hostile = FERRY | {"100.1": f"{FERRY['100.1']} \x1b]0;title\x07 \u202e {{{{7*7}}}}"}
    graph = graph_of(tmp_path, FERRY, hostile)
    diff, t = diff_editions(graph, "2011-01-01", "2012-01-01"), Strings("en")
    cover, report = cover_of(t, diff), report_of(diff, graph.edition(diff.old), graph.edition())
    lines = (lines_of(t, cover, report, markup, unfold=True) for markup in (TEXT, MARKDOWN))
    for text in (html_of(t, cover, report), *map("\n".join, lines)):
        assert not set("\x1b\x07\u202e").intersection(text)
        assert "{{7*7}}" in text.replace("\\*", "*")
