"""What `--base-url` and `--report-url` add to a site, and what they refuse."""

import gzip
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import feedparser
import pytest
from bs4 import BeautifulSoup

from arbitre import ArbitreError, open_graph
from arbitre_site.build import building
from arbitre_site.web.pages import assets, changes, missing, policy, rules
from arbitre_site.web.publisher import Publisher, checked_base_url, checked_report_url
from arbitre_site.web.site import Site
from tests.pocket_rules import HOSTILE, SECOND, THIRD
from tests.site.auditing import faults
from tests.site.browsing import PHONE

BASE = "https://example.org/r%C3%A8gles/"
PUBLISHER = Publisher(BASE, checked_report_url("mailto:judges@example.org?subject=Une erreur"))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("https://example.org", "https://example.org/"),
        (" HTTPS://Example.org/a/B// ", "https://example.org/a/B/"),
        ("https://example.org/règles", BASE),
        (BASE, BASE),
        ("http://[::1]:8000/100% sûr", "http://[::1]:8000/100%25%20s%C3%BBr/"),
        ('https://mêlée.example/"><b>', "https://xn--mle-cmad.example/%22%3E%3Cb%3E/"),
    ],
)
def test_a_base_url_is_a_folder_in_ascii(typed, meant):
    assert checked_base_url(typed) == meant


@pytest.mark.parametrize(
    "typed",
    [
        *("", "example.org/rules", "/rules/", "//example.org", "ftp://example.org", "https://"),
        *("https://a b.org", "https://a..org", "https://a.org:port", "https://[::1", "https:a.org"),
        *("https://a.org/?x=1", "https://a.org/#x", "https://a.org/index.html", "javascript:1"),
        *("https://me:secret@a.org", "https://a.org/a\nb", "https://a.org/a\\b"),
    ],
)
def test_a_bad_base_url_is_refused(typed):
    with pytest.raises(ArbitreError):
        checked_base_url(typed)


@pytest.mark.parametrize(
    ("typed", "link"),
    [
        ("mailto:a@b.org", "mailto:a@b.org?body=fr%2F100.html"),
        ("https://a.org/new?labels=x#top", "https://a.org/new?labels=x&body=fr%2F100.html#top"),
        ("https://a.org/form?page={url}", "https://a.org/form?page=fr%2F100.html"),
    ],
)
def test_a_report_link_carries_the_page(typed, link):
    assert Publisher("", checked_report_url(typed)).report_link("fr/100.html") == link


@pytest.mark.parametrize(
    "typed",
    ["javascript:alert(1)", "http://a.org", "a@b.org", "mailto:", "https://a.org/{page}",
     "https://{url}", "mailto:a@b.org?body=Hello"],
)  # fmt: skip
def test_a_bad_report_url_is_refused(typed):
    with pytest.raises(ArbitreError):
        checked_report_url(typed)


def test_the_command_names_the_flag_and_writes_nothing(arbitre, tmp_path):
    result = arbitre("build", "--out", tmp_path / "site", "--base-url", "example.org")
    assert result.returncode == 2
    assert "--base-url: give a whole address" in result.stderr
    assert not (tmp_path / "site").exists()


@pytest.fixture(scope="module")
def graph(pocket_arbitre):
    return open_graph(pocket_arbitre.library)


@pytest.fixture(scope="module")
def files(graph):
    site = Site(graph, None, PUBLISHER)
    parts = (part for module in (assets, changes, missing, rules) for part in module.parts(site))
    infractions = next(policy.parts(site))
    return dict(file for part in (*parts, infractions) for file in part.files())


def shared_as(page):
    found = BeautifulSoup(page, "html.parser").select("meta[property]")
    return {meta["property"].removeprefix("og:"): meta["content"] for meta in found}


def test_a_page_names_itself_its_twin_and_where_to_report(files):
    page = BeautifulSoup(files["fr/rule/100.2.html"], "html.parser")
    own = f"{BASE}fr/rule/100.2.html"
    assert page.select_one("link[rel=canonical]")["href"] == own
    twins = {link["hreflang"]: link["href"] for link in page.select("link[hreflang]")}
    assert twins == {"en": f"{BASE}en/rule/100.2.html", "fr": own}
    asked = parse_qs(urlsplit(page.find(id="report-mistake")["href"]).query)
    assert asked == {"subject": ["Une erreur"], "body": [own]}


def test_a_preview_gives_current_words_and_says_whose(files):
    assert shared_as(files["en/rule/100.4.html"])["description"] == HOSTILE
    # The French of this rule is outdated: it still says three passengers.
    assert shared_as(files["fr/rule/100.2.html"])["description"].startswith("A ferry carries")
    toll = shared_as(files["fr/rule/100.3.html"])
    assert toll["description"].startswith("Non officiel\xa0: Quiconque embarque")
    assert (toll["title"], toll["locale"]) == ("Règle 100.3 · Généralités", "fr_FR")
    late = shared_as(files["en/ipg/3.1.html"])
    assert "Tardiness" in late["title"]
    assert "Penalty: Game Loss, with exceptions. Unofficial: " in late["description"]


def test_a_report_names_the_very_place_that_was_read(files, visit, tmp_path):
    for name, content in files.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(content)
    visitor = visit(tmp_path / "site", **PHONE)
    page = visitor.open(f"fr/sheets/{THIRD}.html#100.2")
    assert faults(page) == []
    link = page.locator("#report-mistake")
    link.evaluate("link => link.addEventListener('click', (event) => event.preventDefault())")
    link.tap()
    assert parse_qs(urlsplit(link.get_attribute("href")).query)["body"] == [page.url]
    visitor.forgive("manifest.json")


def test_the_feed_is_absolute(files):
    feed = feedparser.parse(files["fr/changes/feed.xml"])
    assert not feed.bozo
    folder = f"{BASE}fr/changes/"
    assert [link.href for link in feed.feed.links] == [f"{folder}feed.xml", f"{folder}index.html"]
    assert [entry.link for entry in feed.entries] == [f"{folder}{e}.html" for e in (THIRD, SECOND)]


def test_the_page_of_a_missing_address_leads_home_without_a_script(files):
    page = BeautifulSoup(files["404.html"], "html.parser")
    assert f"{BASE}fr/index.html" in [link["href"] for link in page.select("a:not([hidden])")]


def test_changing_the_address_makes_every_page_again(graph, monkeypatch, tmp_path):
    def built(publisher):
        building.build_site(graph, tmp_path / "site", publisher=publisher)
        paths = (path for path in (tmp_path / "site").rglob("*") if path.is_file())
        return {path.relative_to(tmp_path / "site").as_posix(): path.read_bytes() for path in paths}

    monkeypatch.setattr(
        building, "_parts", lambda site: [*changes.parts(site), *missing.parts(site)]
    )
    plain, published = built(None), built(PUBLISHER)
    listed = [url[0].text for url in ElementTree.fromstring(published["sitemap.xml"])]
    assert f"{BASE}fr/changes/{SECOND}.html" in listed
    assert not any("not-found" in address for address in listed)
    for address in listed:
        assert shared_as(published[address.removeprefix(BASE)])["url"] == address
    packs = [gzip.decompress(published[name]) for name in published if name.endswith(".pack")]
    assert b"report-mistake" in packs[0]
    assert b"og:" not in packs[0]
    assert built(None) == plain
    assert "sitemap.xml" not in plain
    assert not any(b"report-mistake" in page or b"og:" in page for page in plain.values())
