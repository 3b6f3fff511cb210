"""Meeting an old rule: by a link to its edition, or by its number in a search."""

from playwright.sync_api import expect

from tests.pocket_rules import FIRST, SECOND

SHORT_SCREEN = {"viewport": {"width": 360, "height": 300}}


def test_the_warning_and_today_s_number_stand_at_the_rule(visit, pocket_site):
    visitor = visit(pocket_site, **SHORT_SCREEN)
    page = visitor.open(f"en/{SECOND}/index.html#CR%20100,4.")
    assert page.url.endswith("#100.4")
    warning = page.locator('[id="100.4"] .warning')
    expect(warning).to_have_text("Edition of February 20, 2032: no longer in force. Today: 100.3")
    expect(warning).to_be_in_viewport()
    page.evaluate("scrollTo(0, 0)")
    page.click("#go-latest")
    visitor.arrive("en/100.html#100.3")


def test_the_search_box_says_which_edition_it_searches(visit, pocket_site):
    page = visit(pocket_site).open(f"en/{FIRST}/index.html#100.1")
    expect(page.locator(".chosen .warning")).to_contain_text("no successor was found")
    page.click('.number[href="#100.2"]')
    expect(page.locator(".at-rule")).to_contain_text("Today: 100.2 (reworded since)")
    page.click("#open-search")
    page.fill("dialog [type=search]", "passengers")
    expect(page.locator("dialog .notice")).to_contain_text("latest edition")
    expect(page.locator(".hit")).to_contain_text("five")
    page.check("dialog [type=checkbox]")
    expect(page.locator(".hit")).to_contain_text("three")
    expect(page.locator("dialog .warning")).to_contain_text("not in force")


def test_searching_an_old_number_says_what_it_was_and_is(visit, pocket_site):
    visitor = visit(pocket_site)
    page = visitor.open("en/search.html?q=100.5")
    expect(page.locator(".hit")).to_contain_text("Edition of February 20, 2032")
    expect(page.locator(".hit")).to_contain_text("Today: 100.4A sign may read <script>")
    page.keyboard.press("Enter")
    visitor.arrive("en/number.html#100.5")
    visitor.open("en/search.html?q=100.1").get_by_text("What else has 100.1 meant?").click()
    visitor.arrive("en/number.html#100.1")
