"""Glossary terms are linked where that helps, and nowhere else."""

from arbitre.edition import Edition
from arbitre.vocabulary.linking import links_in, plain_mentions
from arbitre.vocabulary.tagging import Mention, mentions_in
from arbitre_corpus.document import Document, Extent, GlossaryEntry, Rule


def spans(text, *words):
    return [Mention(text.index(word), text.index(word) + len(word), word) for word in words]


def test_the_name_of_a_card_is_not_a_term():
    text = "Someone plays Lantern Keeper and Old Ferry. Boatman tokens row the raft."
    found = plain_mentions(text, spans(text, "Lantern", "Ferry", "Boatman", "raft"))
    assert [mention.term for mention in found] == ["Boatman", "raft"]


def test_a_term_is_not_linked_where_it_is_defined():
    rules = (Rule("100.1", "A raft floats."), Rule("100.2", "Board the raft."))
    glossary = (GlossaryEntry("raft", "Logs. See rule 100.1."),)
    edition = Edition(Document("2031-01-10", "en", Extent(True), rules, glossary=glossary))
    links = links_in(edition, {rule.key: spans(rule.text, "raft") for rule in rules})
    assert {key: len(found) for key, found in links.items()} == {"100.1": 0, "100.2": 1}


def test_the_latest_rules_are_linked_sparingly(real_graph):
    mentions = mentions_in(real_graph, real_graph.latest)
    edition = real_graph.edition()
    plain = {key: plain_mentions(edition.text_of(key), found) for key, found in mentions.items()}
    links = links_in(edition, plain)
    assert "Lethal Damage" in {mention.term for mention in links["702.19b"]}
    assert "Player" in {mention.term for mention in mentions["800.4a"]}
    assert "Player" not in {mention.term for found in links.values() for mention in found}
    assert {"Dash", "Modified", "General"}.isdisjoint(
        mention.term for found in mentions.values() for mention in found
    )
    assert 0.5 < sum(map(len, links.values())) / len(links) < 2
