"""The cache hands back what was computed, and notices damage and new versions."""

from dataclasses import replace

from arbitre_corpus.cache import Cache
from arbitre_corpus.document import Amendment, Diagnostic, Extent, Rule
from arbitre_corpus.library import packing
from tests.corpus.rulebooks import ENGLISH, FRENCH


def remember(folder, version, value):
    return Cache(folder).remember_packed("kind/item", version, lambda: value, sorted, frozenset)


def test_a_packed_value_is_computed_once_a_version(tmp_path):
    first = frozenset({"pebble"})
    assert remember(tmp_path, "1", first) is first
    assert remember(tmp_path, "1", frozenset()) == first
    assert remember(tmp_path, "2", frozenset()) == frozenset()


def test_one_changed_letter_is_noticed(tmp_path):
    remember(tmp_path, "1", {"pebble"})
    (path,) = tmp_path.glob("kind/*")
    path.write_bytes(path.read_bytes().replace(b"pebble", b"bubble"))
    assert remember(tmp_path, "1", {"lantern"}) == {"lantern"}


def test_packed_documents_come_back_equal_and_share_their_rules():
    draft = replace(
        ENGLISH,
        extent=Extent(False, ("100", "101.1")),
        rules=(ENGLISH.rules[1], Rule("bag", "A\u2028\n“bag”", (), 2, "Bag", "2031-03-05")),
        glossary=(),
        amendments=(Amendment("add", ("100.1",), "late", placeholder=True),),
        diagnostics=(Diagnostic("placeholder", 3, "None yet."),),
    )
    documents = packing.unpack(packing.pack((ENGLISH, draft, FRENCH)))
    assert documents == (ENGLISH, draft, FRENCH)
    assert documents[0].rules[1] is documents[1].rules[0]
