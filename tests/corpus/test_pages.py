"""Fan pages: their furniture, their dates and their two languages."""

from dataclasses import replace

import pytest

from arbitre_corpus.document import GlossaryEntry, Heading, Rule
from tests.corpus.rulebooks import ENGLISH, FRENCH, as_text, read, read_all

PAIRS = list(zip(FRENCH.rules[:3], ENGLISH.rules[:3], strict=True))
DATES = "<p>Règles US [30/09/2011] Règles FR [04/02/2011]</p>"
RULES = "<p>807.1. Le joueur pose un caillou.</p><p>807.2. Il le reprend à la fin.</p>"
READ = (Rule("807.1", "Le joueur pose un caillou."), Rule("807.2", "Il le reprend à la fin."))
LINKS = "".join(f'<li><a href="/{n}">807.{n} Les cailloux</a></li>' for n in (1, 2, 3))


def cell(rule, cue):
    return rule.text + "".join(f"<br>{cue} {example}" for example in rule.examples)


@pytest.mark.parametrize(
    "page",
    [
        f"<nav><ul>{LINKS}</ul></nav>{RULES}<footer><p>Le site est tenu par un ami.</p></footer>",
        f'<div>{RULES}</div><div class="x"><ul>{LINKS}</ul>Accueil</div>',
        f'<div class="has-sidebar">{RULES}</div><div id="sidebar">Le mot du jour est sac.</div>',
        f"<div>{RULES}<p>© 2031 Les amis du caillou. Tous droits réservés.</p></div>",
        RULES.replace("</p>", '</p><p><a href="#top">Retour</a></p>'),
        f"<div>{RULES}<script>let a = '807.3. Non.'</script><!-- 807.4. Non. --></div>",
        RULES.replace("<p>807.1.", "<p>Règle 807.1 :").replace("807.2.", "807.2 –"),
        RULES.replace("</p>", "").replace("un caillou", "un\n   <i>caillou</i>"),
    ],
)
def test_menus_and_footers_are_left_out(page):
    document = read(page)
    assert (document.language, document.rules, document.diagnostics) == ("fr", READ, ())
    assert document.extent.numbers == ("807",)


def test_a_sentence_set_apart_after_the_last_rule_is_reported():
    document = read(f"<div>{RULES}</div><div><p class=bye>Merci de votre visite.</p></div>")
    assert document.rules == READ
    assert [found.code for found in document.diagnostics] == ["unplaced-text"]


def test_a_page_of_the_first_section_is_not_the_whole_rulebook():
    menu = "<p>101. Lanternes</p><p>Glossaire</p><p>Crédits</p><p>Le site est à un ami.</p>"
    assert read(RULES.replace("807", "100") + menu).extent.numbers == ("100",)


def test_a_symbol_drawn_as_an_image_keeps_its_place():
    page = '<p>100.1. Pay <img alt="2"><img alt="{W}"><img alt="A nice photo"> to pass.</p>'
    assert read(page).rules[0].text == "Pay {2}{W} to pass."


@pytest.mark.parametrize(
    "row",
    [
        "<tr><td>{number}</td><td>{fr}</td><td>{en}</td></tr>",
        "<tr><td>{number} {fr}</td><td>{number} {en}</td></tr>",
        "<h3>{number}</h3><div lang=en><p>{en}</p></div><div lang=fr><p>{fr}</p></div>",
    ],
)
def test_a_page_in_two_languages_yields_both_with_their_own_dates(row):
    page = DATES + "".join(
        row.format(number=fr.number, fr=cell(fr, "Exemple :"), en=cell(en, "Example:"))
        for fr, en in PAIRS
    )
    found = {d.language: (d.edition, d.rules, d.diagnostics) for d in read_all(page)}
    assert found == {
        "fr": ("2011-02-04", FRENCH.rules[:3], ()),
        "en": ("2011-09-30", ENGLISH.rules[:3], ()),
    }
    assert read(page, language="en").rules == ENGLISH.rules[:3]


def test_two_languages_in_plain_text_under_one_number():
    text = "\n\n".join(f"{fr.number}\n\n{fr.text}\n\n{en.text}" for fr, en in PAIRS[:2])
    texts = [[rule.text for rule in document.rules] for document in read_all(text)]
    assert texts == [[rule.text for rule in book.rules[:2]] for book in (FRENCH, ENGLISH)]


def test_one_rulebook_after_another_yields_both():
    later = replace(ENGLISH, edition="2032-03-05")
    assert read_all(f"{as_text(FRENCH)}\n\n{as_text(ENGLISH).replace('2031', '2032')}") == (
        FRENCH,
        later,
    )


def test_a_contents_list_that_names_rules_holds_none():
    contents = "Contents\n100.1. Bags\n100.2. Shiny Pebbles\nGlossary\nCredits\n"
    assert read(contents + as_text(ENGLISH)) == ENGLISH


@pytest.mark.parametrize(
    ("line", "edition"),
    [
        ("Ces règles sont applicables au 1er février 2010.", "2010-02-01"),
        ("CES RÈGLES PRENNENT EFFET LE 1ER FEVRIER 2010", "2010-02-01"),
        ("En vigueur le 1<sup>er</sup> août 2005", "2005-08-01"),
        ("Règles complètes, 04/02/2011", "2011-02-04"),
        ("Version du 12 juil. 2019", "2019-07-12"),
        ("VF : 04.02.2011", "2011-02-04"),
        ("Règles US [30/09/2011]", ""),
        ("Envoyé par un ami le 04/02/2011", ""),
        ("Mise à jour du site le 05/03/2012", ""),
        ("Ces règles datent du 30 février 2010.", ""),
    ],
)
def test_only_a_date_given_to_the_rules_is_the_edition(line, edition):
    assert read(f"<p>{line}</p>{RULES}").edition == edition


def test_a_page_may_hold_the_glossary_alone():
    page = "<h1>Glossaire</h1><p>Caillou : Une pierre.</p><p>Lanterne : La lampe de la table.</p>"
    document = read(page)
    assert document.glossary[1] == GlossaryEntry("Lanterne", "La lampe de la table.")
    assert not document.extent.glossary


def test_a_cited_number_is_not_a_buried_rule():
    text = "807. Cailloux\n807.1. Le joueur pose un caillou. Cf. 807.2 Pour la suite, il attend."
    document = read(text)
    assert [rule.number for rule in document.rules] == ["807.1"]
    assert document.headings == (Heading("807", "Cailloux"),)


def test_mangled_apostrophes_are_mended_but_not_addresses_or_blanks():
    text = "100.1. L?ami qu?il voit can?t see _Magic_ or ________ at a.com/b_c_.asp?x=1."
    expected = "L’ami qu’il voit can’t see Magic or ________ at a.com/b_c_.asp?x=1."
    assert read(text).rules[0].text == expected


def test_other_prose_takes_its_slugs_from_its_titles_and_first_words():
    text = "Bring a bag of pebbles along.\n\nThe Lantern\nIt passes left.\nExample: Ann takes it."
    assert read(text, format="prose").rules == (
        Rule(
            "bring-a-bag-of-pebbles",
            "Bring a bag of pebbles along.",
            title="Bring a bag of pebbles",
        ),
        Rule("the-lantern", "It passes left.", ("Ann takes it.",), title="The Lantern"),
    )
