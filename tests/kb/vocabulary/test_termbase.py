"""The termbase covers the latest edition, and claims only what its sources say."""

import csv
import json
import lzma
import re
import subprocess
import sys
from collections import Counter

import pytest

from arbitre.vocabulary.termbase import entries, slang, term_for
from arbitre.vocabulary.termbase.tables import items, rows
from arbitre.vocabulary.termbase.terms import FILES
from arbitre_corpus.primer.content import definitions, titles

LATEST = "2026-08-07"
KINDS = {"chapter", "section", "action", "ability", "ability-word", "glossary", "word"}
SOURCES = {"French cards", "Magic Set Editor", "lotusnoir.info"}
# Where the community's French is not ours, with the reason in docs/terms.md.
DISAGREEMENTS = {"Assist"}


def words(text):
    return re.findall(r"\w+", text.casefold().replace("multi-joueurs", "multijoueurs"))


def holds(text, phrase):
    return f" {' '.join(words(phrase))} " in f" {' '.join(words(text))} "


def inflects(form, french):
    """Whether the two differ only by a reflexive pronoun and the endings of their words."""
    ones, others = (
        [word for word in words(text) if word not in ("se", "s", "vous")] for text in (form, french)
    )
    return len(ones) == len(others) and all(
        one.startswith(other[: max(3, len(other) - 3)])
        for one, other in zip(ones, others, strict=True)
    )


def paragraphs(card):
    """The type line, then each ability, without the card's own name."""
    return f"{card['type']}\n{card['text']}".replace(card["name"], "CARDNAME").split("\n")


def claims(source):
    """(English, French, the detail after the source's name) for each attestation by it."""
    return [
        (english, french, claim.partition(": ")[2])
        for name in FILES
        for english, french, _, _, evidence, _ in rows(name)
        for claim in items(evidence)
        if claim.partition(": ")[0] == source
    ]


@pytest.fixture(scope="module")
def pack(shared):
    with (shared / "checks/terms-en-fr.tsv").open(encoding="utf-8", newline="") as file:
        return [(row["en"], row["fr"]) for row in csv.DictReader(file, delimiter="\t")]


@pytest.fixture(scope="module")
def cards(shared):
    """By English name, the English paragraphs and the French ones of each card that has both."""
    with lzma.open(shared / "corpus/cards/AtomicCards.json.xz") as file:
        faces = [face for card in json.load(file)["data"].values() for face in card]
    return {
        face["name"]: (paragraphs(face), paragraphs({"type": ""} | printed))
        for face in faces
        for printed in face["foreignData"]
        if printed["language"] == "French" and "text" in printed and "text" in face
    }


@pytest.mark.parametrize(
    ("english", "kind", "french"),
    [
        ("DEATHTOUCH", "", "Contact mortel"),
        ("Mana Burn (Obsolete)", "glossary", "Brûlure de mana"),
        ("City's Blessing", "", "Agrément de la cité"),
        ('Handling "Infinite" Loops', "section", "Gérer les boucles «\u00a0infinies\u00a0»"),
        ("The _Magic_ Golden Rules", "section", "Les règles d’or de Magic"),
        ("Exile", "section", "Exil"),
        ("Exile", "action", "Exiler"),
        ("Counter", "action", "Contrecarrer"),
        ("counter", "word", "marqueur"),
        ("General", "section", "Généralités"),
        ("General", "glossary", "Général"),
        ("Skip", "glossary", "Passer"),
        ("Trample", "chapter", "Piétinement"),
    ],
)
def test_a_term_is_found_by_its_english_and_its_kind(english, kind, french):
    assert term_for(english, kind).french == french


@pytest.mark.parametrize("english", ["", "(Obsolete)", "Trampoline"])
def test_an_unknown_term_has_no_entry(english):
    assert term_for(english) is None


def test_entries_are_well_formed():
    for term in entries():
        assert term.kinds, term
        assert set(term.kinds) <= KINDS, term
        assert set(term.attested_by) <= SOURCES, term
        assert term.french not in term.french_variants, term
        for text in (term.english, term.french, *term.french_variants):
            assert re.fullmatch(r"\S(.*\S)?", text), term
            assert not re.search(r"['\";]| [!?:»]|« ", text), term
    assert {row[-1] for name in FILES for row in rows(name)} == {"", "yes"}


def test_no_entry_hides_another_of_its_kind():
    for term in entries():
        for kind in set(term.kinds) - {"word"}:
            assert term_for(term.english, kind) is term


def test_attested_model_written_and_guessed_french_are_told_apart():
    assert (term_for("Flying").attested_by, term_for("Flying").uncertain) == (
        ("French cards", "Magic Set Editor"),
        False,
    )
    assert (term_for("Layer").attested_by, term_for("Layer").uncertain) == ((), False)
    assert (term_for("Storied").attested_by, term_for("Storied").uncertain) == ((), True)


def test_slang_is_listed_once_and_names_no_rule():
    counts = Counter((each.language, each.phrase.casefold()) for each in slang())
    assert [phrase for phrase, count in counts.items() if count > 1] == []
    assert {language for language, _ in counts} == {"en", "fr"}
    for each in slang():
        assert each.means, each
        assert not re.search(r"\d{3}", " ".join(each.means)), each


def test_the_primer_uses_the_termbases_french():
    pairs = [(title.text, "section") for title in titles()]
    pairs += [(definition.term, "glossary") for definition in definitions()]
    known = [(text, term) for text, kind in pairs if (term := term_for(text["en"], kind))]
    assert len(known) > 20
    for text, term in known:
        assert text["fr"].removesuffix(" (obsolète)").casefold() == term.french.casefold()


