"""A translation is credited to those whom it names, or whom the user names."""

import json

import pytest

from arbitre_corpus.flags import checked_flags
from arbitre_corpus.library import Library
from arbitre_corpus.library.adding import add_bytes
from tests.corpus.rulebooks import FRENCH, as_text


def add(folder, text, **flags):
    added = add_bytes(Library(folder), text.encode(), "fr.txt", "/fr.txt", checked_flags(**flags))
    return added.changed, Library(folder).holdings()[0]


@pytest.mark.parametrize(
    ("line", "credit"),
    [
        ("Traduction : Zoé Martin et J. Noé.", "Zoé Martin et J. Noé"),
        ("Ces règles ont été traduites par Zoé Martin (niveau 2).", "Zoé Martin"),
        ("TRADUCTEURS: Zoé, Noé", "Zoé, Noé"),
        ("Note de traduction : Les cailloux sont ici des pierres.", ""),
        ("Traduction : 04/02/2011", ""),
    ],
)
def test_the_names_in_a_text(tmp_path, line, credit):
    (witness,) = add(tmp_path, f"{as_text(FRENCH)}\n\n{line}")[1].witnesses
    assert (witness.credit, witness.official) == (credit, False)


def test_a_credit_and_the_other_flags_do_not_undo_one_another(tmp_path):
    text = f"{as_text(FRENCH)}\n\nTraduction : Zoé"
    _, before = add(tmp_path, text, edition="2030-01-01")
    _, after = add(tmp_path, text, credit="Les juges\nde Lyon")
    assert (after.edition, after.witnesses[0].credit) == ("2030-01-01", "Les juges de Lyon")
    assert after.digest != before.digest
    assert add(tmp_path, text) == (False, after)
    assert add(tmp_path, text, edition="2029-01-01")[1].witnesses == after.witnesses


def test_a_library_of_format_1_opens_and_gains_the_credit_when_added_to_again(tmp_path):
    text = f"{as_text(FRENCH)}\n\nTraduction : Zoé"
    add(tmp_path, text)
    (source,) = json.loads((tmp_path / "manifest.json").read_text())["sources"]
    del source["credit"], source["reissued"], source["flags"]["credit"]
    (tmp_path / "manifest.json").write_text(json.dumps({"version": 1, "sources": [source]}))
    assert Library(tmp_path).document(FRENCH.edition, "fr") == FRENCH
    assert Library(tmp_path).holdings()[0].witnesses[0].credit == ""
    assert add(tmp_path, text)[1].witnesses[0].credit == "Zoé"
