"""On a host that strips `.html`, a missing address says so, and section 404 keeps its own."""

from playwright.sync_api import expect

from tests.pocket_rules import THIRD, edition_text
from tests.site.browsing import served
from tests.site.hosts import StrippingHtml
from tests.site.partial_site import build_without


def test_a_missing_address_is_not_section_404(visit, arbitre, tmp_path):
    (tmp_path / "rules.txt").write_text(edition_text(THIRD).replace("100.", "404."))
    arbitre.succeed("add", tmp_path / "rules.txt")
    site = build_without(arbitre.library, tmp_path / "site")
    with served(site, host=StrippingHtml) as address:
        visitor = visit(site, address)
        for path in ("fr/404.html#404.2", "en/404", "en/rule/404.2.html"):
            expect(visitor.open(path).locator("main")).to_contain_text("five passengers")
        assert visitor.problems == []
        for path in ("fr/999.html", "fr/rule/999.9.html", "fr/1990-01-01/index.html#404.2"):
            visitor.page.goto(address + path, wait_until="commit")
            expect(visitor.arrive("fr/not-found").locator("h1")).to_have_text("Page introuvable")
        assert visitor.page.goto(f"{address}some/where").status == 404
        expect(visitor.page.locator("main")).to_contain_text("There is no page at this address")
    visitor.forgive("404", "MIME type")


def test_a_missing_address_finds_the_site_at_any_depth(visit, pocket_site, tmp_path):
    # A folder called `fr` is no language.
    (tmp_path / "fr").symlink_to(pocket_site)
    with served(tmp_path / "fr", host=StrippingHtml) as address:
        visitor = visit(pocket_site, address)
        visitor.page.goto(f"{address}en/rule/old/420.5e.html", wait_until="commit")
        expect(visitor.arrive("en/not-found").locator("#look-up")).to_have_attribute(
            "href", "number.html#420.5e"
        )
        visitor.page.goto(f"{address}a/b/c/d.html")
        visitor.page.get_by_role("link", name="Sommaire").click()
        visitor.arrive("fr/")
    visitor.forgive("404", "MIME type")
