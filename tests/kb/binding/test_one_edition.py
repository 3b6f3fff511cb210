"""One edition alone, older or newer than the engine's last, gives all that needs no history."""

from dataclasses import replace
from random import Random

import pytest

from arbitre.binding.code import bind, era_for
from arbitre.binding.coverage import coverage_of
from arbitre.binding.locating import Located, locate
from arbitre.engine import LATEST, bundled_scenarios, run
from arbitre.engine.citing.citations import CITATIONS
from arbitre.lineage.recorded import recorded
from arbitre.lineage.recorded.sketching import recorded_sketches
from arbitre.study.deck import deck_of
from arbitre.study.material import Material
from arbitre.study.situations.asking import situation_cards
from arbitre_corpus.numbers import parent_of
from tests.kb.rulebooks import graph_of, rulebook

NEWER = "2027-02-05"
INVENTED = (
    "A lantern counter on a permanent lights each creature that its controller owns.",
    "If a spell would be ferried, exile it instead and put a toll counter on target land.",
    "During the harvest step, the active player may sacrifice a token to draw a card.",
)


def texts_of(real_graph):
    return dict(real_graph.edition(LATEST).texts)


def newer(folder, texts):
    return graph_of(folder, rulebook(NEWER, texts))


def reworded(text, dice):
    """About one word in seven is replaced, and a clause is added."""
    words = [dice.choice(["thus", "given"]) if dice.random() < 0.15 else w for w in text.split()]
    return " ".join([*words, "This always applies."])


def revised(texts, dice):
    """A release with rules reworded, removed, replaced and inserted, and each one's former key."""
    leaves = {key for key in texts if "." in key} - set(map(parent_of, texts))
    book, former, numbers, counts = {}, {}, {}, {}

    def add(parent, text, old=None):
        counts[parent] = count = counts.get(parent, 0) + 1
        letters = "a" * ((count - 1) // 26) + chr(ord("a") + (count - 1) % 26)
        key = parent + letters if "." in parent else f"{parent}.{count}"
        book[key], former[key], numbers[old] = text, old, key

    for key, text in texts.items():
        if "." not in key:
            book[key], former[key], numbers[key] = text, key, key
            continue
        parent, roll = numbers[parent_of(key)], dice.random() if key in leaves else 1
        if roll < 0.04:
            add(parent, f"{dice.choice(INVENTED)} ({len(book)}x)")
        if not 0.02 < roll < 0.06:
            add(parent, reworded(text, dice) if roll < 0.2 else text, key)
    return book, former


@pytest.mark.parametrize("edition", ["2005-08-01", "2009-07-11", "2018-04-27"])
def test_an_old_edition_alone_agrees_with_the_lineage_of_all(real_graph, tmp_path, edition):
    alone = graph_of(tmp_path, real_graph.edition(edition).document)
    there, traced, found = real_graph.lineage.fingerprints(edition), 0, 0
    for source in ("2008-02-01", "2011-09-30", LATEST):
        for key, mark in recorded(source).items():
            heirs = set(real_graph.lineage.reach(source, key, edition))
            located = {rule.key for rule in locate(alone, source, key, edition)}
            assert all(mark.startswith(there[k].wording) for k in located - heirs), (source, key)
            traced, found = traced + bool(heirs), found + bool(located & heirs)
    assert found > 0.98 * traced
    assert era_for(alone, edition).answers == era_for(real_graph, edition).answers


def test_a_revised_edition_never_gives_an_unrelated_rule(real_graph, tmp_path):
    texts = texts_of(real_graph)
    book, former = revised(texts, Random(1))
    graph = newer(tmp_path, book)
    located = {rule.key: (key, rule) for key in texts for rule in locate(graph, LATEST, key, NEWER)}
    assert [new for new, (old, _) in located.items() if texts.get(former[new]) != texts[old]] == []
    changed = {new for new, old in former.items() if old and book[new] != texts[old]}
    assert {new for new, (_, rule) in located.items() if not rule.same} <= changed
    assert len(changed) > 300
    assert len(changed & located.keys()) > 0.95 * len(changed)
    assert {new for new, old in former.items() if old} - changed <= located.keys()


def test_a_rule_under_a_new_title_is_the_same_rule(real_graph, tmp_path):
    graph = newer(tmp_path, texts_of(real_graph) | {"807": "Big Brawls"})
    assert locate(graph, LATEST, "807.4d", NEWER) == (Located("807.4d", same=True),)


def test_a_reworded_rule_runs_as_unverified(real_graph, tmp_path):
    texts = texts_of(real_graph)
    texts |= {"807.4d": reworded(texts["807.4d"], Random(1)), "807.4i": INVENTED[0]}
    graph = newer(tmp_path, texts)
    assert bind(graph, NEWER)["807.4d"].status == "unverified"
    assert "807.4i" not in bind(graph, NEWER)
    played = run(bundled_scenarios()["first-turn-ends"], era_for(graph, "latest"))
    assert played.outcome == "completed"
    assert {rule.status for rule in played.references if rule.key == "807.4d"} == {"unverified"}


def test_an_unchanged_reissue_has_the_same_coverage_and_cards(real_graph, tmp_path):
    document = real_graph.edition(LATEST).document
    then = graph_of(tmp_path / "then", document)
    now = graph_of(tmp_path / "now", replace(document, edition=NEWER))
    rows = [[(r.key, r.status, r.exercised) for r in coverage_of(graph)] for graph in (now, then)]
    assert rows[0] == rows[1]
    ids = [[entry.ids[0] for entry in deck_of(graph).entries] for graph in (now, then)]
    assert ids[0] == ids[1]
    assert sum(name.startswith("situation:") for name in ids[0]) > 100


def situations(graph):
    return {card.subject: card for card in situation_cards(Material(graph))}


def test_a_rewording_costs_only_the_situations_that_rest_on_it(real_graph, tmp_path):
    texts = texts_of(real_graph)
    before = situations(newer(tmp_path / "same", texts))
    texts |= {key: reworded(texts[key], Random(1)) for key in ("117.3a", "500.1", "807.4d")}
    after = situations(newer(tmp_path / "reworded", texts))
    assert {before[name].situation.family for name in before.keys() - after} == {"next_turn"}


def test_an_old_edition_alone_has_situations(real_graph, tmp_path):
    cards = situations(graph_of(tmp_path, real_graph.edition("2011-09-30").document))
    assert {"marker_count", "next_turn"} <= {card.situation.family for card in cards.values()}


def test_every_cited_rule_is_sketched():
    assert [c[:2] for c in CITATIONS if c.number not in recorded_sketches(c.edition)] == []
