"""Studying in a real browser: a round, a reload, a rule change, the progress file and an exam."""

import json
from datetime import UTC, datetime, timedelta
from random import Random

import fsrs
import pytest
from playwright.sync_api import expect

from arbitre_site.web.pages import annotations, assets, data, notes, study, table
from tests.conftest import Arbitre
from tests.needs import ROOT
from tests.site.auditing import faults
from tests.site.browsing import DESKTOP, PHONE, served
from tests.site.partial_site import write_pages

STORED = ROOT / "tests/data/progress-1.json"


def answer(page):
    """Answer the card by keyboard, rightly or not, and wait for what follows."""
    card = page.wait_for_selector("#round .card")
    options = page.locator(".options button").count()
    steps = options if "order:" in card.get_attribute("data-card") else 1
    for key in map(str, range(1, steps + 1)) if options else ["Space"]:
        page.keyboard.press(key)
    page.wait_for_selector("[data-grade]")
    page.keyboard.press("Space")
    page.wait_for_function("card => !card.isConnected", arg=card)


def exported(page):
    with page.expect_download() as download:
        page.click("#export")
    return {card["id"]: card for card in json.loads(download.value.path().read_bytes())["cards"]}


def bring(page, text):
    file = {"name": "p.json", "mimeType": "application/json", "buffer": text.encode()}
    page.set_input_files("#file", file)


def test_scheduling_agrees_with_the_fsrs_package(visit, primer_site):
    dice, scheduler = Random(8), fsrs.Scheduler(enable_fuzzing=False)
    histories, expected = [], []
    for _ in range(300):
        card, now, history = fsrs.Card(1), datetime(2026, 1, 1, tzinfo=UTC), []
        for _ in range(dice.randint(1, 15)):
            now += timedelta(minutes=dice.choice([1, 10, 600, 1440, 5000, 90_000]))
            history.append([now.timestamp() * 1000, dice.randint(1, 4)])
            card, _ = scheduler.review_card(card, fsrs.Rating(history[-1][1]), now)
        histories.append(history)
        expected += [card.stability, card.difficulty, card.due.timestamp()]
    script = """async histories => JSON.parse(histories)
        .map((await import("../assets/js/study/fsrs.js")).memoryOf)
        .flatMap(memory => [memory.stability, memory.difficulty, memory.due / 1000])"""
    found = visit(primer_site).open("en/study.html").evaluate(script, json.dumps(histories))
    assert found == pytest.approx(expected, rel=1e-9)


def test_rounds_in_two_tabs_both_outlast_a_reload(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    first, second = visitor.open("fr/study.html?topic=807"), visitor.context.new_page()
    second.goto(visitor.address + "en/study.html?topic=800")
    for page in (first, second):
        page.click("#today button")
    for page in (first, second, first):
        answer(page)
    assert len(exported(visitor.open("fr/study.html?topic=807"))) == 3
    expect(first.locator("#count-new")).to_have_text("10")


def test_a_stored_file_is_read_and_a_bad_one_loses_nothing(visit, primer_site):
    page, text = visit(primer_site).open("en/study.html"), STORED.read_text()
    for content, said in [
        (text, "1 card was merged"),
        (text[:-30], "damaged"),
        (text.replace('"format": 1', '"format": 2'), "newer version"),
        (text.replace(", 3]", ", 9]"), "damaged"),
    ]:
        bring(page, content)
        expect(page.locator("#file-status")).to_contain_text(said)
    assert list(exported(page).values()) == json.loads(text)["cards"]


def test_blocked_storage_is_explained_and_study_goes_on(visit, primer_site):
    visitor = visit(primer_site)
    visitor.context.add_init_script("indexedDB.open = () => { throw new DOMException(); }")
    page = visitor.open("en/study.html?topic=807")
    expect(page.locator("#trouble")).to_contain_text("blocked")
    page.click("#today button")
    answer(page)
    page.click(".round-bar button")
    assert len(exported(page)) == 1


def test_progress_follows_lineage_across_two_builds(visit, shared, tmp_path):
    def publish(edition):
        Arbitre(tmp_path / edition).succeed("add", shared / f"corpus/editions/{edition}.txt")
        write_pages(
            tmp_path / edition, tmp_path / "site", annotations, assets, data, notes, study, table
        )
        return tmp_path / "site"

    learn = """async ids => {
        const { cards, textOf } = await import("../assets/js/study/deck.js");
        const progress = new (await import("../assets/js/study/progress.js")).Progress();
        await progress.refresh();
        for (const card of cards.filter(card => ids.includes(card.id))) await progress.add([
            {...card, aliases: [], reviews: [[1, 4]], text: await textOf(card), seen: 1}]);
    }"""
    with served(publish("2023-04-14"), cached=False) as address:
        visitor = visit(None, address)
        page = visitor.open("en/study.html")
        page.evaluate(learn, ["meaning:701.17", "meaning:702.79", "meaning:702.92"])
        assert exported(page)["meaning:701.17"]["key"] != "701.17a"
        publish("2026-08-07")
        visitor.context.new_cdp_session(page).send("Network.clearBrowserCache")
        visitor.open("en/study.html?topic=701")
        expect(page.locator("#count-due")).to_have_text("2")
        expect(page.locator("#count-changed")).to_have_text("1")
        page.click("#today button")
        expect(page.locator(".card")).to_have_attribute("data-card", "meaning:702.92")
        page.keyboard.press("Space")
        expect(page.locator(".back del")).to_contain_text("the battlefield")


def test_a_card_is_due_whatever_topic_it_was_studied_under(visit, primer_site):
    visitor = visit(primer_site)
    visitor.page.clock.install()
    page = visitor.open("en/study.html?topic=807")
    page.click("#today button")
    for _ in range(3):
        answer(page)
    page.clock.fast_forward(20 * 24 * 3600 * 1000)
    for query in ("", "?topic=bookmarks"):
        expect(visitor.open(f"en/study.html{query}").locator("#count-due")).to_have_text("3")


@pytest.mark.parametrize(("screen", "hint"), [(PHONE, "none"), (DESKTOP, "counter(option)")])
def test_options_show_their_keys_only_where_there_is_a_keyboard(visit, primer_site, screen, hint):
    page = visit(primer_site, **screen).open("fr/study.html?topic=situations")
    page.click("#today button")
    box = page.locator(".options .pick").first
    assert (
        box.evaluate("box => box.textContent + getComputedStyle(box, '::before').content") == hint
    )


def test_every_screen_passes_axe_and_fits_a_phone(visit, primer_site):
    visitor = visit(primer_site, **PHONE)
    visitor.page.on("dialog", lambda dialog: dialog.accept())
    for path, clicks in [
        ("fr/study.html?topic=situations", ["#today button", ".options button"]),
        ("en/exam.html?seed=a&questions=5", ["#choice .primary", ".round-bar button"]),
    ]:
        page = visitor.open(path)
        for click, shown in zip(["h1", *clicks], ["h1", ".card", ".back"], strict=True):
            page.locator(click).first.click()
            page.wait_for_selector(shown)
            assert faults(page) == []
