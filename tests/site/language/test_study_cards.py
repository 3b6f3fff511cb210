"""What a French card says, and whose French it says it is."""

import re
from dataclasses import replace

import pytest

from arbitre.study.cards import BLANK
from arbitre.study.deck import deck_of
from arbitre.study.hiding import without_name
from arbitre_site.language.strings import Strings
from arbitre_site.language.study_cards import face_of
from arbitre_site.reports.anki import text_file
from tests.kb.rulebooks import graph_of

FRENCH = Strings("fr")


@pytest.fixture(scope="module")
def deck(real_graph):
    return deck_of(real_graph)


@pytest.fixture(scope="module")
def faces(deck):
    return {entry.ids[0]: face_of(deck.material, entry, FRENCH) for entry in deck.entries}


def of_kinds(faces, *kinds):
    return {id_: face for id_, face in faces.items() if id_.startswith(kinds)}


def test_a_question_is_in_marked_french_above_its_english_or_says_why_not(faces):
    asked = of_kinds(faces, "cloze", "keyword", "example", "change")
    english = {id_ for id_, face in asked.items() if face.prompt[1] == "en"}
    assert english == {"cloze:707.9g", *of_kinds(faces, "change")}
    for id_, face in asked.items():
        if id_ in english:
            assert "formulation anglaise" in face.prompt_mark
        else:
            assert "non officiel" in face.prompt_mark
            assert face.prompt[2]


def test_a_french_gap_has_french_options_and_hides_the_right_one(faces):
    for face in of_kinds(faces, "cloze").values():
        assert face.prompt[0].count(BLANK) == 1
        assert {option[1] for option in face.options} <= {face.prompt[1]}
        for right, *_ in face.options[:1]:
            assert not re.search(rf"(?<![\w/+-]){re.escape(right)}(?![\w/-])", face.prompt[0])


def test_no_keyword_card_names_its_keyword(faces):
    for face in of_kinds(faces, "keyword").values():
        for name in face.options[0][0].removesuffix(")").split(" ("):
            assert not re.search(rf"\b{re.escape(name)}\b", face.prompt[0], re.IGNORECASE)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("La traversée (ferrying) a un coût de traversée.", "_____ a un coût de _____."),
        ("L’abordage a un coût d’abordage.", "_____ a un coût de _____."),
        ("Le cri du passeur fait traverser.", "_____ fait _____."),
    ],
)
def test_a_name_is_hidden_with_its_article_and_its_echoes(text, hidden):
    assert without_name(text, ["Ferrying", "Traversée", "Abordage", "Cri du passeur"]) == hidden


def test_a_definition_comes_from_its_note(faces):
    face = faces["meaning:term-monarch"]
    assert (face.answer[1], len(face.answer)) == ("fr", 3)
    assert "modèle" in face.answer_mark


def test_an_english_card_has_no_french(deck):
    for entry in deck.entries:
        face = face_of(deck.material, entry, Strings("en"))
        assert (face.prompt_mark, face.answer_mark, len(face.prompt)) == ("", "", 2)


def in_anki(deck, id_):
    entries = [entry for entry in deck.entries if entry.ids[0] == id_]
    return text_file(deck.material, entries, FRENCH).decode()


def test_anki_marks_a_note_and_puts_it_before_the_english(deck):
    note = in_anki(deck, "meaning:702.79")
    assert note.index("rédigé par un modèle") < note.index("La persistance") < note.index("[EN]")


def test_anki_explains_an_exam_question_before_its_folded_rules(deck):
    id_ = next(entry.ids[0] for entry in deck.entries if entry.card.family == "source-is-gone")
    note = in_anki(deck, id_)
    parts = ("<small>(113.7a)</small>", "réponses sont fausses", "✗", "<summary><b>113.7a")
    assert sorted(parts, key=note.index) == list(parts)


def test_anki_does_not_number_an_explanation_of_one_step(deck):
    note = in_anki(deck, "question:both-below-zero")
    assert "<small>(104.4a, 704.5a)</small></p>" in note
    assert "<ol>" not in note


def test_anki_marks_a_fan_translation(deck):
    entry = next(entry for entry in deck.entries if entry.ids[0] == "meaning:702.79")
    on_a_translated_rule = replace(entry, card=replace(entry.card, rules=("800.1",)))
    note = text_file(deck.material, [on_a_translated_rule], FRENCH).decode()
    assert note.index("Traduction non officielle (") < note.index("[EN]")


def test_a_reworded_rule_loses_its_note_and_its_question(real_graph, tmp_path):
    today = real_graph.edition("2026-08-07").document
    rules = [
        replace(rule, text=rule.text.replace("is 0", "is negative"))
        if rule.number == "306.9"
        else rule
        for rule in today.rules
    ]
    later = replace(today, edition="2027-01-01", rules=tuple(rules))
    deck = deck_of(graph_of(tmp_path, today, later))
    assert "loyauté" not in in_anki(deck, "cloze:306.9")
    assert "negative" in in_anki(deck, "cloze:306.9")
    assert "Rien ne donne" in in_anki(deck, "cloze:208.5")
