"""A translation reaches other editions through lineage, never by number."""

from collections import Counter

from arbitre import open_graph
from arbitre.text.wording import wording_of
from arbitre.translations import Translation, translation_of, translations_in
from tests.pocket_rules import FIRST, SECOND, THIRD, stock


def test_a_translation_is_current_outdated_or_missing(pocket_arbitre):
    graph = open_graph(pocket_arbitre.library)
    assert {key: translation_of(graph, THIRD, key, "fr") for key in graph.edition().rules} == {
        "100.1": Translation("missing"),
        "100.2": Translation("outdated", FIRST, ("100.2",)),
        "100.3": Translation("current", FIRST, ("100.3",)),
        "100.4": Translation("missing"),
    }


def test_a_renumbered_rule_with_a_renumbered_citation_stays_current(pocket_arbitre):
    found = translations_in(open_graph(pocket_arbitre.library), SECOND, "fr")
    assert found["100.4"] == Translation("current", FIRST, ("100.3",))
    assert "100.2" not in found


def test_the_nearest_translation_wins(arbitre, tmp_path):
    stock(arbitre, FIRST, SECOND, THIRD, french=True)
    newer = tmp_path / "newer.txt"
    newer.write_text("100.3. Le bac prend trois passagers au plus pour une traversée.\n", "utf-8")
    arbitre.succeed("add", newer, "--edition", SECOND, "--language", "fr")
    found = translations_in(open_graph(arbitre.library), THIRD, "fr")
    assert (found["100.2"].edition, found["100.3"].edition) == (SECOND, FIRST)


def test_without_its_english_a_translation_is_paired_with_nothing(arbitre):
    stock(arbitre, THIRD, french=True)
    assert translations_in(open_graph(arbitre.library), THIRD, "fr") == {}


def test_a_number_that_a_translation_misprints_twice_is_not_trusted(arbitre, tmp_path):
    stock(arbitre, FIRST)
    lines = ["100.1. On salue.", "100.3. Le bac a trois places.", "100.3. On paie le passeur."]
    (tmp_path / "fr.txt").write_text("\n\n".join(lines), "utf-8")
    arbitre.succeed("add", tmp_path / "fr.txt", "--edition", FIRST, "--language", "fr")
    assert list(translations_in(open_graph(arbitre.library), FIRST, "fr")) == ["100.1"]


def test_the_french_excerpt_stands_beside_the_rule_that_it_translates(real_graph):
    assert translation_of(real_graph, "2026-08-07", "800.4e", "fr").keys == ("800.4d",)
    assert translation_of(real_graph, "2026-08-07", "800.4d", "fr").keys == ("800.4c",)
    assert translation_of(real_graph, "2011-02-04", "800.4a", "fr").status == "current"
    assert translation_of(real_graph, "2026-08-07", "800.4a", "fr").status == "outdated"


def test_a_whole_german_edition_reaches_the_latest(arbitre, shared):
    editions = [path for path in (shared / "corpus/editions").iterdir() if path.stem >= "2025-11"]
    arbitre.succeed("add", *editions, shared / "corpus/other-formats/de-2025-11-14.txt")
    graph = open_graph(arbitre.library)
    found = translations_in(graph, "2026-08-07", "de")
    old, new = graph.edition("2025-11-14"), graph.edition("2026-08-07")
    current = {key: each.keys[0] for key, each in found.items() if each.status == "current"}
    for key, source in current.items():
        assert wording_of(new.with_examples([key])) == wording_of(old.with_examples([source]))
    statuses = Counter(found[key].status if key in found else "missing" for key in new.rules)
    assert statuses["current"] > 2900
    assert min(statuses["outdated"], statuses["missing"]) > 40
    assert all(translation_of(graph, new.id, key, "de") == each for key, each in found.items())
