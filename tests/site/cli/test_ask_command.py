"""`arbitre ask`, as a user runs it."""

from tests.pocket_cards import atomic, stocked
from tests.pocket_questions import ASKED_FACES
from tests.shared_cache import warmed


def test_a_question_gives_cards_rulings_and_rules(arbitre):
    stocked(warmed(arbitre.library), atomic(ASKED_FACES))
    question = ["Can", "I", "sacrifice", "Ring", "of", "Bogs", "to", "Odile", "at", "-1/-1", "?"]
    answer = arbitre.json("ask", *question, "--limit", "3")
    assert answer["cards"] == ["Ring of Bogs", "Odile, Fen Widow"]
    assert answer["guessed"] == {"Odile, Fen Widow": "Odile"}
    assert [ruling["card"] for ruling in answer["rulings"]] == ["Ring of Bogs"]
    assert (len(answer["rules"]), answer["policy"]) == (3, [])
    printed = arbitre.succeed("ask", *question)
    for words in ("{T}: Add {B}.", 'a guess at "Odile"', "Sacrificing it", "model-written"):
        assert words in printed


def test_without_cards_it_says_how_to_get_them(pocket_arbitre):
    result = pocket_arbitre("ask", "Does Marsh Heron cross the river?")
    assert result.returncode == 0
    assert "100.2" in result.stdout
    assert "arbitre fetch --cards" in result.stderr
