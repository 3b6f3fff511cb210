"""Damaged input gets an answer or a message, never a traceback.

`pytest tests/test_fuzz.py --hypothesis-profile long` looks for new faults, with fresh seeds.
"""

import tomllib
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arbitre import ArbitreError, engine, open_graph
from arbitre.engine.scenario.bundled import bundled_sources
from arbitre.search import search
from arbitre_corpus.flags import Flags
from arbitre_corpus.reading import read_bytes
from arbitre_site.language.narration import narrate
from tests.corpus import rulebooks as books
from tests.corpus.test_gettext import SAVED

SCRAPS = [
    *("100.1", "100.1a ", "999.999zz", "\n", "\r", "\0", "Example:", "Glossary", "Credits", "|"),
    *("<p>", "</table>", "<!--", "{\\", "\\u-1", "Change ", "- 100.1 - ", "[CompRules 9999/99/99]"),
    *("February 30, 2031", "1er", "« ", '"', "*", "+1/+1", "{T}", "–", "²", "\u202e"),
    *("ferry", "bac", "\f", "&#xD800;", "\n> ", '100.2,"', "MIME-Version: 1\n"),
]
scraps = st.sampled_from(SCRAPS) | st.text(max_size=8)
edits = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 40), scraps.map(str.encode) | st.binary(max_size=4)),
    min_size=1,
    max_size=6,
)
values = st.recursive(
    st.integers(-2, 45) | st.booleans() | st.sampled_from(["", "all", "left", "x", 1.5, 10**30]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("12x"), inner),
    max_leaves=4,
)
SOURCES = [
    written if isinstance(written, bytes) else written.encode()
    for write in (books.as_text, books.as_html, books.as_rtf, books.as_docx, books.as_pdf)
    for written in map(write, (books.ENGLISH, books.FRENCH))
]
SOURCES.append(SAVED.encode())
SCENARIOS = list(bundled_sources().values())


def damaged(data, changes):
    for place, length, inserted in changes:
        start = int(place * len(data))
        data = data[:start] + inserted + data[start + length :]
    return data


def slots(node):
    for key in node if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


@given(st.sampled_from(SOURCES), edits)
def test_a_damaged_source_is_read_or_refused(source, changes):
    with suppress(ArbitreError):
        for document in read_bytes(damaged(source, changes), "rules", Flags()).documents:
            assert len({rule.key for rule in document.rules}) == len(document.rules)
            assert document.rules or document.glossary


@given(st.sampled_from(SCENARIOS), edits)
def test_a_damaged_scenario_file_is_read_or_refused(source, changes):
    with suppress(engine.ScenarioError):
        assert engine.parse_scenario(damaged(source.encode(), changes)).players >= 2


@given(st.sampled_from(SCENARIOS), st.sampled_from(engine.ERAS), st.data())
def test_a_scenario_with_one_wrong_value_is_played_or_refused(source, era, data):
    tables = tomllib.loads(source)
    places = list(slots(tables))
    node, key = data.draw(st.sampled_from(places))
    borrowed = st.sampled_from(places).map(lambda place: deepcopy(place[0][place[1]]))
    node[key] = data.draw(values | borrowed)
    with suppress(engine.ScenarioError):
        played = engine.run(engine.read_scenario(tables), engine.era(era))
        assert all(narrate(event, "fr") for frame in played.frames for event in frame.events)


@pytest.fixture(scope="module")
def pocket_graph(pocket_arbitre):
    return open_graph(pocket_arbitre.library)


@given(st.lists(scraps, max_size=10), st.sampled_from(["", " "]), st.booleans())
def test_any_query_gives_hits_that_exist(pocket_graph, words, gap, history):
    for hit in search(pocket_graph, gap.join(words), history=history):
        assert hit.kind == "glossary" or hit.number in pocket_graph.edition(hit.edition)
