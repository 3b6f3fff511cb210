"""The cache hands back what was computed, and notices damage and new versions."""

from arbitre_corpus.cache import Cache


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
