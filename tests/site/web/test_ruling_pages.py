"""From the home page to a common ruling and its rule, on a phone and in French."""

from playwright.sync_api import expect

from arbitre_corpus.primer.rulings import rulings
from tests.site.browsing import PHONE


def test_a_question_leads_to_its_answer_and_its_rule_leads_back(primer_site, visit):
    ruling = next(each for each in rulings() if each.id == "trample-with-deathtouch")
    visitor = visit(primer_site, **PHONE)
    visitor.open("fr/index.html").locator(".shortcuts a", has_text="Questions courantes").tap()
    page = visitor.arrive("fr/rulings/index.html")
    page.fill("#filter", "contact mortel")
    assert 0 < page.locator(".entry:visible").count() < 20
    page.get_by_role("link", name=ruling.question["fr"]).tap()
    visitor.arrive(f"fr/rulings/{ruling.id}.html")
    expect(page.locator(".answer")).to_have_text(ruling.answer["fr"])
    expect(page.locator(".answer + .credit")).to_contain_text("rédigée par un modèle")
    expect(page.locator(".rule .number")).to_have_text(list(ruling.rules))
    page.get_by_role("link", name="Le voir sur le plateau").tap()
    expect(page.locator("#result")).to_contain_text("20 → 15")
    page.go_back()
    page.locator(".rule .number").first.tap()
    visitor.arrive(f"fr/rule/{ruling.rules[0]}.html")
    expect(page.get_by_role("link", name=ruling.question["fr"])).to_be_visible()
