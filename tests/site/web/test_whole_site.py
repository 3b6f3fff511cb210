"""What must hold of every file of a built site."""

import gzip
import random
import re

import pytest
from bs4 import BeautifulSoup

from tests.pocket_rules import FIRST, SECOND, THIRD, stock
from tests.site.conftest import build
from tests.site.crawling import dead_links
from tests.site.partial_site import build_without

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("site", ["primer_site", "pocket_site", "real_site"])
def test_no_link_or_anchor_is_dead(request, site):
    dead, count = dead_links(request.getfixturevalue(site))
    assert dead[:20] == []
    assert count > 100


def test_the_crawl_notices_a_dead_link_and_a_dead_anchor(tmp_path):
    (tmp_path / "a.html").write_text('<p id="x"> <a href="#x"> <a href="#y"> <a href="b.html">')
    assert sorted(dead_links(tmp_path)[0]) == [("a.html", "#y"), ("a.html", "b.html")]


@pytest.mark.parametrize(
    "names",
    [["excerpts"], ["excerpts/lotusnoir-800-fr.txt"], ["excerpts/grand-melee-prose.txt"]],
    ids=["excerpts", "french-alone", "prose-alone"],
)
def test_a_library_of_fragments_makes_a_sound_site(arbitre, shared, tmp_path, names):
    arbitre.succeed("add", *(shared / "corpus" / name for name in names))
    site = build_without(arbitre.library, tmp_path / "site", ["examples"])
    assert dead_links(site)[0][:20] == []
    assert re.search("nothing newer|This site lacks", (site / "en/index.html").read_text("utf-8"))


def test_the_real_site_fits_a_free_host(real_site):
    sizes = [path.stat().st_size for path in real_site.rglob("*") if path.is_file()]
    assert len(sizes) <= 20_000
    assert sum(sizes) <= 400_000_000
    assert max(sizes) <= 25 * 2**20


def test_a_keywords_page_gives_its_subrules_whole(real_site, real_graph):
    page = BeautifulSoup((real_site / "en/rule/702.19.html").read_bytes(), "html.parser")
    shown = page.find(id="702.19b").select_one(".original p").text
    assert shown == real_graph.edition().text_of("702.19b")


def test_a_usual_section_is_light(visit, real_site):
    visitor, asked = visit(real_site), set()
    visitor.page.on("request", lambda request: asked.add(request.url))
    visitor.open("fr/603.html")
    files = [real_site / url.removeprefix(visitor.address) for url in asked]
    assert len(files) > 5
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 100_000


def test_every_page_names_its_language_its_twin_and_its_policy(primer_site):
    for language, other in (("en", "fr"), ("fr", "en")):
        for path in (primer_site / language).rglob("*.html"):
            text, name = path.read_text("utf-8"), path.relative_to(primer_site / language)
            assert f'<html lang="{language}"' in text
            assert re.search(
                rf'hreflang="{other}" href="[./]*{other}/{re.escape(name.as_posix())}"', text
            )
            assert "Content-Security-Policy" in text
            assert "Wizards of the Coast LLC" in text


def test_a_site_built_again_after_a_new_edition_is_that_of_a_fresh_start(
    pocket_arbitre, pocket_site, tmp_path
):
    def contents(site):
        return {p.relative_to(site): p.read_bytes() for p in site.rglob("*") if p.is_file()}

    twin = stock(type(pocket_arbitre)(tmp_path / "library"), FIRST, SECOND, french=True)
    build(twin, tmp_path / "site")
    stock(twin, THIRD)
    first, second = contents(pocket_site), contents(build(twin, tmp_path / "site"))
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_browser_follows_lineage_as_python_does(visit, real_site, real_graph):
    chance, editions = random.Random(7), real_graph.lineage.editions
    starts = [*editions[:2], "2004-draft"] * 40 + chance.choices(editions, k=1500)
    asked = [
        (
            start,
            chance.choice(list(real_graph.lineage.fingerprints(start))),
            chance.choice(editions),
        )
        for start in starts
    ]
    for step, _ in real_graph.lineage.legs(editions[1], editions[-1]):
        asked += [(step.old, key, editions[-1]) for key in step.bridge_after.keys]
    answers = (
        visit(real_site)
        .open("en/index.html")
        .evaluate(
            """async (asked) => {
            const lineage = await (await import("../assets/js/lineage.js")).Lineage.open();
            return asked.map((each) => lineage.trace(...each)).map((t) => [t.reaches, t.known]);
        }""",
            [list(each) for each in asked],
        )
    )
    for question, (reaches, known) in zip(asked, answers, strict=True):
        expected = real_graph.trace(*question)
        assert (set(reaches), known) == (set(expected.reaches), expected.known), question
