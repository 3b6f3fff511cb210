"""The curated corrections apply to the rules that they were written for, and to no other."""

from dataclasses import replace
from importlib.resources import files
from itertools import combinations, pairwise

import pytest

from arbitre.lineage import curated
from arbitre.lineage.aligner.outline import Outline
from arbitre.lineage.curated.corrections import stated_corrections
from arbitre.lineage.reasons import reason_for
from tests.kb.rulebooks import FERRY, graph_of, rulebook

OLD, NEW = "2009-05-01", "2009-07-11"


def shelf(real_graph, folder, *editions):
    return graph_of(folder, *(real_graph.edition(id_).document for id_ in editions))


def test_each_has_a_reason_in_both_languages():
    links = stated_corrections()
    assert len({(link.old_edition, link.old) for link in links}) == len(links) > 0
    assert [link.place for link in links if link.reason["en"] == link.reason["fr"]] == []


def test_no_removal_is_unread(real_graph):
    lineage = real_graph.lineage
    unread = [
        (start, key)
        for start, end in pairwise(lineage.routes.chain)
        for key in lineage.step(start, end).removed
        if not reason_for(lineage, start, key, end, "")
    ]
    assert unread == []


def test_each_applies_as_stated_and_gives_its_reason(real_graph):
    """After editing them, run `tools/record_corrections.py`."""
    lineage = real_graph.lineage
    for link in stated_corrections():
        start, end = link.old_edition, link.new_edition
        assert set(lineage.step(start, end).follow(link.old)) == set(link.new), link
        for key in link.new or [""]:
            reason = reason_for(lineage, start, link.old, end, key)
            assert (reason, reason.model_labelled) == (link.reason, True), link


def test_no_link_of_little_likeness_is_unread(real_graph):
    lineage, read = real_graph.lineage, set()
    for line in files(curated).joinpath("confirmed.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            start, end, *links = line.split()
            for keys in (link.split(">") for link in links):
                assert keys[-1] in lineage.step(start, end).follow(keys[0]), (start, keys)
                read.add((start, keys[0], keys[-1]))
    read |= {(link.old_edition, link.old, key) for link in stated_corrections() for key in link.new}
    for start, end in pairwise(lineage.routes.chain):
        old, new = real_graph.edition(start), real_graph.edition(end)
        likeness = Outline(new).vocabulary.similarity
        for (before, after), changes in lineage.step(start, end).edges.items():
            if "reworded" in changes and (start, before, after) not in read:
                assert likeness(old.texts[before], new.texts[after]) >= 0.7, (start, before, after)


def test_across_skipped_editions_they_agree_with_the_whole_chain(real_graph):
    lineage, applied = real_graph.lineage, 0
    for start, end in combinations(lineage.routes.chain[::6], 2):
        for key, found in lineage.corrections(start, end).items():
            reached = set(lineage.reach(start, key, end))
            heirs = {heir for each in found for heir in each.heirs}
            if any(each.is_complete for each in found):
                assert heirs == reached, (start, key, end)
                applied += 1
            assert heirs <= reached, (start, key, end)
            assert all(reached.isdisjoint(each.strangers) for each in found), (start, key, end)
    assert applied > 1000


def test_they_apply_across_editions_that_the_library_lacks(real_graph, tmp_path):
    start, end = "2008-02-01", "2011-09-30"
    graph = shelf(real_graph, tmp_path, start, end)
    (heir,) = real_graph.trace(start, "200.4a", end).reaches
    assert graph.trace(start, "200.4a").reaches == (heir,)
    assert "token" in reason_for(graph.lineage, start, "200.4a", end, heir)["en"]
    assert "pile" in reason_for(graph.lineage, start, "408.1g", end, "")["fr"]
    assert reason_for(graph.lineage, start, "200.4a", end, "") is None


def test_other_rules_under_the_same_numbers_are_left_alone(tmp_path):
    old, new = FERRY | {"200.4a": "Geese swim."}, FERRY | {"110.5a": "Lanterns burn all night."}
    graph = graph_of(tmp_path, rulebook(OLD, old), rulebook(NEW, new))
    assert graph.trace(OLD, "200.4a").reaches == ()
    assert reason_for(graph.lineage, OLD, "200.4a", NEW, "") is None


@pytest.mark.parametrize(
    ("damage", "reaches"),
    [
        (lambda rule: [], ()),
        (lambda rule: [replace(rule, text="Geese swim.")], ()),
        (lambda rule: [replace(rule, number="110.5z")], ("110.5z",)),
    ],
    ids=["missing", "garbled", "misnumbered"],
)
def test_a_damaged_heir_is_followed_by_its_wording(real_graph, tmp_path, damage, reaches):
    old, new = (real_graph.edition(id_).document for id_ in (OLD, NEW))
    rules = [r for rule in new.rules for r in (damage(rule) if rule.key == "110.5a" else [rule])]
    graph = graph_of(tmp_path, old, replace(new, rules=tuple(rules)))
    assert graph.trace(OLD, "200.4a").reaches == reaches
    assert reason_for(graph.lineage, OLD, "200.4a", NEW, "") is None


def test_the_users_link_wins(real_graph, tmp_path):
    (tmp_path / "links.toml").write_text(
        f'version = 1\n[[links]]\nold_edition = "{OLD}"\nnew_edition = "{NEW}"\n'
        'reason = "Mine."\nrules."200.4a" = []\n'
    )
    graph = shelf(real_graph, tmp_path, OLD, NEW)
    reason = reason_for(graph.lineage, OLD, "200.4a", NEW, "")
    assert graph.trace(OLD, "200.4a").reaches == ()
    assert (reason["en"], reason.model_labelled) == ("Mine.", False)
    assert reason_for(graph.lineage, OLD, "200.4a", NEW, "110.5a") is None
