"""An exam in a real browser: its link, its clock, and what outlasts its tab."""

import json

import pytest
from playwright.sync_api import expect

from tests.site.browsing import PHONE

PAPER = "exam.html?topic=all&questions=8&minutes=5&seed=lyon"
CHOICES = ".card:not([data-card*=order])"


def card_ids(page):
    return page.locator(".card").evaluate_all("all => all.map(card => card.dataset.card)")


def pick_rightly(page, position):
    card = page.locator(CHOICES).nth(position)
    right = card.evaluate("""async element => {
        const { cardNamed, faceOf } = await import("../assets/js/study/deck.js");
        return (await faceOf(cardNamed(element.dataset.card))).options[0][0];
    }""")
    card.get_by_text(right, exact=True).last.click()


def new_tab(visitor, path):
    visitor.page = visitor.context.new_page()
    return visitor.open(path)


def test_a_link_sets_one_printable_paper_in_both_languages(visit, primer_site):
    visitor = visit(primer_site)
    french, english = (card_ids(visitor.open(f"{code}/{PAPER}")) for code in ("fr", "en"))
    assert french == english
    expect(visitor.page.locator("#trouble")).to_be_hidden()
    visitor.page.emulate_media(media="print")
    expect(visitor.page.locator(".card:visible")).to_have_count(8)


def test_answers_clock_and_result_outlast_their_tab(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    visitor.context.clock.install()
    page = visitor.open(f"fr/{PAPER}")
    page.click("#choice .primary")
    pick_rightly(page, 0)
    page.clock.fast_forward("02:00")
    page.close()
    page = new_tab(visitor, "en/exam.html")
    expect(page.locator("#past-papers")).to_contain_text("Under way")
    page.click("#past-papers a")
    expect(page.locator(".round-bar")).to_contain_text("1 of 8")
    expect(page.get_by_role("timer")).to_contain_text("2:")
    page.clock.fast_forward("03:01")
    expect(page.locator("#score")).to_have_text("Score: 1 of 8")
    page.close()
    page = new_tab(visitor, f"en/{PAPER}")
    expect(page.locator("#score")).to_have_text("Score: 1 of 8")
    expect(page.get_by_text("Time is up.")).to_be_visible()
    expect(page.get_by_text("Not answered.")).to_have_count(7)
    expect(page.locator(".back:has(.verdict.right) a[href]").first).to_be_visible()
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Sit it again").click()
    expect(page.locator(".round-bar")).to_contain_text("0 of 8")


def test_two_tabs_share_one_sitting(visit, primer_site):
    visitor = visit(primer_site)
    tabs = [visitor.open(f"en/{PAPER}"), new_tab(visitor, f"en/{PAPER}")]
    for position, page in enumerate(tabs):
        page.click("#choice .primary")
        pick_rightly(page, position)
    expect(tabs[0].locator(".round-bar")).to_contain_text("2 of 8")
    tabs[0].on("dialog", lambda dialog: dialog.accept())
    tabs[0].click(".round-bar button")
    for page in tabs:
        expect(page.locator("#score")).to_have_text("Score: 2 of 8")


def test_a_paper_says_how_it_differs_from_its_link_even_after_a_reload(visit, primer_site):
    visitor = visit(primer_site)
    for query, said in [
        ("topic=dragons", "“dragons”, which this site does not offer"),
        ("questions=500", "“500” questions"),
        ("minutes=soon", "“soon” minutes"),
        ("topic=807&questions=100", "not 100"),
        ("seed=a&check=other", "other cards"),
    ]:
        page = visitor.open(f"en/exam.html?{query}")
        page.reload()
        expect(page.locator("#trouble")).to_contain_text(said)


def test_a_sitting_keeps_its_questions_when_the_deck_changes(visit, primer_site):
    visitor = visit(primer_site)
    page = visitor.open(f"en/{PAPER}")
    page.click("#choice .primary")
    pick_rightly(page, 0)
    asked = card_ids(page)
    index = json.loads((primer_site / "study/index.json").read_bytes())
    index["cards"] = [card for card in index["cards"] if card[0][0] != asked[-1]]
    page.route("**/study/index.json", lambda route: route.fulfill(json=index))
    page.reload()
    expect(page.locator(".round-bar")).to_contain_text("1 of 7")
    expect(page.locator("#trouble")).to_contain_text("updated")
    assert card_ids(page) == asked[:-1]


def test_a_sitting_of_format_1_goes_on(visit, primer_site):
    page = visit(primer_site).open(f"en/{PAPER}")
    page.evaluate("""sessionStorage.setItem(`arbitre.exam${location.search}`,
        JSON.stringify({format: 1, ends: 1, picked: [[1]], over: true}))""")
    page.reload()
    expect(page.get_by_text("Not answered.")).to_have_count(7)


@pytest.mark.parametrize("stored", ['{"format": 3}', "{broken"])
def test_an_unreadable_sitting_is_left_alone_and_the_exam_goes_on(visit, primer_site, stored):
    page, name = visit(primer_site).open(f"en/{PAPER}"), "arbitre." + PAPER.replace(".html", "")
    page.evaluate("([name, text]) => localStorage.setItem(name, text)", [name, stored])
    page.click("#choice .primary")
    pick_rightly(page, 0)
    expect(page.locator(".round-bar")).to_contain_text("1 of 8")
    expect(page.locator("#unstored")).to_be_visible()
    assert page.evaluate("name => localStorage.getItem(name)", name) == stored


def test_a_question_at_the_table_opens_on_the_board_with_its_cards(visit, primer_site):
    page = visit(primer_site, **PHONE).open(
        "fr/exam.html?level=competitive-judge&topic=layers&questions=5&seed=lyon"
    )
    page.on("dialog", lambda dialog: dialog.accept())
    page.click("#choice .primary")
    page.click(".round-bar button")
    question = page.locator(".card[data-card*='exam:']").first
    expect(question.locator(".to-board")).to_contain_text("Alex 1, Nora 2")
    told = question.inner_text()
    question.get_by_role("link", name="Ouvrir sur le plateau").tap()
    expect(page.locator("main")).to_have_attribute("aria-busy", "false", timeout=120_000)
    expect(page.locator("#result a[data-rule]").first).to_be_attached()
    name = page.locator(".piece > button b").first.inner_text()
    assert name.strip("#0123456789") in told
