"""The browser's search gives the hits of the command line, down to the highlights."""

import json
import random
import shutil
import subprocess
from dataclasses import asdict

import pytest

from arbitre import open_graph
from arbitre.asking.answering import ask
from arbitre.asking.guide import guide_of
from arbitre.asking.names import names_table
from arbitre.cards.governing import Governing
from arbitre.search import search
from arbitre.search.export import browser_files
from tests.needs import ROOT, need
from tests.pocket_cards import atomic, stocked
from tests.pocket_policy import shelve
from tests.pocket_questions import ASKED_FACES, NAMINGS
from tests.pocket_rules import FIRST, SECOND
from tests.shared_cache import warmed
from tools.score_search import labelled

pytestmark = pytest.mark.slow

ODDITIES = [
    *["", " ", "the", '"', '""', "*", "a*", "protec*", "constructor", "__proto__ toString", "∞"],
    *["702.6", "7", "807,4A", "règle 807.4 a", "702.30d~2", "999.9", "see 702.19b and 510.1c mana"],
    *["{T}", "+1/+1", "−1/−1", "*/*", "ｆｌｙｉｎｇ", "İß œuvre", "😀 vol", "飛行", "de\u0301"],
    *['"can\'t be countered"', "« contact mortel »", '"of the" player', "<script>", "death touch"],
    *["Flying is an evasion ability.", "See rule 601, “Casting Spells.”"],
]


def in_browser(graph, folder, searches):
    need(shutil.which("node"), "Node.js is not on PATH")
    for name, content in browser_files(graph):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    result = subprocess.run(
        ["node", ROOT / "tests/site/web/search_runner.js", folder],
        input=json.dumps(searches).encode(),
        stdout=subprocess.PIPE,
        check=True,
    )
    return json.loads(result.stdout)


def as_in_browser(hits):
    rows = [asdict(hit) for hit in hits]
    for hit in rows:
        hit |= {"from": hit.pop("first"), "to": hit.pop("last"), "snippet": [*hit["snippet"]]}
    return rows


def compare(graph, folder, searches):
    answers = in_browser(graph, folder, searches)
    assert any(answers)
    for (query, options), hits in zip(searches, answers, strict=True):
        assert hits == as_in_browser(search(graph, query, policy=True, **options)), (query, options)


def compare_questions(graph, folder, questions):
    expected = [ask(graph, question, language="fr") for question in questions]
    governing = Governing(graph)
    cards = {
        card.name: {
            "name": card.name,
            "faces": [face._asdict() for face in card.faces],
            "rulings": [ruling._asdict() for ruling in card.rulings],
            "grounds": [ground._asdict() for ground in governing.grounds(card)],
        }
        for card in {each.card for answer in expected for each in answer.cards}
    }
    known = {"table": names_table(graph), "guide": guide_of(graph), "cards": cards}
    (folder / "cards.json").write_text(json.dumps(known))
    answers = in_browser(graph, folder, [(question, {"language": "fr"}) for question in questions])
    for question, answer, found in zip(questions, expected, answers, strict=True):
        assert found == {
            "cards": [[each.card.name, each.guessed_from] for each in answer.cards],
            "rulings": [each.text for each in answer.rulings],
            "hits": as_in_browser(answer.hits),
        }, question


@pytest.fixture(scope="module")
def queries(shared):
    paths = (shared / "checks/queries.tsv", ROOT / "tests/data/queries.tsv")
    return [row["query"] for path in paths for row in labelled(path)]


def test_the_latest_edition(real_graph, queries, tmp_path):
    chance = random.Random(5)
    words = " ".join([*queries, *ODDITIES]).split()
    jumbled = [
        " ".join(chance.choices(words, k=chance.choice([2, 5, 30])))[:1000] for _ in range(40)
    ]
    cuts = [(query, chance.randrange(len(query))) for query in queries[::3]]
    unfinished = [query[:at] for query, at in cuts]
    mistyped = [query[:at] + query[at + 1 :] for query, at in cuts]
    policy = [row["query"] for row in labelled(ROOT / "tests/data/policy-questions.tsv")[::8]]
    searches = [
        (query, {"language": chance.choice(["en", "fr", None]), "section": section})
        for query in [*queries, *ODDITIES, *jumbled, *unfinished, *mistyped, *policy]
        for section in chance.choices(["", "7", "603", "702.19"], [9, 1, 1, 1])
    ]
    compare(real_graph, tmp_path, searches)


def test_history_and_old_editions(real_graph, queries, tmp_path):
    asked = ["mana burn", "spell range", "608.4c", "phasing", "turn marker", *queries[:12]]
    options = [{"history": True}, {"edition": "2022-06-10"}, {"edition": "melee-prose"}]
    compare(real_graph, tmp_path, [(query, option) for option in options for query in asked])


def test_translations(pocket_arbitre, tmp_path):
    asked = ["rivière", "pièce de cuivre", "velours", "boatman", "100", *ODDITIES]
    options = [{"language": "fr"}, {"edition": FIRST}, {"edition": SECOND}, {"history": True}]
    searches = [(query, option) for option in options for query in asked]
    compare(open_graph(pocket_arbitre.library), tmp_path, searches)


def test_questions_on_real_cards(graph_with_cards, tmp_path):
    asked = [row["query"] for row in labelled(ROOT / "tests/data/questions.tsv")]
    varied = [*map(str.lower, asked[::5]), *map(str.upper, asked[::20]), " ".join(asked)[:1000]]
    column = [row["query"] for row in labelled(ROOT / "tests/data/column-questions.tsv")[::6]]
    slipped = [question.replace("an", "en") for question in column[::2]]
    compare_questions(graph_with_cards, tmp_path, [*column, *slipped, *varied, *ODDITIES])


def test_questions_on_the_pocket_cards(tmp_path):
    stocked(tmp_path / "library", atomic(ASKED_FACES))
    asked = [question for question, _ in NAMINGS]
    compare_questions(open_graph(warmed(tmp_path / "library")), tmp_path, asked)


def test_policy(tmp_path):
    """The notes stand in for the MTR, beside an IPG and a JAR with their translations."""
    shelve(
        tmp_path / "library",
        "ipg-2030",
        "ipg-2031",
        "ipg-fr",
        "jar-2030",
        "jar-fr",
        with_rules=True,
    )
    asked = [row["query"] for row in labelled(ROOT / "tests/data/policy-questions.tsv")[::19]]
    asked += ["ipg2", "MTR annexe b", "IPG 9.9", "see mtr 4.2 oar", "aviron perdu", *ODDITIES]
    searches = [(query, {"language": ("fr", "en", None)[n % 3]}) for n, query in enumerate(asked)]
    compare(open_graph(tmp_path / "library"), tmp_path / "search", searches)


def test_the_primer(primer_graph, tmp_path):
    asked = ["turn marker", "marqueur de tour", "un joueur quitte la partie", "807.4", "portée"]
    options = [{}, {"language": "fr"}, {"edition": "2008-02-01"}, {"history": True}]
    searches = [(query, option) for option in options for query in asked]
    compare(primer_graph, tmp_path / "search", searches)
