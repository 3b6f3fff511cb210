"""A gettext file as translators' tools save it, and the ways in which one goes wrong."""

import pytest

from arbitre_corpus.document import GlossaryEntry, Heading, Rule
from arbitre_corpus.errors import ArbitreError
from arbitre_corpus.flags import Flags
from arbitre_corpus.reading import read_bytes
from tests.corpus.rulebooks import read

SAVED = r"""msgid ""
msgstr ""
"Project-Id-Version: Magic Comprehensive Rules 2030-01-01\n"
"PO-Revision-Date: 2031-04-02 18:04+0200\n"
"Last-Translator: Zoé Martin <zoe@example.org>\n"
"Language-Team: French <https://weblate.example.org/projects/rules/fr/>\n"
"Language: fr_FR\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"X-Generator: Poedit 3.4.2\n"

msgctxt "heading 100"
msgid "Pebbles"
msgstr "Cailloux"

# À relire avec Noé
msgctxt "rule 100.1"
msgid ""
"Each player brings a "
"bag."
msgstr ""
"Chaque joueur apporte un \"sac\" "
"fermé.\n"
"Il ne l’ouvre pas. "

msgctxt "rule 100.1, example 1"
msgid "Zoë has one."
msgstr "Exemple : Zoé en a un."

#, fuzzy
#| msgid ""
#| "A pebble counts "
#| "twice."
msgctxt "rule 100.2"
msgid "A pebble counts thrice."
msgstr "Un caillou compte double."

msgctxt "rule 100.3"
msgid "The lantern passes."
msgstr ""

#, fuzzy
#~| msgid "Older."
#~ msgctxt "rule 100.9"
#~ msgid "Gone."
#~ msgstr "Parti."

msgctxt "term Pebble"
msgid "Pebble"
msgstr "Caillou"

msgctxt "definition Pebble"
msgid "A small stone."
msgstr "Une petite pierre."

msgctxt "credits for 2031-03-05, 3 rules, 1 terms"
msgid "translator-credits"
msgstr "Noé"
"""
FIRST = Rule(
    "100.1", 'Chaque joueur apporte un "sac" fermé.\nIl ne l’ouvre pas.', ("Zoé en a un.",)
)


def messages(document):
    return [found.message for found in document.diagnostics]


@pytest.mark.parametrize(
    "data",
    [
        SAVED.encode(),
        SAVED.replace("\n", "\r\n").encode("utf-8-sig"),
        SAVED.encode("cp1252"),
        SAVED.encode("utf-16"),
    ],
    ids=["poedit", "notepad", "windows-1252", "utf-16"],
)
def test_what_is_translated_is_taken_and_the_rest_is_counted(data):
    reading = read_bytes(data, "fr.po", Flags())
    (document,) = reading.documents
    assert (document.edition, document.language) == ("2031-03-05", "fr")
    assert (document.rules, document.headings) == ((FIRST,), (Heading("100", "Cailloux"),))
    assert document.glossary == (GlossaryEntry("Caillou", "Une petite pierre.", "Pebble"),)
    assert not document.extent.covers("100.2")
    assert messages(document) == ["1 fuzzy entry was not taken.", "1 empty entry was not taken."]
    assert reading.credit == "Noé; Zoé Martin"


def test_only_a_file_with_every_rule_is_whole():
    done = SAVED.replace("#, fuzzy\n#|", "#|").replace('es."\nmsgstr ""', 'es."\nmsgstr "Passe."')
    assert read(done).extent.whole
    assert not read(done.replace("3 rules", "4 rules")).extent.whole


def test_english_that_was_copied_across_is_no_translation():
    english = "The lantern passes to the left when its holder says that it is enough."
    copied = SAVED.replace('"The lantern passes."\nmsgstr ""', f'"{english}"\nmsgstr "{english}"')
    assert read(copied).rules == (FIRST,)


def test_a_cut_anywhere_is_told_and_gives_no_part_of_a_text():
    for end in range(SAVED.index('msgctxt "heading'), SAVED.index('msgstr "Noé"')):
        try:
            document = read(SAVED[:end])
        except ArbitreError as error:
            told = str(error)
            assert any(cause in told for cause in ("cut off", "no rule in it", "no entry")), end
        else:
            assert "cut off" in messages(document)[0], end
            assert [rule.text for rule in document.rules] == [FIRST.text], end


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('msgid "Open"\nmsgstr "Ouvrir"\n', "no entry for a rule"),
        (SAVED.replace(r"\"sac\"", '"sac"'), "line 22 of this gettext file is damaged"),
        (SAVED.replace("fr_FR", "en"), "--language"),
        (
            SAVED.replace("\nmsgctxt", "\n#, fuzzy\nmsgctxt"),
            r"translated yet \(6 fuzzy and 1 empty",
        ),
        (SAVED.replace("2031-04-02 18:04+0200", "hier"), "header"),
        (b"\xde\x12\x04\x95\0\0\0\0", "compiled .mo"),
    ],
    ids=["foreign", "quotes", "english", "all fuzzy", "header", "compiled"],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ArbitreError, match=cause):
        read(text)