def test_loading_it_imports_no_other_package():
    script = (
        "import sys; before = set(sys.modules); import arbitre.vocabulary.termbase as termbase;"
        "termbase.term_for('Flying'); termbase.slang();"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"arbitre"}


def test_an_inflection_is_told_from_another_word():
    assert inflects("Aventurez-vous dans le donjon", "S’aventurer dans le donjon")
    assert not inflects("Manifestez", "Manifester l’effroi")
    assert not inflects("Détenez", "Détruire")
    assert inflects("créatures non-bloquées", "Créature non-bloquée")
    assert not inflects("Terminez la phase", "Terminer le tour")


def test_a_cited_card_has_the_french_in_the_paragraph_where_its_english_has_the_term(cards):
    cited = claims("French cards")
    assert cited
    for english, french, evidence in cited:
        name, _, form = evidence.partition(" = ")
        spellings = (english, f"{english}s", re.sub(r"y$", "ies", english))
        assert any(
            holds(printed, form or french) and any(holds(oracle, each) for each in spellings)
            for oracle, printed in zip(*cards[name], strict=True)
        ), (english, name)
        assert not form or inflects(form, french), english


def test_a_term_that_a_card_prints_is_not_uncertain():
    printed = [term for term in entries() if "French cards" in term.attested_by]
    assert [term.english for term in printed if term.uncertain] == []


def test_the_community_pack_says_what_it_is_cited_for(pack):
    said = {(" ".join(words(english)), " ".join(words(french))) for english, french in pack}
    cited = claims("Magic Set Editor")
    assert cited
    for english, french, form in cited:
        head, spelling = " ".join(words(english)), " ".join(words(form or french))
        # The pack gives some verbs as they are printed: "explores".
        assert {(head, spelling), (f"{head}s", spelling)} & said, english
        assert not form or inflects(form, french), english


def test_every_disagreement_with_the_community_pack_is_known_and_marked(pack):
    listed = {english.casefold() for english, _ in pack}
    agreed = {english.casefold() for english, _, _ in claims("Magic Set Editor")}
    differing = {term.english for term in entries() if term.english.casefold() in listed - agreed}
    assert differing == DISAGREEMENTS
    assert all(term_for(english).uncertain for english in differing)


def test_the_french_excerpt_has_the_french_where_the_english_has_the_term(real_graph):
    editions = [real_graph.edition("2011-02-04", language) for language in ("en", "fr")]
    cited = [claim for claim in claims("lotusnoir.info") if len(claim[2]) > 1]
    assert cited
    for *pair, number in cited:
        for edition, phrase in zip(editions, pair, strict=True):
            text = " ".join((edition.text_of(number), *edition.examples_of(number)))
            assert holds(text, phrase), (phrase, number)


def test_the_french_excerpts_menu_has_the_chapter_titles_it_is_cited_for(real_graph, shared):
    page = (shared / "corpus/excerpts/lotusnoir-800-fr.txt").read_text(encoding="utf-8")
    menu = dict(re.findall(r"(?m)^(\d)\. (.+)", page))
    cited = [claim for claim in claims("lotusnoir.info") if len(claim[2]) == 1]
    assert cited
    for english, french, chapter in cited:
        assert words(real_graph.edition("2011-02-04").titles[chapter]) == words(english)
        assert words(menu[chapter]) == words(french)


def heads_of(edition, kind):
    if kind in ("chapter", "section"):
        digits = 1 if kind == "chapter" else 3
        return [title for number, title in edition.titles.items() if len(number) == digits]
    if kind == "glossary":
        return [entry.term for entry in edition.document.glossary]
    if kind == "ability-word":
        listed = edition.text_of("207.2c").rpartition(" are ")[2].rstrip(".")
        return re.split(r", (?:and )?", listed)
    _preamble, *keywords = edition.children("701" if kind == "action" else "702")
    return [edition.text_of(key) for key in keywords]


@pytest.mark.parametrize(
    ("kind", "count"),
    [
        ("chapter", 9),
        ("section", 147),
        ("action", 69),
        ("ability", 194),
        ("ability-word", 61),
        ("glossary", 739),
    ],
)
def test_the_latest_edition_is_covered(real_graph, kind, count):
    heads = heads_of(real_graph.edition(LATEST), kind)
    assert len(heads) == count
    found = {head: term_for(head, kind) for head in heads}
    assert [head for head, term in found.items() if not term or kind not in term.kinds] == []


def test_every_edition_has_a_french_table_of_contents(real_graph):
    held = {
        title
        for each in real_graph.editions
        for title in real_graph.edition(each.id).titles.values()
    }
    assert len(held) > 150
    assert sorted(title for title in held if term_for(title) is None) == []


def test_words_and_slang_lead_to_the_rules_own_english(real_graph):
    document = real_graph.edition(LATEST).document
    texts = [text for rule in document.rules for text in (rule.text, *rule.examples)]
    texts += [f"{entry.term} {entry.definition}" for entry in document.glossary]
    rulebook = f" {' '.join(words(' '.join(texts)))}"
    phrases = {phrase for each in slang() for phrase in each.means}
    phrases |= {term.english for term in entries() if "word" in term.kinds}
    assert sorted(each for each in phrases if f" {' '.join(words(each))}" not in rulebook) == []
