"""The fields of a hit mean what they meant when they were released."""

from arbitre.search import search


def test_the_title_is_english_whatever_the_language(primer_graph, primer_arbitre):
    hit = search(primer_graph, "contact mortel", language="fr")[0]
    assert (hit.title, hit.heading) == ("Deathtouch", "Contact mortel")
    row = primer_arbitre.json("search", "contact mortel", "--lang", "fr")[0]
    assert (row["title"], row["heading"]) == ("Deathtouch", "Contact mortel")


def test_the_number_is_a_rule_s_unless_the_hit_is_of_the_glossary(primer_graph):
    hits = search(primer_graph, "trample with deathtouch", limit=20)
    assert "trample-with-deathtouch" in [hit.ruling for hit in hits]
    numbered = [hit for hit in hits if hit.kind != "glossary"]
    assert all(hit.number == hit.rule for hit in numbered)
    assert all(hit.number in primer_graph.edition(hit.edition) for hit in numbered)
