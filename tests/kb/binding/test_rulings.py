"""The common rulings are complete in both languages, and follow their rules."""

import re
from collections import Counter

from arbitre import open_graph
from arbitre.binding.rulings import rulings_in
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.references.grammar import find_citations
from arbitre_corpus.primer.content import WHOLE_ERA
from arbitre_corpus.primer.rulings import rulings

FIGURE_OR_SYMBOL = re.compile(r"\{[^}]+\}|\d+(?:\.\d+[a-z]{0,2})?")


def test_each_has_its_own_id_and_its_own_question():
    names = Counter(name for each in rulings() for name in (each.id, *each.question.values()))
    assert len(rulings()) >= 300
    assert [name for name, count in names.items() if count > 1] == []
    assert all(re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", each.id) for each in rulings())


def test_both_languages_give_the_same_figures_and_symbols():
    for each in rulings():
        english, french = (
            set(FIGURE_OR_SYMBOL.findall(f"{each.question[language]} {each.answer[language]}"))
            for language in ("en", "fr")
        )
        assert english == french, each.id


def test_each_rests_on_rules_that_say_something(tmp_path):
    graph = open_graph(tmp_path)
    edition = graph.edition(WHOLE_ERA)
    assert len(rulings_in(graph, WHOLE_ERA)) == len(rulings())
    for each in rulings():
        assert each.rules, each.id
        assert all(key in edition.rules and not edition.is_title(key) for key in each.rules), (
            each.id
        )
        assert all(cited.first in edition for cited in find_citations(each.answer["fr"])), each.id


def test_a_scenario_that_one_names_opens_on_the_board():
    assert {each.scenario for each in rulings()} - set(bundled_sources(2)) == {""}


def test_an_older_edition_keeps_only_those_whose_rules_it_words_alike(real_graph):
    then = rulings_in(real_graph, "2019-07-12")
    assert 0 < len(then) < len(rulings())
    assert {found.status for found in then} == {"current"}
    assert any(found.keys != found.ruling.rules for found in then)
