"""After one tap the site works with its server stopped, and a new build replaces it whole."""

import shutil
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.site.browsing import PHONE, served


def keep_offline(visitor):
    page = visitor.open("fr/index.html")
    page.locator("main [data-offline=keep]").tap()
    expect(page.locator(".toast")).to_contain_text("sans réseau", timeout=90_000)
    return page


def test_the_real_site_works_with_its_server_stopped(visit, real_site):
    with served(real_site, cached=False) as address:
        visitor = visit(real_site, address, **PHONE)
        page = keep_offline(visitor)
    visitor.open("fr/search.html?q=contact+mortel")
    page.locator(".hit", has_text="702.2").first.tap()
    expect(page.locator("h1")).to_contain_text("702")
    visitor.open("en/rule/807.4d.html")
    expect(page.locator(".timeline")).to_contain_text("608.4c")
    visitor.open("fr/800.html")
    page.locator('.original a[data-rule="800.4a"]').first.tap()
    expect(page.locator(".preview")).to_contain_text("Quand un joueur quitte")
    # A preview leaves the examples out, which must not pass for their deletion.
    expect(page.locator(".preview .texts .example")).to_have_count(0)
    changes = page.locator('[id="800.4a"] .diff').text_content()
    expect(page.locator(".preview .diff")).to_contain_text(changes[-200:])
    visitor.open("fr/scenarios/first-turn-ends.html#step-1")
    expect(page.get_by_text("Joueur 16").locator("visible=true").first).to_be_visible()
    visitor.open("fr/study.html")
    page.get_by_role("button", name="Commencer").tap()
    expect(page.get_by_role("button", name="Commencer")).to_be_hidden()
    visitor.open("fr/")
    assert visitor.problems == []
    visitor.open("fr/1999-04-23/index.html")
    expect(page.locator("#not-kept")).to_be_visible()
    visitor.forgive("net::ERR")


def test_a_call_on_policy_is_answered_with_the_server_stopped(visit, primer_site):
    with served(primer_site, cached=False) as address:
        visitor = visit(primer_site, address, **PHONE)
        page = keep_offline(visitor)
    visitor.open("fr/ipg/infractions.html")
    page.locator("#open-search").tap()
    page.get_by_role("combobox").fill("trigger oublié")
    page.keyboard.press("Enter")
    expect(visitor.arrive("fr/ipg/2.1.html").locator(".verdict")).to_contain_text("Pas de pénalité")
    visitor.forgive("net::ERR")


def test_a_new_build_replaces_the_copy_and_says_so(visit, primer_site, pocket_site, tmp_path):
    with served(primer_site, cached=False) as address:
        visitor = visit(primer_site, address, **PHONE)
        page = keep_offline(visitor)
    # Its files must be the newer ones, or the server says that nothing has been modified.
    site = shutil.copytree(pocket_site, tmp_path / primer_site.name, copy_function=shutil.copyfile)
    with served(site, urlsplit(address).port, cached=False):
        visitor.open("fr/807.html")
        expect(page.locator(".toast")).to_contain_text("30 mars 2033", timeout=90_000)
    expect(visitor.open("fr/100.html").locator("main")).to_contain_text("five passengers")
    assert len(page.evaluate("caches.keys()")) == 1
    expect(visitor.open("fr/807.html").locator("#not-kept")).to_be_visible()


def test_a_download_that_fails_says_so(visit, pocket_site, tmp_path):
    site = shutil.copytree(pocket_site, tmp_path / "site")
    (site / "offline/0.pack").write_bytes(b"cut short")
    visitor = visit(site, **PHONE)
    page = visitor.open("en/index.html")
    page.locator("main [data-offline=keep]").tap()
    expect(page.locator(".toast")).to_contain_text("The download stopped")
    expect(page.locator("main [data-offline=keep]")).to_be_enabled()
    visitor.forgive("0.pack")


def test_the_site_is_installable(visit, pocket_site):
    visitor = visit(pocket_site)
    devtools = visitor.context.new_cdp_session(visitor.open("fr/100.html"))
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == f"{visitor.address}fr/index.html"
    errors = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


def test_a_server_that_answers_with_an_error_is_named(visit, pocket_site, tmp_path):
    site = shutil.copytree(pocket_site, tmp_path / "site")
    (site / "service-worker.js").unlink()
    visitor = visit(site, **PHONE)
    visitor.open("en/index.html").locator("main [data-offline=keep]").tap()
    expect(visitor.page.locator(".toast")).to_contain_text("answers with an error")
    visitor.forgive("404")


def test_a_full_device_is_named(visit, pocket_site):
    visitor = visit(pocket_site, **PHONE)
    page = visitor.open("en/index.html")
    quota = {"origin": page.evaluate("location.origin"), "quotaSize": 50_000}
    visitor.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    page.locator("main [data-offline=keep]").tap()
    expect(page.locator(".toast")).to_contain_text("too little free space")
    visitor.forgive("Quota")


def test_persistence_is_asked_for_once_there_is_something_to_lose(visit, pocket_site):
    visitor = visit(pocket_site, **PHONE)
    visitor.context.add_init_script(
        """navigator.storage.persist = async () => sessionStorage.setItem("granted", "yes");
        navigator.storage.persisted = async () => "granted" in sessionStorage;"""
    )
    status = visitor.open("en/offline.html").locator("#persistence")
    expect(status).to_contain_text("has not promised")
    visitor.page.locator("main [data-offline=keep]").tap()
    expect(status).to_contain_text("has agreed")
    visitor.page.evaluate("sessionStorage.clear()")
    visitor.open("en/rule/100.2.html").get_by_role("button", name="Bookmark").tap()
    visitor.open("en/offline.html")
    expect(status).to_contain_text("has agreed")
