"""A French reader gets French first, and is told whose it is wherever it is read."""

import re

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from arbitre import open_graph
from arbitre.study.french import noted_rules
from arbitre_corpus.primer.rulings import rulings
from arbitre_site.web.pages import rulebook, vocabulary
from arbitre_site.web.pages import rulings as ruling_pages
from tests.conftest import Arbitre
from tests.site.browsing import PHONE
from tests.site.partial_site import write_pages

LATEST = "2026-08-07"
CITING_NOTE = f"""version = 1
by = "Ferry Club"
[[note]]
edition = "{LATEST}"
rule = "100.1"
language = "fr"
text = "Voir les règles 704.5d et 704.5g."
"""


def soup(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def test_a_section_leads_with_its_notes_under_one_notice(real_site):
    page = soup(real_site / "fr/613.html")
    texts = page.select(".texts")
    assert len(texts) > 40
    assert {tuple(part["lang"] for part in each.find_all(recursive=False)) for each in texts} == {
        ("fr", "en")
    }
    assert all(each.select_one(".leading .mark").text == "Non officiel" for each in texts)
    assert sum("rédigée par un modèle" in notice.text for notice in page.select(".notice")) == 1


def test_every_glossary_entry_reads_in_french(real_site):
    entries = soup(real_site / "fr/glossary.html").select(".entry")
    assert len(entries) > 700
    assert all(entry.select_one(".leading[lang=fr] + .original[lang=en]") for entry in entries)


def test_a_fan_translation_is_unofficial_when_read_and_copied(real_site, visit):
    visitor = visit(real_site, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    page = visitor.open("fr/rule/800.1.html")
    expect(page.locator(".translation .credit")).to_contain_text(
        "Traduction non officielle (lotusnoir"
    )
    page.get_by_role("button", name="Copier la citation").click()
    expect(page.locator("#actions [role=status]").first).to_have_text("Copié.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert "traduction non officielle" in copied
    assert "Seul l’anglais est officiel" in copied


def test_a_hit_in_a_fan_translation_is_unofficial_and_credited(pocket_site, visit):
    page = visit(pocket_site).open("fr/search.html?q=passeur")
    expect(page.locator(".hit .tag.translation")).to_have_text(
        "traduction non officielle (french.txt)"
    )


def test_previews_hits_and_doubtful_titles_on_a_phone(real_site, visit):
    visitor = visit(real_site, **PHONE)
    page = visitor.open("fr/613.html#613.4a")
    page.locator('[id="613.4a"] .original a[data-rule]').first.tap()
    expect(page.locator(".preview .leading")).to_contain_text("définition de caractéristique")
    page = visitor.open("fr/search.html?q=702.19b")
    expect(page.locator(".hit [lang=fr]").first).to_contain_text("piétinement")
    page = visitor.open("fr/keywords.html")
    page.locator(".doubt").first.tap()
    expect(page.locator(".toast")).to_contain_text("peut différer")


@pytest.fixture(scope="module")
def release(shared, tmp_path_factory):
    """Today's edition and a made-up next one, in which a rule and a definition are reworded."""
    folder = tmp_path_factory.mktemp("release")
    today = shared / f"corpus/editions/{LATEST}.txt"
    text = today.read_text("utf-8-sig").replace("August 7, 2026", "March 5, 2031")
    text = text.replace("613.1b Layer 2:", "613.1b Layer 2, as a rule:")
    text = text.replace(
        "that prevents damage. See rule 702.64", "that stops damage. See rule 702.64"
    )
    (folder / "next.txt").write_text(text, "utf-8")
    command = Arbitre(folder / "library")
    command.succeed("add", today, folder / "next.txt")
    return command


def test_a_reworded_rule_keeps_its_note_with_what_changed(release, tmp_path):
    write_pages(release.library, tmp_path, rulebook, ruling_pages, vocabulary)
    [rule] = soup(tmp_path / "fr/613.html").select(".rule:has(.note.outdated)")
    assert rule["id"] == "613.1b"
    assert "7 août 2026" in rule.select_one(".caution").text
    assert "as a rule" in rule.select_one(".diff ins").text
    flagged = soup(tmp_path / "fr/rulings/index.html").select(".entry:has(.outdated) a")
    assert len(flagged) == sum("613.1b" in ruling.rules for ruling in rulings()) > 0
    assert "613.1b a changé" in soup(tmp_path / "fr/rulings" / flagged[0]["href"]).text
    [entry] = soup(tmp_path / "fr/glossary.html").select(".entry:has(.note.outdated)")
    assert entry.select_one(".diff ins").text.strip() == "stops"


def test_check_and_show_name_the_notes_to_read_again(release):
    assert release.json("check")[0]["notes"] == {
        "to_write": [],
        "to_read_again": ["613.1b", "Absorb"],
        "rulings_to_read_again": [r.id for r in rulings() if "613.1b" in r.rules],
    }
    note = release.json("show", "613.1b")["note"]
    assert (note["status"], note["edition"]) == ("outdated", LATEST)
    shown = release.succeed("show", "613.1b", "--lang", "fr")
    assert shown.index("non officiel") < shown.index(note["fr"]) < shown.index("as a rule")
    assert release.json("show", "702.19")["note"] is None


@pytest.fixture(scope="module")
def renumbering(shared, tmp_path_factory):
    """A made-up release alone, without 704.5d, so that the rules after it move up."""
    folder = tmp_path_factory.mktemp("renumbering")
    text = (shared / f"corpus/editions/{LATEST}.txt").read_text("utf-8-sig")
    text = re.sub(r"\n704\.5d .*", "", text.replace("August 7, 2026", "March 5, 2031"))
    moved = dict(zip("efghijk", "defghij", strict=True))
    text = re.sub(r"704\.5([e-k])\b", lambda cited: f"704.5{moved[cited[1]]}", text)
    (folder / "next.txt").write_text(text, "utf-8")
    command = Arbitre(folder / "library")
    command.succeed("add", folder / "next.txt")
    (command.library / "corrections.toml").write_text(CITING_NOTE, "utf-8")
    return command


def test_a_note_cites_by_todays_numbers_in_the_terminal_and_on_cards(renumbering):
    today = f"Voir les règles 704.5d ({LATEST}) et 704.5f."
    assert today in renumbering.succeed("show", "100.1", "--lang", "fr")
    assert noted_rules(open_graph(renumbering.library))["100.1"].text == today


def test_a_page_dates_a_note_s_citation_of_a_removed_rule(renumbering, tmp_path):
    write_pages(renumbering.library, tmp_path, rulebook)
    note = soup(tmp_path / "fr/100.html").select_one('[id="100.1"] .note')
    assert "704.5d (7 août 2026) et 704.5g (aujourd’hui 704.5f)" in note.text


def test_a_copied_note_says_whose_numbers_it_cites(real_site, visit):
    visitor = visit(real_site, permissions=["clipboard-read", "clipboard-write"], **PHONE)
    page = visitor.open("fr/2026-06-19/index.html#702.19c")
    rule = page.locator('[id="702.19c"]')
    rule.get_by_role("button", name="Copier la citation").click()
    expect(rule).to_contain_text("Copié.")
    assert "sont ceux du 7 août 2026" in page.evaluate("navigator.clipboard.readText()")


def test_a_hit_in_the_prose_has_a_name_and_was_never_in_force(real_site, visit):
    page = visit(real_site).open("fr/search.html?q=sphere+of+influence+turn&edition=history")
    hit = page.locator('.hit[href$="#spheres-of-influence"] .hit-head').first
    expect(hit.locator("b")).to_have_text("Sphères d’influence")
    expect(hit).to_contain_text("jamais")


def test_a_french_head_says_that_its_term_is_obsolete(real_site):
    page = BeautifulSoup((real_site / "fr/glossary.html").read_bytes(), "html.parser")
    heads = [head.text for head in page.select(".entry h3") if "(Obsolete)" in head.text]
    assert len(heads) > 10
    assert [head for head in heads if head.count("(obsolète)") != 1] == []
