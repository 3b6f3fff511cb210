"""The rules that a card's wording calls for."""

import pytest

from arbitre import open_graph
from arbitre.cards.abilities import abilities
from arbitre.cards.governing import Governing
from arbitre.cards.signs import EDITION, signs
from arbitre.lineage.recorded import recorded
from arbitre_corpus.cards.model import Card, Face
from arbitre_site.language.strings import strings


def card(text, type="Creature — Elf", name="Reed Walker"):
    return Card(name, (Face(name, type=type, text=text),))


def fitting(governing, *face):
    return {ground.keyword or ground.reason for ground in governing.grounds(card(*face))}


@pytest.fixture(scope="module")
def governing(real_graph):
    return Governing(real_graph)


def test_each_sign_cites_real_rules_and_has_its_words():
    assert {key for sign in signs() for key in sign.rules} <= recorded(EDITION).keys()
    worded = {name for name in strings("fr") if name.startswith("governs.")}
    assert worded == {f"governs.{sign.name}" for sign in signs()}


@pytest.mark.parametrize(
    ("type", "text", "kinds"),
    [
        ("Land", "{T}: Add {G}.\n{T}: Target player adds {G}.", "mana activated"),
        ("Artifact", "{T}, Mill two cards: Add {G}.", "activated"),
        ("Planeswalker", "[+2]: Add {G}.\n−1: Scry 9.", "loyalty loyalty"),
        ("Enchantment", "Whenever an Elf is tapped for mana, add {G}.", "triggered-mana"),
        ("Creature", "Reedfall — When this creature dies, add {G}.", "triggered"),
        ("Creature", "Reach (Note: it is tall.)\nWard—Mill nine cards.", "keyword keyword"),
        ("Creature", 'Birds have "{T}: Scry 9."', "static activated"),
        ("Instant", "Choose one —\n• Scry 9.\n• Mill 9.", "spell"),
        ("Sorcery", "Spree\n+ {9} — Scry 9.", "spell"),
        ("Instant", "Whenever a Bird attacks this turn, scry 9.", "spell"),
        ("Enchantment — Saga", "I, II — Scry 9.", "triggered"),
    ],
)
def test_kinds_of_ability(type, text, kinds):
    assert [each.kind for each in abilities(card(text, type).faces[0])] == kinds.split()


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("Birds are Swamps.", "layer-type", "layer-color"),
        ("Birds get +9/+9 as long as this creature is red.", "layer-modifying", "layer-color"),
        ("If it's a land, Birds gain flying.", "layer-abilities", "layer-type"),
        ("Birds with flying can't attack.", "Flying", "layer-abilities"),
        ("Birds have base power and toughness 9/9.", "layer-setting", "layer-modifying"),
        ("If you would scry, mill nine cards instead.", "instead", "self-replacement"),
        ("Put a storm counter on a Shadow Bird.", "static", "Storm Counter Shadow"),
        ("Double strike, swampwalk, Birdcycling {9}", "Landwalk", "Double static"),
        ("Fear Itself — When this creature dies, scry 9.", "leaves-trigger", "Fear"),
        ("At end of combat, scry 9.", "triggered", "delayed-trigger"),
        ('Lands have "{T}: Scry 9."', "activated", "summoning-sick"),
    ],
)
def test_a_wording_is_not_taken_for_its_neighbour(governing, text, present, absent):
    found = fitting(governing, text)
    assert present in found
    assert not found & set(absent.split())


def test_a_card_s_own_name_is_no_keyword(governing):
    assert "Flash" not in fitting(governing, "Flash Reed can't block.", "Creature", "Flash Reed")


def test_numbers_are_those_of_the_edition(real_graph, governing):
    flier = card("Flying")
    assert governing.rules(flier) == ["702.9", "302"]
    assert "502.4" in Governing(real_graph, "2008-02-01").rules(flier)


def test_the_primer_gives_the_rules_that_it_covers(tmp_path):
    graph = open_graph(tmp_path)
    rules = Governing(graph).rules(card("Flying\nWhen this creature dies, scry 9."))
    assert {"702.9", "603"} <= set(rules) <= set(graph.edition().keys)
